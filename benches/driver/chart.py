"""Draws the ratios to MLIR as an SVG bar chart."""

import math

from .basics import BASICS
from .measure import Results

WIDTH, LEFT, RIGHT, TOP, BOTTOM, ROW = 760, 180, 690, 72, 40, 22

# The chart has its own background, so that it is readable even where the page's theme is not the system's.
STYLE = """
text { font: 13px system-ui, "DejaVu Sans", sans-serif; fill: #1f2328 }
.title { font-size: 16px; font-weight: 600 }
.note { font-size: 12px; fill: #59636e }
.page { fill: #ffffff } .grid { stroke: #d1d9e0 } .parity { stroke: #1f2328 }
.ahead { fill: #2f81f7 } .behind { fill: #db6d28 }
@media (prefers-color-scheme: dark) {
  text { fill: #f0f6fc } .note { fill: #9198a1 }
  .page { fill: #0d1117 } .grid { stroke: #3d444d } .parity { stroke: #f0f6fc }
}
"""


def chart(results: Results) -> str:
    """Bars on a logarithmic axis, which start from parity with MLIR."""
    ratios = {name: results.ratios()[name] for name in BASICS}
    lowest = math.floor(math.log2(min(1, *ratios.values())))
    highest = math.ceil(math.log2(max(2, *ratios.values())))
    bottom = TOP + ROW * len(ratios)
    height = bottom + BOTTOM

    def x(ratio: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (math.log2(ratio) - lowest) / (highest - lowest), 1)

    title = "How many times faster or smaller irkind is than MLIR"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}">',
        f"<title>{title}</title>",
        f"<style>{STYLE}</style>",
        f'<rect class="page" width="{WIDTH}" height="{height}" rx="6"/>',
        f'<text class="title" x="20" y="30">{title}</text>',
        '<text class="note" x="20" y="51">MLIR\'s time or memory divided by irkind\'s, on a logarithmic scale</text>',
    ]
    for tick in (2.0**power for power in range(lowest, highest + 1)):
        label = "MLIR" if tick == 1 else f"{tick:g}&#215;"
        parts.append(f'<path class="grid" d="M{x(tick)} {TOP - 4}V{bottom + 4}"/>')
        parts.append(f'<text class="note" x="{x(tick)}" y="{bottom + 21}" text-anchor="middle">{label}</text>')
    for row, (name, ratio) in enumerate(ratios.items()):
        y, (start, end) = TOP + ROW * row, sorted((x(1), x(ratio)))
        side = "ahead" if ratio >= 1 else "behind"
        parts.append(f'<text x="{LEFT - 10}" y="{y + 15}" text-anchor="end">{name}</text>')
        parts.append(f'<rect class="{side}" x="{start}" y="{y + 3}" width="{end - start:.1f}" height="{ROW - 6}"/>')
        parts.append(f'<rect class="page" x="{end + 2}" y="{y}" width="48" height="{ROW}"/>')
        parts.append(f'<text x="{end + 6}" y="{y + 15}">{ratio:.{2 if ratio < 10 else 1}f}&#215;</text>')
    parts.append(f'<path class="parity" d="M{x(1)} {TOP - 4}V{bottom + 4}"/>')
    return "\n".join([*parts, "</svg>", ""])
