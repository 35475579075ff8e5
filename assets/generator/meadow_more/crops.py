"""Crops at every age."""

from collections.abc import Sequence

from ..canvas import Canvas
from ..color import Ramp, mix, ramp
from ..meadow.brushes import SIZE, picture
from ..meadow.palette import CANE, DIRT, GOLD, LEAF_GREY, OAK, PUMPKIN, RED, STEM
from .cutouts import hung, placed, slab
from .palette import CRIMSON_GROWTH, STRAW, around

BERRY_LEAF = around("38683e", 1.4)
SEA_GREEN = ramp("1a4440 225c4c 2e7858 409464 62b074 94d08c")
PITCHER = ramp("2a6a78 3a8c94 52aeb0 74cac4 a0e2d4 d4f6e8")
VIOLET = ramp("2e1c54 4a2c84 6644b0 8262d0 a488e6 ccb8f6")

WHEAT = (
    ".5.4. ..3.. ..2..",
    ".5... .4.5. ..34. ..3.. ..2..",
    "..5.. 5.4.. .44.5 ..34. ..3.. ..2.. ..1..",
    "..5.. ..4.5 5.4.4 4.33. .33.. ..2.4 .323. ..2.. ..1..",
    "..f.. ..e.. ..3.5 5.3.4 4.33. .33.. ..2.4 4.23. .32.. ..2.. ..1..",
    "..f.. .ede. ..d.. ..3.4 4.3.3 3.23. .32.. ..2.3 3.22. .22.. ..1.. ..1..",
    "..f.. .efe. .ded. .ede. ..3.4 4.2.3 3.23. .32.. ..2.3 3.22. .22.. ..1.. .21.. ..1..",
)
RIPE_WHEAT = "..5.. .454. .343. .454. .343. ..3.4 4.2.3 3.23. .32.. ..2.3 3.22. .22.. ..1.. .21.. ..1.."
CARROTS = ("..5.. .4.4. ..2..", "..5.. 5.4.5 .343. ..2.. ..2..",
           "..5.. 5.4.5 .444. 4.3.4 .333. ..2.. ..d..",
           "..5.. 5.4.5 .444. 4.3.4 .333. ..2.. ..2.. .edc. .dcb.")
POTATOES = (".54.. .32.. ..1..", ".454. 43.43 .322. ..1..", ".454. 44343 .232. 43.43 .322. ..1.. ..1..",
            "..F.. .454. 44343 .232. 43.43 .322. ..1.. .fed. .edc.")
BEETROOTS = (".4.4. ..c.. ..b..", ".5.4. .4c3. ..b.. ..b..", ".5.4. 44.43 43c32 .3b2. ..b.. ..c..",
             ".5.4. 44.43 43c32 .3b2. ..b.. .edc. .dcb.")
NETHER_WARTS = (".54.. .32.. ..1..", ".554. .4321 ..11. ..2.. ..1.. ..1..",
                ".554. 54432 43321 .111. ..2.. 4.2.. 32143 ..12. ..1..")

BERRY_SHOOT = "...54... .54432.. 5432254. .21.3432 ...2121."
BERRY_BUSH = ("....54..54.... ..5443.4432... .544de43324.4. .433cb32de432. 54432443cb3432 4de34332243321 "
              "3cb3224de3de2. .232443cb2cb1. ..1232212211.. ....1.11.1....")
YOUNG_BERRY_BUSH = ("....54.54... ..54434432.. .5443x432243 .43324432x32 544x33224321 .3222443221. "
                    "..12322121.. ....1.11....")

# A stem rises out of the ground as it grows, so its first rows are the seedling.
MELON_STEM = """
    ..54.45.. ...434... ....3.... ....3.54. ....4343. .45.3.... .3443.... ...33....
    ...3..45. ...33443. ....3.... 54..3.... 43433.... ....2.... ....2.... ....21...
"""
PUMPKIN_STEM = """
    ...555... ...443... ....3.... .55.3.... 54433.... .32.3.... ....33... .....3.55
    .....3443 ....33.32 .55.3.... 54433.... .32.2.... ....2.... ....2.... ...221...
"""
BENT_STEM = """
    ...444... 4443.33.. 32....33. .......3. .......3. .......3. .......32 .......22 .......21 .......21
"""

TORCHFLOWER_LEAVES = """
    ..5....32....5..
    ..44...32...44..
    b..43..32..43..b
    c4..43.32.43..4c
    .443.3322332344.
    ..33323222323...
    ....22211222....
"""
PITCHER_LEAVES = """
    5......32......5
    44..5..32..5..43
    .43.44.32.43.43.
    .443.4.32.3.432.
    ..432433233432..
    5..3323322332..4
    443.22322222.332
    .3332222122332..
    ...2221211221...
    .....121111.....
    ......1110......
"""
PITCHER_BUD = """
    ...54... ..5443.. .544432. .4bbbb2. ..4332.. .544332. 54443332 44433322 44333221 .332221. ..2211..
"""
PITCHER_FLOWER = """
    ...effe... ..efeeed.. .efeeeddc. .ed....dc. ..deeeedc. .eaaaaaad. .dbaaaabc. ..ddddcc.. ...4432...
    ..544332.. .5454d332. .44d4333c. .44433d21. ..333221.. ...2211...
"""


def row_of(art: str, *ramps: Ramp) -> Canvas:
    """Three plants side by side. The middle one is a pixel shorter."""
    tile, rows = Canvas(SIZE), art.split()
    for x, plant in ((0, rows), (11, rows), (5, rows[:-2] + rows[-1:])):
        tile.stamp(" ".join(plant), *ramps, at=(x, SIZE - len(plant)))
    return tile


def rows_by_age(crop: str, ages: Sequence[str], *ramps: Ramp) -> dict[str, Canvas]:
    return {f"{crop}_stage{age}": row_of(art, *ramps) for age, art in enumerate(ages)}


def wheat() -> dict[str, Canvas]:
    drawn = {}
    for age, art in enumerate(WHEAT):
        ripeness = max(0, age - 2) / 6
        shades = [mix(green, ripe, ripeness) for green, ripe in zip(STEM, STRAW)]
        drawn[f"wheat_stage{age}"] = row_of(art, shades, STRAW)
    return {**drawn, "wheat_stage7": row_of(RIPE_WHEAT, STRAW)}


def berries() -> dict[str, Canvas]:
    ages = (BERRY_SHOOT, YOUNG_BERRY_BUSH.replace("x", "3"), YOUNG_BERRY_BUSH.replace("x", "e"), BERRY_BUSH)
    return {f"sweet_berry_bush_stage{age}": picture(art, BERRY_LEAF, RED) for age, art in enumerate(ages)}


def gourd_stems() -> dict[str, Canvas]:
    drawn = {}
    for gourd, art, leaf in (("melon", MELON_STEM, "54.. 4343"), ("pumpkin", PUMPKIN_STEM, ".55. 5443 .32.")):
        drawn[f"{gourd}_stem"] = picture(art, LEAF_GREY)
        bent = placed(BENT_STEM, LEAF_GREY, at=(0, 6))
        drawn[f"attached_{gourd}_stem"] = bent.stamp(leaf, LEAF_GREY, at=(3, 10))
    return drawn


def cocoa(age: int, shades: Ramp) -> Canvas:
    """The pod's end at the top left, its side at the right, and its stalk above that."""
    width, left = 4 + 2 * age, (11, 9, 8)[age]
    tile = slab(Canvas(SIZE), (0, 0, width, width), shades)
    tile.stamp("21 10", shades, at=(width // 2 - 1, width // 2 - 1))
    slab(tile, (left, 4, width, width + 1), shades)
    for x in range(left + 1, left + width - 1, 2):
        tile.rect(x, 5, 1, width - 1, shades[4]).rect(x + 1, 5, 1, width - 1, shades[2])
    tile.rect(left, 4 + width, width, 1, shades[1]).dot(left + 1, 5, shades[5])
    return tile.stamp("..43 .432 43.. 32..", STEM, at=(12, 0))


def torchflower() -> dict[str, Canvas]:
    def leaves() -> Canvas:
        return picture(TORCHFLOWER_LEAVES, SEA_GREEN, VIOLET[1:])

    flame = "...f.. ..fe.. ..ffe. .effe. .efeed 4deed3 43dd32 .3322. ..21.."
    return {
        "torchflower_crop_stage0": picture("...5.... 5..4..5. 44.43.4. .43324.. ..2212..", SEA_GREEN),
        "torchflower_crop_stage1": leaves().stamp(".f. fed 4d2 .3.", SEA_GREEN, GOLD, at=(6, 5)),
        "torchflower": leaves().stamp(flame, RED, GOLD, at=(5, 0)),
    }


def pitcher() -> dict[str, Canvas]:
    bulb = around("c89a58")
    top = slab(Canvas(SIZE), (3, 3, 10, 10), bulb).bevel(5, 5, 6, 6, bulb[2], bulb[4])
    side = placed("4444444444 4342434243 3332333233 3231323132 2221222122 1111111111", bulb, at=(3, 10))
    shoot = "...5.... ...44..5 5..43.43 44.43.3. .443332. ..3322.. ...21..."
    young = ("......5..... .....543.... .....4d3.... 5...54432... 44..44332..5 .43.43322.43 .443.322.432 "
             "..432322432. 4..33222321. 343.222221.. ..3222111... ....2111....")
    return {
        "pitcher_crop_top": top.stamp("43 32", STEM, at=(7, 7)),
        "pitcher_crop_side": side,
        "pitcher_crop_bottom": slab(Canvas(SIZE), (3, 3, 10, 10), DIRT),
        "pitcher_crop_bottom_stage_1": picture(shoot, CANE),
        "pitcher_crop_bottom_stage_2": picture(young, CANE, VIOLET),
        "pitcher_crop_bottom_stage_3": hung(PITCHER_LEAVES, CANE),
        "pitcher_crop_bottom_stage_4": hung(PITCHER_LEAVES, SEA_GREEN),
        "pitcher_crop_top_stage_3": picture(PITCHER_BUD, PITCHER, VIOLET),
        "pitcher_crop_top_stage_4": picture(PITCHER_FLOWER, PITCHER, VIOLET),
    }


def tiles() -> dict[str, Canvas]:
    pods = (around("7c9c3c", 1.2), around("c0a040", 1.2), around("b4622a", 1.2))
    return {
        **wheat(), **berries(), **gourd_stems(), **torchflower(), **pitcher(),
        **rows_by_age("carrots", CARROTS, STEM, PUMPKIN),
        **rows_by_age("potatoes", POTATOES, STEM, OAK, GOLD),
        **rows_by_age("beetroots", BEETROOTS, STEM, around("962a44", 1.3)),
        **rows_by_age("nether_wart", NETHER_WARTS, CRIMSON_GROWTH),
        **{f"cocoa_stage{age}": cocoa(age, shades) for age, shades in enumerate(pods)},
    }
