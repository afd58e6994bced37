"""Turns figures into Markdown tables, and notes the bars that are missed."""

import math
from dataclasses import dataclass, field

from .bars import MAX_AWKWARD_RATIO, MAX_CRATES, WORKLOADS
from .footprint import Footprint
from .measure import Figures

KINDS = ("string", "integer", "tensor")
AWKWARD_KEYS = {
    "integer": "100,000 multiples of 2^32",
    "string": "100,000 strings of 128 bytes that share 120",
    "float": "2,046 floats that differ only in the exponent",
}


@dataclass
class Table:
    """A section of the report. Its first `labels` columns hold words, and the rest figures."""

    title: str
    caption: str
    header: list[str]
    labels: int = 1
    rows: list[list[str]] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    def judge(self, name: str, bar: str, holds: bool) -> str:
        """The cell for a bar."""
        if not holds:
            self.missed.append(name)
        return bar if holds else f"{bar} **missed**"

    def markdown(self) -> str:
        rule = "|" + "---|" * self.labels + "---:|" * (len(self.header) - self.labels)
        header, *rows = (f"| {' | '.join(cells)} |" for cells in [self.header, *self.rows])
        return "\n".join([f"## {self.title}", "", self.caption, "", header, rule, *rows])


def tables(figures: Figures) -> list[Table]:
    """The tables of figures, with the rows that were measured."""
    sections = (_against_mlir, _user_kinds, _growth, _awkward_keys, _dense)
    return [table for section in sections if (table := section(figures)).rows]


def build_table(footprints: dict[str, Footprint]) -> Table:
    table = Table(
        "Build",
        "An empty library that depends on each. The counts include macros and build dependencies.",
        ["", "`irkind` and `irkind-builtin`", "`pliron`", "Bar"],
    )
    ours, theirs = footprints["irkind"], footprints["pliron"]
    bar = table.judge("crates", str(MAX_CRATES), ours.dependencies <= MAX_CRATES)
    table.rows.append(["Crates pulled in", str(ours.dependencies), str(theirs.dependencies), bar])
    table.rows.append(["With the project's own", str(ours.crates), str(theirs.crates), ""])
    if ours.seconds and theirs.seconds:
        table.rows.append(["Cold release build", f"{ours.seconds:.1f} s", f"{theirs.seconds:.1f} s", ""])
    return table


def _against_mlir(figures: Figures) -> Table:
    contenders = ["MLIR", "pliron", "floor", "irkind"]
    table = Table(
        "Against MLIR",
        "The ratio is MLIR's figure, in the better of its two modes, divided by irkind's. The bar is its minimum.",
        ["Workload", "One operation", *contenders, "Ratio", "Bar"],
        labels=2,
    )
    for workload in WORKLOADS:
        if ("irkind", workload.name) in figures:
            cells = [_cell(figures, contender, workload.name) for contender in contenders]
            bar = table.judge(workload.name, f"{workload.bar:.1f}", workload.holds(figures))
            table.rows.append([f"`{workload.name}`", workload.operation, *cells, f"{workload.ratio(figures):.2f}", bar])
    return table


def _user_kinds(figures: Figures) -> Table:
    table = Table(
        "Kinds that users define",
        "Twins of builtin kinds, declared with the macros. The ratio is the twin's over the builtin's.",
        ["Workload", "Builtin", "Twin", "Ratio"],
    )
    for name in (f"{kind}_{suffix}" for suffix in ("hit", "miss", "bytes") for kind in KINDS):
        if cells := _pair(figures, "irkind", name, f"user_{name}"):
            table.rows.append([f"`{name}`", *cells])
    return table


def _growth(figures: Figures) -> Table:
    table = Table(
        "Growth",
        "The cost per value of filling one context in a fresh process. The ratio is the larger's over the smaller's.",
        ["Cost", "1 million", "10 million", "Ratio", "floor, 1 million", "floor, 10 million", "Ratio"],
    )
    for cost, suffix in (("time", ""), ("memory", "_bytes")):
        for kind in KINDS:
            small, large = f"{kind}_1m{suffix}", f"{kind}_10m{suffix}"
            if cells := _pair(figures, "irkind", small, large):
                table.rows.append([f"{kind} {cost}", *cells, *_pair(figures, "floor", small, large)])
    return table


def _awkward_keys(figures: Figures) -> Table:
    table = Table(
        "Awkward keys",
        "Ordinary keys are random, of the same number and length. The bar is the maximum of awkward over ordinary.",
        ["Keys", "Operation", "Ordinary", "Awkward", "Ratio", "Bar"],
        labels=2,
    )
    for kind, keys in AWKWARD_KEYS.items():
        for operation in ("hit", "miss"):
            ordinary, awkward = f"ordinary_{kind}_{operation}", f"awkward_{kind}_{operation}"
            if cells := _pair(figures, "irkind", ordinary, awkward):
                holds = figures["irkind", awkward] <= MAX_AWKWARD_RATIO * figures["irkind", ordinary]
                table.rows.append([keys, operation, *cells, table.judge(awkward, str(MAX_AWKWARD_RATIO), holds)])
    return table


def _dense(figures: Figures) -> Table:
    table = Table(
        "A 100 MB dense constant",
        "Made from the bytes of 25 million `f32`. The ratio is to the floor, which hashes and copies them once.",
        ["Contender", "Time", "Ratio"],
    )
    for contender in ("floor", "MLIR", "irkind"):
        if time := figures.get((contender, "dense")):
            table.rows.append([contender, f"{_number(time / 1e6)} ms", f"{time / figures['floor', 'dense']:.2f}"])
    return table


def _pair(figures: Figures, contender: str, base: str, other: str) -> list[str]:
    """Two figures and the second's ratio to the first, or nothing unless both were measured."""
    if (contender, base) not in figures or (contender, other) not in figures:
        return []
    ratio = figures[contender, other] / figures[contender, base]
    return [_cell(figures, contender, base), _cell(figures, contender, other), f"{ratio:.2f}"]


def _cell(figures: Figures, contender: str, name: str) -> str:
    figure = figures.get((contender, name))
    return "n/a" if figure is None else f"{_number(figure)} {'B' if name.endswith('_bytes') else 'ns'}"


def _number(figure: float) -> str:
    """Three significant digits, or all of a larger whole number."""
    return f"{figure:,.{2 - math.floor(math.log10(min(max(figure, 1), 100)))}f}"
