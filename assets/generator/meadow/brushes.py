"""Ways of drawing that several meadow tiles share. Light always comes from the top left."""

from collections.abc import Sequence
from itertools import cycle

from ..canvas import Canvas
from ..color import Ramp
from ..scatter import scatter
from ..shapes import Grid, Mask, Point, rim, rounded

SIZE = 16
GRID = Grid(SIZE)


def picture(art: str, *ramps: Ramp) -> Canvas:
    """A tile from text (see `Canvas.stamp`). A smaller picture stands in the middle of the bottom edge."""
    rows = art.split()
    return Canvas(SIZE).stamp(art, *ramps, at=((SIZE - len(rows[0])) // 2, SIZE - len(rows)))


def strew(tile: Canvas, shades: Ramp, motifs: Sequence[str], count: int, seed: int) -> Canvas:
    """Stamps the motifs in turn, evenly over the tile."""
    for spot, motif in zip(scatter(SIZE, count, seed), cycle(motifs)):
        tile.stamp(motif, shades, at=spot)
    return tile


def emboss(tile: Canvas, shape: Mask, shades: Ramp, body: int = 3) -> None:
    """Paints a shape as a lump, with a lit and a shaded side."""
    tile.paint(shape, shades[body])
    tile.paint(rim(shape, 1, 0) | rim(shape, 0, 1), shades[body - 1])
    tile.paint(rim(shape, 0, -1) | (rim(shape, -1, 0) & ~rim(shape, 0, 1)), shades[body + 1])


def packed_stones(centres: Sequence[Point], shades: Ramp, stretch: float = 1) -> Canvas:
    """Rounded stones that fill the tile, with a joint of one pixel between them."""
    tile = Canvas(SIZE, shades[1])
    for cell, body in zip(GRID.cells(centres, stretch), cycle((3, 3, 4, 3, 3))):
        tile.paint(rim(cell, 0, 1), shades[0])
        emboss(tile, rounded(cell & ~rim(cell, 1, 0) & ~rim(cell, 0, 1)), shades, body)
    return tile


def framed(tile: Canvas, shades: Ramp) -> Canvas:
    return tile.bevel(0, 0, SIZE, SIZE, shades[4], shades[1])
