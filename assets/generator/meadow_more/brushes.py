"""Ways of drawing that several families share."""

from collections.abc import Sequence
from itertools import cycle, product

import numpy as np

from ..canvas import Canvas
from ..color import Ramp
from ..meadow.brushes import SIZE, strew

Box = tuple[int, int, int, int]


def flat(shades: Ramp, body: int = 3) -> Canvas:
    return Canvas(SIZE, shades[body])


def speckled(shades: Ramp, motifs: Sequence[str], count: int, seed: int) -> Canvas:
    return strew(flat(shades), shades, motifs, count, seed)


def mirrored(art: str) -> str:
    """A whole picture from its left half."""
    return " ".join(row + row[::-1] for row in art.split())


def fourfold(art: str) -> str:
    """A whole picture from its top left quarter."""
    rows = mirrored(art).split()
    return " ".join(rows + rows[::-1])


def pinwheel(art: str, *ramps: Ramp) -> Canvas:
    """A quarter of a tile, turned into each corner."""
    tile = Canvas(SIZE)
    for _ in range(4):
        tile.stamp(art, *ramps)
        tile.pixels = np.rot90(tile.pixels).copy()
    return tile


def transposed(tile: Canvas) -> Canvas:
    """Turns rows into columns. Unlike a rotation, this keeps the light at the top left."""
    turned = Canvas(SIZE)
    turned.pixels = tile.pixels.transpose(1, 0, 2).copy()
    return turned


def raised(tile: Canvas, shades: Ramp, inset: int = 0) -> Canvas:
    return tile.bevel(inset, inset, SIZE - 2 * inset, SIZE - 2 * inset, shades[5], shades[1])


def sunken(tile: Canvas, shades: Ramp, inset: int) -> Canvas:
    return tile.bevel(inset, inset, SIZE - 2 * inset, SIZE - 2 * inset, shades[1], shades[5])


def crossings(*places: int) -> list[tuple[int, int]]:
    """Every spot whose column and row are both among the places."""
    return list(product(places, places))


def courses(width: int, height: int, stagger: int) -> list[Box]:
    return [(x + row * stagger, y, width, height)
            for row, y in enumerate(range(0, SIZE, height)) for x in range(0, SIZE, width)]


def laid(boxes: Sequence[Box], shades: Ramp, bodies: Sequence[int] = (3, 3, 4, 3, 2, 3, 4)) -> Canvas:
    """Blocks of slightly different shades. Each box includes the joint to its right and below it."""
    tile = flat(shades, 0)
    for index, ((x, y, width, height), body) in enumerate(zip(boxes, cycle(bodies))):
        tile.rect(x, y, width - 1, height - 1, shades[body]).dot(x + width - 1, y, shades[1])
        tile.rect(x + width // 2, y + height - 2, width - 1 - width // 2, 1, shades[body - 1])
        tile.rect(x, y, width - 2, 1, shades[body + 1]).rect(x, y, 1, height - 2, shades[body + 1])
        if width > 4 and height > 4:
            tile.rect(x + 2 + index % 3, y + 2 + index * 2 % (height - 4), 2, 1, shades[body - 1])
    return tile
