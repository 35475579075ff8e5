"""Eggs, and the dried ghast."""

from ..canvas import Canvas
from ..color import Ramp, mix, ramp
from ..meadow.brushes import SIZE, strew
from ..meadow.palette import COAL, CREAM, OBSIDIAN
from .brushes import flat, speckled
from .cutouts import cropped, dotted, slab
from .palette import around

CRACK = "0.... .0... .00.. ..0.0 ..00. .0... .0..."
SNIFFER_FACES = {"north": (14, 16), "south": (14, 16), "east": (12, 16), "west": (12, 16), "top": (14, 12),
                 "bottom": (14, 12)}

# From asleep and dry to awake.
GHAST_FACES = (
    "........ 000..000 ........ ........ ...00... ..0..0..",
    "........ 000..000 .0....0. ........ ..0000.. ........",
    ".00..00. .00..00. ........ ........ ...00... ...00...",
    ".00..00. .00..00. ........ d......d ..0..0.. ...00...",
)


def turtle_egg(cracks: int) -> Canvas:
    tile = strew(flat(CREAM, 4), CREAM, ("55", "3"), 20, 2)
    strew(tile, around("58b49c"), ("3", "43", "4 3"), 15, 6)
    return strew(tile, around("7a6650"), ("1. .1 1.", "1.. .11", ".1 1. 1."), cracks, 4)


def sniffer_eggs() -> dict[str, Canvas]:
    shell, moss = around("a83c30"), around("3e8c5c")
    patches = (".444. 45443 44332 .322.", ".44. 4543 4433 4332 .22.", "44 32")
    damage = {"not": (), "slightly": ((4, 2),), "very": ((1, 0), (7, 3), (3, 8))}
    drawn = {}
    for state, cracks in damage.items():
        for seed, (face, (width, height)) in enumerate(SNIFFER_FACES.items()):
            tile = strew(speckled(shell, ("44", "22"), 14, seed), moss, patches, 7, seed + 9)
            tile.bevel(0, 0, width, height, shell[4], shell[2])
            dotted(tile, cracks, CRACK, COAL)
            drawn[f"sniffer_egg_{state}_cracked_{face}"] = cropped(tile, (0, 0, width, height))
    return drawn


def ghast_hide(shades: Ramp, wrinkles: int, seed: int) -> Canvas:
    tile = strew(flat(shades), shades, ("222 444", "22. .22", "11 44"), wrinkles, seed)
    return tile.bevel(0, 0, 10, 10, shades[4], shades[2])


def dried_ghasts() -> dict[str, Canvas]:
    dry, wet = around("8e8080"), around("e6e4e4", 0.7)
    drawn = {}
    for level, face in enumerate(GHAST_FACES):
        shades = [mix(start, end, level / 3) for start, end in zip(dry, wet)]
        name = f"dried_ghast_hydration_{level}"
        for seed, side in enumerate(("south", "east", "west", "top", "bottom")):
            drawn[f"{name}_{side}"] = ghast_hide(shades, 18 - 5 * level, seed)
        front = slab(flat(shades), (0, 0, 10, 10), shades)
        drawn[f"{name}_north"] = front.stamp(face, COAL[4:], around("e8a8b0"), at=(1, 2))
        drawn[f"{name}_tentacles"] = Canvas(SIZE).stamp("3232323232323232 " * SIZE, shades)
    return drawn


def tiles() -> dict[str, Canvas]:
    scales = Canvas(SIZE)
    dotted(scales, [(x + y // 2 % 4, y) for y in range(0, SIZE, 4) for x in range(0, SIZE, 4)],
           "0220 1321 1221 0110", OBSIDIAN)
    return {
        **sniffer_eggs(), **dried_ghasts(),
        "turtle_egg": turtle_egg(0),
        "turtle_egg_slightly_cracked": turtle_egg(8),
        "turtle_egg_very_cracked": turtle_egg(20),
        "dragon_egg": strew(scales, ramp("6a249c a848d8"), ("1", "0", "1 0"), 11, 3),
    }
