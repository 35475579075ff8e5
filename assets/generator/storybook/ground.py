"""Soil, what covers it, and liquids: flat colour with a few doodles, and no border to show the grid."""

from itertools import cycle

from ..canvas import Canvas
from ..color import GRASS_TINT, tinted
from ..scatter import scatter
from ..shapes import Mask, rim, shifted
from .brushes import GRID, SIZE, blank, cel, flat, sparkle
from .palette import CLAY, DIRT, GRASS_GREY, GRAVEL, ICE, LAVA, SNOW, SOUL_SAND, WATER, Paint


def grass_top() -> Canvas:
    tile = flat(GRASS_GREY)
    for (x, y), color in zip(scatter(SIZE, 8, seed=3), cycle((GRASS_GREY.shade, GRASS_GREY.light))):
        tile.stamp("...0... 0..0..0 00.0.00 .00000. ..000..", [color], at=(x, y))
    return tile


def dirt() -> Canvas:
    tile = flat(DIRT)
    for index, (x, y) in enumerate(scatter(SIZE, 11, seed=2)):
        if index < 4:
            pebble = GRID.oval(x, y, 3.2, 2.2)
            tile.paint(shifted(pebble, 0, 1), DIRT.shade).paint(pebble, DIRT.light)
        else:
            tile.paint(GRID.oval(x, y, 2.2, 1.2), DIRT.shade)
    return tile


def scalloped_cap(paint: Paint, drops: tuple[int, ...]) -> Canvas:
    """A cover that hangs over the top edge in round lobes."""
    cap = GRID.box(0, 0, SIZE, 6)
    for index, drop in enumerate(drops):
        cap |= GRID.box(index * 8, 0, 8, drop, 4)
    lower_half = GRID.y > 3
    tile = blank().paint(cap, paint.body).paint(rim(cap, 0, 3) & lower_half, paint.shade)
    return tile.paint((rim(cap, 0, 1) | rim(cap, 1, 0) | rim(cap, -1, 0)) & lower_half, paint.ink)


def capped_dirt(cap: Canvas) -> Canvas:
    return dirt().paint(shifted(cap.covered(), 0, 2), DIRT.shade).overlay(cap)


def grass_overlay(paint: Paint = GRASS_GREY) -> Canvas:
    return scalloped_cap(paint, (12, 10, 13, 10))


def grass_side() -> Canvas:
    return capped_dirt(grass_overlay(Paint(*tinted(GRASS_GREY, GRASS_TINT))))


def snowy_grass_side() -> Canvas:
    return capped_dirt(scalloped_cap(SNOW, (10, 14, 10, 12)))


def wavy_line(y: float, height: float, crests: int, start: float, thickness: int) -> Mask:
    return rim(GRID.below_wave(y, height, crests, start), 0, -thickness)


def sand(paint: Paint) -> Canvas:
    tile = flat(paint)
    for y, start in ((6, 0), (22, 11)):
        ripple = wavy_line(y, 2, 1, start, thickness=2)
        tile.paint(ripple, paint.shade).paint(shifted(rim(ripple, 0, -1), 0, -1), paint.light)
    for x, y in ((4, 13), (15, 15), (25, 13), (9, 30), (20, 29), (29, 31)):
        tile.rect(x, y, 2, 1, paint.shade)
    return tile


def snow() -> Canvas:
    tile = flat(SNOW)
    for index, (x, y) in enumerate(scatter(SIZE, 8, seed=5)):
        if index < 4:
            tile.paint(rim(GRID.oval(x, y, 5, 3), 0, 2) & GRID.box(x - 5, y, 10, 4), SNOW.shade)
        else:
            tile.paint(sparkle(x, y), SNOW.light)
    return tile


def clay() -> Canvas:
    tile = flat(CLAY)
    for (x, y), color in zip(scatter(SIZE, 7, seed=4), cycle((CLAY.shade, CLAY.light))):
        tile.paint(GRID.box(x, y, 9, 3, 1.5), color)
    return tile


def gravel() -> Canvas:
    tile = Canvas(SIZE, GRAVEL.shade)
    for (x, y), radius in zip(scatter(SIZE, 17, seed=6), cycle((4.4, 3.6, 2.8))):
        cel(tile, GRID.oval(x, y, radius, radius * 0.75), GRAVEL, depth=1)
    return tile


def soul_sand() -> Canvas:
    tile = flat(SOUL_SAND)
    for x, y in ((7, 7), (23, 12), (11, 24)):
        tile.paint(GRID.oval(x, y, 6, 7), SOUL_SAND.shade)
        face = GRID.oval(x - 2.5, y - 2, 1.5, 2) | GRID.oval(x + 2.5, y - 2, 1.5, 2) | GRID.disc(x, y + 3, 2)
        tile.paint(face, SOUL_SAND.ink)
    return tile.paint(GRID.disc(26, 27, 2), SOUL_SAND.light)


def water() -> Canvas:
    tile = flat(WATER)
    for y, start in ((5, 0), (21, 8)):
        tile.paint(wavy_line(y + 6, 1.5, 2, start, thickness=4), WATER.shade)
        tile.paint(wavy_line(y, 1.5, 2, start, thickness=1) & GRID.box(start * 2, 0, 19, SIZE), WATER.light)
    return tile


def ice() -> Canvas:
    tile = flat(ICE).paint(GRID.line(7, (12, 27), (27, 12)), ICE.shade)
    tile.bevel(0, 0, SIZE, SIZE, ICE.light, ICE.ink)
    glints = GRID.line(3, (6, 14), (14, 6)) | GRID.line(1.5, (9, 18), (18, 9)) | sparkle(25, 25)
    return tile.paint(glints, ICE.light)


def lava() -> Canvas:
    tile = flat(LAVA)
    for y, start in ((3, 0), (19, 13)):
        tile.paint(wavy_line(y, 3, 1, start, thickness=6), LAVA.shade)
    for (x, y), radius in zip(scatter(SIZE, 5, seed=2), (4, 3, 3, 2, 2)):
        tile.paint(GRID.disc(x, y + 1, radius), LAVA.ink).paint(GRID.disc(x, y, radius), LAVA.light)
    return tile
