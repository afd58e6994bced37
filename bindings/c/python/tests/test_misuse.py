"""Every misuse is an exception."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from irkind import Attribute, Context, Status
from irkind import _abi as abi
from support import PROBE, Case, new_context


class Misuse(Case):
    def refused(self, value: Attribute, status: Status) -> None:
        with self.fails(status):
            str(value)
        with self.fails(status):
            self.ctx.array_attr([value])
        with self.fails(status):
            self.ctx.kind("#builtin.array")([value])

    def test_null_and_garbage_references(self) -> None:
        self.refused(Attribute(self.ctx, abi.Ref()), Status.NULL_REF)
        source = random.Random(0)
        for _ in range(100):
            self.refused(Attribute(self.ctx, abi.Ref.from_buffer_copy(source.randbytes(16))), Status.GARBAGE_REF)

    def test_wrong_kind_and_root(self) -> None:
        ty: Any = self.i8
        with self.fails(Status.WRONG_KIND, "found `#builtin.string`"):
            self.ctx.string_attr("1").as_int()
        with self.fails(Status.WRONG_KIND, "expected `ShapedType`"):
            self.i8.cast("ShapedType")
        with self.fails(Status.WRONG_ROOT):
            self.i8.cast(Attribute)
        with self.fails(Status.WRONG_ROOT):
            self.ctx.dictionary_attr({"a": ty})

    def test_another_context_or_library(self) -> None:
        with self.fails(Status.OTHER_CONTEXT, "another context"):
            self.ctx.integer_attr(new_context().parse_type("i8"), 1)
        with self.fails(Status.OTHER_CONTEXT, "another library"):
            Context().integer_attr(self.i8, 1)
        with self.fails(Status.OTHER_CONTEXT, "another library"):
            self.i8.isa(Context().kind("!builtin.integer"))

    def test_a_destroyed_context(self) -> None:
        with new_context() as gone:
            stale = gone.string_attr("a")
        self.refused(stale, Status.STALE_REF)
        self.assertEqual(repr(stale), "Attribute(<closed>)")
        gone.close()
        with self.fails(Status.DESTROYED_CONTEXT):
            gone.parse_type("i8")
        with self.fails(Status.DESTROYED_CONTEXT):
            PROBE._call("context_destroy", gone._handle)

    def test_destroying_a_context_that_another_thread_uses(self) -> None:
        barrier = threading.Barrier(2, timeout=60)

        class Slow:
            def __str__(self) -> str:
                barrier.wait()
                barrier.wait()
                return "slow"

        value = self.ctx.define_foreign("#host.slow", payload=True).get(payload=Slow())
        with ThreadPoolExecutor() as pool:
            text = pool.submit(str, value)
            barrier.wait()
            self.ctx.close()
            self.assertEqual(len(self.ctx._objects), 2)
            barrier.wait()
            self.assertEqual(text.result(), '#host.slow<"slow">')
        self.assertEqual(self.ctx._objects, {})

    def test_a_panic(self) -> None:
        with self.fails(Status.PANIC, "on purpose"):
            self.ctx.kind("#probe.panic")(calm=False)
        self.assertTrue(self.ctx.kind("#probe.panic")(calm=True).calm)

    def test_bad_parameters(self) -> None:
        cycle: list[Any] = []
        cycle.append(cycle)
        with self.fails(Status.TOO_DEEP):
            self.i8.kind(cycle)
        with self.fails(Status.WRONG_KIND, "`width`"):
            self.i8.kind((1 << 64) + 8)
        with self.fails(Status.OUT_OF_RANGE):
            self.i8.kind(1 << 20000)
        with self.fails(Status.INVALID, "no parameter `size`"):
            self.i8.kind(size=8)
        with self.fails(Status.UNKNOWN_DIALECT):
            Context("none")

    def test_objects_of_other_classes(self) -> None:
        thing: Any = 8j
        for call in (self.i8.kind, self.i8.isa, self.ctx.string_attr, lambda item: self.ctx.array_attr([item])):
            self.assertRaises(TypeError, call, thing)
