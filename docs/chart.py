"""Usage: chart.py OUT.svg RESULT.json...

Draws what `voxatlas bench mesh --json` and `voxatlas bench fly --json` print as one SVG bar chart, with a
panel for each benchmark. Files are told apart by their content, and their bars keep the order given.
"""

import json
import math
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

WIDTH, MARGIN, ROW, BAR = 800, 24, 28, 16
PLOT_LEFT, PLOT_WIDTH = 220, 370
PAPER, EDGE, INK, FAINT, OURS, OTHERS = "#fbfaf7", "#dcd9d0", "#22262c", "#636a73", "#d98a1f", "#9aa5b1"
ISA_NAMES = {"avx2": "AVX2", "avx512": "AVX-512"}

Result = dict[str, Any]


@dataclass(frozen=True)
class Bar:
    label: str
    ms: float
    note: str
    colour: str
    tick_ms: float | None = None


@dataclass(frozen=True)
class Panel:
    title: str
    caption: str
    bars: list[Bar]


def mesh_panel(results: list[Result]) -> Panel:
    """A peer that several files timed gets its best time."""
    if len({result["faces"] for result in results}) > 1:
        raise ValueError("the mesh results differ in their faces; give results for one world")
    times = [(f"voxatlas, {ISA_NAMES.get(r['isa'], r['isa'])}", r["ms"], OURS) for r in results]
    peers: dict[str, float] = {}
    for result in results:
        for name, peer in result["peers"].items():
            peers[name] = min(peers.get(name, math.inf), peer["ms"])
    times += [(name, ms, OTHERS) for name, ms in peers.items()]
    best = min(ms for _, ms, _ in times)
    bars = [Bar(label, ms, f"{ms / best:.1f}×", colour) for label, ms, colour in times]
    return Panel("Meshing", f"{results[0]['faces']:,} faces, best pass; shorter is better", bars)


def flight_bar(result: Result) -> Bar:
    words = [f"radius {result['distance']:,.0f}" if result["distance"] else "whole world"]
    if result["mesher"] != "greedy":
        words.append(result["mesher"])
    if not result["lod"]:
        words.append("no LOD")
    frame, memory = result["frame_ms"], f"{result['peak_rss_mb']:,.0f} MB"
    return Bar(", ".join(words), frame["median"], memory, OURS if len(words) == 1 else OTHERS, frame["p99"])


def flight_panel(results: list[Result]) -> Panel:
    caption = "median frame, with a tick at the 99th percentile, and peak memory"
    return Panel("Flying", caption, [flight_bar(result) for result in results])


def axis_marks(longest: float) -> list[float]:
    """Round numbers from 0 to at least `longest`."""
    power = 10.0 ** math.floor(math.log10(longest / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if 5 * power * factor >= longest)
    return [step * mark for mark in range(math.ceil(longest / step) + 1)]


def milliseconds(ms: float) -> str:
    return f"{ms:,.{0 if ms >= 100 else 1 if ms >= 10 else 2}f} ms"


def text(x: float, y: float, words: str, colour: str = INK, anchor: str = "start", style: str = "") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="{colour}"{style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def draw_panel(panel: Panel, top: int) -> tuple[list[str], int]:
    """Returns the panel's elements and its bottom edge."""
    marks = axis_marks(max(max(bar.ms, bar.tick_ms or 0) for bar in panel.bars))
    scale = PLOT_WIDTH / marks[-1]
    first_row = top + 32
    axis = first_row + ROW * len(panel.bars)
    parts = [
        text(MARGIN, top + 16, panel.title, style=' font-size="17" font-weight="bold"'),
        text(PLOT_LEFT, top + 16, panel.caption, FAINT),
    ]
    for mark in marks:
        x = PLOT_LEFT + mark * scale
        label = f"{mark:g} ms" if mark == marks[-1] else f"{mark:g}"
        parts.append(box(x, first_row, 1, axis - first_row, EDGE))
        parts.append(text(x, axis + 16, label, FAINT, "middle", ' font-size="12"'))
    for row, bar in enumerate(panel.bars):
        middle = first_row + ROW * (row + 0.5)
        parts.append(text(MARGIN, middle + 5, bar.label))
        parts.append(box(PLOT_LEFT, middle - BAR / 2, max(1, bar.ms * scale), BAR, bar.colour))
        if bar.tick_ms is not None:
            parts.append(box(PLOT_LEFT + bar.tick_ms * scale - 1, middle - BAR / 2, 2, BAR, INK))
        parts.append(text(WIDTH - MARGIN - 85, middle + 5, milliseconds(bar.ms), INK, "end"))
        parts.append(text(WIDTH - MARGIN, middle + 5, bar.note, FAINT, "end"))
    return parts, axis + 20


def draw(panels: list[Panel]) -> str:
    body: list[str] = []
    bottom = 0
    for panel in panels:
        parts, bottom = draw_panel(panel, bottom + MARGIN)
        body += parts
    height = bottom + MARGIN
    head = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif" font-size="14">',
        "<title>voxatlas benchmarks</title>",
        f'<rect x="0.5" y="0.5" width="{WIDTH - 1}" height="{height - 1}" rx="8" '
        f'fill="{PAPER}" stroke="{EDGE}"/>',
    ]
    return "\n".join([*head, *body, "</svg>\n"])


def read_panels(paths: list[str]) -> list[Panel]:
    meshes: list[Result] = []
    flights: list[Result] = []
    for path in paths:
        try:
            result = json.loads(Path(path).read_bytes())
        except ValueError as error:
            raise ValueError(f"{path}: not JSON ({error})") from error
        if not isinstance(result, dict) or not {"peers", "frame_ms"} & result.keys():
            raise ValueError(f"{path}: not the output of `bench mesh --json` or `bench fly --json`")
        (meshes if "peers" in result else flights).append(result)
    return [panel(results) for panel, results in ((mesh_panel, meshes), (flight_panel, flights)) if results]


def main(arguments: list[str]) -> None:
    if len(arguments) < 2 or not arguments[0].endswith(".svg"):
        sys.exit(__doc__)
    try:
        Path(arguments[0]).write_text(draw(read_panels(arguments[1:])), encoding="utf-8")
    except KeyError as key:
        sys.exit(f"chart.py: a result lacks the key {key}; run its benchmark again")
    except (OSError, ValueError) as error:
        sys.exit(f"chart.py: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
