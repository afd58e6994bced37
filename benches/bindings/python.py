"""Times irkind's Python package, or MLIR's own bindings as jaxlib ships them.

    python.py (irkind|mlir) [NAME...]      a line of `name nanoseconds` for each of these workloads, or for all
    python.py (irkind|mlir) --list         the names of its workloads

It needs `pip install . numpy jaxlib`, from the repository's root. A figure is the CPU time of one call, the best of
several rounds, less that of an empty call.
"""

import gc
import importlib
import sys
import time
from collections.abc import Callable, Iterator

from python_rows import GROUPS, LARGE

MODULES = {"mlir": "jaxlib.mlir.ir", "irkind": "irkind"}
ROUNDS = 5
# A round of a workload ends after this many nanoseconds, or after `LARGE` calls.
PATIENCE = 5e6


def time_calls(call: Callable[[int], object]) -> float:
    done, spent = 0, 0
    while spent < PATIENCE and done < LARGE:
        batch = range(done, min(2 * done + 1, LARGE))
        start = time.process_time_ns()
        for i in batch:
            call(i)
        done, spent = batch.stop, spent + time.process_time_ns() - start
    return spent / done


def workloads(contender: str) -> Iterator[tuple[str, Callable[[int], object]]]:
    """Each group of workloads has a new context, which is current while they are used."""
    ir = importlib.import_module(MODULES[contender])
    for group in GROUPS:
        with ir.Context(), ir.Location.unknown():
            yield from ((f"py_{name}", call) for name, call in group(ir).items())
        gc.collect()


def measure(contender: str, names: list[str]) -> dict[str, float]:
    gc.disable()
    best: dict[str, float] = {}
    for _ in range(ROUNDS):
        for name, call in workloads(contender):
            if name in names or not names:
                best[name] = min(time_calls(call), best.get(name, float("inf")))
    empty = min(time_calls(lambda i: None) for _ in range(ROUNDS))
    return {name: max(ns - empty, 1) for name, ns in best.items()}


def main(arguments: list[str]) -> None:
    match arguments:
        case [contender, "--list"] if contender in MODULES:
            print(*(name for name, _ in workloads(contender)), sep="\n")
        case [contender, *names] if contender in MODULES:
            for name, ns in measure(contender, names).items():
                print(name, f"{ns:.1f}")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
