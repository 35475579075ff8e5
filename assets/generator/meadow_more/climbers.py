"""Vines, and whatever hangs from a block or spreads over it."""

from ..canvas import Canvas
from ..color import CLEAR, Ramp, ramp
from ..meadow.brushes import GRID, SIZE, picture, strew
from ..meadow.palette import GOLD, LEAF_GREY, MOSS, PUMPKIN
from .brushes import speckled
from .cutouts import cropped, dotted, hung, upside_down
from .palette import CRIMSON_GROWTH, PALE_MOSS, RESIN, WARPED_GROWTH, around

KELP = around("62882c", 1.3)

CREEPER = "...32... .4.32... 5432.... .232..4. ..32.543 ...3232. ...32... ....32.. "
CREEPER_TIP = "..554... .54.43.. .4..43.. ....32.. "

ROOTS = """
    .32.43.3.432.32.
    .3..3..3..3..3..
    .3..32.2..3..2..
    2...2..2.32..2..
    2..3.2.3.2.2..3.
    ...3.2.3.2.3..3.
    ..2..3...3.3..4.
    ..3..3...3..4...
    ..4..4...4......
    .........4......
"""


def creeper(shades: Ramp) -> Canvas:
    return picture(CREEPER * 2, shades)


def creeper_tip(shades: Ramp) -> Canvas:
    return picture(CREEPER_TIP + CREEPER, shades)


def hanging_tip(shades: Ramp) -> Canvas:
    return hung(CREEPER + "....32.. ...432.. ...543.. ....4...", shades)


def vine() -> Canvas:
    tile = picture("..1....1.....1.. " * 4 + "...1....1...1... " * 4 + "..1.....1....1.. " * 8, LEAF_GREY)
    return strew(tile, LEAF_GREY, ("54. 432 .2.", ".44 432 .1.", "43 .2"), 17, 3)


def cave_vines() -> dict[str, Canvas]:
    drawn = {}
    for name, paint in (("cave_vines", hanging_tip), ("cave_vines_plant", creeper)):
        drawn[name] = dotted(paint(MOSS), ((9, 0), (3, 5)), ".54. 5432 .21.", MOSS)
        lit = Canvas(SIZE).overlay(drawn[name])
        drawn[f"{name}_lit"] = dotted(lit, ((2, 2), (10, 7)), ".ee. e54d e43c .cc.", GOLD, PUMPKIN)
    return drawn


def moss_strands(*lengths: int) -> Canvas:
    """Strands that sway by a pixel and meet those of the tile below."""
    tile = Canvas(SIZE)
    for index, length in enumerate(lengths):
        for y in range(length):
            x = 1 + index * 3 + (y + index * 3) // 4 % 2
            tile.dot(x, y, PALE_MOSS[5 if y == length - 1 and length < SIZE else 3 + index % 2])
            if (y + index * 3) % 4 < 2 and y < length - 1:
                tile.dot(x - 1, y, PALE_MOSS[2])
    return tile


def pale_moss() -> dict[str, Canvas]:
    def carpet() -> Canvas:
        return speckled(PALE_MOSS, ("44 .2", "22", ".4 42", "5", "2"), 34, 5)

    low = carpet().paint(~GRID.below_wave(10, 1.5, crests=3), CLEAR)
    tall = upside_down(moss_strands(15, 12, 16, 13, 15)).overlay(cropped(low, (0, 8, SIZE, 8)))
    return {
        "pale_hanging_moss": moss_strands(*[SIZE] * 5),
        "pale_hanging_moss_tip": moss_strands(7, 12, 9, 14, 6),
        "pale_moss_carpet": carpet(),
        "pale_moss_carpet_side_small": cropped(low, (0, 8, SIZE, 8)),
        "pale_moss_carpet_side_tall": tall,
    }


def tiles() -> dict[str, Canvas]:
    lichen = ramp("3e5c54 527468 6c907e 86ac94 aed0a8 e4f4c0")
    drops = (".44. 4543 3432 .21.", "54 32", ".4. 453 332 .1.")
    return {
        **cave_vines(), **pale_moss(),
        "weeping_vines": hanging_tip(CRIMSON_GROWTH),
        "weeping_vines_plant": creeper(CRIMSON_GROWTH),
        "twisting_vines": creeper_tip(WARPED_GROWTH),
        "twisting_vines_plant": creeper(WARPED_GROWTH),
        "kelp": creeper_tip(KELP),
        "kelp_plant": creeper(KELP),
        "vine": vine(),
        "hanging_roots": hung(ROOTS, around("a87452", 1.3)),
        "glow_lichen": strew(Canvas(SIZE), lichen, (".33. 3452 .21.", "43 2.", ".3. 352 .2."), 13, 4),
        "resin_clump": strew(Canvas(SIZE), RESIN, drops, 7, 2),
    }
