"""Rare blocks of dark or dressed stone: the lodestone, the respawn anchor and those of the deep dark."""

from itertools import product

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import furniture
from ..meadow.brushes import SIZE, strew
from ..meadow.palette import COAL, DARK_IRON, DRESSED_STONE, GLOWSTONE, RED
from .brushes import fourfold, mirrored, pinwheel, raised, sunken
from .palette import BLACKSTONE, DEEPSLATE, SOUL_FLAME, around
from .terrain import crying_obsidian, polished, sculk

OLD_BONE = around("b8bc9c")
PORTAL = ramp("38108a 4c14ac 641ccc 7e2ee0 a458f0 d29cff")

NEEDLE = mirrored("..000 .011d 0122d 012de 012de 012FF 012EF 0122E .011E ..000")
COMPASS_ROSE = fourfold("....1 ....1 ..2.1 ...10 11105")
JAW = mirrored("5......5 44..5..4 34.544.4 33443344 23332333 12321232 44444444 22222222")


def anchor_side(charges: int) -> Canvas:
    """One of four windows lights for each charge."""
    tile = furniture.with_worktop(crying_obsidian(), BLACKSTONE)
    tile.rect(0, 6, SIZE, 7, BLACKSTONE[4]).bevel(0, 6, SIZE, 7, DEEPSLATE[4], BLACKSTONE[0])
    for window in range(4):
        glass = GLOWSTONE if window < charges else around("1a1424")
        tile.stamp("32 54 54 43 21", glass, at=(1 + window * 4, 7))
    return tile


def anchor_top(pool: Ramp) -> Canvas:
    tile = pinwheel("........ ........ ........ ...01221 ...12343 ...23212 ...24135 ...13345", pool)
    return sunken(raised(crying_obsidian(), BLACKSTONE), BLACKSTONE, 2).overlay(tile)


def braced(tile: Canvas) -> Canvas:
    corners = fourfold("55543... 54432... 5421.... 431..... 32...... ........ ........ ........")
    return tile.stamp(corners, OLD_BONE)


def blooming(tile: Canvas) -> Canvas:
    return strew(tile, SOUL_FLAME, (".2. 253 .2.", "4", "43"), 9, 6)


def tiles() -> dict[str, Canvas]:
    banded = polished(DRESSED_STONE)
    for y in (0, 14):
        banded.stamp("4444444444444443 2222222222222221", DARK_IRON, at=(0, y))
    barred = sunken(polished(DEEPSLATE), DEEPSLATE, 2)
    for x, y in product((5, 9), (0, 8)):
        barred.stamp("54 42 42 42 42 42 42 31", OLD_BONE, at=(x, y))
    socket = fourfold("...1 ..1a .1aa 1aab")
    return {
        "lodestone_side": banded.stamp(NEEDLE, DARK_IRON, RED, DRESSED_STONE, at=(3, 3)),
        "lodestone_top": sunken(polished(DRESSED_STONE), DRESSED_STONE, 2).stamp(COMPASS_ROSE, DARK_IRON,
                                                                                 at=(3, 3)),
        **{f"respawn_anchor_side{charges}": anchor_side(charges) for charges in range(5)},
        "respawn_anchor_top": anchor_top(PORTAL),
        "respawn_anchor_top_off": anchor_top(around("14101c", 0.5)),
        "respawn_anchor_bottom": raised(crying_obsidian(), BLACKSTONE),
        "reinforced_deepslate_side": braced(barred),
        "reinforced_deepslate_top": braced(raised(sunken(polished(DEEPSLATE), DEEPSLATE, 3), DEEPSLATE, 5)),
        "reinforced_deepslate_bottom": braced(polished(DEEPSLATE)),
        "sculk_catalyst_top": braced(sculk()),
        "sculk_catalyst_top_bloom": braced(blooming(sculk())),
        "sculk_catalyst_side": sculk().stamp(JAW, OLD_BONE, at=(0, 8)),
        "sculk_catalyst_side_bloom": blooming(sculk()).stamp(JAW, OLD_BONE, at=(0, 8)),
        "sculk_catalyst_bottom": polished(OLD_BONE).stamp(socket, OLD_BONE, COAL, at=(4, 4)),
    }
