"""Parts of trees other than their timber: roots, resin, the creaking heart and some leaves."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import ground, wood
from ..meadow.brushes import GRID, SIZE, packed_stones, picture, strew
from ..meadow.palette import FLAME, LEAF_GREY, MOSS
from ..scatter import scatter
from ..shapes import Mask, rim, shifted
from .brushes import mirrored
from .flora import HANGING_LEAVES, ROUND_LEAVES, foliage
from .palette import MUD, PALE_MOSS, RESIN, around
from .timber import BARKS

ROOT = ramp("33241a 473320 5a4227 6b502e 7e6139 937649")
HEART_GLOWS = {
    "": ramp("1c1618 272022 322a2a 3d3433 483e3c 554a46"),
    "_dormant": ramp("2c1814 4a2416 66311a 82411c 9c5422 b46c2e"),
    "_awake": FLAME,
}

ROOTS = """
    .42...42...432..
    .42...42....42..
    .432..432...42..
    ..42...42..432..
    ..42...432442...
    ..432...43321...
    .44332...432....
    442.432..42....4
    32...42..42....4
    2....42.442...43
    2....432421...42
    2.....4332....42
    2.....432....432
    32....42....4433
    432...42...442.4
    .42...42...42...
"""

HEART = mirrored("....0 ...01 .0.02 01013 01224 02334 01345 .0245 01234 01123 .0012 ...01 ....0")


def root_ends() -> Canvas:
    def strand(start: float) -> Mask:
        wave = GRID.below_wave(start, 1.4, start=start * 2)
        return wave & ~shifted(wave, 0, 2)

    tile = Canvas(SIZE)
    for down, across in ((2, 5), (7, 10), (12, 0)):
        tile.paint(strand(down).T, ROOT[2]).paint(rim(strand(down).T, -1, 0), ROOT[3])
        tile.paint(strand(across), ROOT[2]).paint(rim(strand(across), 0, -1), ROOT[4])
    return tile


def muddy(roots: Canvas) -> Canvas:
    return ground.clay(MUD).paint(shifted(roots.covered(), 1, 1), MUD[1]).overlay(roots)


def heart_end(glow: Ramp) -> Canvas:
    bark = BARKS["pale_oak"]
    core = mirrored("..000 .0112 01233 01344 02345 02345 01344 01233 .0112 ..000")
    return wood.log_top(bark, bark).stamp(core, glow, at=(3, 3))


def tiles() -> dict[str, Canvas]:
    blooms = (".4. 453 .2.", "54 32")
    azalea = foliage(MOSS, ROUND_LEAVES, 13)
    drawn = {
        "birch_leaves": foliage(LEAF_GREY, (".5. 543 .2.", "54. 432 .21", ".54 432 21."), 21),
        "pale_oak_leaves": foliage(PALE_MOSS, HANGING_LEAVES + ROUND_LEAVES[:1], 17),
        "flowering_azalea_leaves": strew(azalea, around("d078cc", 1.3), blooms, 6, 2),
        "mangrove_roots_side": picture(ROOTS, ROOT),
        "mangrove_roots_top": root_ends(),
        "muddy_mangrove_roots_side": muddy(picture(ROOTS, ROOT)),
        "muddy_mangrove_roots_top": muddy(root_ends()),
        "resin_block": strew(packed_stones(scatter(SIZE, 6, seed=2), RESIN, stretch=0.7),
                             RESIN, ("5 5", "5"), 5, 4),
    }
    for state, glow in HEART_GLOWS.items():
        drawn[f"creaking_heart{state}"] = wood.bark(BARKS["pale_oak"]).stamp(HEART, glow, at=(3, 1))
        drawn[f"creaking_heart_top{state}"] = heart_end(glow)
    return drawn
