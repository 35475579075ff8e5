"""Natural rock and the ores in it."""

from itertools import cycle

from ..canvas import Canvas
from ..color import Ramp
from ..scatter import scatter
from ..shapes import rim
from .brushes import GRID, SIZE, packed_stones, picture, strew
from .palette import BEDROCK, COBBLE, GLOWSTONE, MOSS, NETHERRACK, OBSIDIAN, SANDSTONE, STONE

STRATA = """
    3444433323334433
    4433333324443333
    3333333223333333
    2233332212333322
    4322223444222234
    3334433433334443
    3333332333333333
    3333322333333332
    2222124432223322
    4443243333442234
    3333233333333244
    3333322333332233
    3333443221223333
    2233333444432222
    3422333333333444
    3333222233322333
"""

SANDSTONE_LAYERS = """
    5555455555545555
    4444444444444444
    4434444334444434
    2222122222221222
    3333333333333333
    3444333334444333
    3333322333333332
    2223333332222333
    3333444433333444
    4433333333333333
    2222221122222221
    4444444244444442
    3333333233343332
    3334333233333332
    3333332233333322
    1221111112211111
"""

COBBLE_CENTRES = ((3, 2), (9.5, 1), (14, 4.5), (7.5, 6.2), (2, 8.5), (12.3, 10), (6.5, 12), (0, 14))

# Several shapes of lump, so that ores differ in more than colour. Letters are the stone's shadow.
NUGGETS = (".54. 5432 4321 b11b", "54. 421 b1b", ".45 432 21b", "53 21 bb")
CRYSTALS = ("..5.. .543. 54321 b321b .b1b.", ".5. 542 b1b", "54 32 21 bb")
SEAMS = (".443. 43221 b110b ..bb.", "43.. 2132 bb10", ".53 321 10b")
FLECKS = (".5. 432 b1b", "54.. 3242 bb1b", "43 21 bb")
ORE_SPOTS = ((2, 2), (10, 1), (11, 7), (5, 7), (9, 11), (2, 12))


def stone() -> Canvas:
    return picture(STRATA, STONE)


def ore(shades: Ramp, lumps: tuple[str, ...]) -> Canvas:
    tile = stone()
    for spot, lump in zip(ORE_SPOTS, cycle(lumps)):
        tile.stamp(lump, shades, STONE, at=spot)
    return tile


def cobblestone() -> Canvas:
    return packed_stones(COBBLE_CENTRES, COBBLE, stretch=1.15)


def mossy_cobblestone() -> Canvas:
    patches = ("..454. .44343 433231 21.21. 1...1.", ".45. 4332 .21.", ".54.. 44344 23132 .1.1.")
    return strew(cobblestone(), MOSS, patches, count=6, seed=4)


def bedrock() -> Canvas:
    return packed_stones(scatter(SIZE, 10, seed=7), BEDROCK, stretch=1.7)


def netherrack() -> Canvas:
    knots = (".44. 4332 3321 .10.", "54 21", ".4. 432 .1.", "11. .11")
    return strew(Canvas(SIZE, NETHERRACK[2]), NETHERRACK, knots, count=26, seed=12)


def glowstone() -> Canvas:
    centres = scatter(SIZE, 9, seed=3)
    tile = Canvas(SIZE, GLOWSTONE[3])
    for cell, (x, y) in zip(GRID.cells(centres), centres):
        tile.paint(rim(cell, 1, 1), GLOWSTONE[2]).paint(rim(cell, 1, 0) | rim(cell, 0, 1), GLOWSTONE[1])
        tile.stamp(".44 454 44.", GLOWSTONE, at=(x - 2, y - 2))
    return tile


def obsidian() -> Canvas:
    shards = ("...54. ..4332 .43321 433210 .2210.", "..4. .432 4321 .10.", ".443 3321 .10.")
    return strew(Canvas(SIZE, OBSIDIAN[1]), OBSIDIAN, shards, count=11, seed=5)


def sandstone_top(shades: Ramp = SANDSTONE) -> Canvas:
    return strew(Canvas(SIZE, shades[4]), shades, ("333", "55 33", "33", "555"), count=16, seed=2)


def sandstone_side() -> Canvas:
    return picture(SANDSTONE_LAYERS, SANDSTONE)


def sandstone_bottom(shades: Ramp = SANDSTONE) -> Canvas:
    cracks = ("122.. 44.12 ...44", "22 44", "..21 22.4 44..")
    return strew(Canvas(SIZE, shades[3]), shades, cracks, count=12, seed=5)
