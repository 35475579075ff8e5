"""Blocks that people make and use."""

from ..canvas import Canvas
from ..color import Ramp
from .brushes import SIZE, framed, picture
from .building import smooth_stone
from .palette import (CHEST_WOOD, COAL, COBBLE, CREAM, DARK_IRON, DARK_WOOD, FLAME, GOLD, IRON, OAK, RED,
                      STONE, dyed)
from .rock import cobblestone
from .wood import planks

# Width, height and cover of each book, from the left.
SHELVES = (
    ((2, 6, "a83a36"), (2, 5, "3f6aa8"), (1, 5, "d9cba8"), (3, 6, "4c8046"), (2, 4, "c98f35"),
     (2, 6, "74478c"), (2, 5, "a83a36")),
    ((2, 5, "3d8584"), (3, 6, "b85c30"), (2, 5, "d9cba8"), (2, 6, "34508f"), (1, 4, "a83a36"),
     (2, 5, "4c8046"), (2, 6, "8a5a38")),
)

HEARTH = """
    ..45555554..
    .45AAAAAA43.
    45AAAAAAAA42
    4AAAAcAAAAA2
    4AAAcdAAcAA2
    4AAcdecbdcA2
    4AbdeffdedB2
    4BCbcBCcbCB2
    555555555543
"""

TOOLS = """
    .EFFE..eee..
    .DDDC..e.d..
    ..ec...edd..
    ..ec...FEC..
    ..ec...FD...
    ..ec...EDC..
    ..db...ED...
    .......EC...
"""

LABEL = """
    5555555555555555
    44bbb4b44b4bbb44
    444b44bb4b44b444
    444b44b4bb44b444
    444b44b44b44b444
    2222222222222222
"""


def chest_top() -> Canvas:
    tile = planks(CHEST_WOOD).bevel(0, 0, SIZE, SIZE, DARK_WOOD[2], DARK_WOOD[0])
    for x in (2, 12):
        tile.stamp("32 " * SIZE, DARK_IRON, at=(x, 0))
        for y in (2, 8, 13):
            tile.dot(x, y, DARK_IRON[5])
    return tile


def chest_side() -> Canvas:
    return chest_top().rect(0, 5, SIZE, 1, DARK_WOOD[0]).rect(1, 6, 14, 1, CHEST_WOOD[5])


def chest_front() -> Canvas:
    return chest_side().stamp("5443 4332 4aa2 43a2 .21.", GOLD, DARK_WOOD, at=(6, 4))


def bookshelf() -> Canvas:
    tile = Canvas(SIZE, DARK_WOOD[0])
    for floor, books in zip((7, 15), SHELVES):
        x = 1
        for width, height, code in books:
            cover, top = dyed(code), floor - height
            tile.rect(x, top, width, height, cover[0]).rect(x, top, max(width - 1, 1), height, cover[3])
            if height > 4 and width > 1:
                tile.rect(x, top + 1, width - 1, 1, GOLD[4]).rect(x, floor - 2, width - 1, 1, cover[5])
            x += width
    tile.bevel(0, 0, SIZE, 8, OAK[4], OAK[3]).bevel(0, 8, SIZE, 8, OAK[2], OAK[2])
    return tile.rect(0, 0, 1, 15, OAK[4])


def with_worktop(tile: Canvas, shades: Ramp) -> Canvas:
    tile.rect(0, 0, SIZE, 3, shades[4]).bevel(0, 0, SIZE, 3, shades[5], shades[2])
    return tile.rect(0, 3, SIZE, 1, shades[0])


def crafting_top() -> Canvas:
    tile = framed(Canvas(SIZE, DARK_WOOD[3]), DARK_WOOD)
    for y in (2, 6, 10):
        for x in (2, 6, 10):
            tile.stamp("5541 5431 4331 1111", OAK, at=(x, y))
    for corner in ((0, 0), (14, 0), (0, 14), (14, 14)):
        tile.stamp("43 31", IRON, at=corner)
    return tile


def crafting_side() -> Canvas:
    tile = planks(DARK_WOOD).stamp(TOOLS, DARK_WOOD, OAK, IRON, at=(2, 5))
    for x in (0, 14):
        tile.stamp("42 " * SIZE, OAK, at=(x, 0))
    return with_worktop(tile, OAK)


def furnace_top() -> Canvas:
    tile = smooth_stone(STONE).bevel(4, 4, 8, 8, STONE[1], STONE[5])
    return tile.stamp("000000 333333 000000 333333 000000 333333", DARK_IRON, at=(5, 5))


def furnace_side() -> Canvas:
    tile = cobblestone().bevel(0, 0, SIZE, SIZE, COBBLE[3], COBBLE[0])
    return with_worktop(tile, STONE)


def furnace_front() -> Canvas:
    return furnace_side().stamp(HEARTH, COBBLE, FLAME, COAL, at=(2, 5))


def tnt_side() -> Canvas:
    tile = picture("3431343134313431 " * SIZE, RED)
    tile.stamp("4542454245424542", RED).stamp("2220222022202220", RED, at=(0, 15))
    return tile.stamp(LABEL, CREAM, COAL, at=(0, 5)).stamp("1210121012101210", RED, at=(0, 11))


def tnt_bottom() -> Canvas:
    tile = Canvas(SIZE)
    for y in range(0, SIZE, 4):
        for x in range(0, SIZE, 4):
            tile.stamp("1441 4532 3322 0210", RED, at=(x, y))
    return tile


def tnt_top() -> Canvas:
    fuses = "b......b .b....b. ..b55b.. ..5ee3.. ..4eb2.. ..b22b.. .b....b. b......b"
    return tnt_bottom().stamp(fuses, CREAM, COAL, at=(4, 4))


def door_leaf(shades: Ramp) -> Canvas:
    """Upright boards between two stiles."""
    return picture("5324332433243321 " * SIZE, shades)


def door_upper(shades: Ramp) -> Canvas:
    tile = door_leaf(shades).rect(1, 0, 14, 13, shades[3]).rect(0, 0, 15, 1, shades[5])
    window = """
        ..11111111..
        .1___43___4.
        1____43____5
        1____43____5
        144444444445
        122224322225
        1____43____5
        1____43____5
        1____43____5
        .5555555555.
    """
    tile.stamp(window, shades, at=(2, 2)).rect(1, 13, 14, 1, shades[1])
    return tile.stamp("43 21", DARK_IRON, at=(0, 2))


def door_lower(shades: Ramp, handle: Ramp) -> Canvas:
    tile = door_leaf(shades)
    for y in (3, 13):
        tile.rect(1, y, 14, 1, shades[5]).rect(1, y + 1, 14, 1, shades[3]).rect(1, y + 2, 14, 1, shades[1])
    return tile.stamp("54 31", handle, at=(12, 0)).stamp("4333 2111", DARK_IRON, at=(0, 13))


def trapdoor(shades: Ramp) -> Canvas:
    tile = Canvas(SIZE, shades[3]).bevel(0, 0, SIZE, SIZE, shades[5], shades[0])
    tile.bevel(1, 1, 14, 14, shades[4], shades[2])
    for hole in ((3, 3), (8, 3), (3, 8), (8, 8)):
        tile.stamp("0111. 1___5 1___5 1___5 .5555", shades, at=hole)
    return tile.stamp("42 31", DARK_IRON, at=(3, 0)).stamp("42 31", DARK_IRON, at=(11, 0))
