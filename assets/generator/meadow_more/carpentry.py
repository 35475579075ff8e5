"""Small models of wood and bamboo."""

from ..canvas import Canvas
from ..meadow import furniture, wood
from ..meadow.brushes import GRID, SIZE, picture, strew
from ..meadow.palette import CREAM, DIRT, GOLD, MOSS, OAK, RED, REDSTONE, dyed
from .brushes import speckled, transposed
from .cutouts import cropped, dotted, slab
from .machines import boxed
from .materials import BAMBOO, BOARDS

# At half scale. Above: the front, and the back. Below: the recess when powered, as the left and the right
# end of a row, then as its middle and alone.
SHELF = """
    5555555444444444
    3333333233333333
    0000000022222222
    1121121144444444
    1221221133333333
    2222222233333333
    5555555422222222
    3333333233333333
    0000000000000000
    1111111111111111
    1edddddddddddde1
    2222222222222222
    0000000000000000
    1111111111111111
    dddddddd1edddde1
    2222222222222222
"""
BOOKS = (("a83a36", 5), ("3f6aa8", 4), ("4c8046", 5))


def poles(tile: Canvas) -> Canvas:
    tile.bevel(0, 0, SIZE, SIZE, BAMBOO[5], BAMBOO[1]).bevel(1, 1, 14, 14, BAMBOO[3], BAMBOO[3])
    return dotted(tile, ((0, 0), (14, 0), (0, 14), (14, 14)), "32 21", OAK)


def scaffolding() -> dict[str, Canvas]:
    brace = GRID.line(1.5, (1, 1), (15, 15)) | GRID.line(1.5, (15, 1), (1, 15))
    side = Canvas(SIZE).paint(brace, BAMBOO[2]).stamp("444244442444 222122221222", BAMBOO, at=(2, 2))
    return {
        "scaffolding_top": poles(picture(("542.542.542.542. " * 3 + "4321432143214321 ") * 4, BAMBOO)),
        "scaffolding_side": poles(side),
        "scaffolding_bottom": poles(Canvas(SIZE)),
    }


def composter() -> dict[str, Canvas]:
    shades = BOARDS["spruce"]

    def compost() -> Canvas:
        return strew(speckled(DIRT[:5], ("11", "2", "21 10"), 40, 2), MOSS, ("32", "2 1"), 12, 5)

    ready = strew(compost(), CREAM, ("54 32", "4", "53"), 20, 8)
    return {
        "composter_side": furniture.with_worktop(boxed(wood.planks(shades), shades), shades),
        "composter_bottom": boxed(transposed(wood.planks(shades)), shades),
        "composter_top": boxed(Canvas(SIZE), shades[1:]),
        "composter_compost": cropped(compost(), (2, 2, 12, 12)),
        "composter_ready": cropped(ready, (2, 2, 12, 12)),
    }


def lectern() -> dict[str, Canvas]:
    front = transposed(wood.planks(OAK)).bevel(0, 0, 8, 13, OAK[4], OAK[2]).rect(1, 3, 6, 7, OAK[0])
    for index, (code, height) in enumerate(BOOKS):
        front.stamp("31 e1 " + "31 " * (height - 2), dyed(code), GOLD, at=(1 + 2 * index, 10 - height))
    front.rect(1, 10, 6, 1, OAK[5]).bevel(8, 3, 8, 13, OAK[4], OAK[1])
    sides = wood.planks(OAK).bevel(0, 0, SIZE, 4, OAK[5], OAK[1]).bevel(0, 4, SIZE, 4, OAK[5], OAK[1])
    top = slab(wood.planks(OAK).bevel(0, 1, SIZE, 13, OAK[5], OAK[1]), (3, 3, 10, 9), RED, 2)
    return {
        "lectern_base": wood.planks(OAK).bevel(0, 0, SIZE, SIZE, OAK[4], OAK[1]),
        "lectern_front": front,
        "lectern_sides": sides,
        "lectern_top": dotted(top, ((3, 3), (12, 3), (3, 11), (12, 11)), "3", GOLD),
    }


def tiles() -> dict[str, Canvas]:
    return {
        **scaffolding(), **composter(), **lectern(),
        **{f"{kind}_shelf": picture(SHELF, shades, REDSTONE) for kind, shades in BOARDS.items()},
    }
