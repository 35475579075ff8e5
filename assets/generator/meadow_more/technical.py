"""The blocks that map makers use: command, structure, jigsaw and test blocks."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow.brushes import SIZE
from ..meadow.palette import COAL, CREAM, GOLD
from .brushes import flat, fourfold, mirrored, sunken
from .palette import COPPER, around
from .terrain import polished

STRUCTURE = around("5c4c60")
STRUCTURE_LIGHTS = around("c8b4cc")
JIGSAW = around("40364e", 1.2)
COMMAND_CASES = {"": COPPER, "chain_": around("6aa890"), "repeating_": around("7058b8")}

COMMAND_SCREENS = {
    "side": "33333333 3e3d3e33 33333333 33d3f3d3 " * 2,
    "front": fourfold("3333 333d 33de 3def"),
    "back": fourfold("3333 3ccc 3c33 3c33"),
    "conditional": mirrored("333f 33fe 3ed3 3d33 333f 33fe 3ed3 3d33"),
}
STRUCTURE_SCREENS = {
    "structure_block": fourfold("3333 3ee3 3e33 333f"),
    "structure_block_corner": "33333333 3ff33333 3fe33333 3fe33333 3fe33333 3feffff3 3eeeeee3 33333333",
    "structure_block_data": "33333333 3f3eeee3 33333333 3f3eee33 33333333 3f3eeee3 33333333 33333333",
    "structure_block_load": mirrored("333f 33ff 3fff 333e 333e 3333 3d33 3ddd"),
    "structure_block_save": mirrored("333e 333e 3fff 33ff 333f 3333 3d33 3ddd"),
}
JIGSAW_SCREENS = {
    "jigsaw_top": "33ff3333 33fe3333 ffeeff33 feeeeeff feeeeeed feeeed33 fe33ed33 ed33dd33",
    "jigsaw_side": mirrored("333f 33ff 3ffe 3e3e 333e 333e 333d 3333"),
    "jigsaw_lock": mirrored("333f 333f 333e 33ee 33ed 3333 3333 3333"),
    "jigsaw_bottom": fourfold("3333 3333 33cc 33c3"),
}
TICK = ".......5 ......55 .....554 5...554. 55.554.. 45554... .454.... ..4....."
TEST_SIGNS = {
    "test_block_start": ("c8923c", "55...... 5555.... 555555.. 55555555 55555544 555544.. 5544.... 44......"),
    "test_block_accept": ("5ca84a", TICK),
    "test_block_fail": ("8460bc", mirrored("55.. 555. 4555 .455 ..55 .555 5554 44..")),
    "test_block_log": ("4c8cd0", "55555555 44444444 ........ 555555.. 444444.. ........ 5555555. 4444444."),
    "test_instance_block": ("7c7470", mirrored("..55 ...5 ...5 ..55 .555 5555 5555 .444")),
}


def console(shades: Ramp, art: str, lights: Ramp) -> Canvas:
    tile = sunken(polished(shades), shades, 3)
    return tile.stamp(art, COAL, lights, at=(4, 4))


def missing_texture() -> Canvas:
    dark, bright = ramp("1c1424 e838d8")
    return Canvas(SIZE, dark).rect(8, 0, 8, 8, bright).rect(0, 8, 8, 8, bright)


def tiles() -> dict[str, Canvas]:
    drawn = {name: console(STRUCTURE, art, STRUCTURE_LIGHTS) for name, art in STRUCTURE_SCREENS.items()}
    for kind, case in COMMAND_CASES.items():
        for face, art in COMMAND_SCREENS.items():
            drawn[f"{kind}command_block_{face}"] = console(case, art, GOLD)
    for name, art in JIGSAW_SCREENS.items():
        drawn[name] = console(JIGSAW, art, STRUCTURE_LIGHTS)
    for name, (code, sign) in TEST_SIGNS.items():
        shades = around(code)
        tile = flat(shades, 2).bevel(0, 0, SIZE, SIZE, shades[5], shades[0])
        drawn[name] = tile.bevel(1, 1, 14, 14, shades[4], shades[3]).stamp(sign, CREAM, at=(4, 4))
    return {**drawn, "missingno": missing_texture()}
