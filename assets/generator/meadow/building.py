"""Made materials: masonry, metal, glass and cloth."""

from itertools import cycle

from ..canvas import Canvas
from ..color import Ramp
from .brushes import SIZE, framed, picture, strew
from .palette import GLASS, GOLD, LAPIS, SPONGE

BRICK_FACES = ("5444443 4333332 3322222", "4443443 3333332 2222121", "4554444 4443433 3333322",
               "4433333 3222322 2221211", "4444543 3343332 2322222")

ASHLAR = """
    4555444454444430
    4333333333433320
    4334433333333320
    4333333322333320
    4333333333333220
    4322333333333320
    3222222222122210
    0011000001100001
    4444443045544444
    3333332043333333
    3443332043333223
    3333332043443333
    3333222043333333
    2333332043333332
    2212221032222222
    0001100100001100
"""

GEM_FACETS = """
    5555555555555554
    5544444444444431
    5454444444444321
    5445555555553221
    5445334433332221
    5445344333332221
    5445443333432221
    5445433334332221
    5445333343332221
    5445333433332221
    5445334333332221
    5445333333332221
    5443222222221221
    5432222222222121
    5322222222222211
    3111111111111110
"""


def bricks(shades: Ramp, mortar: Ramp) -> Canvas:
    tile = Canvas(SIZE, mortar[2])
    faces = cycle(BRICK_FACES)
    for course in range(4):
        for x in (0, 8):
            left, top = x + course % 2 * 4, course * 4
            tile.stamp(next(faces), shades, at=(left, top)).rect(left + 7, top, 1, 3, mortar[1])
            tile.rect(left + 6, top + 3, 3, 1, mortar[3])
    return tile


def stone_bricks(shades: Ramp) -> Canvas:
    return picture(ASHLAR, shades)


def smooth_stone(shades: Ramp) -> Canvas:
    tile = strew(Canvas(SIZE, shades[3]), shades, ("444", "22", "44. .44", "222"), count=12, seed=6)
    return tile.bevel(0, 0, SIZE, SIZE, shades[5], shades[1])


def slab_side(shades: Ramp) -> Canvas:
    tile = smooth_stone(shades).bevel(0, 0, SIZE, 8, shades[5], shades[1])
    return tile.bevel(0, 8, SIZE, 8, shades[5], shades[1])


def metal_block(shades: Ramp) -> Canvas:
    tile = Canvas(SIZE, shades[3])
    for y in range(SIZE):
        tile.rect(11 - y, y, 4, 1, shades[4]).dot(17 - y, y, shades[4])
    tile.bevel(0, 0, SIZE, SIZE, shades[5], shades[1]).bevel(1, 1, 14, 14, shades[4], shades[2])
    for rivet in ((2, 2), (11, 2), (2, 11), (11, 11)):
        tile.stamp("... .52 .21", shades, at=rivet)
    return tile


def gem_block(shades: Ramp) -> Canvas:
    return picture(GEM_FACETS, shades)


def lapis_block() -> Canvas:
    veins = ("..44 443. 22..", "22. .22", "45 .2", "44.. .244 ...2")
    tile = strew(Canvas(SIZE, LAPIS[3]), LAPIS, veins, count=14, seed=2)
    return framed(strew(tile, GOLD, ("3", "2"), count=4, seed=9), LAPIS)


def glass() -> Canvas:
    tile = Canvas(SIZE).bevel(0, 0, SIZE, SIZE, GLASS[4], GLASS[2])
    tile.stamp("55 53", GLASS).stamp("31 11", GLASS, at=(14, 14))
    tile.stamp("..5.. .5..4 4..4. ..4.. .3...", GLASS, at=(3, 3))
    return tile.stamp(".4 3.", GLASS, at=(11, 11))


def wool(shades: Ramp) -> Canvas:
    """A basket weave: pairs of threads that run across and down by turns."""
    across, down = "4554 2332 3443 1221", "4231 5342 5342 4231"
    tile = Canvas(SIZE)
    for row in range(4):
        for column in range(4):
            tile.stamp(across if (row + column) % 2 else down, shades, at=(column * 4, row * 4))
    return tile


def sponge(shades: Ramp = SPONGE) -> Canvas:
    pores = (".11. 1012 .255", "1 5", "01 24", "2", "11 .4")
    return strew(Canvas(SIZE, shades[3]), shades, pores, count=22, seed=1)
