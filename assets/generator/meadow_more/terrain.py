"""Natural rock, soil and ice."""

from ..canvas import Canvas
from ..color import CLEAR, Ramp, ramp
from ..meadow import ground, rock, wood
from ..meadow.brushes import GRID, SIZE, packed_stones, picture, strew
from ..meadow.palette import DIRT, GRAVEL, LAVA, MOSS, NETHERRACK, OAK, SAND, SNOW, SOUL_SAND
from ..scatter import scatter
from ..shapes import rim, shifted
from .brushes import flat, raised, speckled, sunken, transposed
from .palette import (AMETHYST, BLACKSTONE, CRIMSON_GROWTH, DEEPSLATE, END_STONE, MUD, PALE_MOSS, SOUL_FLAME,
                      TUFF, WARPED_GROWTH, around)
from .timber import GRAIN

IGNEOUS = {
    "granite": ramp("5f3c38 7a4e44 8f5e4f 9c6a58 ab7a66 c2957e"),
    "diorite": ramp("77757c 9a989b b6b4b3 c6c4c0 d5d3cd e8e6de"),
    "andesite": ramp("595a60 6e6f73 7f8082 898a8a 969693 a8a8a1"),
}
BASALT = ramp("27262f 36353e 45444c 515057 605f64 757376")
PATH = around("9c7f48", 0.8)
PODZOL = ramp("382618 4a321a 5c3f1e 6a4922 7e5828 977034")
MYCELIUM = ramp("4c4050 5c4f5e 6a5c6a 756673 847581 a0919b")

CRYSTALS = ("44. 452", "21 .2", ".4 42", "22. .12", "54", "2")
FLECKS = ("22 .2", "45", "2", "44 4.")
TUFTS = (".44. 4332 .22.", "54 32", "21", ".4 42")
SHARDS = ("...54. ..4432 .43321 .3221.", "..5. .442 4321 .11.", ".443 3321")
BUD = "..0.. .050. 05540 .040. ..0.."


def polished(shades: Ramp) -> Canvas:
    tile = speckled(shades, ("44", "22", "4. .4", "2", "444"), 17, seed=5)
    return raised(tile, shades)


def turf(shades: Ramp, seed: int) -> Canvas:
    return speckled(shades, TUFTS, 28, seed)


def nylium_side(shades: Ramp) -> Canvas:
    cap = Canvas(SIZE).stamp(ground.GRASS_FRINGE, shades)
    return rock.netherrack().paint(shifted(cap.covered(), 0, 1), NETHERRACK[0]).overlay(cap)


def farmland(shades: Ramp) -> Canvas:
    furrows = picture("".join(shade * SIZE + " " for shade in "4321" * 4), shades)
    return strew(furrows, shades, ("43", "32", "33", "4 2"), 22, seed=3)


def magma() -> Canvas:
    crust = around("5a241f")
    tile = flat(crust)
    for index, cell in enumerate(GRID.cells(scatter(SIZE, 7, seed=5))):
        tile.paint(rim(cell, 0, -1), crust[5]).paint(rim(cell, 1, 0), LAVA[1])
        tile.paint(rim(cell, 0, 1), LAVA[2 + index % 2])
    return tile


def solid_ice(code: str, seed: int) -> Canvas:
    streaks = ("....5 ...4. ..5.. .4... 4....", "..2 .2. 2..", "..44 .442 442.", ".5 4.")
    return speckled(around(code, 0.8), streaks, 14, seed)


def deepslate() -> Canvas:
    return strew(picture(rock.STRATA, DEEPSLATE), DEEPSLATE, ("5444. .1011", "44 11"), 8, 2)


def blackstone() -> Canvas:
    return speckled(BLACKSTONE, ("5444. 33321 .110.", "44 10", ".54 211"), 17, 5)


def crying_obsidian() -> Canvas:
    return strew(rock.obsidian(), ramp("4a1a96 7a24d4 b260f4"), ("2 1 1 0", "21 0."), 7, 3)


def sculk() -> Canvas:
    return strew(turf(around("10262f"), 2), SOUL_FLAME, (".0. 031 .0.", "1", "2 0"), 9, 6)


def amethyst_block() -> Canvas:
    return strew(flat(AMETHYST, 2), AMETHYST, SHARDS, 15, 4)


def suspicious(tile: Canvas, shades: Ramp, brushed: int) -> Canvas:
    """Pitted ground. Brushing widens a hollow in the middle."""
    strew(tile, shades, ("01 15", "1 5", "10 .5"), 9, seed=4)
    reach = 1.5 + 1.1 * brushed
    hollow = GRID.oval(7, 7, reach + 0.6, reach) | GRID.oval(9.5, 9, reach, reach - 0.3)
    floor = speckled((shades[0], shades[1], shades[2], shades[1]), ("22", "0", "2 0"), 26, seed=2)
    tile.paint(shifted(hollow, 0, 1), shades[5]).overlay(floor.paint(~hollow, CLEAR))
    return tile.paint(rim(hollow, 0, -1) | rim(hollow, -1, 0), shades[0])


def tiles() -> dict[str, Canvas]:
    drawn = {
        "calcite": speckled(around("dedcd4", 0.7), ("..22 22..", "554", "44. .55", "2. .2"), 20, 3),
        "tuff": speckled(TUFF, (".44 421", "21", "5", "44. .22", "1 4"), 28, 8),
        "dripstone_block": transposed(picture(rock.STRATA, around("8a6d5b"))),
        "deepslate": deepslate(),
        "deepslate_top": speckled(DEEPSLATE, TUFTS, 20, 6),
        "cobbled_deepslate": packed_stones(scatter(SIZE, 10, seed=2), DEEPSLATE, stretch=1.4),
        "dirt": ground.dirt(),
        "coarse_dirt": strew(strew(ground.dirt(), DIRT, ("10", "1 1"), 14, 5), GRAVEL, ("43 10", "2"), 11, 7),
        "mud": ground.clay(MUD),
        "packed_mud": strew(ground.clay(around("8f6c4e", 0.8)), OAK, ("33", "3. .2", ".3 2."), 9, 3),
        "rooted_dirt": strew(ground.dirt(), OAK, ("5... .55. .0.4 ...4", "..5 55. 0.4", "5. 5. 05"), 7, 8),
        "podzol_top": speckled(PODZOL, ("5.. .4. ..1", "44 11", "..5 .4. 1..", "21"), 30, 4),
        "podzol_side": ground.capped_dirt(ground.SNOW_CAP, PODZOL),
        "mycelium_top": turf(MYCELIUM, 5),
        "mycelium_side": ground.capped_dirt(ground.GRASS_FRINGE, MYCELIUM),
        "dirt_path_top": speckled(PATH, ("444", "22", "54 22", ".44 22."), 22, 7),
        "dirt_path_side": ground.capped_dirt(ground.SNOW_CAP, PATH),
        "farmland": farmland(around("674429")),
        "farmland_moist": farmland(around("3e281c", 1.1)),
        "moss_block": turf(MOSS, 9),
        "pale_moss_block": turf(PALE_MOSS, 4),
        "powder_snow": speckled(SNOW, (".5. 545 .2.", "2", "5 2", "1"), 30, 2),
        "red_sand": ground.sand(around("c06c2e", 0.6)),
        "packed_ice": solid_ice("98bbec", 2),
        "blue_ice": solid_ice("6fa2ee", 6),
        "crying_obsidian": crying_obsidian(),
        "amethyst_block": amethyst_block(),
        "budding_amethyst": strew(amethyst_block(), AMETHYST, (BUD,), 4, 2),
        "sculk": sculk(),
        "soul_soil": picture(rock.STRATA, SOUL_SAND),
        "end_stone": speckled(END_STONE, (".11. 1224 .55.", "22 .4", "44", "12 25"), 17, 3),
        "magma": magma(),
        "basalt_side": wood.bark(BASALT),
        "basalt_top": packed_stones(scatter(SIZE, 6, seed=4), BASALT),
        "smooth_basalt": speckled(BASALT, (".444. 4...2 .222.", "44 .2", "22"), 14, 3),
        "polished_basalt_side": picture(GRAIN, BASALT).overlay(picture("5...1......5...1 " * SIZE, BASALT)),
        "polished_basalt_top": raised(sunken(polished(BASALT), BASALT, 3), BASALT, 6),
        "blackstone": blackstone(),
        "blackstone_top": speckled(BLACKSTONE, TUFTS, 24, 1),
        "netherrack": rock.netherrack(),
    }
    for seed, (name, shades) in enumerate(IGNEOUS.items()):
        drawn[name] = speckled(shades, CRYSTALS, 38, seed)
        drawn[f"polished_{name}"] = raised(strew(polished(shades), shades, FLECKS, 12, seed), shades)
    for name, shades in (("crimson", CRIMSON_GROWTH), ("warped", WARPED_GROWTH)):
        drawn[f"{name}_nylium"] = turf(shades, 3)
        drawn[f"{name}_nylium_side"] = nylium_side(shades)
    for brushed in range(4):
        drawn[f"suspicious_sand_{brushed}"] = suspicious(ground.sand(SAND), around("d8bf88"), brushed)
        drawn[f"suspicious_gravel_{brushed}"] = suspicious(ground.gravel(), around("7c7370", 1.3), brushed)
    return drawn
