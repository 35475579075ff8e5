"""Doors and trapdoors. Each wood has a design of its own, which its trapdoor repeats."""

from ..canvas import Canvas
from ..color import Ramp
from ..meadow import furniture
from ..meadow.brushes import SIZE, picture
from ..meadow.palette import CREAM, DARK_IRON, GOLD, IRON, OAK
from .brushes import flat, fourfold, mirrored, raised, sunken
from .palette import CRIMSON_GROWTH, DRY_BAMBOO, WARPED_GROWTH, WOODS
from .timber import GRAIN

# The top half of a door, its bottom half, and the trapdoor.
Set = tuple[Canvas, Canvas, Canvas]

STRAP = "4444444444444. 35233523352331 1111111111111."
ARCH = mirrored("...11 .11_4 .1__4 1___4 1___4 44444 1___4 1___4 55555")
PORTHOLE = fourfold("...11 .11_4 .1__4 1___4 14444")
LATTICE = fourfold("11111 1_4__ 14_4_ 1__4_ 1___4")
TENDRIL = "..d....... .ded...d.. ..c...ded. ..cd...c.. ...cd.dc.. ....cdc... .d...c.... ded.dc.... .ccdc....."
HEART = mirrored(".111. 1___1 1____ 1____ 5____ .5___ ..5__ ...5_ ....5")
LOZENGE = mirrored("..1 .1_ 1__ 5__ .5_ ..5")
CHEVRON = mirrored("....1 ..115 1155. 55...")


def blank(shades: Ramp) -> Canvas:
    return picture("5433333333333321 " * SIZE, shades)


def hatch(shades: Ramp) -> Canvas:
    tile = flat(shades).bevel(0, 0, SIZE, SIZE, shades[5], shades[0])
    return tile.bevel(1, 1, 14, 14, shades[4], shades[2])


def panel(tile: Canvas, shades: Ramp, x: int, y: int, width: int, height: int) -> Canvas:
    tile.rect(x, y, width, height, shades[4]).bevel(x, y, width, height, shades[0], shades[5])
    return tile.rect(x + 1, y + 1, width - 2, 1, shades[2]).rect(x + 1, y + 1, 1, height - 2, shades[2])


def hung(parts: Set, shades: Ramp, handle: Ramp) -> Set:
    """Adds the edges, hinges and handle."""
    top, bottom, trapdoor = parts
    top.rect(0, 0, 15, 1, shades[5]).stamp("43 21", DARK_IRON, at=(0, 2))
    bottom.rect(0, 15, SIZE, 1, shades[1]).stamp("43 21", DARK_IRON, at=(0, 12))
    bottom.stamp("54 31", handle, at=(12, 0))
    trapdoor.stamp("42 31", DARK_IRON, at=(3, 0)).stamp("42 31", DARK_IRON, at=(11, 0))
    return parts


def strapped(shades: Ramp) -> Set:
    top, bottom, trapdoor = (picture("5331433143314331 " * SIZE, shades) for _ in range(3))
    raised(trapdoor, shades).stamp(STRAP, DARK_IRON, at=(1, 3)).stamp(STRAP, DARK_IRON, at=(1, 10))
    return top.stamp(STRAP, DARK_IRON, at=(0, 3)), bottom.stamp(STRAP, DARK_IRON, at=(0, 10)), trapdoor


def papered(shades: Ramp) -> Set:
    top, bottom, trapdoor = blank(shades), blank(shades), hatch(shades)
    for x in (2, 9):
        for tile in (top, trapdoor):
            for y in (2, 9):
                tile.stamp("1111. 1eee5 1eff5 1eff5 .5555", shades, CREAM, at=(x, y))
        panel(bottom, shades, x, 4, 5, 10)
    return top, bottom, trapdoor


def arched(shades: Ramp) -> Set:
    top = furniture.door_leaf(shades).rect(2, 1, 12, 12, shades[3]).stamp(ARCH, shades, at=(3, 3))
    bottom = panel(panel(blank(shades), shades, 3, 3, 10, 5), shades, 3, 9, 10, 5)
    return top, bottom, hatch(shades).stamp(PORTHOLE, shades, at=(3, 3))


def slotted(shades: Ramp) -> Set:
    top, bottom, trapdoor = blank(shades), blank(shades), hatch(shades)
    for x in (2, 6, 10):
        for tile, y, length in ((top, 2, 10), (bottom, 4, 7), (trapdoor, 3, 8)):
            tile.stamp("111. " + "1__5 " * length + ".555", shades, at=(x, y))
    return top, bottom, trapdoor


def panelled(shades: Ramp) -> Set:
    top, bottom, trapdoor = blank(shades), blank(shades), hatch(shades)
    panels = ((top, 2, 5), (top, 8, 7), (bottom, 3, 11), (trapdoor, 2, 5), (trapdoor, 9, 5))
    for x in (2, 9):
        for tile, y, height in panels:
            panel(tile, shades, x, y, 5, height)
    return top, bottom, trapdoor


def overgrown(shades: Ramp, growth: Ramp) -> Set:
    top, bottom = (picture(GRAIN, shades).stamp("54............21 " * SIZE, shades) for _ in range(2))
    for tile, y in ((top, 3), (bottom, 4)):
        tile.bevel(2, y - 1, 12, 11, shades[0], shades[5]).stamp(TENDRIL, shades, growth[1:], at=(3, y))
    return top, bottom, hatch(shades).stamp(LATTICE, shades, at=(3, 3))


def pierced(shades: Ramp) -> Set:
    top, bottom = blank(shades).stamp(HEART, shades, at=(3, 3)), blank(shades)
    for x in (3, 7, 11):
        bottom.stamp(".1 " + "15 " * 8 + "5.", shades, at=(x, 4))
    return top, bottom, hatch(shades).stamp(HEART, shades, at=(3, 3))


def herringbone(shades: Ramp) -> Set:
    top, bottom, trapdoor = blank(shades), blank(shades), hatch(shades)
    for tile, y in ((top, 10), (top, 13), (bottom, 3), (bottom, 6), (bottom, 9)):
        tile.stamp(CHEVRON, shades, at=(3, y - 1))
    sunken(trapdoor, shades, 3).stamp(LOZENGE, shades, at=(5, 5))
    return top.stamp(LOZENGE, shades, at=(5, 2)), bottom, trapdoor


def cross_braced(shades: Ramp) -> Set:
    top, bottom, trapdoor = blank(shades), blank(shades), hatch(shades)
    brace = fourfold("451222 545122 154512 215451 221545 222154")
    for tile in (top, bottom, trapdoor):
        tile.stamp(brace, shades, at=(2, 2)).bevel(2, 2, 12, 12, shades[0], shades[5])
    return top, bottom, trapdoor


def lashed(shades: Ramp) -> Set:
    """Canes tied to crosspieces, with gaps between the upper ones."""
    top, bottom, trapdoor = blank(shades), blank(shades), hatch(shades)
    crosspiece = "5a55a55a55a5 2a22a22a22a2"
    for tile, cane in ((top, "42_42__42_42 "), (bottom, "431431431431 "), (trapdoor, "42_42__42_42 ")):
        tile.stamp(cane * 12, shades, at=(2, 2)).stamp(crosspiece, shades, OAK, at=(2, 7))
        tile.rect(2, 1, 12, 1, shades[1]).rect(2, 14, 12, 1, shades[5])
    return top, bottom, trapdoor


def named(kind: str, parts: Set) -> dict[str, Canvas]:
    return {f"{kind}_{part}": tile for part, tile in zip(("door_top", "door_bottom", "trapdoor"), parts)}


def iron_trapdoor() -> Canvas:
    tile = sunken(hatch(IRON), IRON, 3).rect(4, 4, 8, 8, IRON[3])
    for spot in ((4, 4), (8, 4), (4, 8), (8, 8)):
        tile.stamp("111. 1__5 1__5 .555", IRON, at=spot)
    return tile


def tiles() -> dict[str, Canvas]:
    sets = {
        "oak": (furniture.door_upper(OAK), furniture.door_lower(OAK, GOLD), furniture.trapdoor(OAK)),
        "iron": (furniture.door_upper(IRON), furniture.door_lower(IRON, DARK_IRON), iron_trapdoor()),
        "bamboo": hung(lashed(DRY_BAMBOO), DRY_BAMBOO, DARK_IRON),
    }
    designs = (("spruce", strapped, IRON), ("birch", papered, DARK_IRON), ("jungle", arched, GOLD),
               ("acacia", slotted, IRON), ("dark_oak", panelled, GOLD), ("mangrove", herringbone, GOLD),
               ("cherry", pierced, DARK_IRON), ("pale_oak", cross_braced, DARK_IRON))
    for kind, design, handle in designs:
        sets[kind] = hung(design(WOODS[kind]), WOODS[kind], handle)
    for kind, growth in (("crimson", CRIMSON_GROWTH), ("warped", WARPED_GROWTH)):
        sets[kind] = hung(overgrown(WOODS[kind], growth), WOODS[kind], GOLD)
    return {name: tile for kind, parts in sets.items() for name, tile in named(kind, parts).items()}
