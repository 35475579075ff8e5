"""Bushes, azaleas, bamboo, fungi and chorus."""

from ..canvas import Canvas
from ..color import CLEAR, Ramp, ramp
from ..meadow import plants
from ..meadow.brushes import GRID, SIZE, packed_stones, picture, strew
from ..meadow.palette import CANE, FLAME, GOLD, LEAF_GREY, MOSS, OAK, OAK_BARK, STEM
from ..scatter import scatter
from .brushes import flat, fourfold
from .cutouts import cropped, dotted, placed, reflected
from .materials import BOARDS
from .palette import CRIMSON_GROWTH, WARPED_GROWTH, around

AZALEA_PINK = ramp("7c3484 a04aa4 c066c0 d684d4 e8a8e4 f8d4f2")
CHORUS = ramp("2e1838 452452 5a3268 6e427c 865896 a67cb2")
DRY_GRASS = around("c8aa6c", 1.2)
FIREFLY = ramp("d8b83c f8e878 fffcd0")

BUSH = """
    ......54........
    ...54.443.54....
    ..5443432.443...
    ..44325432432.5.
    .54324443254.443
    5443243322443432
    .43254322543232.
    54324432443254..
    4432332233224432
    .22123212221321.
    ...1121112111...
    ......1.11......
"""
AZALEA_TRUNK = """
    ..3....32....3..
    ..33...32...32..
    ...32..32..32...
    ....32.32.32....
    .....323232.....
    ......3322......
    .......32.......
    .......32.......
    ......3321......
"""
DRY_TUFT = """
    .....5...... ..5..4...5.. ..4..4..4... 5..4.3..4..5 .4.3.34.3.4. ..33.3.33.3. ...3232323.. ....2212....
"""
CRIMSON_FUNGUS = """
    ....54.... ...4e32... ...4332... ..4433d2.. .4e433221. 4433332e10 31.1110.10 2...CB...1 ....DC....
    ....DC.... ...DDCB...
"""
WARPED_FUNGUS = """
    ...445543... .44e44433d2. 4443333e3221 31.111110.10 .....CB..... ....EDCB.... .....DC..... .....DC.....
    ....DDCB....
"""
POTTED_ROOTS = """
    ...5.... ...4..5. 5..4..4. 4..34.4. 4.43.43. .3.3.3.. .3.3.3.4 .33233.3 ..32323. ..2222.. ...21...
    ...21...
"""
BAMBOO_SPRAY = "..44555 .444433 33322.. 23444.. .233344 3..2223 23....."
BAMBOO_SHOOT = "...5.. ..54.. ..43.. ..432. .e43c. .ee3c. .dedc. .ddcb. eddcdc deecdb ddedcb cddccb"


def azalea_crown(blossoms: tuple[tuple[int, int], ...]) -> Canvas:
    tile = strew(flat(MOSS, 2), MOSS, ("11", "1 1"), 14, 2)
    strew(tile, MOSS, (".55. 5443 .32.", "54. 443 .32", ".44 433"), 20, 13)
    return dotted(tile, blossoms, ".4. 4e3 .2.", AZALEA_PINK, GOLD)


def azalea(prefix: str, blossoms: tuple[tuple[int, int], ...]) -> dict[str, Canvas]:
    def skirt(depth: int, crests: int) -> Canvas:
        return azalea_crown(blossoms).paint(GRID.below_wave(depth, 1.2, crests) & (GRID.y > 6), CLEAR)

    potted = f"potted_{prefix}azalea_bush"
    trunk = picture("3.32.3 .3322. ..32.. ..32.. ..32.. ..21..", OAK_BARK[1:])
    return {
        f"{prefix}azalea_top": azalea_crown(blossoms),
        f"{prefix}azalea_side": cropped(skirt(10, 4), (0, 0, SIZE, 11)),
        f"{potted}_top": cropped(azalea_crown(blossoms), (4, 4, 8, 8)),
        f"{potted}_side": cropped(skirt(12, 4), (4, 5, 8, 8)),
        f"{potted}_plant": trunk.overlay(cropped(azalea_crown(blossoms), (4, 5, 8, 5))),
    }


def firefly_bush() -> dict[str, Canvas]:
    tile = picture(plants.TALL_GRASS, around("56622e", 1.3))
    dotted(tile, ((6, 1), (12, 2), (2, 3), (14, 5), (0, 7)), "4 3 2", OAK)
    lights = dotted(Canvas(SIZE), ((3, 0), (9, 3), (4, 8), (11, 9)), "21 10", FIREFLY)
    return {"firefly_bush": tile, "firefly_bush_emissive": lights}


def bamboo_stalk() -> Canvas:
    """Four stalks side by side, and at the right their two cut ends."""
    shades = around("6a9a2c")
    tile = picture("4324324324324323 " * SIZE, shades)
    for y in (3, 11):
        tile.rect(0, y, SIZE, 1, CANE[5]).rect(0, y + 1, SIZE, 1, CANE[0])
    return dotted(tile, ((13, 0), (13, 4)), "443 4f2 322", shades, CANE)


def bamboo_leaves(right: tuple[int, ...], left: tuple[int, ...], spray: str) -> Canvas:
    """Sprays at these heights on each side of the stalk."""
    def side(heights: tuple[int, ...]) -> Canvas:
        return dotted(Canvas(SIZE), [(9, y) for y in heights], spray, STEM)

    return side(right).overlay(reflected(side(left)))


def bamboo() -> dict[str, Canvas]:
    return {
        "bamboo_stalk": bamboo_stalk(),
        "bamboo_stage0": picture(BAMBOO_SHOOT, CANE, OAK),
        "bamboo_singleleaf": placed("554... .4443. ..3332 .....2", STEM, at=(1, 1)),
        "bamboo_small_leaves": bamboo_leaves((1, 9), (5, 12), "..4555 .4443. 3332.. 2....."),
        "bamboo_large_leaves": bamboo_leaves((0, 8), (2, 9), BAMBOO_SPRAY),
    }


def chorus() -> dict[str, Canvas]:
    def stem() -> Canvas:
        return packed_stones(scatter(SIZE, 8, seed=5), CHORUS)

    def flower(petals: Ramp, heart: Ramp) -> Canvas:
        art = fourfold("...344 .34455 .45434 34432c 4532ce 454cef")
        return stem().stamp(art, petals, heart, at=(2, 2))

    return {"chorus_plant": stem(), "chorus_flower": flower(around("d8c0e4"), AZALEA_PINK),
            "chorus_flower_dead": flower(around("6c5468"), OAK_BARK)}


def tiles() -> dict[str, Canvas]:
    sprouts = "..5.......5... 5.4...5...4..5 4.4.5.4.5.3..4 3.3.4.3.4.3.3. .22.2.22.22.2."
    trunk = picture(AZALEA_TRUNK, OAK_BARK[1:])
    return {
        **firefly_bush(), **bamboo(), **chorus(),
        **azalea("", ()),
        **azalea("flowering_", ((1, 1), (8, 0), (5, 5), (12, 4), (9, 8), (1, 7), (5, 12), (12, 12))),
        "azalea_plant": trunk.overlay(cropped(azalea_crown(()), (0, 0, SIZE, 7))),
        "bush": picture(BUSH, LEAF_GREY),
        "short_dry_grass": picture(DRY_TUFT, DRY_GRASS),
        "tall_dry_grass": picture(plants.TALL_GRASS, DRY_GRASS),
        "crimson_fungus": picture(CRIMSON_FUNGUS, CRIMSON_GROWTH, FLAME, BOARDS["crimson"][1:]),
        "warped_fungus": picture(WARPED_FUNGUS, WARPED_GROWTH, FLAME, CHORUS[1:]),
        "crimson_roots_pot": picture(POTTED_ROOTS, CRIMSON_GROWTH),
        "warped_roots_pot": picture(POTTED_ROOTS, WARPED_GROWTH),
        "nether_sprouts": picture(sprouts, WARPED_GROWTH),
    }
