"""Torches, lanterns, candles, fires and rods."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import fixtures
from ..meadow.brushes import SIZE, picture, strew
from ..meadow.palette import COAL, CREAM, DARK_IRON, FLAME, OAK, OAK_BARK, SNOW
from .brushes import speckled
from .cutouts import cropped, dotted, placed, reflected, slab
from .materials import CLOTHS, PATINAS, COPPER_FLAME
from .palette import SOUL_FLAME, around

LANTERN = """
    .4432. .3221. 444332 3cddc1 3deed1 3effe1 3deed1 2cddc1 322211
    444443 433331 435231 432131 433331 311111
"""
LANTERN_LINKS = "543 4.2 4.2 321 ... 4.2 321 ... ... 543 4.2"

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
CAMPFIRE = """
    .....2...... .....22..... ....232..2.. ....2332.2.. .2..2342.... .2.23443.2.. .22234432232 .23334443332
    .23444544332 223445544432 234455554432 234555555432 234555555432 .2345555432.
"""
LOG = "4454443444544344 3323333223333233 2333122333312332 1211111211111121"


def torch(flame: Ramp) -> Canvas:
    return fixtures.torch().stamp("54 32", flame, at=(7, 6))


def lantern(metal: Ramp, flame: Ramp) -> Canvas:
    return placed(LANTERN, metal, flame).stamp(LANTERN_LINKS, metal, at=(11, 1))


def candles(name: str, wax: Ramp) -> dict[str, Canvas]:
    """From the top: the wick, the upper end, the side and the lower end."""
    return {name: placed("b. 54 43 43 42 32 32 32 21 21 11", wax, COAL, at=(0, 5)),
            f"{name}_lit": placed("d. fe ee ff e5 54 43 32 21 21 11", wax, FLAME, at=(0, 5))}


def ashes() -> Canvas:
    return cropped(speckled(around("3c3a42"), ("44", "21", "5", "22"), 36, 3), (0, 8, SIZE, 8))


def campfire_log() -> Canvas:
    """From the top: a log's side, its end, and the ashes."""
    return ashes().stamp(LOG, OAK_BARK).stamp("3332 3ed1 3dc1 2111", OAK_BARK, OAK, at=(0, 4))


def burning_log(flame: Ramp) -> Canvas:
    """From the top: a log's side, its underside, and the embers."""
    tile = strew(ashes(), flame, ("32 21", "4", "23", "1"), 26, 5)
    dotted(tile, ((0, 0), (0, 4)), LOG, OAK_BARK)
    tile.stamp("..b...b1.b.. .b21b.23b1b. 123432344321", flame, COAL, at=(2, 1))
    return tile.stamp("b12b1bb21b1b 123322343221 .b1b.b12b.b.", flame, COAL, at=(2, 4))


def fires(prefix: str, flame: Ramp) -> dict[str, Canvas]:
    return {
        f"{prefix}fire_0": picture(FIRE, flame),
        f"{prefix}fire_1": reflected(picture(FIRE, flame)),
        f"{prefix}campfire_fire": picture(CAMPFIRE, flame),
        f"{prefix}campfire_log_lit": burning_log(flame),
    }


def lightning_rod(metal: Ramp) -> Canvas:
    return placed("5443 4532 4332 3221 21.. " + "42.. 43.. 43.. " * 3 + "32.. 21..", metal)


def end_rod() -> Canvas:
    """The rod, and beside it its tip, then its foot's end and edge."""
    foot = around("9a7ca4")
    tile = placed("55 " * 6 + "54 " * 6 + "43 " * 3, CREAM).rect(2, 0, 2, 2, CREAM[5])
    return slab(tile, (2, 2, 4, 4), foot).stamp("3221", foot, at=(2, 6))


def tiles() -> dict[str, Canvas]:
    drawn = {
        **fires("", FLAME), **fires("soul_", SOUL_FLAME), **candles("candle", around("e4c88c")),
        "campfire_log": campfire_log(),
        "torch": fixtures.torch(),
        "soul_torch": torch(SOUL_FLAME),
        "copper_torch": torch(COPPER_FLAME),
        "lantern": lantern(DARK_IRON, FLAME),
        "soul_lantern": lantern(DARK_IRON, SOUL_FLAME),
        "end_rod": end_rod(),
        "lightning_rod_on": lightning_rod((*SNOW[2:], *ramp("ffffff ffffff"))),
    }
    for stage, metal in PATINAS.items():
        drawn[f"{stage}copper_lantern"] = lantern(metal, COPPER_FLAME)
        drawn[f"{stage}lightning_rod"] = lightning_rod(metal)
    for dye, code in CLOTHS.items():
        drawn.update(candles(f"{dye}_candle", around(code)))
    return drawn
