"""Leaves, flowers and other things that grow."""

from ..canvas import Canvas
from ..shapes import Mask, grown, rim, shifted
from .brushes import GRID, SIZE, blank, cel, flat, inked, leaf, panel, sparkle
from .palette import CREAM, GOLD, GREEN, LEAF_GREY, LIME, OAK, PUMPKIN, Paint

PETAL_OFFSETS = ((0, -4.6), (4.6, -1.4), (2.9, 3.9), (-2.9, 3.9), (-4.6, -1.4))


def rooted(tile: Canvas) -> Canvas:
    """Clears the top row, where the outline of a plant that stands on the bottom edge wraps to."""
    tile.pixels[0] = 0
    return tile


def leaves() -> Canvas:
    tile = blank()
    spots = ((0, 0), (11, 2), (21, -1), (5, 11), (16, 12), (26, 9), (0, 21), (10, 23), (21, 20))
    for index, (x, y) in enumerate(spots):
        base, tip = ((2, 2), (13, 13)) if index % 2 else ((13, 2), (2, 13))
        blade = shifted(leaf(base, tip, 6.6), x, y)
        vein = shifted(GRID.line(1, base, (7.5, 7.5)), x, y)
        cel(tile, blade, LEAF_GREY).paint(vein & blade, LEAF_GREY.shade)
    return tile


def spruce_leaves() -> Canvas:
    tile = blank()
    bough = GRID.polygon((8, 0), (15, 11), (11, 10), (8, 13), (5, 10), (1, 11))
    for y in range(24, -1, -8):
        for x in (0, 16):
            cel(tile, shifted(bough, x + y % 16, y), LEAF_GREY)
    return tile


def tall_grass() -> Canvas:
    tile = blank()
    for root, tip in ((12, (2, 12)), (20, (30, 11)), (14, (9, 4)), (18, (23, 6)), (16, (16, 9))):
        cel(tile, leaf((root, SIZE), tip, 5.5), LEAF_GREY, depth=1)
    return rooted(tile)


def flower(petals: Paint, heart: Paint) -> Canvas:
    stalk = GRID.box(15, 16, 2, 16) | leaf((16, 30), (6, 22), 5) | leaf((16, 29), (26, 22), 5)
    tile = inked(blank(), stalk, GREEN)
    for x, y in PETAL_OFFSETS:
        cel(tile, GRID.disc(16 + x, 12 + y, 3.6), petals, depth=1)
    return rooted(inked(tile, GRID.disc(16, 12, 2.4), heart))


def sapling(foliage: Paint, trunk: Paint) -> Canvas:
    tile = inked(blank(), GRID.box(14, 16, 4, 16) | GRID.line(2, (16, 26), (22, 20)), trunk)
    crown = GRID.disc(16, 9, 6.5) | GRID.disc(10, 15, 5.5) | GRID.disc(22, 15, 5.5) | GRID.disc(16, 16, 5)
    return rooted(cel(tile, crown, foliage, depth=3).paint(GRID.oval(14, 8, 2.4, 1.6), foliage.light))


def mushroom(paint: Paint, height: float, spotted: bool) -> Canvas:
    tile = cel(blank(), GRID.box(13, 21, 6, 11, 2), CREAM)
    cel(tile, GRID.oval(16, 22, 10.5, height) & GRID.box(0, 8, SIZE, 16), paint)
    if spotted:
        tile.paint(GRID.disc(12, 18, 2) | GRID.disc(18, 15, 1.6) | GRID.disc(21.5, 19.5, 1.5), CREAM.light)
    return rooted(tile)


def dead_bush() -> Canvas:
    twigs = GRID.line(2.2, (16, 31), (16, 22), (14, 15), (16, 8)) | GRID.line(2, (16, 26), (8, 21), (6, 13))
    twigs |= GRID.line(2, (16, 23), (23, 19), (25, 11)) | GRID.line(2, (23, 19), (28, 20))
    return rooted(inked(blank(), twigs | GRID.line(2, (8, 21), (3, 22)), OAK))


def sugar_cane() -> Canvas:
    tile = blank()
    for x, y in ((4, 2), (14, 9), (24, 5)):
        for top in (y, y + 16):
            cel(tile, GRID.box(x, top, 4, 15), LIME).rect(x, top + 1, 1, 11, LIME.light)
    for base, tip in (((8, 18), (13, 10)), ((18, 25), (23, 17))):
        inked(tile, leaf(base, tip, 3), GREEN)
    return tile


def cactus_side() -> Canvas:
    tile = flat(GREEN)
    for x in range(0, SIZE, 8):
        tile.rect(x + 1, 0, 1, SIZE, GREEN.light).rect(x + 5, 0, 2, SIZE, GREEN.shade)
        tile.rect(x + 7, 0, 1, SIZE, GREEN.ink)
        for y in (4, 20):
            tile.stamp("3...3 .3.3. ..0..", CREAM, at=(x + 1, y + x % 16))
    return tile


def cactus_end(heart: Paint) -> Canvas:
    tile = panel(GREEN).paint(spokes(1.6, 12), GREEN.shade)
    for x, y in ((11, 5), (26, 11), (20, 26), (5, 20)):
        tile.paint(sparkle(x, y, 1), CREAM.light)
    return cel(tile, GRID.disc(16, 16, 4.5), heart)


def spokes(width: float, reach: int) -> Mask:
    low, high = 16 - reach, 16 + reach
    straight = GRID.line(width, (low, 16), (high, 16)) | GRID.line(width, (16, low), (16, high))
    return straight | GRID.line(width, (low, low), (high, high)) | GRID.line(width, (high, low), (low, high))


def pumpkin_top() -> Canvas:
    return cel(panel(PUMPKIN).paint(spokes(2, 13), PUMPKIN.shade), GRID.disc(16, 16, 4), GREEN)


def pumpkin_side() -> Canvas:
    tile = panel(PUMPKIN)
    for radius in (12, 5):
        rib = GRID.oval(16, 16, radius, 19) & GRID.box(1, 1, 30, 30)
        tile.paint(rim(rib, 2, 0) | rim(rib, -2, 0), PUMPKIN.shade)
    return tile.paint(GRID.box(14, 4, 2, 6, 1) | GRID.box(8, 7, 2, 4, 1), PUMPKIN.light)


def pumpkin_face() -> Canvas:
    eyes = GRID.polygon((6, 14), (10, 7), (14, 14)) | GRID.polygon((18, 14), (22, 7), (26, 14))
    teeth = GRID.box(10, 19, 4, 3) | GRID.box(18, 19, 4, 3)
    grin = GRID.oval(16, 18, 10, 8) & GRID.box(0, 19, SIZE, 10) & ~teeth
    return pumpkin_side().paint(grown(eyes | grin), PUMPKIN.ink).paint(eyes | grin, GOLD.light)
