"""Timber, masonry, metal, glass and cloth."""

from ..canvas import Canvas
from ..scatter import scatter
from ..shapes import rim, shifted, shrunk
from .brushes import GRID, SIZE, blank, cel, flat, inked, panel, sparkle
from .palette import BIRCH_BARK, GLASS, GOLD, SUN, Paint


def planks(paint: Paint) -> Canvas:
    tile = flat(paint)
    for y, joint in ((0, 25), (11, 7), (22, 18)):
        height = min(11, SIZE - y)
        tile.rect(0, y, SIZE, 1, paint.light).rect(0, y + height - 3, SIZE, 2, paint.shade)
        tile.rect(0, y + height - 1, SIZE, 1, paint.ink).rect(joint, y, 1, height, paint.ink)
        tile.rect(joint + 9, y + 3, 9, 1, paint.shade).rect(joint + 15, y + 5, 8, 1, paint.shade)
        tile.dot(joint - 3, y + 4, paint.ink).dot(joint + 3, y + 4, paint.ink)
    return tile


def bark(paint: Paint) -> Canvas:
    tile = flat(paint)
    for x, y, length in ((3, 2, 22), (10, 16, 24), (17, 24, 13), (22, 4, 8), (28, 12, 25)):
        furrow = GRID.line(1.4, (x + 0.5, y), (x + 1.5, y + length / 2), (x + 0.5, y + length))
        tile.paint(shifted(furrow, 1, 0) | shifted(furrow, 2, 0), paint.shade).paint(furrow, paint.ink)
    inked(tile, GRID.oval(20, 18, 3, 4), paint)
    return tile.paint(rim(GRID.oval(20, 18, 3, 4), -1, -1), paint.light).rect(19, 17, 2, 3, paint.ink)


def birch_bark() -> Canvas:
    tile = flat(BIRCH_BARK)
    for index, (x, y) in enumerate(scatter(SIZE, 9, seed=7)):
        if index < 4:
            tile.paint(GRID.oval(x, y + 0.5, 5, 1.5), BIRCH_BARK.ink)
        else:
            tile.rect(x - 2, y, 5, 1, BIRCH_BARK.shade)
    return tile


def log_top(wood: Paint, bark_paint: Paint) -> Canvas:
    tile = inked(flat(bark_paint), GRID.box(3, 3, 26, 26, 7), wood)
    rings = ((10.5, wood.shade), (8.7, wood.body), (6, wood.shade), (4.2, wood.light), (2, wood.shade))
    for radius, color in rings:
        tile.paint(GRID.disc(16, 16, radius), color)
    return tile.paint(GRID.line(1.2, (22, 22), (26, 26)), wood.ink)


def masonry(paint: Paint, width: int, height: int) -> Canvas:
    """Blocks of the given size in a running bond."""
    tile = Canvas(SIZE, paint.ink)
    for course, y in enumerate(range(0, SIZE, height)):
        for x in range(0, SIZE, width):
            left = x + course % 2 * width // 2
            cel(tile, GRID.box(left, y, width - 1, height - 1, 2), paint)
            tile.rect(left + 2, y + 2, 3, 1, paint.light)
    return tile


def slab_side(paint: Paint) -> Canvas:
    return cel(Canvas(SIZE, paint.ink), GRID.box(1, 1, 30, 14, 2) | GRID.box(1, 17, 30, 14, 2), paint)


def metal_block(paint: Paint) -> Canvas:
    glints = GRID.line(4, (9, 19), (19, 9)) | GRID.line(1.5, (14, 21), (22, 13))
    tile = panel(paint).paint(glints, paint.light)
    for x, y in ((5, 5), (27, 5), (5, 26), (27, 26)):
        inked(tile, GRID.disc(x, y, 1.5), paint)
    return tile


def gem_block(paint: Paint) -> Canvas:
    inside = GRID.box(1, 1, 30, 30)
    tile = Canvas(SIZE, paint.ink).paint(inside, paint.shade)
    tile.paint(inside & (GRID.x + GRID.y < SIZE), paint.light)
    return inked(tile, GRID.box(6, 6, 20, 20, 3), paint).paint(sparkle(12, 12, 3) | sparkle(20, 20, 1), SUN)


def glass() -> Canvas:
    pane = GRID.box(2, 2, 28, 28, 3)
    tile = blank().paint(~pane, GLASS.body).bevel(0, 0, SIZE, SIZE, GLASS.ink, GLASS.ink)
    return tile.paint(GRID.line(2, (7, 13), (13, 7)) | GRID.line(1, (9, 17), (17, 9)) | sparkle(24, 24), SUN)


def wool(paint: Paint) -> Canvas:
    """A quilted cushion with a stitched hem."""
    cushion = GRID.box(0, 0, SIZE, SIZE, 5)
    tile = Canvas(SIZE, paint.shade).paint(cushion & GRID.box(1, 1, 30, 29, 4), paint.body)
    hem = GRID.box(4, 4, 24, 23, 2)
    tile.paint(hem & ~shrunk(hem) & ((GRID.x + GRID.y) % 5 < 3), paint.light)
    tuck = GRID.line(1.5, (13, 12), (19, 18)) | GRID.line(1.5, (19, 12), (13, 18))
    return tile.paint(tuck, paint.shade)


def sponge() -> Canvas:
    tile = flat(GOLD)
    for (x, y), radius in zip(scatter(SIZE, 10, seed=4), (4, 3.4, 3.4, 3, 2.4, 2.4, 2, 2, 1.5, 1.5)):
        pore = GRID.disc(x, y, radius)
        tile.paint(shifted(pore, 0, 1), GOLD.light).paint(pore, GOLD.shade).paint(rim(pore, 0, -1), GOLD.ink)
    return tile
