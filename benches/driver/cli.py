"""The command line."""

import argparse

from . import machine, page, report
from .chart import chart
from .contenders import PARTS, find_llvm
from .footprint import footprints
from .measure import measure
from .shell import ROOT, BenchError, progress

PAGES, CHART = ("docs/performance.md", "benches/results.md", "README.md"), "docs/benchmark.svg"


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Measures irkind beside MLIR and prints Markdown tables. "
        f"A whole run also writes them into {', '.join(PAGES)}, and draws {CHART}.",
        epilog="The exit status is 2 if the benchmark cannot run.",
    )
    parser.add_argument("rounds", nargs="?", type=int, default=2, help="keep the best of this many rounds (default 2)")
    parser.add_argument(
        "--only",
        nargs="+",
        default=[],
        metavar=("PART", "WORKLOAD"),
        help=f"run one part ({', '.join(PARTS)}), or some workloads of it, and write no file",
    )
    parser.add_argument("--build-times", action="store_true", help="also time cold builds of irkind and pliron")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("there must be at least one round")
    if args.only and args.only[0] not in PARTS:
        parser.error(f"no part is called `{args.only[0]}`; there are {', '.join(PARTS)}")
    try:
        _run(args.rounds, args.only, args.build_times)
    except (BenchError, OSError) as error:
        progress(f"error: {error}")
        return 2
    return 0


def _run(rounds: int, only: list[str], build_times: bool) -> None:
    llvm = find_llvm()
    built = {part: PARTS[part](llvm) for part in only[:1] or PARTS}
    results = {part: measure(part, contenders, rounds, only[1:]) for part, contenders in built.items()}

    best_of = "One round" if rounds == 1 else f"The best of {rounds} rounds"
    sections = {"machine": f"{best_of} on {machine.describe(llvm, 'python' in results)}", **report.tables(results)}
    if build_times or not only:
        sections["build"] = report.build_table(footprints(build_times))
    print(*(f"## {name}\n\n{text}" for name, text in sections.items()), sep="\n\n")
    if not only:
        sections["headline"] = report.headline(results)
        for path in (ROOT / name for name in PAGES):
            path.write_text(page.filled(path.read_text(encoding="utf-8"), sections), encoding="utf-8")
        (ROOT / CHART).write_text(chart(results["basics"]))
        progress(f"wrote {', '.join(PAGES)} and {CHART}")
