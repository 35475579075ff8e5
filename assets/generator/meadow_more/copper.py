"""The copper blocks, each in four stages of oxidation."""

from itertools import product

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import building
from ..meadow.brushes import SIZE, strew
from ..meadow.palette import DARK_IRON, REDSTONE
from .brushes import courses, crossings, fourfold, laid, mirrored, raised
from .joinery import Set, blank, hatch, hung, named, panel
from .palette import COPPER, around

# By prefix: the metal, the patches on it, and their number.
STAGES = {
    "": (COPPER, COPPER, 0),
    "exposed_": (around("a47e68"), around("8a977c"), 7),
    "weathered_": (around("6f9c74"), around("97876a"), 8),
    "oxidized_": (around("55a587"), around("66b699"), 6),
}
PATCHES = (".33. 3432 .2..", "33 .2", "3 2")

UNLIT = ramp("2a1c20 3a2626 4a302c 583a32 68463a 7a5646")
# A bulb dims as it oxidizes.
GLOWS = (ramp("c87428 f0a43c fcc858 ffe288 fff2b8 fffdec"), ramp("b86828 e09838 f4b84c fcd270 ffe69c fff6cc"),
         ramp("9c5824 c88030 e0a040 f0bc58 fad478 ffe8a4"), ramp("7c4820 a4682a c08434 d49c44 e6b458 f4d07c"))
SKYLIGHT = fourfold("..111 .1__4 1___4 1___4 14445")
DIAMOND_BOSS = mirrored("....5 ...54 ..540 .5401 54015 34514 .3451 ..345 ...34 ....3")


def with_patina(tile: Canvas, stage: str) -> Canvas:
    """Recolours the metal shade for shade, so that relief and holes show through the patches."""
    metal, patina, count = STAGES[stage]
    patches = strew(Canvas(SIZE), patina, PATCHES, count, seed=6).covered()
    for bare, stained in zip(metal, patina):
        tile.paint(patches & (tile.pixels == bare).all(axis=2), stained)
    return tile


def chiseled(metal: Ramp) -> Canvas:
    tile = hatch(metal).rect(2, 2, 12, 12, metal[1]).bevel(2, 2, 12, 12, metal[0], metal[5])
    return tile.stamp(DIAMOND_BOSS, metal, at=(3, 3))


def grate(metal: Ramp) -> Canvas:
    tile = Canvas(SIZE)
    for spot in crossings(0, 4, 8, 12):
        tile.stamp("3221 2__4 2__4 3445", metal, at=spot)
    return raised(tile, metal)


def bulb(metal: Ramp, glass: Ramp, powered: bool) -> Canvas:
    tile = hatch(metal).bevel(2, 2, 12, 12, metal[0], metal[5])
    tile.stamp(fourfold("0111c 1233c 1344c 1345d cccdd"), glass, metal, at=(3, 3))
    return tile.stamp(".11. 1541 1431 .11.", REDSTONE, at=(6, 6)) if powered else tile


def doors(metal: Ramp) -> Set:
    top = blank(metal).stamp(SKYLIGHT, metal, at=(3, 3))
    bottom = panel(blank(metal), metal, 3, 4, 10, 9)
    bottom.stamp("222222 555555 ...... 222222 555555", metal, at=(5, 6))
    trapdoor = hatch(metal).stamp(SKYLIGHT, metal, at=(3, 3))
    for tile, spot in product((top, trapdoor), crossings(2, 12)):
        tile.stamp("53 31", metal, at=spot)
    return hung((top, bottom, trapdoor), metal, DARK_IRON)


def tiles() -> dict[str, Canvas]:
    drawn = {}
    for (stage, (metal, patina, count)), glow in zip(STAGES.items(), GLOWS):
        block = strew(building.metal_block(metal), patina, PATCHES, count, seed=6)
        drawn[f"{stage}copper" if stage else "copper_block"] = block
        worked = {
            "cut_copper": laid(courses(8, 8, 0), metal, (3, 4, 4, 3)),
            "chiseled_copper": chiseled(metal),
            "copper_grate": grate(metal),
            "copper_bulb": bulb(metal, UNLIT, powered=False),
            "copper_bulb_powered": bulb(metal, UNLIT, powered=True),
            "copper_bulb_lit": bulb(metal, glow, powered=False),
            "copper_bulb_lit_powered": bulb(metal, glow, powered=True),
            **named("copper", doors(metal)),
        }
        drawn.update({stage + name: with_patina(tile, stage) for name, tile in worked.items()})
    return drawn
