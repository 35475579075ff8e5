"""Dressed stone, brickwork and blocks of metal."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import building, rock
from ..meadow.brushes import SIZE, framed, packed_stones, picture, strew
from ..meadow.palette import COAL, COBBLE, DRESSED_STONE, MOSS, REDSTONE, SANDSTONE
from ..scatter import scatter
from .brushes import courses, flat, fourfold, laid, mirrored, raised, speckled, sunken
from .palette import BLACKSTONE, DEEPSLATE, EMERALD, END_STONE, QUARTZ, RED_SANDSTONE, RESIN, TUFF, around
from .terrain import SHARDS, polished

PURPUR = around("a97ca8", 0.85)
PRISMARINE = ramp("35646a 467f7e 56978f 63a69a 76b7a6 96cfba")
NETHER_BRICK = ramp("190c14 25121a 31171e 3b1c23 48232a 592d32")
SLATE = around("393840", 1.3)

SUN = mirrored("1..1 .1.. ...1 1.14 ..14 ...1 .1.. 1..1")
SCARAB = mirrored("1..1 .1.1 ..11 1114 ..14 .114 1.11 1...")
KEY = "1111111. 14444415 14111415 14141415 14144415 14111115 14555555 11111111"
BAT = mirrored("...5. 5..45 45.44 44504 44444 43444 3.343 ...33 ....3 .....")
SKULL = mirrored("..555 .5444 .4444 .4004 .4004 .3443 ..340 ..444 ..4.4 .....")
SNOUT = mirrored("..... ..555 .5444 54444 44004 44004 34444 .3333 5.... 45...")
SPIRAL = """
    5555555554 .........4 5555554..4 4.....4..4 4.554.4..4
    4.4...4..4 4.45554..4 4........4 4555555554 ..........
"""
EYE = mirrored("..... ...55 .554. 54..5 4..50 4..40 34..4 .334. ...33 .....")


def mossy_stone_bricks() -> Canvas:
    tile = building.stone_bricks(COBBLE)
    patches = ((".44... 433343 .2132. ...1..", (1, 6)), ("..43 4332 321. 2... 1...", (7, 10)),
               (".344. 43232 .1.1.", (10, 15)), ("43 32 .1", (14, 4)), ("433 .21", (1, 14)))
    for art, spot in patches:
        tile.stamp(art, MOSS, at=spot)
    return tile


def cracked(tile: Canvas, shades: Ramp) -> Canvas:
    tile.stamp("...04.. ...14.. ..04... ..100.. .04.401 04....4 14.....", shades, at=(4, 0))
    tile.stamp("04.. 104. .404 ..04 .14. .04.", shades, at=(10, 8))
    return tile.stamp("10.. 4401 ...0", shades, at=(1, 11))


def chiseled(shades: Ramp) -> Canvas:
    tile = polished(shades).bevel(0, 0, SIZE, SIZE, shades[5], shades[0])
    tile.bevel(2, 2, 12, 12, shades[0], shades[5]).rect(3, 3, 10, 10, shades[2])
    return sunken(raised(tile.rect(4, 4, 8, 8, shades[3]), shades, 4), shades, 6)


def cut_sandstone(shades: Ramp) -> Canvas:
    tile = speckled(shades, ("444", "22", "4444"), 11, 4).bevel(0, 0, SIZE, 8, shades[5], shades[1])
    return tile.bevel(0, 8, SIZE, 8, shades[5], shades[1])


def frieze(shades: Ramp, emblem: str) -> Canvas:
    tile = flat(shades).stamp(emblem, shades, at=(4, 4))
    for y in (0, 13):
        tile.rect(0, y, SIZE, 3, shades[4]).bevel(0, y, SIZE, 3, shades[5], shades[1])
    for x in (0, 13):
        tile.stamp("542 " * 10, shades, at=(x, 3))
    return tile


def fluted(shades: Ramp) -> Canvas:
    return picture("5424532453245321 " * SIZE, shades)


def column_end(shades: Ramp) -> Canvas:
    rings = fourfold("44444444 43333222 43322444 43244433 43243322 42443244 42432443 42432433")
    return raised(picture(rings, shades), shades)


def quartz(seed: int) -> Canvas:
    tile = speckled(QUARTZ, ("..44 44..", "444", "4.. .44"), 12, seed)
    return tile.bevel(0, 0, SIZE, SIZE, QUARTZ[4], QUARTZ[2])


def sea_lantern() -> Canvas:
    glow = ramp("5f948f 86b5ad aacfc6 c9e3da e2f2ea fafff8")
    return picture(fourfold("01111211 12332333 13443444 13444444 12344555 23445555 13445555 13445555"), glow)


def slates() -> Canvas:
    spans = ((0, 6), (6, 5), (11, 5))
    return laid([(x + row * 3, row * 4, width, 4) for row in range(4) for x, width in spans], SLATE)


def carved(shades: Ramp, relief: str) -> Canvas:
    """A relief of 10 by 10 pixels in a sunken field."""
    tile = polished(shades).bevel(0, 0, SIZE, SIZE, shades[5], shades[0]).rect(2, 2, 12, 12, shades[1])
    return tile.bevel(2, 2, 12, 12, shades[0], shades[4]).stamp(relief, shades, at=(3, 3))


def banded_tuff_bricks() -> Canvas:
    zigzag = "5111511151115111 4515451545154515 1454145414541454 1141114111411141"
    tile = laid(courses(8, 4, 4), TUFF).rect(0, 4, SIZE, 8, TUFF[1]).stamp(zigzag, TUFF, at=(0, 6))
    return tile.rect(0, 4, SIZE, 1, TUFF[5]).rect(0, 10, SIZE, 1, TUFF[4]).rect(0, 11, SIZE, 1, TUFF[0])


def tiles() -> dict[str, Canvas]:
    return {
        "smooth_stone": building.smooth_stone(DRESSED_STONE),
        "mossy_stone_bricks": mossy_stone_bricks(),
        "cracked_stone_bricks": cracked(building.stone_bricks(COBBLE), COBBLE),
        "chiseled_stone_bricks": chiseled(COBBLE),
        "mud_bricks": building.bricks(around("93704f", 0.7), around("6c503c")),
        "sandstone_top": rock.sandstone_top(),
        "cut_sandstone": cut_sandstone(SANDSTONE),
        "chiseled_sandstone": frieze(SANDSTONE, SCARAB),
        "red_sandstone": picture(rock.SANDSTONE_LAYERS, RED_SANDSTONE),
        "red_sandstone_top": rock.sandstone_top(RED_SANDSTONE),
        "red_sandstone_bottom": rock.sandstone_bottom(RED_SANDSTONE),
        "cut_red_sandstone": cut_sandstone(RED_SANDSTONE),
        "chiseled_red_sandstone": frieze(RED_SANDSTONE, SUN),
        "polished_deepslate": polished(DEEPSLATE),
        "deepslate_bricks": laid(courses(8, 4, 4), DEEPSLATE),
        "deepslate_tiles": slates(),
        "cracked_deepslate_bricks": cracked(laid(courses(8, 4, 4), DEEPSLATE), DEEPSLATE),
        "cracked_deepslate_tiles": cracked(slates(), SLATE),
        "chiseled_deepslate": carved(DEEPSLATE, BAT),
        "polished_tuff": polished(TUFF),
        "tuff_bricks": laid(courses(8, 4, 4), TUFF),
        "chiseled_tuff": frieze(TUFF, KEY),
        "chiseled_tuff_top": carved(TUFF, SPIRAL),
        "chiseled_tuff_bricks": banded_tuff_bricks(),
        "chiseled_tuff_bricks_top": chiseled(TUFF),
        "resin_bricks": laid(courses(8, 4, 4), RESIN),
        "chiseled_resin_bricks": carved(RESIN, EYE),
        "polished_blackstone": polished(BLACKSTONE),
        "polished_blackstone_bricks": building.stone_bricks(BLACKSTONE),
        "cracked_polished_blackstone_bricks": cracked(building.stone_bricks(BLACKSTONE), BLACKSTONE),
        "chiseled_polished_blackstone": carved(BLACKSTONE, SNOUT),
        "nether_bricks": laid(courses(8, 4, 4), NETHER_BRICK),
        "cracked_nether_bricks": cracked(laid(courses(8, 4, 4), NETHER_BRICK), NETHER_BRICK),
        "chiseled_nether_bricks": carved(NETHER_BRICK, SKULL),
        "red_nether_bricks": laid(courses(8, 4, 4), ramp("2a0910 3d0c13 501116 5e151a 701d1f 862a27")),
        "end_stone_bricks": laid(courses(8, 8, 4), END_STONE, (3, 4, 3)),
        "purpur_block": laid(courses(8, 8, 0), PURPUR, (3, 4, 4, 3)),
        "purpur_pillar": fluted(PURPUR),
        "purpur_pillar_top": column_end(PURPUR),
        "prismarine": strew(packed_stones(scatter(SIZE, 11, seed=6), PRISMARINE), around("6698ac"),
                            ("43", "3 2"), 8, 2),
        "prismarine_bricks": building.stone_bricks(PRISMARINE),
        "dark_prismarine": laid(courses(4, 4, 0), around("365f50")),
        "sea_lantern": sea_lantern(),
        "quartz_block_top": quartz(2),
        "quartz_block_side": quartz(5),
        "quartz_block_bottom": speckled(QUARTZ, ("..44 44..", "444", "4.. .44"), 12, 8),
        "quartz_bricks": building.stone_bricks(QUARTZ),
        "quartz_pillar": fluted(QUARTZ),
        "quartz_pillar_top": column_end(QUARTZ),
        "chiseled_quartz_block": frieze(QUARTZ, KEY),
        "chiseled_quartz_block_top": chiseled(QUARTZ),
        "coal_block": framed(strew(flat(COAL, 1), COAL, SHARDS, 10, 3), COAL),
        "redstone_block": strew(building.gem_block(around("b52420")), REDSTONE, ("4", "5"), 5, 2),
        "emerald_block": building.gem_block(EMERALD),
        "netherite_block": building.metal_block(around("463e42", 1.2)),
    }
