"""The GIL, small stacks, exit and `fork`."""

import sys
import threading
from collections.abc import Callable

import numpy as np

from irkind import Attribute, Context, DenseElementsAttr
from support import Case


class Threads(Case):
    def releases_the_gil(self, call: Callable[[], object]) -> bool:
        """Whether another thread gets to run during one of many calls, when Python itself never switches."""
        gate, passed = threading.Lock(), threading.Lock()
        gate.acquire()
        waiting = threading.Thread(target=lambda: gate.acquire() and passed.acquire())
        interval = sys.getswitchinterval()
        sys.setswitchinterval(1000)
        try:
            waiting.start()
            gate.release()
            return any(call() is not None and passed.locked() for _ in range(500))
        finally:
            sys.setswitchinterval(interval)
            waiting.join()

    def test_long_calls_release_the_gil_and_short_ones_keep_it(self) -> None:
        text, data = str(list(range(5000))), np.arange(100_000.0)
        large, other = Attribute.parse(text), Context()
        self.assertTrue(self.releases_the_gil(lambda: Attribute.parse(text)))
        self.assertTrue(self.releases_the_gil(lambda: str(large)))
        self.assertTrue(self.releases_the_gil(lambda: DenseElementsAttr.get(data)))
        self.assertTrue(self.releases_the_gil(lambda: other.import_value(large)))
        self.assertTrue(self.releases_the_gil(lambda: self.ctx.to_aliases({"a": large})))
        self.assertFalse(self.releases_the_gil(lambda: str(Attribute.parse("[1, 2]"))))

    def test_long_calls_that_meet_a_kind_of_pythons(self) -> None:
        target = Context("llvm")
        with Context("llvm") as ctx:
            for each in ctx, target:
                each.define_foreign("!host.box", parse=int)
            struct = Attribute.parse('!llvm.struct<"s", (tensor<1xi8, [distinct[0]<unit>]>)>')
            box, long = Attribute.parse('!host.box<"1">'), Attribute.parse(f'"{"x" * 17000}"')
            file = ctx.to_bytecode({"a": struct, "b": struct, "c": box, "d": long})
            self.assertIn(str(box), map(str, target.bytecode_values(file)))
            self.assertEqual(ctx.parse_aliases(ctx.to_aliases({"a": long, "b": box}))["b"], box)

    def test_deep_input_on_a_small_stack(self) -> None:
        self.exits_cleanly("""
            import contextlib, pickle, threading
            from irkind import *

            def work():
                with Context() as ctx:
                    deep = Attribute.parse("[[{a = tensor<2xi8>}]]")
                    assert pickle.loads(pickle.dumps(deep)) == deep
                    expr = AffineExpr.get_dim(0)
                    for _ in range(120):
                        expr = (expr + AffineExpr.get_symbol(0)) // 3
                    assert AffineMap.get_identity(1).compose(AffineMap.get(1, 1, [expr])).evaluate([0], [0]) == [0]
                    expr, symbol = AffineExpr.get_dim(0), AffineExpr.get_symbol(0)
                    for _ in range(255):
                        expr *= symbol
                    layout = AffineMapAttr.get(AffineMap.get(1, 1, [expr]))
                    memref, nested = MemRefType.get([4], IndexType.get(), layout), []
                    with contextlib.suppress(Error):
                        memref.get_strides_and_offset()
                    for _ in range(60):
                        nested = [nested]
                    for _ in range(2000):
                        inner, deep = deep, ArrayAttr.get([deep])
                    assert (inner < deep) != (deep < inner)
                    assert deep.replace(lambda _: None) == deep and len(deep.walk()) == 2007
                    assert str(deep).count("[") == 2002 and repr(deep)
                    for call in pickle.dumps, lambda deep: ctx.parse_aliases(ctx.to_aliases({"a": deep})):
                        with contextlib.suppress(Error):
                            call(deep)
                    assert Context().import_value(deep).fingerprint == deep.fingerprint
                    tensor = RankedTensorType.get([], IndexType.get(), deep)
                    for call in [
                        lambda: Attribute.parse("[" * 100_000),
                        lambda: IntegerAttr.get(tensor, 1),
                        lambda: ComplexType.get(tensor),
                        lambda: ComplexType.get(memref),
                        lambda: MemRefType.get([4, 4], IndexType.get(), layout),
                        lambda: deep.kind(nested),
                    ]:
                        try:
                            call()
                        except (Error, RecursionError):
                            continue
                        raise AssertionError

            threading.stack_size(128 << 10)
            threading.Thread(target=work).start()
        """)

    def test_exit_while_daemon_threads_run_callbacks(self) -> None:
        for _ in range(3):
            self.exits_cleanly("""
                import itertools, threading, time
                from irkind import *

                class Slow(int):
                    def __del__(self, sleep=time.sleep):
                        sleep(0.001)

                def sleepy():
                    time.sleep(0.001)
                    yield unit

                ctx = Context()
                unit = UnitAttr.get(ctx)
                kind = ctx.define_foreign("#host.box", parse=int, verify=lambda *_: time.sleep(0.001))
                jobs = [
                    lambda n: kind.get(payload=n),
                    lambda n: kind.get(payload=Slow(0)),
                    lambda n: ArrayAttr.get(sleepy()),
                    lambda n: unit.walk(lambda _: time.sleep(0.001)),
                    lambda n: ctx.parse_attribute("[" + "unit, " * 3000 + f'#host.box<"{-n}">]'),
                ]

                def repeat(job):
                    for n in itertools.count():
                        job(n)

                for job in jobs:
                    threading.Thread(target=repeat, args=[job], daemon=True).start()
                time.sleep(0.1)
                # Freeing this takes the interpreter long enough for each thread to wake up.
                lingering = [Slow(n) for n in range(50)]
            """)

    def test_a_forked_child_can_use_a_context_that_another_thread_was_using(self) -> None:
        self.exits_cleanly("""
            import itertools, os, signal, threading
            from irkind import *

            ctx, done = Context(), False

            def fill(start):
                return ctx.parse_attribute(str(list(range(start * 3000, start * 3000 + 3000))) + " " * 16384)

            worker = threading.Thread(target=lambda: all(fill(n) and not done for n in itertools.count()))
            worker.start()
            for round in range(5):
                if (child := os.fork()) == 0:
                    signal.alarm(100)
                    os._exit(len(fill(-1)) - 3000)
                assert os.waitpid(child, 0)[1] == 0
            done = True
        """)

    def test_a_fork_pool_returns_the_callers_own_values(self) -> None:
        self.exits_cleanly("""
            import multiprocessing
            from irkind import *

            def inherited():
                return values[0][0]

            values = [Attribute.parse("[distinct[0]<unit>]", Context()), Type.parse("i8", Context())]
            with multiprocessing.get_context("fork").Pool(1) as pool:
                assert pool.apply(list, [values]) == values and pool.apply(inherited) == values[0][0]
        """)

    def test_verifiers_and_finalizers_can_switch_greenlets(self) -> None:
        for stack in 256 << 10, 8 << 20:
            self.exits_cleanly(f"""
                import gc, threading, greenlet
                from collections.abc import Sequence
                from irkind import *

                class Name(str):
                    def __del__(self):
                        main.switch()

                class Fresh(Sequence):
                    def __len__(self):
                        return 1

                    def __getitem__(self, index):
                        return Name(["a"][index])

                def long_parse():
                    ctx = Context()
                    ctx.define_foreign("#host.box", parse=int, verify=lambda *_: [main.switch()])
                    return ctx.parse_attribute('#host.box<"1">' + " " * 17000)

                def make_names():
                    accepts = next(verdicts)

                    @define("!host.names")
                    class Names(Type):
                        names: list[str]
                        verify = staticmethod(lambda names: accepts)

                    try:
                        return Names.get(Fresh(), context=Context())
                    except Error:
                        return "refused"

                def work():
                    global main
                    main = greenlet.getcurrent()
                    for job in long_parse, make_names:
                        tasks = [greenlet.greenlet(lambda: results.append(str(job()))) for _ in range(3)]
                        for index in 0, 1, 2, 1, 2, 0:
                            tasks[index].switch()
                            gc.collect()

                results, verdicts = [], iter([True, False, True])
                threading.stack_size({stack})
                thread = threading.Thread(target=work)
                thread.start()
                thread.join()
                assert results == ['#host.box<"1">'] * 3 + ["refused"] + ['!host.names<["a"]>'] * 2, results
            """)

    def test_finalizers_that_switch_greenlets_confuse_no_context(self) -> None:
        self.exits_cleanly("""
            import gc, threading, time, weakref, greenlet
            from irkind import *

            main, results = greenlet.getcurrent(), []

            class Dying(Context):
                def __del__(self):
                    main.switch()

            class Payload:
                pass

            class Size:
                def __init__(self, shape):
                    self.shape = shape

                def __index__(self):
                    self.shape.clear()
                    return 1

                def __del__(self):
                    main.switch()

            @define("#host.tiled")
            class Tiled(TensorEncodingAttr):
                def verify_encoding(self, shape, element_type):
                    return True

            def tensor(ctx):
                shape = []
                shape.append(Size(shape))
                results.append(str(RankedTensorType.get(shape, IndexType.get(ctx), Tiled.get(context=ctx))))

            def verify(_, number):
                if number == 1:
                    # The context that this thread leaves is dropped at the start of the next callback.
                    thread = threading.Thread(target=lambda: Dying().__enter__())
                    thread.start()
                    thread.join()
                    time.sleep(0.2)
                return number != 2

            def parse(ctx):
                try:
                    results.append(str(ctx.parse_attribute('[#host.box<"1">, #host.box<"2">]')))
                except Error:
                    results.append("refused")

            for first in tensor, parse:
                strict, lax, payload = Context(), Context(), Payload()
                strict.define_foreign("#host.box", parse=int, verify=verify).get(payload=payload)
                lax.define_foreign("#host.box", parse=int)
                tasks = [(greenlet.greenlet(first), strict), (greenlet.greenlet(tensor), lax)]
                for task, ctx in tasks * 2:
                    task.switch(ctx)
                held, payload = weakref.ref(payload), None
                strict.close()
                gc.collect()
                assert held() is None
            made = "tensor<1xindex, #host.tiled>"
            assert results == [made, made, "refused", made], results
        """)

    def test_endless_recursion_through_a_callback_raises_on_a_small_stack(self) -> None:
        self.exits_cleanly("""
            import threading
            from irkind import *

            deep = Type.parse("tensor<i8, " * 40 + "i8" + ">" * 40, Context())

            def rule(value):
                try:
                    ComplexType.get(deep)
                except Error:
                    return value.replace(rule)

            def work():
                try:
                    rule(deep)
                except RecursionError:
                    raised.append(True)

            raised = []
            for size in 128 << 10, 1 << 20:
                threading.stack_size(size)
                thread = threading.Thread(target=work)
                thread.start()
                thread.join()
            assert raised == [True, True]
        """)
