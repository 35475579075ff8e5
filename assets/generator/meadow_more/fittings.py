"""Lights, rails and other thin things that people put up."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import fixtures
from ..meadow.brushes import GRID, SIZE, picture
from ..meadow.palette import DARK_IRON, DARK_WOOD, FLAME, GOLD, IRON, OAK, REDSTONE
from ..shapes import rim
from .brushes import pinwheel, speckled
from .palette import SOUL_FLAME, around, translucent

BAMBOO = around("c8aa58")

LANTERN = """
    .4432. .3221. 444332 3cddc1 3deed1 3effe1 3deed1 2cddc1 322211
    444443 433331 435231 432131 433331 311111
"""

FIRE = """
    ......2.........
    ......22....2...
    ..2...232...2...
    ..2..2332..22...
    ..22.2342..232..
    .232.23432.232..
    .233223432233..2
    .2343344323342.2
    22343344433442.2
    2334434544344322
    2344445544444332
    2344545554454432
    3445555555554443
    3445555555555443
    2344555445554432
"""


def torch(flame: Ramp) -> Canvas:
    return fixtures.torch().stamp("54 32", flame, at=(7, 6))


def chain() -> Canvas:
    tile = Canvas(SIZE)
    for y in (0, 8):
        for x, drop in ((0, 0), (3, 4)):
            tile.stamp("543 4.2 4.2 4.2 321 .4. .3. .2.", DARK_IRON, at=(x, y + drop))
    return tile


def rail_corner() -> Canvas:
    """Quarter circles round the bottom right corner, which meet the straight rails at both edges."""
    tile = Canvas(SIZE)
    for ends in (((1, 12), (14, 15)), ((5, 5), (14, 14)), ((12, 1), (15, 14))):
        sleeper = GRID.line(2, *ends)
        tile.paint(sleeper, DARK_WOOD[4]).paint(rim(sleeper, 0, 1), DARK_WOOD[2])
    squared = (SIZE - GRID.x) ** 2 + (SIZE - GRID.y) ** 2
    for radius, shade in ((13, 4), (12, 1), (3, 4), (2, 1)):
        tile.paint((squared <= (radius + 1) ** 2) & (squared > radius ** 2), IRON[shade])
    return tile


def wired_rail(metal: Ramp, middle: str) -> Canvas:
    tile = fixtures.rail().overlay(picture("41........41 " * SIZE, metal))
    rows = middle.split()
    return tile.stamp(middle, REDSTONE, IRON, at=((SIZE - len(rows[0])) // 2, (SIZE - len(rows)) // 2))


def poles(tile: Canvas) -> Canvas:
    tile.bevel(0, 0, SIZE, SIZE, BAMBOO[5], BAMBOO[1]).bevel(1, 1, 14, 14, BAMBOO[3], BAMBOO[3])
    for corner in ((0, 0), (14, 0), (0, 14), (14, 14)):
        tile.stamp("32 21", OAK, at=corner)
    return tile


def portal() -> Canvas:
    shades = translucent(ramp("38108a 4c14ac 641ccc 7e2ee0 a458f0 d29cff"), 165, 165, 170, 175, 185, 190)
    return pinwheel("11223321 12344432 23421243 34211134 34123224 24124533 13213442 12322345", shades)


def tiles() -> dict[str, Canvas]:
    brace = GRID.line(1.5, (1, 1), (15, 15)) | GRID.line(1.5, (15, 1), (1, 15))
    return {
        "ladder": fixtures.ladder(),
        "iron_bars": fixtures.iron_bars(),
        "cobweb": fixtures.web(),
        "chain": chain(),
        "torch": fixtures.torch(),
        "soul_torch": torch(SOUL_FLAME),
        "redstone_torch": torch(REDSTONE),
        "lantern": Canvas(SIZE).stamp(LANTERN, DARK_IRON, FLAME),
        "soul_lantern": Canvas(SIZE).stamp(LANTERN, DARK_IRON, SOUL_FLAME),
        "rail": fixtures.rail(),
        "rail_corner": rail_corner(),
        "powered_rail": wired_rail(GOLD, "32 43 32 21 " * 4),
        "detector_rail": wired_rail(IRON, "eeeeed eccccb ec43cb ec32cb eccccb dbbbbb"),
        "activator_rail": wired_rail(IRON, "2....2 3....3 2....2 1....1 " * 4),
        "redstone_wire": speckled(REDSTONE, ("54", "2", "4 2", "22", "4"), 44, 2),
        "scaffolding_top": poles(picture(("542.542.542.542. " * 3 + "4321432143214321 ") * 4, BAMBOO)),
        "scaffolding_side": poles(Canvas(SIZE).paint(brace, BAMBOO[2])),
        "fire_0": picture(FIRE, FLAME),
        "nether_portal": portal(),
    }
