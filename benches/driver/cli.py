"""The command line."""

import argparse
from pathlib import Path

from . import contenders, machine, report
from .chart import chart
from .footprint import footprints
from .measure import measure
from .shell import ROOT, BenchError, progress


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Measures irkind beside MLIR, pliron and a bare interner, and prints Markdown tables.",
        epilog="The exit status is 1 if a bar is missed, and 2 if the benchmark cannot run.",
    )
    parser.add_argument("rounds", nargs="?", type=int, default=1, help="keep the best of this many rounds (default 1)")
    parser.add_argument("--only", nargs="+", default=[], metavar="WORKLOAD", help="run just these, and draw no chart")
    parser.add_argument("--build-times", action="store_true", help="also time cold builds of irkind and pliron")
    parser.add_argument(
        "--chart", type=Path, default=ROOT / "docs/benchmark.svg", metavar="SVG", help="default: docs/benchmark.svg"
    )
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("there must be at least one round")
    try:
        return _run(args.rounds, args.only, args.build_times, args.chart)
    except (BenchError, OSError) as error:
        progress(f"error: {error}")
        return 2


def _run(rounds: int, only: list[str], build_times: bool, chart_path: Path) -> int:
    llvm = contenders.find_llvm()
    figures = measure(contenders.build_all(llvm), rounds, only)
    tables = report.tables(figures)
    if build_times or not only:
        tables.append(report.build_table(footprints(build_times)))
    missed = [f"`{name}`" for table in tables for name in table.missed]

    print(f"{'One round' if rounds == 1 else f'Best of {rounds} rounds'} on {machine.describe(llvm)}")
    for table in tables:
        print(f"\n{table.markdown()}")
    print(f"\nBars missed: {', '.join(missed)}." if missed else "\nNo bar is missed.")
    if not only:
        chart_path.parent.mkdir(parents=True, exist_ok=True)
        chart_path.write_text(chart(figures))
        progress(f"drew {chart_path}")
    return 1 if missed else 0
