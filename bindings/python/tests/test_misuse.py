"""Every misuse is an exception."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from irkind import Attribute, Context, DenseElementsAttr, Status, Type
from support import Case


class Misuse(Case):
    def refused(self, value: Attribute, status: Status) -> None:
        with self.fails(status):
            str(value)
        with self.fails(status):
            self.ctx.array_attr([value])
        with self.fails(status):
            self.ctx.kind("#builtin.array")([value])

    def test_the_statuses_are_those_of_the_c_header(self) -> None:
        header = (Path(__file__).parents[2] / "c/include/irkind.h").read_text()
        found = {name: int(number) for name, number in re.findall(r"IRK_STATUS_(\w+) = (\d+)", header)}
        self.assertEqual(found, Status.__members__)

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

    def test_another_context(self) -> None:
        with self.fails(Status.OTHER_CONTEXT, "another context"):
            self.ctx.integer_attr(Context().parse_type("i8"), 1)
        with self.fails(Status.OTHER_CONTEXT):
            DenseElementsAttr.get([1], type=Type.parse("tensor<1xi8>"), context=Context())

    def test_a_destroyed_context(self) -> None:
        with Context() as gone:
            stale = gone.string_attr("a")
        self.assertEqual(stale.value, "a")
        gone.close()
        self.refused(stale, Status.STALE_REF)
        self.assertEqual(repr(stale), "StringAttr(<closed>)")
        gone.close()
        with self.fails(Status.DESTROYED_CONTEXT):
            gone.parse_type("i8")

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
            barrier.wait()
            self.assertEqual(text.result(), '#host.slow<"slow">')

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

    def test_a_value_cannot_be_forged_or_changed(self) -> None:
        self.assertRaises(TypeError, object.__new__, Attribute)
        self.assertRaises(TypeError, Attribute)
        for name in "width", "colour", "__class__":
            self.assertRaises(AttributeError, setattr, self.i8, name, Attribute)

    def test_no_context(self) -> None:
        with ThreadPoolExecutor() as pool, self.assertRaisesRegex(RuntimeError, "with Context"):
            pool.submit(Attribute.parse, "unit").result()

    def test_native_classes_cannot_be_made_to_give_an_empty_object(self) -> None:
        with self.assertRaisesRegex(TypeError, "immutable"):
            setattr(Attribute.__mro__[-2], "__new__", None)  # noqa: B010
