"""Natural rock and the ores in it."""

from itertools import cycle

from ..canvas import Canvas
from ..color import Ramp
from ..scatter import scatter
from ..shapes import rim
from .brushes import GRID, SIZE, packed_stones, picture, strew
from .palette import BEDROCK, COBBLE, GLOWSTONE, MOSS, NETHERRACK, OBSIDIAN, SANDSTONE, STONE

STRATA = """
    3444433322334443
    4333333233443333
    3333222334333332
    2221234443333222
    3344433333222344
    3433333332344433
    3333322223433333
    2223344433333322
    4432433333322124
    3333333222234443
    3322212344433333
    2234444333333222
    4443333333222344
    3333332212344333
    3222234443333333
    2333343333332222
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

# Each ore has a shape of its own, so that they differ in more than colour. Letters are the stone's shadow.
NUGGETS = (".54. 5432 4321 b11b", "54. 421 b1b", ".45 432 21b", "53 21 bb")
CRYSTALS = ("..5.. .543. 54321 b321b .b1b.", ".5. 542 b1b", "54 32 21 bb")
SEAMS = (".443. 43221 b110b ..bb.", "43.. 2132 bb10", ".53 321 10b")
FLECKS = (".5. 432 b1b", "54.. 3242 bb1b", "43 21 bb")
ORE_SPOTS = ((2, 2), (10, 1), (11, 7), (6, 7), (9, 11), (2, 11))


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
    """Flat shards, each with one glassy edge."""
    tile = Canvas(SIZE)
    for cell, body in zip(GRID.cells(scatter(SIZE, 7, seed=5), stretch=0.8), cycle((2, 1, 3))):
        tile.paint(cell, OBSIDIAN[body]).paint(rim(cell, 1, 1), OBSIDIAN[body - 1])
        tile.paint(rim(cell, 0, -1) & rim(cell, -1, 0), OBSIDIAN[body + 2])
    return tile


def sandstone_top() -> Canvas:
    return strew(Canvas(SIZE, SANDSTONE[4]), SANDSTONE, ("333", "55 33", "33", "555"), count=16, seed=2)


def sandstone_side() -> Canvas:
    return picture(SANDSTONE_LAYERS, SANDSTONE)


def sandstone_bottom() -> Canvas:
    cracks = ("122.. 44.12 ...44", "22 44", "..21 22.4 44..")
    return strew(Canvas(SIZE, SANDSTONE[3]), SANDSTONE, cracks, count=12, seed=5)
