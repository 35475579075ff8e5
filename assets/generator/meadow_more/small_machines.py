"""Workstations and vessels that are less than a cube."""

from ..canvas import Canvas
from ..color import CLEAR, ramp
from ..meadow import building, furniture, rock
from ..meadow.brushes import GRID, SIZE, picture, strew
from ..meadow.palette import (COBBLE, CREAM, DARK_IRON, DARK_WOOD, DIAMOND, DRESSED_STONE, GLASS, GOLD,
                              IRON, OBSIDIAN, RED, STONE)
from .brushes import flat, fourfold, mirrored, raised, speckled, sunken
from .cutouts import cropped, dotted, placed, slab
from .machines import boxed, cast_iron, riveted
from .materials import EARTHENWARE, ENDER, ENDER_EYE
from .palette import END_STONE, around

SPONGE_CAKE = around("b8703a")

# An arm with a bottle at the left of the rod, and an empty one at its right.
BREWING_STAND = """
    .......43.......
    ...4444324444...
    ..43...21...32..
    ..3....ed....2..
    ..3....dc....2..
    ..21...ed...21..
    ..FE...ed...2...
    ..ED...dc.......
    .F..D..ed.......
    F....D.ed.......
    E....C.dc.......
    E....C.ed.......
    .DCCC..ed.......
    .......32.......
    .......21.......
"""


def beacon() -> Canvas:
    tile = Canvas(SIZE).rect(1, 13, 14, 2, OBSIDIAN[3]).bevel(0, 0, SIZE, SIZE, GLASS[4], GLASS[2])
    return tile.stamp(fourfold("111111 122222 123333 123444 123455 123455"), DIAMOND, at=(2, 2))


def enchanting_table() -> dict[str, Canvas]:
    cloth = around("a02a30")
    top = raised(flat(cloth), cloth).stamp(fourfold("...3 ..3. .3.. 3..4"), GOLD, at=(4, 4))
    for corner in ((0, 0), (13, 0), (0, 13), (13, 13)):
        top.stamp("554 543 432", DIAMOND, at=corner)
    side = rock.obsidian().rect(0, 0, SIZE, 6, cloth[3])
    side.stamp(mirrored("fed44444 ed333333 d2333333 ..122332 ....1221"), cloth, DIAMOND, at=(0, 4))
    return {"enchanting_table_top": top, "enchanting_table_side": side,
            "enchanting_table_bottom": rock.obsidian()}


def cake() -> dict[str, Canvas]:
    def crumb() -> Canvas:
        return speckled(SPONGE_CAKE, ("44", "2", "22"), 22, 2)

    side = crumb().rect(0, 0, SIZE, 10, CREAM[5]).rect(0, 13, SIZE, 1, RED[2])
    inner = crumb().rect(0, 8, SIZE, 2, CREAM[5]).rect(0, 12, SIZE, 1, CREAM[4]).rect(0, 13, SIZE, 1, RED[3])
    return {"cake_inner": inner,
            "cake_top": strew(flat(CREAM, 5), RED, ("43 32", "3"), 8, 3),
            "cake_side": side.stamp("4454344544543454 .33..343..33..3.", CREAM, at=(0, 10)),
            "cake_bottom": crumb()}


def anvil_top(*cracks: tuple[int, int]) -> Canvas:
    face = placed("4444444443 " + "4333443332 " * 14 + "2222222221", DARK_IRON, at=(3, 0))
    return dotted(face, cracks, "0... 50.. .00. .5.0 ...0", DARK_IRON)


def ironware() -> dict[str, Canvas]:
    def rim() -> Canvas:
        return boxed(Canvas(SIZE), DARK_IRON[1:])

    core = around("565c6c", 1.3)
    heavy = Canvas(SIZE)
    for x, y in ((0, 0), (8, 0), (0, 8)):
        slab(heavy, (x, y, 8, 8), core, 4 - x // 4).stamp("1111 1225 1225 1555", core, at=(x + 2, y + 2))
    return {
        "anvil": cast_iron(),
        "anvil_top": anvil_top(),
        "chipped_anvil_top": anvil_top((4, 3)),
        "damaged_anvil_top": anvil_top((3, 1), (7, 5), (4, 10), (9, 10)),
        "hopper_outside": riveted(),
        "hopper_top": rim(),
        "hopper_inside": flat(DARK_IRON, 1).stamp(fourfold("222 200 200"), DARK_IRON, at=(5, 5)),
        "cauldron_side": furniture.with_worktop(cast_iron(), DARK_IRON),
        "cauldron_inner": sunken(cast_iron(), DARK_IRON, 2),
        "cauldron_top": rim(),
        "cauldron_bottom": cast_iron(),
        "heavy_core": heavy.stamp("0..0 0..0 .... .00.", core, at=(2, 10)),
    }


def brewing_stand() -> dict[str, Canvas]:
    stand = picture(BREWING_STAND, DARK_IRON, GOLD, GLASS)
    stand.stamp(".43. 4332 3322", ramp("581848 802468 b03488 d44ca4 f088c8"), at=(1, 10))
    base = building.smooth_stone(COBBLE)
    for x, y in ((1, 1), (1, 9), (9, 5)):
        slab(base, (x, y, 6, 6), COBBLE).stamp(".11. 1224 1224 .44.", COBBLE, at=(x + 1, y + 1))
    return {"brewing_stand": stand, "brewing_stand_base": base}


def grindstone() -> dict[str, Canvas]:
    side = slab(Canvas(SIZE), (0, 0, 12, 12), DRESSED_STONE)
    for radius, shade in ((4.8, 2), (3.8, 4), (2, 1)):
        side.paint(GRID.disc(6, 6, radius), DRESSED_STONE[shade])
    pivot = slab(slab(Canvas(SIZE), (0, 0, 6, 6), DARK_WOOD), (6, 0, 4, 6), DARK_WOOD)
    return {"grindstone_side": side, "grindstone_pivot": pivot.stamp("43 21", IRON, at=(2, 2)),
            "grindstone_round": placed("24343342 24334342 23434332 " * 4, DRESSED_STONE)}


def stonecutter() -> dict[str, Canvas]:
    saw = mirrored("....5.5 ..5.444 ...4433 .544344 ..43444 5443441 .434410")
    top = building.smooth_stone(STONE).rect(1, 7, 14, 2, DARK_IRON[0]).rect(1, 9, 14, 1, STONE[5])
    side = furniture.furnace_side().bevel(0, 7, SIZE, 2, STONE[5], STONE[1])
    dotted(side, ((0, 9), (13, 9)), "432 " * 6 + "321", DARK_WOOD)
    return {
        "stonecutter_top": dotted(top, ((0, 0), (13, 0), (0, 13), (13, 13)), "554 432 321", DARK_WOOD),
        "stonecutter_side": cropped(side, (0, 7, SIZE, 9)),
        "stonecutter_bottom": building.smooth_stone(STONE),
        "stonecutter_saw": picture(saw, IRON),
    }


def end_portal_frame() -> dict[str, Canvas]:
    def stone() -> Canvas:
        return speckled(END_STONE, ("44 .2", "21", "2"), 18, 4)

    top = boxed(flat(ENDER, 4), ENDER[1:]).rect(4, 4, 8, 8, ENDER[0])
    top.bevel(3, 3, 10, 10, END_STONE[1], END_STONE[4])
    band = mirrored("55555555 44e444e4 3ede3ede 33d333d3 22222222 .11..11.")
    eye = placed("23344332 12233221 01122110", ENDER_EYE, at=(4, 0))
    return {
        "end_portal_frame_top": dotted(top, ((1, 1), (13, 1), (1, 13), (13, 13)), "43 32", ENDER_EYE),
        "end_portal_frame_side": cropped(stone().stamp(band, ENDER, ENDER_EYE, at=(0, 3)), (0, 3, SIZE, 13)),
        "end_portal_frame_eye": eye.stamp(fourfold("1122 1234 2340 2450"), ENDER_EYE, at=(4, 4)),
    }


def flower_pot() -> Canvas:
    """The rim from above, and under it the side."""
    tile = slab(Canvas(SIZE), (5, 5, 6, 6), EARTHENWARE, 4).rect(6, 6, 4, 4, CLEAR)
    return tile.stamp("555544 444433 211111 433332 433322 322221", EARTHENWARE, at=(5, 10))


def tiles() -> dict[str, Canvas]:
    return {
        **enchanting_table(), **cake(), **ironware(), **brewing_stand(), **grindstone(), **stonecutter(),
        **end_portal_frame(),
        "beacon": beacon(),
        "flower_pot": flower_pot(),
    }
