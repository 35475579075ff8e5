"""Blocks that people make and use."""

from itertools import cycle

from ..canvas import Canvas
from ..color import CLEAR
from ..shapes import Mask, grown
from .brushes import GRID, SIZE, blank, cel, inked, leaf, panel
from .building import masonry
from .palette import (CHEST_WOOD, COAL, COBBLE, CREAM, DARK_IRON, DARK_WOOD, GOLD, GREEN, IRON, LAPIS, LAVA,
                      OAK, PALE_STONE, PUMPKIN, RED, SNOW, Paint)


def cut_out(tile: Canvas, hole: Mask, paint: Paint) -> Canvas:
    return tile.paint(grown(grown(hole)), paint.light).paint(grown(hole), paint.ink).paint(hole, CLEAR)


def chest_top() -> Canvas:
    tile = panel(CHEST_WOOD)
    for y in (7, 16, 23):
        tile.rect(1, y, 30, 1, CHEST_WOOD.shade)
    for x in (4, 25):
        cel(tile, GRID.box(x, 1, 3, 30), GOLD)
    return tile


def chest_side() -> Canvas:
    return cel(chest_top(), GRID.box(1, 10, 30, 3), GOLD, depth=1)


def chest_front() -> Canvas:
    tile = cel(chest_side(), GRID.box(12, 8, 8, 11, 3), IRON)
    return tile.paint(GRID.disc(16, 12, 2) | GRID.box(15, 12, 2, 4), IRON.ink)


def bookshelf() -> Canvas:
    tile = panel(OAK)
    covers = cycle((RED, LAPIS, GOLD, GREEN, CREAM, PUMPKIN, LAPIS))
    for top, heights in ((3, (10, 8, 11, 9, 10)), (18, (9, 11, 10, 7, 11))):
        tile.rect(3, top - 1, 26, 13, OAK.ink)
        for x, height, cover in zip(range(4, 28, 5), heights, covers):
            y = top + 11 - height
            inked(tile, GRID.box(x, y, 4, height), cover).rect(x + 3, y, 1, height, cover.shade)
            tile.rect(x, y + 2, 3, 1, CREAM.light)
    return tile


def crafting_top() -> Canvas:
    tile = panel(DARK_WOOD)
    for y in (5, 13, 21):
        for x in (5, 13, 21):
            cel(tile, GRID.box(x, y, 6, 6), OAK, depth=1)
    return tile


def crafting_side() -> Canvas:
    tile = cel(panel(OAK), GRID.box(1, 1, 30, 6), DARK_WOOD)
    inked(tile, GRID.box(8, 14, 2, 13), RED)
    cel(tile, GRID.box(4, 11, 10, 4, 1), IRON, depth=1)
    saw = GRID.polygon((19, 15), (27, 15), (25, 18), (26, 20), (24, 22), (25, 24), (22, 27), (19, 27))
    cel(tile, saw, IRON)
    return inked(tile, GRID.box(19, 10, 8, 5, 2), DARK_WOOD).rect(21, 12, 4, 1, DARK_WOOD.ink)


def furnace_top() -> Canvas:
    tile = cel(panel(PALE_STONE), GRID.disc(16, 16, 9), DARK_IRON)
    return tile.paint(GRID.disc(16, 16, 6) & (GRID.y % 3 < 2), COAL.ink)


def furnace_side() -> Canvas:
    return cel(masonry(COBBLE, 16, 8), GRID.box(1, 1, 30, 6), PALE_STONE)


def furnace_front() -> Canvas:
    above_sill = GRID.y < 28
    tile = cel(furnace_side(), GRID.box(4, 9, 24, 22, 10) | GRID.box(4, 20, 24, 11), PALE_STONE)
    tile.paint((GRID.disc(16, 21, 9) | GRID.box(7, 21, 18, 7)) & above_sill, COAL.ink)
    flames = leaf((16, 30), (16, 15), 9) | leaf((13, 30), (10, 20), 6) | leaf((19, 30), (22, 19), 6)
    tile.paint(flames & above_sill, LAVA.body)
    return tile.paint(leaf((16, 30), (16, 20), 6) & above_sill, LAVA.light)


def tnt_side() -> Canvas:
    tile = Canvas(SIZE, RED.ink)
    for x in range(0, SIZE, 8):
        cel(tile, GRID.box(x, 1, 7, 30, 2), RED).rect(x + 1, 3, 1, 25, RED.light)
    inked(tile, GRID.box(0, 10, SIZE, 12), CREAM)
    for x in (4, 22):
        tile.rect(x, 12, 6, 2, COAL.body).rect(x + 2, 12, 2, 8, COAL.body)
    letter_n = GRID.box(12, 12, 2, 8) | GRID.box(18, 12, 2, 8) | GRID.line(2, (13, 13), (19, 19))
    return tile.paint(letter_n, COAL.body)


def tnt_bottom() -> Canvas:
    tile = Canvas(SIZE, RED.ink)
    for y in (8, 24):
        for x in (8, 24):
            cel(tile, GRID.disc(x, y, 7.4), RED).paint(GRID.disc(x, y, 3), RED.shade)
    return tile


def tnt_top() -> Canvas:
    fuses = GRID.line(2, (8, 8), (24, 24)) | GRID.line(2, (24, 8), (8, 24))
    return cel(inked(tnt_bottom(), fuses, CREAM), GRID.disc(16, 16, 3), GOLD, depth=1)


def door_leaf(paint: Paint) -> Canvas:
    tile = Canvas(SIZE, paint.body)
    for x in (8, 16, 23):
        tile.rect(x, 0, 1, SIZE, paint.shade)
    tile.rect(1, 0, 1, SIZE, paint.light).rect(29, 0, 2, SIZE, paint.shade)
    return tile.rect(31, 0, 2, SIZE, paint.ink)


def door_upper(paint: Paint) -> Canvas:
    window = GRID.disc(16, 14, 9) & ~GRID.box(14, 0, 4, SIZE) & ~GRID.box(0, 12, SIZE, 4)
    tile = cut_out(door_leaf(paint), window, paint).rect(0, 0, SIZE, 1, paint.ink)
    return cel(tile, GRID.box(1, 26, 8, 3, 1), DARK_IRON, depth=1)


def door_lower(paint: Paint, handle: Paint) -> Canvas:
    tile = cel(door_leaf(paint), GRID.box(6, 11, 20, 12, 2), paint).rect(0, 31, SIZE, 1, paint.ink)
    cel(tile, GRID.disc(25, 5, 3), handle, depth=1)
    return cel(tile, GRID.box(1, 26, 8, 3, 1), DARK_IRON, depth=1)


def trapdoor(paint: Paint) -> Canvas:
    tile = panel(paint)
    for y in (6, 19):
        for x in (6, 19):
            cut_out(tile, GRID.box(x, y, 7, 7, 2), paint)
    return tile


def torch() -> Canvas:
    """No outline: the model shows only the four middle columns."""
    tile = blank().rect(14, 16, 4, 16, OAK.body).rect(17, 16, 1, 16, DARK_WOOD.body)
    tile.rect(14, 16, 4, 2, OAK.ink)
    return tile.stamp("2332 3aa3 3aa3 1221", LAVA, [CREAM.light], at=(14, 12))


def ladder() -> Canvas:
    tile = inked(blank(), GRID.box(5, 0, 3, SIZE) | GRID.box(24, 0, 3, SIZE), DARK_WOOD)
    for y in range(2, SIZE, 8):
        cel(tile, GRID.box(2, y, 28, 3, 1), OAK, depth=1)
    return tile


def rail() -> Canvas:
    tile = blank()
    for y in range(2, SIZE, 8):
        cel(tile, GRID.box(1, y, 30, 3), DARK_WOOD, depth=1)
    return cel(tile, GRID.box(5, 0, 3, SIZE) | GRID.box(24, 0, 3, SIZE), IRON)


def iron_bars() -> Canvas:
    tile = blank()
    for x in range(3, SIZE, 8):
        cel(tile, GRID.box(x, 0, 2, SIZE), IRON)
    return cel(tile, GRID.box(0, 4, SIZE, 3) | GRID.box(0, 25, SIZE, 3), DARK_IRON, depth=1)


def web() -> Canvas:
    """Eight spokes, and two rounds of thread that sag between them."""
    directions = ((1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7))
    tile = blank()
    for (x0, y0), (x1, y1) in zip(directions, directions[1:] + directions[:1]):
        for radius in (7, 14):
            thread = ((x0, y0), ((x0 + x1) * 0.46, (y0 + y1) * 0.46), (x1, y1))
            points = ((15.5 + x * radius, 15.5 + y * radius) for x, y in thread)
            tile.paint(GRID.line(1.1, *points), SNOW.shade)
    spokes = (GRID.x == GRID.y) | (GRID.x + GRID.y == 31) | (GRID.x == 15.5) | (GRID.y == 15.5)
    return tile.paint(spokes, SNOW.light)
