"""Hives, nests and what bees make."""

from ..canvas import Canvas
from ..color import ramp
from ..meadow import wood
from ..meadow.brushes import SIZE, picture, strew
from ..meadow.palette import DARK_WOOD, GOLD, OAK
from .machines import boxed
from .organic import jelly
from .palette import around

HONEY = ramp("9a5414 c0741a dc9220 eaa82c f6c244 fde07c")
NEST = ramp("7a5226 a4762e c89c3e dab24c e8c660 f4dc84")
NEST_HOLE = "..1111.. .1aaaa1. 1aaaaaa2 1aaabba4 .4bbbb5. ..5555.."
OVERFLOW = "34554443 23543432 .243.42. .142.31. ..41.... ..53.... ..21...."


def hive() -> Canvas:
    return wood.planks(around("c49c56")).bevel(0, 0, SIZE, SIZE, OAK[3], OAK[0])


def hive_front() -> Canvas:
    return hive().stamp(".0000. 000000 dedfed .d..c.", DARK_WOOD, GOLD, at=(5, 8))


def nest() -> Canvas:
    coils = "4455444444554444 3443333443333344 2333223333222333 1101111001111011 "
    return strew(picture(coils * 4, NEST), NEST, ("4 2", "3 2"), 7, seed=3)


def nest_front() -> Canvas:
    return nest().stamp(NEST_HOLE, NEST, DARK_WOOD, at=(4, 5))


def honeycomb() -> Canvas:
    cell = "54400445 40011004 01122114 01222234 01222334 01223334 54233345 45544554"
    tile = Canvas(SIZE)
    for spot in ((0, 0), (8, 0), (4, 8), (12, 8)):
        tile.stamp(cell, HONEY, at=spot)
    return tile


def tiles() -> dict[str, Canvas]:
    running = ramp("8a3c0c c05c0c e8800e fca018 ffc030 fff0a0")
    return {
        "beehive_end": boxed(hive(), OAK),
        "beehive_side": hive(),
        "beehive_front": hive_front(),
        "beehive_front_honey": hive_front().stamp(OVERFLOW, running, at=(4, 9)),
        "bee_nest_top": wood.log_top(NEST, NEST),
        "bee_nest_bottom": wood.log_top(OAK, NEST),
        "bee_nest_side": nest(),
        "bee_nest_front": nest_front(),
        "bee_nest_front_honey": nest_front().stamp(OVERFLOW, running, at=(4, 8)),
        "honeycomb_block": honeycomb(),
        "honey_block_top": jelly("f6b838"),
        "honey_block_side": jelly("f2ac2c"),
        "honey_block_bottom": jelly("eca028"),
    }
