"""Natural rock and the ores in it."""

from ..canvas import Canvas
from ..scatter import scatter
from ..shapes import rim, shifted
from .brushes import GRID, SIZE, boulders, cel, flat, inked, sparkle
from .ground import wavy_line
from .palette import COBBLE, GOLD, GREEN, OBSIDIAN, SAND, STONE, SUN, Paint


def stone() -> Canvas:
    tile = flat(STONE)
    ledges = ((2, 2, 15, 7), (21, 7, 10, 5), (8, 14, 12, 6), (24, 19, 14, 7), (9, 25, 9, 4))
    for x, y, width, height in ledges:
        ledge = GRID.box(x, y, width, height, 3 if height > 5 else 2)
        tile.paint(shifted(ledge, 1, 2), STONE.shade).paint(ledge, STONE.body)
        tile.paint(rim(ledge, -1, -2), STONE.light)
    return tile


def nugget_ore(paint: Paint) -> Canvas:
    tile = stone()
    for x, y, radius in ((9, 9, 4.4), (23, 12, 3.4), (20, 24, 4.4), (7, 23, 2.6)):
        cel(tile, GRID.disc(x, y, radius) | GRID.disc(x + 2, y + 1, radius - 0.8), paint)
        tile.rect(x - 2, y - 2, 2, 2, paint.light)
    return tile


def gem_ore(paint: Paint) -> Canvas:
    tile = stone()
    for x, y, reach in ((9, 10, 6), (24, 9, 4), (21, 23, 6), (7, 25, 3)):
        gem = abs(GRID.x - x) + abs(GRID.y - y) <= reach
        inked(tile, gem, paint).paint(gem & (GRID.x > x) & (GRID.y > y), paint.shade)
        tile.paint(gem & (GRID.x < x) & (GRID.y < y), paint.light)
    return tile


def cobblestone() -> Canvas:
    return boulders(((7, 5), (22, 3), (16, 15), (30, 16), (7, 24), (22, 25)), COBBLE, stretch=1.1)


def mossy_cobblestone() -> Canvas:
    tile = cobblestone()
    for x, y in ((8, 6), (24, 20), (7, 24)):
        drips = GRID.box(x - 5, y, 3, 5, 1.5) | GRID.box(x + 1, y, 3, 7, 1.5)
        cel(tile, GRID.oval(x, y, 6.4, 3.2) | drips, GREEN, depth=1)
    return tile


def rubble(paint: Paint, seed: int) -> Canvas:
    return boulders(scatter(SIZE, 8, seed), paint, stretch=1.5)


def glowstone() -> Canvas:
    centres = scatter(SIZE, 6, seed=3)
    tile = boulders(centres, GOLD)
    for x, y in centres:
        tile.paint(GRID.disc(x + 0.5, y + 0.5, 3), GOLD.light).paint(sparkle(x, y), SUN)
    return tile


def obsidian() -> Canvas:
    return boulders(scatter(SIZE, 4, seed=8), OBSIDIAN, stretch=0.7).paint(
        sparkle(9, 10) | sparkle(23, 22, 1), OBSIDIAN.light)


def sandstone_top() -> Canvas:
    tile = flat(SAND).bevel(0, 0, SIZE, SIZE, SAND.light, SAND.shade)
    for x, y in scatter(SIZE - 8, 5, seed=1):
        tile.paint(GRID.box(x + 2, y + 3, 5, 2), SAND.shade)
    return tile


def sandstone_side() -> Canvas:
    tile = flat(SAND).rect(0, 0, SIZE, 6, SAND.light)
    tile.rect(0, 6, SIZE, 1, SAND.ink).rect(0, 7, SIZE, 2, SAND.shade)
    tile.paint(wavy_line(14, 1, 2, 0, thickness=2) | wavy_line(22, 1, 2, 6, thickness=4), SAND.shade)
    return tile.rect(0, 31, SIZE, 1, SAND.ink)


def sandstone_bottom() -> Canvas:
    return boulders(scatter(SIZE, 4, seed=2), SAND)
