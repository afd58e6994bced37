"""Runs the contenders of one part in turn and keeps their best figures."""

import math
import time
from dataclasses import dataclass, field

from .contenders import Contender
from .shell import BenchError, progress


@dataclass
class Results:
    """What one part of the benchmark measured."""

    figures: dict[tuple[str, str], float] = field(default_factory=dict)
    """Nanoseconds, or bytes for a row whose name ends in `_bytes`, by contender and row."""
    descriptions: dict[str, str] = field(default_factory=dict)
    """Every row in the order of its first figure, with what it does if its program said so."""
    checksums: dict[str, str] = field(default_factory=dict)

    def add(self, contender: str, row: str, figure: str, checksum: str = "", description: str = "") -> None:
        """Takes the fields of one line that a contender printed."""
        if self.checksums.setdefault(row, checksum) != checksum:
            raise BenchError(f"the contenders did different work in `{row}`: their checksums differ")
        self.descriptions.setdefault(row, description)
        self.figures[contender, row] = min(float(figure), self.figures.get((contender, row), math.inf))

    def ratios(self) -> dict[str, float]:
        """MLIR's figure divided by irkind's, for each row that both have."""
        shared = (row for row in self.descriptions if {("MLIR", row), ("irkind", row)} <= self.figures.keys())
        return {row: self.figures["MLIR", row] / self.figures["irkind", row] for row in shared}


def measure(part: str, contenders: list[Contender], rounds: int, only: list[str]) -> Results:
    """Runs each workload on every contender before the next, so that drift in the machine hits them alike."""
    offers = {contender: contender.workloads() for contender in contenders}
    known = list(dict.fromkeys(workload for offer in offers.values() for workload in offer))
    if unknown := [workload for workload in only if workload not in known]:
        raise BenchError(f"`{part}` has no workload called `{unknown[0]}`; there are {', '.join(known)}")

    results = Results()
    for number in range(1, rounds + 1):
        start = time.monotonic()
        for workload in only or known:
            for contender in (contender for contender in contenders if workload in offers[contender]):
                for fields in contender.run(workload):
                    results.add(contender.name, *fields)
        progress(f"{part}: round {number} of {rounds} took {time.monotonic() - start:.0f} s")
    return results
