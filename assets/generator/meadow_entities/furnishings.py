"""Beds, signs, shulker boxes, the bell, the conduit, the decorated pot and the end portal."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import building, wood
from ..meadow.brushes import picture
from ..meadow.palette import BIRCH_BARK, CREAM, DARK_IRON, GOLD, OAK, dyed
from ..meadow_more.brushes import fourfold, mirrored, speckled
from ..meadow_more.materials import BOARDS, CLOTHS, EARTHENWARE
from ..meadow_more.palette import SOUL_FLAME, around
from ..meadow_more.timber import BARKS, GRAIN
from ..scatter import scatter
from .sheet import Net, Sheet

PILLOW = mirrored("33333333 33455555 34555555 34555555 34455555 33444444 32222222 33333333")

# Digits are the lid, letters the base; they lock together in the rows where the two boxes overlap.
SHELL = mirrored("""
    45555555 43333333 43444444 43433333 43433333 43322222 43333333 43332111
    4331eeee 431edddd 41eddddd 1edddddd eddccccc edddeeee eddddddd cbbbbbbb
""")
SHELL_END = fourfold("44444444 43333333 43322222 43234444 43243333 43243322 43243245 43243255")

POT_SIDE = mirrored("""
    4555555 3444444 2222222 3333333 3bbbbbb 3333333 33d333d 3d3d3d3
    d333d33 3333333 3bbbbbb 3333333 3333333 2333333 2222222 1111111
""")


def bed(cloth: Ramp) -> Sheet:
    """A net's front is the top of the mattress. Each side has the frame along its outer edge."""
    sheet = Sheet(64, 64)
    head, foot = Net(0, 0, 16, 16, 6), Net(0, 22, 16, 16, 6)
    blanket = building.wool(cloth).pixels
    for net in (head, foot):
        sheet.fill(net.back, wood.planks(OAK).pixels)
        sheet.fill(net.front, blanket)
        sheet.draw(net.right, "ce1233 " * 16, cloth, OAK)
        sheet.draw(net.left, "3321ec " * 16, cloth, OAK)
        for end in (net.top, net.bottom):
            sheet.draw(end, " ".join(symbol * 16 for symbol in "ce1233"), cloth, OAK)
    sheet.draw(head.front, PILLOW, CREAM)
    sheet.draw(head.top, " ".join(symbol * 16 for symbol in "..2333"), CREAM)
    sheet.draw(head.right, "..2333 " * 8 + "..3555 " * 2, CREAM)
    sheet.draw(head.left, "3332.. " * 8 + "5553.. " * 2, CREAM)
    sheet.rect(6, 14, 16, 2, CREAM[5]).rect(6, 16, 16, 1, cloth[0])
    sheet.rect(2, 34, 24, 1, cloth[5]).rect(2, 40, 24, 1, cloth[0])
    for leg in range(4):
        sheet.plate(Net(50, 6 * leg, 3, 3, 3), OAK, 2)
    return sheet


def board(sheet: Sheet, net: Net, shades: Ramp) -> None:
    """Its grain is faint, so that text stays readable."""
    sheet.cover(net, wood.planks((shades[2], shades[2], shades[3], shades[3], shades[4], shades[4])))
    for face in net.faces:
        sheet.bevel(*face, shades[5], shades[1])


def sign(shades: Ramp, bark: Ramp) -> Sheet:
    sheet = Sheet(64, 32)
    board(sheet, Net(0, 0, 24, 12, 2), shades)
    sheet.cover(Net(0, 14, 2, 14, 2), picture(GRAIN, bark))
    return sheet


def hanging_sign(shades: Ramp) -> Sheet:
    sheet = Sheet(64, 32)
    board(sheet, Net(0, 12, 14, 10, 2), shades)
    beam = Net(0, 0, 16, 2, 4)
    sheet.plate(beam, shades)
    for x, y, _, height in (beam.top, beam.bottom, beam.front, beam.back):
        sheet.stamp("32......32 " * height, DARK_IRON, at=(x + 3, y))
    sheet.stamp("4.2 321 .3. .3. 543 4.2", DARK_IRON, at=(0, 6))
    sheet.stamp(".3. 543 4.2 4.2 321 .3.", DARK_IRON, at=(6, 6))
    sheet.stamp(mirrored("....43 ...42. ..43.. .42... 43.... 32...."), DARK_IRON, at=(14, 6))
    return sheet


def shulker_box(shades: Ramp) -> Sheet:
    sheet = Sheet(64, 64)
    lid, base = Net(0, 0, 16, 12, 16), Net(0, 28, 16, 8, 16)
    rows = SHELL.split()
    lid_art = " ".join(rows[:12]).translate(str.maketrans("abcdef", "......"))
    base_art = " ".join(rows[8:]).translate(str.maketrans("012345", "......"))
    shaded = (shades[0], *shades[:5])
    for lid_side, base_side in zip(lid.sides, base.sides):
        sheet.draw(lid_side, lid_art, shades)
        sheet.draw(base_side, base_art, shades, shaded)
    sheet.draw(lid.top, SHELL_END, shades)
    sheet.draw(base.bottom, SHELL_END, shaded)
    return sheet


def bell() -> Sheet:
    sheet = Sheet(32, 32)
    body, lip = Net(0, 0, 6, 7, 6), Net(0, 13, 8, 2, 8)
    sheet.plate(body, GOLD)
    sheet.plate(lip, GOLD)
    for face in body.sides:
        sheet.draw(face, "445443 354332 354332 354332 232221 354332 243221", GOLD)
    sheet.draw(lip.bottom, fourfold(".... .111 .100 .103"), GOLD)
    return sheet


def conduit() -> Sheet:
    sheet = Sheet(32, 16)
    for face in Net(0, 0, 6, 6, 6).faces:
        sheet.draw(face, "254452 541143 41ed13 41dc12 431132 232221", around("a88c68", 1.3), SOUL_FLAME)
    return sheet


def decorated_pot() -> dict[str, Sheet]:
    base, side = Sheet(32, 32), Sheet(16, 16)
    neck = Net(0, 0, 8, 3, 8)
    base.plate(Net(0, 5, 6, 1, 6), EARTHENWARE, 2)
    base.plate(neck, EARTHENWARE)
    base.draw(neck.top, fourfold(".... .... ..00 ..00"), EARTHENWARE)
    for face in ((0, 13, 14, 14), (14, 13, 14, 14)):
        base.fill(face, speckled(EARTHENWARE, ("44", "22"), 12, 2).pixels)
        base.bevel(*face, EARTHENWARE[4], EARTHENWARE[2])
    side.stamp(POT_SIDE, EARTHENWARE, around("d8a868", 1.8), at=(1, 0))
    return {"entity/decorated_pot/decorated_pot_base": base, "entity/decorated_pot/decorated_pot_side": side}


def end_portal() -> Sheet:
    """Stars in the dark, close enough together for any part of the sheet to show some."""
    shades = ramp("080a14 14283c 245868 48a09c a4e4d0 6c54a8")
    stars = Canvas(64, shades[0])
    motifs = ("2", "1", "3", ".1. 141 .1.", "1", "5", "2", "4")
    for index, spot in enumerate(scatter(64, 180, seed=1)):
        stars.stamp(motifs[index % len(motifs)], shades, at=spot)
    sheet = Sheet(256, 256)
    sheet.fill((0, 0, 256, 256), stars.pixels)
    return sheet


def sheets() -> dict[str, Sheet]:
    drawn = {
        **decorated_pot(),
        "entity/bell/bell_body": bell(),
        "entity/conduit/base": conduit(),
        "entity/end_portal/end_portal": end_portal(),
        "entity/shulker/shulker": shulker_box(around("9a6c9c")),
    }
    for dye, code in CLOTHS.items():
        drawn[f"entity/bed/{dye}"] = bed(dyed(code))
        drawn[f"entity/shulker/shulker_{dye}"] = shulker_box(around(code))
    barks = {**BARKS, "birch": BIRCH_BARK}
    for kind, shades in BOARDS.items():
        drawn[f"entity/signs/{kind}"] = sign(shades, barks.get(kind, shades))
        drawn[f"entity/signs/hanging/{kind}"] = hanging_sign(shades)
    return drawn
