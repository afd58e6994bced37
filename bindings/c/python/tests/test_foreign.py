"""Kinds defined in Python."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from typing import NoReturn

from irkind import Attribute, Status, Type, Value
from support import Case, new_context


@dataclass(frozen=True)
class Box:
    item: object


class Foreign(Case):
    def test_equal_payloads_make_one_value(self) -> None:
        kind = self.ctx.define_foreign("#host.ratio", {"of": Type}, parse=Fraction)
        first = Fraction(-1, 2)
        half = kind.get(self.i8, payload=first)
        self.assertEqual(half, self.ctx.parse_attribute('#host.ratio<i8, "-0.5">'))
        self.assertEqual((str(half), half.of), ('#host.ratio<i8, "-1/2">', self.i8))
        self.assertIs(half.kind.payload(half), first)
        zero = kind.get(self.i8, payload=0)
        self.assertEqual(kind.values(), [half, zero])

    def test_a_kind_needs_no_payload(self) -> None:
        seen: list[object] = []
        kind = self.ctx.define_foreign(
            "!host.pair", {"a": Type, "b": Attribute}, verify=lambda *args: seen.append(args)
        )
        name = self.ctx.string_attr("b")
        self.assertEqual(kind(b=name, a=self.i8), kind.get(self.i8, name))
        self.assertEqual(seen, [([self.i8, name], None)])

    def test_a_supertype_reaches_earlier_values(self) -> None:
        kind = self.ctx.define_foreign("!host.leaf")
        leaf = kind.get()
        self.ctx.declare_supertype("!host.branch", "!host.root")
        branch, root = self.ctx.define_abstract("!host.branch"), self.ctx.define_abstract("!host.root")
        self.assertFalse(leaf.isa(root))
        kind.set_supertype(branch)
        self.assertEqual(leaf.cast(root).kind.supertypes, [branch, root])
        with self.fails(Status.CYCLE):
            root.set_supertype(branch)

    def test_duplicates_and_refused_payloads_are_released(self) -> None:
        kind = self.ctx.define_foreign("!host.box", payload=True)
        boxes = [Box(1), Box(1), Box(2)]
        kind.get(payload=boxes[0])
        kind.get(payload=boxes[1])
        with self.fails(Status.INVALID):
            kind.get(self.i8, payload=boxes[2])
        watched = list(map(weakref.ref, boxes))
        boxes.clear()
        gc.collect()
        self.assertEqual([box() for box in watched], [Box(1), None, None])
        self.ctx.close()
        self.assertIsNone(watched[0]())

    def test_a_payload_that_holds_its_context_is_collected(self) -> None:
        ctx = new_context()
        ctx.define_foreign("!host.box", payload=True).get(payload=Box(ctx.parse_type("i8")))
        watched, reference = weakref.ref(ctx), ctx.parse_type("i8")._ref
        del ctx
        gc.collect()
        self.assertIsNone(watched())
        with self.fails(Status.STALE_REF):
            str(Type(self.ctx, reference))

    def test_an_exception_in_a_hook_is_the_cause(self) -> None:
        class Broken:
            def __hash__(self) -> int:
                return 0

            def __eq__(self, other: object) -> NoReturn:
                raise KeyError("no equality")

            def __str__(self) -> NoReturn:
                raise OSError("no text")

        def verify(params: list[Value], payload: object) -> None:
            if payload == 13:
                raise ValueError("unlucky")

        kind = self.ctx.define_foreign("!host.box", payload=True)
        checked = self.ctx.define_foreign("!host.checked", parse=int, verify=verify)
        with self.fails(Status.CALLBACK_FAILED, "unhashable", TypeError):
            kind.get(payload=Box([]))
        with self.fails(Status.CALLBACK_FAILED, "no text", OSError):
            str(kind.get(payload=Broken()))
        with self.fails(Status.CALLBACK_FAILED, "no equality", KeyError):
            kind.get(payload=Broken())
        with self.fails(Status.INVALID, "unlucky", ValueError):
            checked.get(payload=13)
        with self.fails(Status.PARSE, "invalid literal", ValueError):
            self.ctx.parse_type('!host.checked<"x">')

    def test_an_interrupt_passes_through(self) -> None:
        def interrupt(params: list[Value], payload: object) -> None:
            raise KeyboardInterrupt

        self.assertRaises(KeyboardInterrupt, self.ctx.define_foreign("!host.never", verify=interrupt).get)

    def test_threads_agree_on_each_value(self) -> None:
        kind = self.ctx.define_foreign("!host.box", payload=True)
        with ThreadPoolExecutor(4) as pool:
            rounds = list(pool.map(lambda _: [kind.get(payload=Box(n)) for n in range(100)], range(4)))
        self.assertEqual(rounds, [rounds[0]] * 4)
        self.assertEqual(len(kind.values()), 100)
        self.ctx.close()
        self.assertEqual(self.ctx._objects, {})
