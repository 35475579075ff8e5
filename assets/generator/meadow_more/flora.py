"""Leaves, saplings, grasses, vines and crops."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import plants
from ..meadow.brushes import GRID, SIZE, emboss, picture, strew
from ..meadow.palette import BIRCH_BARK, CANE, GOLD, LEAF_GREY, MOSS, OAK, OAK_BARK, PUMPKIN, RED, STEM
from ..scatter import scatter
from .brushes import mirrored
from .palette import AMETHYST, CRIMSON_GROWTH, STRAW, WARPED_GROWTH, around
from .timber import BARKS

BLOSSOM = ramp("a85884 c8749c e094b6 eeaec8 f6c6d8 fde2ea")
SEAWEED = around("4a8a34", 1.3)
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
BUSH = ("....54..54.... ..5443.4432... .544de43324.4. .433cb32de432. 54432443cb3432 4de34332243321 "
        "3cb3224de3de2. .232443cb2cb1. ..1232212211.. ....1.11.1....")
CLUSTER = (".......5...... ......542..... ......542..... ..5...542..... .542..432...5. .542..432..542 "
           "..432.432.542. ..432.431.432. 5..424321432.5 42.32432132.42 .3213221121321")
CORAL = ("...5....5..... ...43..54..5.. 5..43..43.54.. 43.432.43.43.5 43..32432.3243 .32.3243.32.32 "
         "..32233223232. ...22322222... .....2211..... ......21......")


def foliage(shades: Ramp, leaves: tuple[str, ...], seed: int) -> Canvas:
    """Lit leaves, with shaded ones added behind them until the crown is dense enough."""
    lit = strew(Canvas(SIZE), shades, leaves, 15, seed)
    tile = Canvas(SIZE).overlay(lit)
    for spot in scatter(SIZE, 64, seed + 1):
        if tile.covered().mean() >= COVERAGE:
            break
        tile.stamp("22. 221 .10", shades, at=spot).overlay(lit)
    return tile


def row_of(art: str, *ramps: Ramp) -> Canvas:
    """Three plants side by side. The middle one is a pixel shorter."""
    tile, rows = Canvas(SIZE), art.split()
    for x, plant in ((0, rows), (11, rows), (5, rows[:-2] + rows[-1:])):
        tile.stamp(" ".join(plant), *ramps, at=(x, SIZE - len(plant)))
    return tile


def creeper(shades: Ramp) -> Canvas:
    return picture("...32... .4.32... 5432.... .232..4. ..32.543 ...3232. ...32... ....32.. " * 2, shades)


def vine() -> Canvas:
    tile = picture("..1....1.....1.. " * 4 + "...1....1...1... " * 4 + "..1.....1....1.. " * 8, LEAF_GREY)
    return strew(tile, LEAF_GREY, ("54. 432 .2.", ".44 432 .1.", "43 .2"), 17, 3)


def lily_pad() -> Canvas:
    tile = Canvas(SIZE)
    emboss(tile, GRID.disc(8, 8, 7.3) & ~GRID.polygon((8, 8), (16, 11), (12, 16)), LEAF_GREY)
    for end in ((3, 5), (8, 2.5), (13, 5), (3, 11), (7.5, 13)):
        tile.paint(GRID.line(1, (7.5, 7.5), end), LEAF_GREY[4])
    return tile


def bamboo() -> Canvas:
    tile = picture("4324324324324323 " * SIZE, around("6a9a2c"))
    for y in (3, 11):
        tile.rect(0, y, SIZE, 1, CANE[5]).rect(0, y + 1, SIZE, 1, CANE[0])
    return tile


def cave_vines() -> Canvas:
    tile = creeper(MOSS)
    for spot in ((4, 5), (9, 11)):
        tile.stamp(".4. 453 .2.", GOLD, at=spot)
    return tile


def tiles() -> dict[str, Canvas]:
    wheat = "..5.. .454. .343. .454. .343. ..3.4 4.2.3 3.23. .32.. ..2.3 3.22. .22.. ..1.. .21.. ..1.."
    return {
        "jungle_leaves": foliage(LEAF_GREY, LONG_LEAVES, 3),
        "acacia_leaves": foliage(LEAF_GREY, SMALL_LEAVES, 5),
        "dark_oak_leaves": foliage(LEAF_GREY, ROUND_LEAVES, 7),
        "mangrove_leaves": foliage(LEAF_GREY, HANGING_LEAVES, 9),
        "cherry_leaves": foliage(BLOSSOM, ROUND_LEAVES, 11),
        "azalea_leaves": foliage(MOSS, ROUND_LEAVES, 13),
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
        "weeping_vines": creeper(CRIMSON_GROWTH),
        "twisting_vines": creeper(WARPED_GROWTH),
        "cave_vines": cave_vines(),
        "kelp": creeper(around("62882c", 1.3)),
        "seagrass": picture(plants.TALL_GRASS, SEAWEED),
        "tube_coral": picture(CORAL, around("3a5ed0", 1.4)),
        "amethyst_cluster": picture(CLUSTER, AMETHYST),
        "sweet_berry_bush_stage3": picture(BUSH, around("38683e", 1.4), RED),
        "bamboo_stalk": bamboo(),
        "wheat_stage7": row_of(wheat, STRAW),
        "carrots_stage3": row_of("..5.. 5.4.5 .444. 4.3.4 .333. ..2.. ..2.. .edc. .dcb.", STEM, PUMPKIN),
        "potatoes_stage3": row_of("..F.. .454. 44343 .232. 43.43 .322. ..1.. .fed. .edc.", STEM, OAK, GOLD),
        "beetroots_stage3": row_of(".5.4. 44.43 43c32 .3b2. ..b.. .edc. .dcb.", STEM, around("962a44", 1.3)),
        "nether_wart_stage2": row_of(".554. 54432 43321 .111. ..2.. 4.2.. 32143 ..12. ..1..", CRIMSON_GROWTH),
        "vine": vine(),
        "glow_lichen": strew(Canvas(SIZE), ramp("3e5c54 527468 6c907e 86ac94 aed0a8 e4f4c0"),
                             (".33. 3452 .21.", "43 2.", ".3. 352 .2."), 13, 4),
        "lily_pad": lily_pad(),
    }
