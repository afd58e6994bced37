"""Kinds defined in Python."""

import contextlib
import gc
import signal
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fractions import Fraction
from typing import NoReturn

from irkind import Attribute, Context, Error, Status, Type, Value
from support import Case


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
        ctx = Context()
        ctx.define_foreign("!host.box", payload=True).get(payload=Box(ctx.parse_type("i8")))
        watched = weakref.ref(ctx)
        del ctx
        gc.collect()
        self.assertIsNone(watched())

    def test_a_cycle_through_an_imported_payload_is_collected_with_its_last_context(self) -> None:
        class Holder:
            contexts: list[Context]

        holder = Holder()
        holder.contexts = first, second = [Context(), Context()]
        copy = second.import_value(first.define_foreign("!host.box", payload=True).get(payload=holder))
        watched = weakref.ref(holder)
        del holder, first, second
        gc.collect()
        self.assertEqual(len(copy.kind.payload(copy).contexts), 2)
        del copy
        gc.collect()
        self.assertIsNone(watched())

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

    def test_an_interrupt_in_any_hook_passes_through_and_makes_no_value(self) -> None:
        failing = ""

        def run(hook: str) -> None:
            if hook == failing:
                signal.raise_signal(signal.SIGINT)

        class Touchy:
            def __init__(self, text: str = "") -> None:
                run("parse")

            def __hash__(self) -> int:
                run("hash")
                return 0

            def __eq__(self, other: object) -> bool:
                run("equal")
                return True

            def __str__(self) -> str:
                run("print")
                return ""

        kind = self.ctx.define_foreign("!host.box", {"of": Type}, parse=Touchy, verify=lambda *_: run("verify"))
        first = kind.get(self.i8, payload=Touchy())
        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        for failing, of in ("parse", "i1"), ("hash", "i1"), ("equal", "i8"), ("verify", "i1"), ("print", "i8"):
            with self.subTest(failing), self.assertRaises(KeyboardInterrupt):
                str(self.ctx.parse_type(f'!host.box<{of}, "">'))
        self.assertEqual(kind.values(), [first])

    def test_a_verifier_that_returns_false_refuses(self) -> None:
        kind = self.ctx.define_foreign("!host.even", payload=True, verify=lambda _, number: number % 2 == 0)
        with self.fails(Status.INVALID, "refused"):
            kind.get(payload=1)
        self.assertEqual([kind.get(payload=2)], kind.values())

    def test_no_verifier_is_bypassed_near_the_recursion_limit(self) -> None:
        kind = self.ctx.define_foreign("!host.never", payload=True, verify=lambda *_: False)
        outcomes = set()

        def descend() -> None:
            with contextlib.suppress(RecursionError):
                descend()
            try:
                kind.get(payload=1)
            except Exception as error:
                outcomes.add(type(error))

        descend()
        self.assertEqual((outcomes, kind.values()), ({Error, RecursionError}, []))

    def test_a_payload_is_saved_only_if_it_reads_back(self) -> None:
        exact = self.ctx.define_foreign("#host.exact", parse=Fraction).get(payload=Fraction(1, 3))
        self.assertEqual(self.ctx.parse_aliases(self.ctx.to_aliases({"a": exact})), {"a": exact})
        with self.fails(Status.INVALID, "#host.mute"):
            self.ctx.to_aliases({"a": self.ctx.define_foreign("#host.mute", payload=True).get(payload=1)})

    def test_threads_agree_on_each_value(self) -> None:
        kind = self.ctx.define_foreign("!host.box", payload=True)
        with ThreadPoolExecutor(4) as pool:
            rounds = list(pool.map(lambda _: [kind.get(payload=Box(n)) for n in range(100)], range(4)))
        self.assertEqual(rounds, [rounds[0]] * 4)
        self.assertEqual(len(kind.values()), 100)
