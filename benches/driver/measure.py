"""Runs the contenders in turn and keeps their best figures."""

import math
import time

from .contenders import Contender
from .shell import BenchError, progress

Figures = dict[tuple[str, str], float]
"""Nanoseconds or bytes, by contender and name."""


def measure(contenders: list[Contender], rounds: int, only: list[str]) -> Figures:
    """Runs each workload on every contender before the next, so that drift in the machine hits them alike."""
    offers = {contender: contender.workloads() for contender in contenders}
    known = list(dict.fromkeys(workload for offer in offers.values() for workload in offer))
    if unknown := [workload for workload in only if workload not in known]:
        raise BenchError(f"no workload is called `{unknown[0]}`; there are {', '.join(known)}")

    best: Figures = {}
    for number in range(1, rounds + 1):
        progress(f"round {number} of {rounds}")
        start = time.monotonic()
        for workload in only or known:
            for contender in (contender for contender in contenders if workload in offers[contender]):
                for name, figure in contender.run(workload).items():
                    best[contender.name, name] = min(figure, best.get((contender.name, name), math.inf))
        progress(f"  took {time.monotonic() - start:.0f} s")
    return best
