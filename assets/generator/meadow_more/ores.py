"""Ores in stone, deepslate and the Nether's rocks, and blocks of raw metal."""

from itertools import cycle

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import rock
from ..meadow.brushes import SIZE, packed_stones, picture, strew
from ..meadow.palette import COAL, DIAMOND, GOLD, LAPIS, NETHERRACK, RAW_IRON, REDSTONE
from ..scatter import scatter
from .brushes import fourfold
from .palette import COPPER, DEEPSLATE, EMERALD, QUARTZ, around
from .terrain import blackstone, deepslate

DEBRIS = ramp("2c1a1c 432825 583630 6a453b 80594c 9d7a68")
# Darker than meadow's coal, with a brighter glint: that one is lost on deepslate.
ANTHRACITE = (*ramp("08070c 0c0b11 100f16 15141c"), COAL[2], DEEPSLATE[5])

DEEPSLATE_ORES = {
    "coal": (ANTHRACITE, rock.SEAMS),
    "iron": (RAW_IRON, rock.NUGGETS),
    "gold": (GOLD, rock.NUGGETS),
    "diamond": (DIAMOND, rock.CRYSTALS),
    "emerald": (EMERALD, rock.CRYSTALS),
    "redstone": (REDSTONE, rock.FLECKS),
    "lapis": ((*LAPIS[1:], LAPIS[5]), rock.SEAMS),
}

PLATES = """
    3322104554433344
    2211043333322333
    1100332222211222
    0455100111100011
    4333455410004554
    3223333345544333
    2112222333333222
    0001111222221110
    5441000011110045
    3334554000004433
    2233333455410322
    1122223333321011
    0011112222110000
    4400001111004554
    3354410000443333
    3333321044333223
"""


def with_lumps(tile: Canvas, host: Ramp, shades: Ramp, lumps: tuple[str, ...]) -> Canvas:
    for spot, lump in zip(rock.ORE_SPOTS, cycle(lumps)):
        tile.stamp(lump, shades, host, at=spot)
    return tile


def tarnished(tile: Canvas) -> Canvas:
    return strew(tile, around("55ab8c"), ("43", "3 1"), 5, 3)


def raw_block(shades: Ramp, seed: int) -> Canvas:
    return strew(packed_stones(scatter(SIZE, 8, seed), shades), shades, ("54 4.", "2"), 8, seed)


def tiles() -> dict[str, Canvas]:
    gilding = ("43.. .232 ...b", ".4 32 b.", "4.. 342 b.b")
    splinters = ("..54 542b 1b..", "5. 42 b1")
    coil = fourfold("21122112 14455444 14333223 24310011 24304554 15204332 14215300 24314304")
    drawn = {
        "copper_ore": tarnished(rock.ore(COPPER, rock.NUGGETS)),
        "deepslate_copper_ore": tarnished(with_lumps(deepslate(), DEEPSLATE, COPPER, rock.NUGGETS)),
        "emerald_ore": rock.ore(EMERALD, rock.CRYSTALS),
        "nether_quartz_ore": with_lumps(rock.netherrack(), NETHERRACK, QUARTZ, splinters),
        "nether_gold_ore": with_lumps(rock.netherrack(), NETHERRACK, GOLD, rock.FLECKS),
        "gilded_blackstone": with_lumps(blackstone(), COAL, GOLD, gilding),
        "ancient_debris_side": picture(PLATES, DEBRIS),
        "ancient_debris_top": picture(coil, DEBRIS),
        "raw_iron_block": raw_block(around("b8906e", 1.1), 3),
        "raw_gold_block": raw_block(GOLD, 9),
        "raw_copper_block": tarnished(raw_block(COPPER, 5)),
    }
    for name, (shades, lumps) in DEEPSLATE_ORES.items():
        drawn[f"deepslate_{name}_ore"] = with_lumps(deepslate(), DEEPSLATE, shades, lumps)
    return drawn
