"""Turns results into Markdown tables."""

import math
import statistics
from collections.abc import Iterable, Sequence

from .basics import BASICS, PEERS
from .footprint import Footprint
from .measure import Results

TITLES = {"basics": "Basics", "operations": "Operations", "c": "C", "python": "Python"}
KINDS = ("string", "integer", "tensor")
AWKWARD_KEYS = {
    "integer": "100,000 multiples of 2^32",
    "string": "100,000 strings of 128 bytes that share 120",
    "float": "2,046 floats that differ only in the exponent",
}


def tables(parts: dict[str, Results]) -> dict[str, str]:
    """Each table that has a measured row, by the name that marks its place in a page."""
    found = {"summary": _summary(parts, "../")}
    for part, results in parts.items():
        if part == "basics":
            found["basics"] = _against_mlir(results, BASICS, ["MLIR", *PEERS, "irkind"])
            found |= {"user kinds": _user_kinds(results), "growth": _growth(results)}
            found |= {"awkward keys": _awkward_keys(results), "dense": _dense(results)}
        else:
            found[part] = _against_mlir(results, results.descriptions, ["MLIR", "irkind"])
    return {name: table for name, table in found.items() if table}


def headline(parts: dict[str, Results]) -> str:
    """What the README shows of a whole run."""
    ratios = parts["basics"].ratios()
    table, inline = _number(ratios["interface_table"]), _number(ratios["interface_call"])
    calls = f"An interface call is at {table} through its table, and at {inline} through `inline_for`."
    return f"{_summary(parts, '')}\n\n{calls}"


def build_table(footprints: dict[str, Footprint]) -> str:
    both = footprints["irkind"], footprints["pliron"]
    rows = [
        ["Crates pulled in", *(str(each.dependencies) for each in both)],
        ["With the project's own", *(str(each.crates) for each in both)],
    ]
    if all(each.seconds for each in both):
        rows.append(["Cold release build", *(f"{each.seconds:.1f} s" for each in both)])
    return _markdown([""], ["`irkind` and `irkind-builtin`", "`pliron`"], rows)


def _summary(parts: dict[str, Results], root: str) -> str:
    """A row for each part, with a link to its table. `root` leads from the page to the repository's root."""
    rows = []
    for part, results in parts.items():
        ratios = {row: ratio for row, ratio in results.ratios().items() if part != "basics" or row in BASICS}
        if ranked := sorted(ratios, key=ratios.__getitem__):
            worst = f"{_number(ratios[ranked[0]])} (`{ranked[0]}`)"
            behind, median = sum(ratio < 1 for ratio in ratios.values()), statistics.median(ratios.values())
            page = "docs/performance.md" if part == "basics" else "benches/results.md"
            link = f"[{TITLES[part]}]({root}{page}#{part})"
            rows.append([link, str(len(ratios)), str(behind), worst, _number(median)])
    return _markdown(["Part"], ["Rows", "Below 1", "Worst", "Median"], rows)


def _against_mlir(results: Results, descriptions: dict[str, str], contenders: list[str]) -> str:
    ratios, labels = results.ratios(), ["Workload", "One operation"][: 1 + any(descriptions.values())]
    rows = [
        [
            *[f"`{row}`", description][: len(labels)],
            *(_cell(results, contender, row) for contender in contenders),
            _number(ratios[row]) if row in ratios else "",
        ]
        for row, description in descriptions.items()
        if ("irkind", row) in results.figures
    ]
    return _markdown(labels, [*contenders, "Ratio"], rows)


def _user_kinds(results: Results) -> str:
    names = (f"{kind}_{suffix}" for suffix in ("hit", "miss", "bytes") for kind in KINDS)
    rows = [[f"`{name}`", *cells] for name in names if (cells := _pair(results, "irkind", name, f"user_{name}"))]
    return _markdown(["Workload"], ["Builtin", "Twin", "Ratio"], rows)


def _growth(results: Results) -> str:
    rows = []
    for cost, suffix in (("time", ""), ("memory", "_bytes")):
        for kind in KINDS:
            small, large = f"{kind}_1m{suffix}", f"{kind}_10m{suffix}"
            if cells := _pair(results, "irkind", small, large):
                rows.append([f"{kind} {cost}", *cells, *_pair(results, "floor", small, large)])
    columns = ["1 million", "10 million", "Ratio", "floor, 1 million", "floor, 10 million", "Ratio"]
    return _markdown(["Cost"], columns, rows)


def _awkward_keys(results: Results) -> str:
    rows = [
        [keys, operation, *cells]
        for kind, keys in AWKWARD_KEYS.items()
        for operation in ("hit", "miss")
        if (cells := _pair(results, "irkind", f"ordinary_{kind}_{operation}", f"awkward_{kind}_{operation}"))
    ]
    return _markdown(["Keys", "Operation"], ["Ordinary", "Awkward", "Ratio"], rows)


def _dense(results: Results) -> str:
    rows = [
        [contender, _cell(results, contender, "dense"), _number(time / results.figures["floor", "dense"])]
        for contender in ("floor", "MLIR", "irkind")
        if (time := results.figures.get((contender, "dense")))
    ]
    return _markdown(["Contender"], ["Time", "Ratio"], rows)


def _markdown(labels: list[str], columns: list[str], rows: Sequence[Iterable[str]]) -> str:
    """A table whose `labels` head words and whose `columns` head figures. With no rows it is empty."""
    header, *lines = (f"| {' | '.join(cells)} |" for cells in [[*labels, *columns], *rows])
    return "\n".join([header, "|" + "---|" * len(labels) + "---:|" * len(columns), *lines]) if rows else ""


def _pair(results: Results, contender: str, base: str, other: str) -> list[str]:
    """Two figures and the second's ratio to the first, or nothing unless both were measured."""
    first, second = (results.figures.get((contender, row)) for row in (base, other))
    if first is None or second is None:
        return []
    return [_cell(results, contender, base), _cell(results, contender, other), _number(second / first)]


def _cell(results: Results, contender: str, row: str) -> str:
    figure = results.figures.get((contender, row))
    if figure is None:
        return "n/a"
    units = ("B", "kB", "MB") if row.endswith("_bytes") else ("ns", "µs", "ms")
    thousands = sum(figure >= limit for limit in (1e4, 1e7))
    return f"{_number(figure / 1000**thousands)} {units[thousands]}"


def _number(figure: float) -> str:
    """Three significant digits, or all of a larger whole number."""
    return f"{figure:,.{2 - math.floor(math.log10(min(max(figure, 1), 100)))}f}"
