"""Full blocks that grew: gourds, fungi, coral and the like."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import building, plants
from ..meadow.brushes import SIZE, packed_stones, picture, strew
from ..meadow.palette import CREAM, FLAME, RED, STEM
from ..scatter import scatter
from .brushes import flat, fourfold, raised, speckled, transposed
from .masonry import column_end
from .palette import STRAW, WARPED_GROWTH, around, translucent
from .timber import GRAIN

MELON = ramp("2c5420 3e6c22 5a8a26 72a02c 8cb338 aac650")
TWINE = around("964426")
SHROOMLIGHT = ramp("c85428 dc6c30 ee8c40 f8a854 fdcc7c fff0b8")
KELP = around("38432a")
BONE = around("dfd9bf", 0.7)
CORALS = {"tube": "3a5ed0", "brain": "d4629e", "bubble": "a42ca6", "fire": "b42c34", "horn": "d8c444"}
# With the colour gone, only the pattern tells dead corals apart.
DEAD_CORALS = {
    "brain": ("7f7873", ("4444. 21114 ...14", "41. 41. 444 .11", ".444 4411 11..")),
    "bubble": ("8a8380", (".55. 5443 4432 .11.", "54 31")),
    "fire": ("7a726e", ("5.5 4.4 141 .1.", ".5 41 41")),
    "horn": ("918a81", ("5444 1112", "544. .112", "5 1")),
}
FROGLIGHTS = {
    "ochre": ramp("c89c4c e0bc68 f0d688 f8e6a8 fcf2c8 fffceb"),
    "verdant": ramp("74a878 94c490 b6dcac d0ecc4 e4f6da f8fff0"),
    "pearlescent": ramp("a884b0 c4a2c6 dcc0da ecd8e8 f6e8f2 fffaff"),
}
POLYPS = (".55. 4112 4102 .22.", "54 32", ".4. 412 .2.", "21")
WARTS = (".44. 4332 .11.", "54 21", "11", ".4. 432 .1.")


def tied(tile: Canvas, cord: Ramp) -> Canvas:
    for y in (3, 11):
        tile.stamp("4434443444344434 2122212221222122", cord, at=(0, y))
    return tile


def jack_o_lantern() -> Canvas:
    """The dark face shows above the lit one, as the thickness of the rind."""
    return plants.pumpkin_face().stamp(plants.CARVED_FACE, FLAME[4:], at=(2, 5))


def jelly(code: str) -> Canvas:
    skin = translucent(around(code), 210, 210, 200, 135, 200, 210)
    core = translucent(around(code), *[185] * 6)
    tile = raised(flat(skin), skin).rect(3, 3, 10, 10, core[3]).bevel(3, 3, 10, 10, core[4], core[1])
    return tile.stamp("555 5.. 5..", skin, at=(5, 5))


def kelp_end() -> Canvas:
    return transposed(tied(transposed(tied(column_end(KELP), KELP[1:])), KELP[1:]))


def froglight_side(shades: Ramp) -> Canvas:
    ribs = "01122112 12333233 13443344 " + "13454455 23454455 " * 2 + "23454455"
    return picture(fourfold(ribs), shades)


def froglight_top(shades: Ramp) -> Canvas:
    rings = "01122112 12333333 13344444 23445555 23455444 13454455 13454555 23454555"
    return picture(fourfold(rings), shades)


def tiles() -> dict[str, Canvas]:
    spots = (".44. 4554 4543 .33.", "54 43", ".4. 453 .3.")
    drawn = {
        "melon_side": strew(picture("1343134431343421 " * SIZE, MELON), MELON, ("2 2", "5 4", "3 2"), 18, 3),
        "melon_top": picture(plants.PUMPKIN_CROWN, MELON, STEM),
        "pumpkin_top": plants.pumpkin_top(),
        "pumpkin_side": plants.pumpkin_side(),
        "jack_o_lantern": jack_o_lantern(),
        "hay_block_side": tied(strew(picture(GRAIN, STRAW), STRAW, ("5 5 4", "1 1 2"), 16, 2), TWINE),
        "hay_block_top": speckled(STRAW, ("5 1", "41", "54 21", "2"), 44, 4),
        "wet_sponge": strew(building.sponge(around("aeac42")), around("6ea8a0"), ("4 2", "3"), 7, 5),
        "brown_mushroom_block": speckled(around("977254", 0.7), ("444", ".44 422", "22", "5"), 18, 2),
        "red_mushroom_block": strew(speckled(RED, ("22",), 12, 1), CREAM, spots, 6, 4),
        "mushroom_stem": picture(GRAIN, around("d6cebc", 0.6)),
        "mushroom_block_inside": speckled(around("d2b488", 0.6), ("1 5", "2", "44", "2 4"), 26, 6),
        "dried_kelp_side": tied(picture(GRAIN, KELP), around("8a8c6a")),
        "dried_kelp_top": kelp_end(),
        "dried_kelp_bottom": kelp_end(),
        "slime_block": jelly("78c45e"),
        "shroomlight": packed_stones(scatter(SIZE, 9, seed=8), SHROOMLIGHT),
        "nether_wart_block": speckled(around("7c1618", 1.2), WARTS, 26, 3),
        "warped_wart_block": speckled(WARPED_GROWTH, WARTS, 26, 5),
        "bone_block_side": picture("4432443244324432 " * SIZE, BONE),
        "bone_block_top": column_end(BONE).stamp(".11. 1001 1002 .22.", BONE, at=(6, 6)),
    }
    for seed, (kind, code) in enumerate(CORALS.items()):
        drawn[f"{kind}_coral_block"] = speckled(around(code, 1.1), POLYPS, 22, seed)
    drawn["dead_tube_coral_block"] = speckled(around("857e79", 1.1), POLYPS, 22, 5)
    for seed, (kind, (code, motifs)) in enumerate(DEAD_CORALS.items()):
        drawn[f"dead_{kind}_coral_block"] = speckled(around(code, 1.1), motifs, 18, seed)
    for kind, shades in FROGLIGHTS.items():
        drawn[f"{kind}_froglight_side"] = froglight_side(shades)
        drawn[f"{kind}_froglight_top"] = froglight_top(shades)
    return drawn
