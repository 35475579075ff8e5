"""Leaves, saplings, grasses and mushrooms."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import plants
from ..meadow.brushes import SIZE, picture, strew
from ..meadow.palette import BIRCH_BARK, CANE, LEAF_GREY, MOSS, OAK_BARK, STEM
from ..scatter import scatter
from .brushes import mirrored
from .cutouts import dotted
from .palette import CRIMSON_GROWTH, WARPED_GROWTH, around
from .timber import BARKS

BLOSSOM = ramp("a85884 c8749c e094b6 eeaec8 f6c6d8 fde2ea")
COVERAGE = 0.8

ROUND_LEAVES = (".55. 5443 4432 .21.", "54.. 4443 .432 ..21", ".44 433 321")
LONG_LEAVES = ("55... 4543. .4432 ..321", "...54 .5443 4432. 321..", ".5. 443 432 .2.")
SMALL_LEAVES = ("544 .21", ".54 432", "54 32")
HANGING_LEAVES = (".5. 543 442 432 .1.", "54 43 32 .1")

GRASS_TIPS = """
    ......5.........
    ......5......5..
    .......5....5...
    ..5....4....5...
    ...5...4...44...
    ...5...44..4....
    ...44...4..4...5
    5...4.5.4..4..5.
    .5..4.5.4.44..4.
    .4..4.4.4.4..44.
    .44.4.4.4.4..4..
    ..4.4.4.4.43.4..
    ..4.434.3.43.4..
"""
GRASS_BASE = """
    ..4.434.3.43.4..
    ..43.34.3.3.44..
    ...3.34.3.3.43..
    5..3.3433.3.3..5
    .4.3.3.33.3.3.4.
    .4.333.3343.3.4.
    .44.33.3243.344.
    ..4.32.324.334..
    ..3.3243.3.323..
    4.333243.3.32.4.
    .4.32.32.3332.3.
    .33.2.3223322.3.
    ..3222322322.33.
    ..322222222232..
    ...22122122122..
    ...2111211211...
"""
FERN = """
    .......5........
    ......545.......
    .......4........
    .....55455......
    .5.....3.....5..
    .45.4443444.54..
    5.4....3....4.5.
    .443.33233.344..
    4..33..2..33..4.
    .333.33233.333..
    3...22.2.22...3.
    ..222.222.222...
    ......121.......
"""
FERN_BASE = """
    .....44344......
    .......3........
    ...444434444....
    ..4....3....4...
    .5..3333333..5..
    5.43...2...34.5.
    .44.3332333.44..
    4.33...2...33.4.
    .3.3.33233.3.3..
    44433..2..33444.
    ...32.222.23....
    .33322.2.22333..
    3....2.2.2....3.
    ..222212122222..
    .2....111.....2.
    ......111.......
"""
CONIFER = mirrored("......5 .....54 .....43 ....543 ...4321 .....43 ...5443 ..43321 ....443 ..54433 "
                   ".432211 ......d ......c ......c")
UMBRELLA = ("...54454...... .544434432.... ..2212.21.545. ....d....44332 ....d.....d21. .....d...dc... "
            ".54..dc.dc.... 4332..ddc..... .21dd.dc...... .....ddc...... ......dc...... .....ddcb.....")


def foliage(shades: Ramp, leaves: tuple[str, ...], seed: int) -> Canvas:
    """Lit leaves, with shaded ones added behind them until the crown is dense enough."""
    lit = strew(Canvas(SIZE), shades, leaves, 15, seed)
    tile = Canvas(SIZE).overlay(lit)
    for spot in scatter(SIZE, 64, seed + 1):
        if tile.covered().mean() >= COVERAGE:
            break
        tile.stamp("22. 221 .10", shades, at=spot).overlay(lit)
    return tile


def leaf_litter() -> Canvas:
    """Each quarter holds whole leaves, as the block shows from one to four of them."""
    tile = dotted(Canvas(SIZE), ((0, 0), (11, 4), (4, 8), (8, 12)), ".554 5443 432. 2...", LEAF_GREY)
    dotted(tile, ((4, 4), (8, 0), (0, 12), (12, 8)), "44.. 4332 .321 ..1.", LEAF_GREY)
    return dotted(tile, ((5, 1), (1, 5), (13, 1), (1, 9), (5, 13), (13, 13), (9, 9)), "43 .2", LEAF_GREY)


def tiles() -> dict[str, Canvas]:
    return {
        "jungle_leaves": foliage(LEAF_GREY, LONG_LEAVES, 3),
        "acacia_leaves": foliage(LEAF_GREY, SMALL_LEAVES, 5),
        "dark_oak_leaves": foliage(LEAF_GREY, ROUND_LEAVES, 7),
        "mangrove_leaves": foliage(LEAF_GREY, HANGING_LEAVES, 9),
        "cherry_leaves": foliage(BLOSSOM, ROUND_LEAVES, 11),
        "azalea_leaves": foliage(MOSS, ROUND_LEAVES, 13),
        "leaf_litter": leaf_litter(),
        "cherry_sapling": plants.sapling(BLOSSOM, BARKS["cherry"]),
        "pale_oak_sapling": plants.sapling(around("9aa494", 1.3), BARKS["pale_oak"]),
        "oak_sapling": plants.sapling(STEM, OAK_BARK),
        "birch_sapling": plants.sapling(CANE, BIRCH_BARK),
        "jungle_sapling": plants.sapling(around("3c8428", 1.4), BARKS["jungle"]),
        "dark_oak_sapling": plants.sapling(around("38662c", 1.3), BARKS["dark_oak"]),
        "spruce_sapling": picture(CONIFER, around("3a6644", 1.4), BARKS["spruce"]),
        "acacia_sapling": picture(UMBRELLA, around("7a902c", 1.3), BARKS["acacia"]),
        "short_grass": plants.tall_grass(),
        "tall_grass_top": picture(GRASS_TIPS, LEAF_GREY),
        "tall_grass_bottom": picture(GRASS_BASE, LEAF_GREY),
        "fern": picture(FERN, LEAF_GREY),
        "large_fern_top": picture(FERN, LEAF_GREY),
        "large_fern_bottom": picture(FERN_BASE, LEAF_GREY),
        "dead_bush": plants.dead_bush(),
        "sugar_cane": plants.sugar_cane(LEAF_GREY),
        "red_mushroom": plants.red_mushroom(),
        "brown_mushroom": plants.brown_mushroom(),
        "crimson_roots": picture(plants.TALL_GRASS, CRIMSON_GROWTH),
        "warped_roots": picture(plants.TALL_GRASS, WARPED_GROWTH),
    }
