"""Ways of drawing that several storybook tiles share."""

from collections.abc import Sequence

from ..canvas import Canvas
from ..shapes import Grid, Mask, Point, grown, rim, rounded, shifted, shrunk
from .palette import Paint

SIZE = 32
GRID = Grid(SIZE)


def blank() -> Canvas:
    return Canvas(SIZE)


def flat(paint: Paint) -> Canvas:
    return Canvas(SIZE, paint.body)


def inked(tile: Canvas, shape: Mask, paint: Paint) -> Canvas:
    """A flat shape with an outline round it."""
    return tile.paint(grown(shape), paint.ink).paint(shape, paint.body)


def cel(tile: Canvas, shape: Mask, paint: Paint, depth: int = 2) -> Canvas:
    """An outlined shape with a band of shadow along its bottom and a highlight along its top."""
    inked(tile, shape, paint).paint(rim(shape, 0, -1), paint.light)
    return tile.paint(rim(shape, 0, depth) | rim(shape, 1, 1), paint.shade)


def panel(paint: Paint) -> Canvas:
    """A whole face as one outlined shape."""
    return cel(Canvas(SIZE, paint.ink), GRID.box(1, 1, 30, 30, 2), paint)


def boulders(centres: Sequence[Point], paint: Paint, stretch: float = 1) -> Canvas:
    tile = Canvas(SIZE, paint.ink)
    for cell in GRID.cells(centres, stretch):
        stone = rounded(grown(shrunk(cell & shifted(cell, 1, 0) & shifted(cell, 0, 1))))
        cel(tile, stone, paint)
    return tile


def sparkle(x: int, y: int, reach: int = 2) -> Mask:
    return GRID.box(x - reach, y, 2 * reach + 1, 1) | GRID.box(x, y - reach, 1, 2 * reach + 1)


def leaf(base: Point, tip: Point, width: float) -> Mask:
    """A pointed oval. Both ends must lie within the tile."""
    run, rise = tip[0] - base[0], tip[1] - base[1]
    bulge = width / 2 / (run * run + rise * rise) ** 0.5
    profile = ((0, 0), (0.25, 0.9), (0.55, 1), (1, 0), (0.55, -1), (0.25, -0.9))
    return GRID.polygon(*((base[0] + run * along - rise * bulge * side,
                           base[1] + rise * along + run * bulge * side) for along, side in profile))
