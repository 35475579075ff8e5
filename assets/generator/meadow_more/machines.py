"""Workstations, containers and redstone machines."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import building, furniture, rock, wood
from ..meadow.brushes import GRID, SIZE, framed, picture
from ..meadow.palette import (COAL, COBBLE, CREAM, DARK_IRON, DARK_WOOD, FLAME, GLOWSTONE, GOLD, IRON, OAK,
                              RED, REDSTONE, SPRUCE_BARK, STONE)
from .brushes import courses, fourfold, laid, mirrored, speckled, sunken, transposed
from .palette import WOODS, around
from .terrain import polished

SPRUCE = WOODS["spruce"]
CABINET = around("7c5039")

LAMP = fourfold("00000000 01211021 02332132 01343123 01234212 00112343 02321455 01232355")
BUNG = ".11. 1005 1005 .55."
ARROW = mirrored("...5 ..54 .544 5444 1114 ...4 ...4 ...1")
BLAZE = """
    ..45555554..
    .45bbcbbb43.
    45bbcdcbcb42
    4bcbdedcdcb2
    4cdcefededc2
    4cedfffefec2
    4deffffffed2
    4cdeeffeedc2
    555555555543
"""
NOTE = "..0000 ..0..0 ..0..0 ..0..0 000.00 000.00"


def boxed(tile: Canvas, shades: Ramp) -> Canvas:
    return tile.bevel(0, 0, SIZE, SIZE, shades[3], shades[0]).bevel(1, 1, 14, 14, shades[4], shades[2])


def staves(shades: Ramp) -> Canvas:
    return transposed(wood.planks(shades))


def hooped(tile: Canvas) -> Canvas:
    for y in (2, 12):
        tile.stamp("4445444444454444 2222222222222222", DARK_IRON, at=(0, y))
    return tile


def cast_iron() -> Canvas:
    return framed(speckled(around("4a4a52"), ("444", "22", "44. .22"), 13, 3), DARK_IRON)


def riveted() -> Canvas:
    tile = cast_iron()
    for spot in ((2, 2), (12, 2), (2, 12), (12, 12)):
        tile.stamp("53 30", DARK_IRON, at=spot)
    return tile


def ovens() -> dict[str, Canvas]:
    def blast() -> Canvas:
        return furniture.with_worktop(laid(courses(8, 4, 4), STONE), DARK_IRON)

    def smoker() -> Canvas:
        tile = furniture.furnace_side()
        for x in (0, 13):
            tile.stamp("542 432 531 432 " * 4, SPRUCE_BARK, at=(x, 0))
        return furniture.with_worktop(tile, SPRUCE_BARK)

    muzzle, chute = fourfold("..55 .54a 54aa 5aaa"), mirrored("5555 4aaa 4aaa 34aa .34a ..22")
    grate = mirrored("44444 3A2A2 3A2A2 3b2c2 3c2d2 3d2e2 11111")
    roaring = mirrored("44444 3cbdc 3dced 3edfe 3feff 3efff 11111")
    cold = furniture.HEARTH.translate(str.maketrans("bcdef", "BAABC"))

    def upturned(opening: str) -> Canvas:
        return boxed(building.smooth_stone(STONE), COBBLE).stamp(opening, STONE, COAL, at=(4, 4))

    return {
        "furnace_top": furniture.furnace_top(),
        "furnace_side": furniture.furnace_side(),
        "furnace_front": furniture.furnace_side().stamp(cold, COBBLE, FLAME, COAL, at=(2, 5)),
        "furnace_front_on": furniture.furnace_side().stamp(BLAZE, COBBLE, FLAME, at=(2, 5)),
        "blast_furnace_top": riveted().stamp("000000 444444 " * 3, DARK_IRON, at=(5, 5)),
        "blast_furnace_side": blast(),
        "blast_furnace_front": blast().stamp(grate, IRON, FLAME, COAL, at=(3, 7)),
        "blast_furnace_front_on": blast().stamp(roaring, IRON, FLAME, at=(3, 7)),
        "smoker_top": boxed(furniture.furnace_top(), SPRUCE_BARK),
        "smoker_side": smoker(),
        "smoker_front": smoker().stamp(grate, DARK_IRON[1:], FLAME, COAL, at=(3, 6)),
        "smoker_front_on": smoker().stamp(roaring, DARK_IRON[1:], FLAME, at=(3, 6)),
        "smoker_bottom": boxed(rock.cobblestone(), SPRUCE_BARK),
        "dispenser_front": furniture.furnace_side().stamp(muzzle, STONE, COAL, at=(4, 6)),
        "dropper_front": furniture.furnace_side().stamp(chute, STONE, COAL, at=(4, 7)),
        "dispenser_front_vertical": upturned(fourfold("..11 .10a 10aa 1aaa")),
        "dropper_front_vertical": upturned(fourfold("1111 1000 10aa 10aa")),
    }


def woodwork() -> dict[str, Canvas]:
    def loom() -> Canvas:
        return boxed(staves(OAK), OAK)

    def cabinet() -> Canvas:
        return boxed(picture("3232323232323232 4343434343434343 " * 8, CABINET), DARK_WOOD)

    warp = "e0e0e0e0e0 " * 5 + "DEDEDEDEDE CDCDCDCDCD " * 2
    return {
        "loom_top": loom().stamp("ededededed " * 6 + "BCBCBCBCBC", DARK_WOOD, CREAM, RED, at=(3, 4)),
        "loom_side": furniture.with_worktop(loom(), OAK),
        "loom_front": loom().stamp(warp, DARK_WOOD, CREAM, RED, at=(3, 3)),
        "loom_bottom": boxed(wood.planks(OAK), OAK),
        "barrel_side": hooped(staves(SPRUCE)),
        "barrel_bottom": boxed(wood.planks(SPRUCE), DARK_WOOD),
        "barrel_top": boxed(wood.planks(SPRUCE), DARK_WOOD).stamp(BUNG, DARK_WOOD, at=(8, 6)),
        "barrel_top_open": boxed(wood.planks(around("2a1c18", 0.6)), DARK_WOOD),
        "jukebox_side": cabinet(),
        "jukebox_top": cabinet().stamp("3333333333 daaaaaaaad daaaaaaaad 2222222222", GOLD, COAL, at=(3, 6)),
        "note_block": cabinet().stamp(NOTE, DARK_WOOD, at=(5, 5)),
    }


def target() -> Canvas:
    tile = framed(speckled(CREAM, ("44", "2"), 20, 3), CREAM)
    for radius, color in ((7, RED[3]), (5.2, CREAM[4]), (3.6, RED[3]), (1.6, CREAM[5])):
        tile.paint(GRID.disc(8, 8, radius), color)
    return tile


def redstone() -> dict[str, Canvas]:
    def casing() -> Canvas:
        return boxed(rock.cobblestone(), COBBLE)

    def head() -> Canvas:
        tile = boxed(wood.planks(OAK), OAK)
        for corner in ((0, 0), (13, 0), (0, 13), (13, 13)):
            tile.stamp("443 421 311", IRON, at=corner)
        return tile

    def observer() -> Canvas:
        return polished(around("626166"))

    slime = "..4444.. .455443. 45443332 44433332 44333332 33333322 .333222. ..2222.."
    return {
        "piston_top": head(),
        "piston_top_sticky": head().stamp(slime, around("78bc5a"), at=(4, 4)),
        "piston_side": furniture.with_worktop(casing().stamp("4321 " * 7 + "1110", IRON, at=(6, 4)), OAK),
        "piston_bottom": sunken(casing().rect(5, 5, 6, 6, DARK_IRON[3]), COBBLE, 5),
        "piston_inner": casing().stamp(fourfold("4444 4211 41aa 41aa"), IRON, COAL, at=(4, 4)),
        "observer_top": observer().stamp(ARROW, STONE, at=(4, 4)),
        "observer_side": observer().stamp("0000000000 5555555555 .......... " * 3, DARK_IRON, at=(3, 4)),
        "observer_front": observer().stamp(mirrored("11111. 50005. .555.. ...... ...... .00000 .55555"),
                                           DARK_IRON, at=(2, 4)),
        "observer_back": sunken(observer(), DARK_IRON, 5).stamp("1221 2432 2322 1221", REDSTONE, at=(6, 6)),
        "observer_back_on": observer().stamp(fourfold(".112 1234 1345 2455"), REDSTONE, at=(4, 4)),
        "target_top": target(),
        "target_side": target(),
        "redstone_lamp": picture(LAMP, ramp("33201c 4c2c20 683c24 82502c 9a6436 b07c46")),
        "redstone_lamp_on": picture(LAMP, GLOWSTONE),
    }


def spawner() -> Canvas:
    bars = around("333c4c", 1.4)
    tile = Canvas(SIZE)
    for offset in (0, 5, 10, 15):
        tile.rect(offset, 0, 1, SIZE, bars[3]).rect(0, offset, SIZE, 1, bars[4])
    for y in (4, 9):
        for x in (4, 9):
            tile.stamp(".5. 542 .1.", bars, at=(x, y))
    return tile


def tiles() -> dict[str, Canvas]:
    return {
        **ovens(), **woodwork(), **redstone(),
        "spawner": spawner(),
    }
