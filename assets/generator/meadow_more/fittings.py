"""Rails, chains, bars and other thin things that people put up."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import fixtures
from ..meadow.brushes import GRID, SIZE, picture
from ..meadow.palette import DARK_IRON, DARK_WOOD, GOLD, IRON, REDSTONE
from ..shapes import grown, rim
from .brushes import pinwheel
from .circuitry import POWERED
from .cutouts import recolored
from .materials import PATINAS
from .palette import translucent

# Each kind's metal, and what lies between the rails.
WIRED_RAILS = {
    "powered_rail": (GOLD, "32 43 32 21 " * 4),
    "detector_rail": (IRON, "eeeeed eccccb ec43cb ec32cb eccccb dbbbbb"),
    "activator_rail": (IRON, "2....2 3....3 2....2 1....1 " * 4),
}


def chain(metal: Ramp) -> Canvas:
    tile = Canvas(SIZE)
    for y in (0, 8):
        for x, drop in ((0, 0), (3, 4)):
            tile.stamp("543 4.2 4.2 4.2 321 .4. .3. .2.", metal, at=(x, y + drop))
    return tile


def rail_corner() -> Canvas:
    """Quarter circles round the bottom right corner, which meet the straight rails at both edges."""
    tile = Canvas(SIZE)
    for ends in (((1, 12), (14, 15)), ((5, 5), (14, 14)), ((12, 1), (15, 14))):
        sleeper = GRID.line(2, *ends)
        tile.paint(sleeper, DARK_WOOD[4]).paint(rim(sleeper, 0, 1), DARK_WOOD[2])
    squared = (SIZE - GRID.x) ** 2 + (SIZE - GRID.y) ** 2
    for radius, shade in ((13, 4), (12, 1), (3, 4), (2, 1)):
        tile.paint((squared <= (radius + 1) ** 2) & (squared > radius ** 2), IRON[shade])
    return tile


def wired_rail(metal: Ramp, middle: str, is_on: bool) -> Canvas:
    tile = fixtures.rail().overlay(picture("41........41 " * SIZE, metal))
    rows = middle.split()
    corner = ((SIZE - len(rows[0])) // 2, (SIZE - len(rows)) // 2)
    if not is_on:
        return tile.stamp(middle, REDSTONE, IRON, at=corner)
    wiring = Canvas(SIZE).stamp(middle, (*POWERED[2:], POWERED[5]), POWERED, at=corner)
    return tile.paint(grown(wiring.covered()), POWERED[2]).overlay(wiring)


def portal() -> Canvas:
    shades = translucent(ramp("38108a 4c14ac 641ccc 7e2ee0 a458f0 d29cff"), 165, 165, 170, 175, 185, 190)
    return pinwheel("11223321 12344432 23421243 34211134 34123224 24124533 13213442 12322345", shades)


def tiles() -> dict[str, Canvas]:
    drawn = {
        "ladder": fixtures.ladder(),
        "iron_bars": fixtures.iron_bars(),
        "cobweb": fixtures.web(),
        "chain": chain(DARK_IRON),
        "iron_chain": chain(DARK_IRON),
        "rail": fixtures.rail(),
        "rail_corner": rail_corner(),
        "nether_portal": portal(),
    }
    for name, (metal, middle) in WIRED_RAILS.items():
        drawn[name] = wired_rail(metal, middle, is_on=False)
        drawn[f"{name}_on"] = wired_rail(metal, middle, is_on=True)
    for stage, metal in PATINAS.items():
        drawn[f"{stage}copper_chain"] = chain(metal)
        drawn[f"{stage}copper_bars"] = recolored(fixtures.iron_bars(), (*DARK_IRON, *IRON), (*metal, *metal))
    return drawn
