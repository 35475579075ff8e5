"""Ways of drawing for plants and small models, which fill only parts of a tile."""

from collections.abc import Iterable

import numpy as np

from ..canvas import Canvas
from ..color import Ramp
from ..meadow.brushes import SIZE
from ..scatter import Spot
from .brushes import Box


def placed(art: str, *ramps: Ramp, at: Spot = (0, 0)) -> Canvas:
    return Canvas(SIZE).stamp(art, *ramps, at=at)


def hung(art: str, *ramps: Ramp) -> Canvas:
    """A picture that hangs from the middle of the top edge."""
    return placed(art, *ramps, at=((SIZE - len(art.split()[0])) // 2, 0))


def dotted(tile: Canvas, spots: Iterable[Spot], art: str, *ramps: Ramp) -> Canvas:
    for spot in spots:
        tile.stamp(art, *ramps, at=spot)
    return tile


def slab(tile: Canvas, box: Box, shades: Ramp, body: int = 3) -> Canvas:
    """Fills one face of a small box."""
    return tile.rect(*box, shades[body]).bevel(*box, shades[body + 1], shades[body - 1])


def cropped(tile: Canvas, box: Box) -> Canvas:
    x, y, width, height = box
    part = Canvas(tile.size)
    part.pixels[y:y + height, x:x + width] = tile.pixels[y:y + height, x:x + width]
    return part


def upside_down(tile: Canvas) -> Canvas:
    turned = Canvas(tile.size)
    turned.pixels = tile.pixels[::-1].copy()
    return turned


def reflected(tile: Canvas) -> Canvas:
    turned = Canvas(tile.size)
    turned.pixels = tile.pixels[:, ::-1].copy()
    return turned


def recolored(tile: Canvas, old: Ramp, new: Ramp) -> Canvas:
    masks = [np.all(tile.pixels == color, axis=2) for color in old]
    for mask, color in zip(masks, new):
        tile.paint(mask, color)
    return tile
