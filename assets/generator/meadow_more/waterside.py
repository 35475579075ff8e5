"""Corals, and plants that grow in water or over it."""

from ..canvas import Canvas
from ..color import ramp
from ..meadow import plants
from ..meadow.brushes import GRID, SIZE, emboss, picture
from ..meadow.palette import CANE, COAL, LEAF_GREY, STEM
from .brushes import mirrored
from .cutouts import dotted, hung, placed, slab
from .palette import around

SEAWEED = around("4a8a34", 1.3)
DRIPLEAF = around("6c9c38", 1.2)
DEAD_CORAL = around("8c857f", 1.2)

TUBES = ("...5....5..... ...43..54..5.. 5..43..43.54.. 43.432.43.43.5 43..32432.3243 .32.3243.32.32 "
         "..32233223232. ...22322222... .....2211..... ......21......")
BRAIN = """
    ....455544.... ..4541144443.. .544445413143. .411314413432. 54454314431132 41143111343432
    44313444313121 .332231132221. ..1122222111.. .....2321..... ......21...... .....2211.....
"""
BUBBLES = """
    ......44...... .....4543..... .44..4432..... 4543..22..44.. 4432..3..4543. .22.44.3.4432. ..24543.3.22..
    ...443232.2.44 .44.22.22.2453 4532.2.22.2.32 .22.2.221222.. ....22211..... ......21......
"""
FLAMES = """
    ......5....... ..5...4....5.. ..4..54....4.. ..44.43...54.. 5..4.43.5.43.. 4..3433.4.3..5 43..332.433..4
    .33..32.32..43 ..33.32332.33. ...33232.332.. ....2222322... ......221..... ......21...... ......21......
"""
HORNS = """
    ..55......55.. ..43..55..43.. ..43..43..43.. 5.432.43.432.. 43.43.43.32.55 432432432432.4 .43232.432.443
    ..3332432.432. ....332323321. .....332221... ......321..... ......21......
"""
CORALS = {"tube": ("3a5ed0", TUBES), "brain": ("d4629e", BRAIN), "bubble": ("a42ca6", BUBBLES),
          "fire": ("c43438", FLAMES), "horn": ("d8c444", HORNS)}

# The left halves. A fan's root is at the bottom edge.
FANS = {
    "tube": ".....5.5 ..5..4.4 ..44.4.4 5..4.3.3 44.33333 .33.3232 ..332222 ....2221 ......11",
    "brain": "....4554 ..454114 .4411443 54443131 41134432 .3321132 ..223221 ....2221 ......11",
    "bubble": ".....45. ..45.43. ..43..2. 45.2.453 43.22.32 .22.2.2. ...2222. .....221 ......11",
    "fire": ".......5 ...5...4 ...4.5.4 5..44..3 4...3.43 .43.33.3 5.332323 .4322222 ....2221 ......11",
    "horn": "....55.. .55.43.5 .43.43.4 ..43.3.3 55.33333 4433.322 ..332222 ....2221 ......11",
}

DRIPLEAF_TOP = mirrored("""
    ..333335 .3444435 34444345 34433445 33344435 34444345 34433445 33344435
    34444345 34433445 33344435 23444345 23433444 22333334 .2223332 ..22222.
""")


def corals() -> dict[str, Canvas]:
    drawn = {}
    for kind, (code, art) in CORALS.items():
        for prefix, shades in (("", around(code, 1.4)), ("dead_", DEAD_CORAL)):
            drawn[f"{prefix}{kind}_coral"] = picture(art, shades)
            drawn[f"{prefix}{kind}_coral_fan"] = picture(mirrored(FANS[kind]), shades)
    return drawn


def lily_pad() -> Canvas:
    tile = Canvas(SIZE)
    emboss(tile, GRID.disc(8, 8, 7.3) & ~GRID.polygon((8, 8), (16, 11), (12, 16)), LEAF_GREY)
    for end in ((3, 5), (8, 2.5), (13, 5), (3, 11), (7.5, 13)):
        tile.paint(GRID.line(1, (7.5, 7.5), end), LEAF_GREY[4])
    return tile


def ribbons(*heights: int) -> Canvas:
    """Swaying blades that meet those of the tile above."""
    tile = Canvas(SIZE)
    for index, height in enumerate(heights):
        for y in range(SIZE - height, SIZE):
            sway = (0, 1, 1, 0)[(y + index * 3) // 2 % 4]
            is_tip = height < SIZE and y < SIZE - height + 2
            tile.stamp("5" if is_tip else ("43", "32")[index % 2], SEAWEED, at=(2 + index * 3 + sway, y))
    return tile


def sea_pickle() -> Canvas:
    """Four sides in a row, under the two ends and the glowing tufts."""
    shades = around("6c7c30", 1.2)
    warts = "4332433243324332 4532433245324332 4332435243324352 "
    tile = placed("5444544454445444 " + warts * 3, shades, at=(0, 5))
    slab(tile, (4, 1, 4, 4), shades, 4).rect(5, 2, 2, 2, shades[0])
    slab(tile, (8, 1, 4, 4), shades, 2)
    return dotted(tile, ((1, 0), (13, 0)), "2. 21 .1 10 0.", ramp("9cd8a0 c8f4c8 f0ffe8"))


def dripleaves() -> dict[str, Canvas]:
    stalk = "..43... ..43... ...43.. ...4354 ...4332 ...43.. 54.43.. 3343... "
    twine = ".4...3. .4...3. ..4.3.. ...4... ..3.4.. .3...4. .3...4. .4...3. "
    crown = "...5.... ...4.... ...4..5. ...4..4. 5..3..4. 4..3.3.. 4..3.3.. .3.33... .3.3.... ..33.... "
    leaf = "33444433 35444432 44543432 44454332 44345332 44433432 33333342 22222221"
    return {
        "big_dripleaf_top": picture(DRIPLEAF_TOP, DRIPLEAF),
        "big_dripleaf_tip": hung(mirrored("..333335 ...23334 .....223 .......2"), DRIPLEAF),
        "big_dripleaf_side": placed("..333333333322.. ..22............", DRIPLEAF),
        "big_dripleaf_stem": placed(stalk * 2, DRIPLEAF, at=(5, 0)),
        "small_dripleaf_top": placed(leaf, DRIPLEAF),
        "small_dripleaf_side": placed(".232232.", DRIPLEAF),
        "small_dripleaf_stem_bottom": placed(twine * 2, STEM, at=(5, 0)),
        "small_dripleaf_stem_top": placed(crown + "...33... ..3..4.. " + "..3...4. " * 4, STEM, at=(4, 0)),
    }


def frogspawn() -> Canvas:
    jelly = ramp("6c7880 8c9aa0 aab8b8 d4e0dc")
    spots = ((1, 1), (6, 0), (11, 2), (4, 5), (8, 6), (0, 9), (12, 9), (4, 11), (8, 12))
    return dotted(Canvas(SIZE), spots, ".32. 3bc1 2cb1 .10.", jelly, COAL)


def propagules() -> dict[str, Canvas]:
    """The hanging one is a model: stalk and cap at the left, then the root, then the petals."""
    husk = around("8a7434")
    hanging = placed("32 32 21 43 32 43 32 44 32 21 21 11", husk)
    hanging.stamp("54 43 43 43 43 43 32 32 32 cb", CANE, husk, at=(3, 0)).stamp("5544 4433", CANE, at=(6, 3))
    planted = "54...54 443.443 .32432. ...43.. ...43.. ...43.. " + "...43.. " * 5 + "...32.. " * 3 + "...cb.."
    return {"mangrove_propagule": placed(planted, CANE, husk, at=(4, 1)),
            "mangrove_propagule_hanging": hanging}


def tiles() -> dict[str, Canvas]:
    return {
        **corals(), **dripleaves(), **propagules(),
        "lily_pad": lily_pad(),
        "seagrass": picture(plants.TALL_GRASS, SEAWEED),
        "tall_seagrass_bottom": ribbons(*[SIZE] * 4),
        "tall_seagrass_top": ribbons(9, 14, 11, 7),
        "sea_pickle": sea_pickle(),
        "frogspawn": frogspawn(),
    }
