"""The heads of creatures, and the copper golem. A head's sheet holds only the boxes of the head."""

from ..canvas import Canvas
from ..color import Ramp
from ..meadow.palette import COAL, DARK_WOOD, FLAME, GOLD, RED, SNOW
from ..meadow_more.brushes import mirrored, speckled
from ..meadow_more.materials import BONE, PATINAS
from ..meadow_more.palette import AMETHYST, around
from .sheet import Net, Sheet

HEAD = Net(0, 0, 8, 8, 8)

SKULL = mirrored("4555 4444 3bb4 3ab4 343b 2344 b5b5 2333")
ZOMBIE = "bbbcbb3b b44b4443 42243223 3EA33AA3 33322333 33333323 3AAEAA33 23333A32"
CREEPER = mirrored("4544 4334 bb33 abb3 3333 33bb 3bab 2b32")
PLAYER = "dedddedd ddcddc4d c444444c 4cc44cc4 4FA44AF4 44433444 34244243 33422433"
PLAYER_SIDE = "ddeddedd dddddddc cdddcddc cddc444c cdc32444 cc432444 c3444444 33333333"


def mottled(sheet: Sheet, net: Net, shades: Ramp, seed: int) -> None:
    for index, face in enumerate(net.faces):
        sheet.fill(face, speckled(shades, ("44", "22", "4 4", "2"), 22, seed + index).pixels)


def head(height: int, skin: Ramp, face: str, *ramps: Ramp) -> Sheet:
    sheet = Sheet(64, height)
    mottled(sheet, HEAD, skin, 1)
    sheet.draw(HEAD.front, face, skin, *ramps)
    return sheet


def with_hair(sheet: Sheet, hair: Ramp) -> Sheet:
    sheet.fill(HEAD.top, speckled(hair, ("44", "22", "444"), 30, 2).pixels)
    for face in (HEAD.right, HEAD.left, HEAD.back):
        sheet.draw(face, "33433343 23323232 .2..2...", hair)
    return sheet


def player() -> Sheet:
    skin, hair = around("d8a078"), around("8a4a28", 1.2)
    sheet = with_hair(head(64, skin, PLAYER, hair, (around("2c6c54")[2], *SNOW[1:])), hair)
    sheet.draw(HEAD.right, PLAYER_SIDE, skin, hair)
    sheet.draw(HEAD.left, " ".join(row[::-1] for row in PLAYER_SIDE.split()), skin, hair)
    sheet.draw(HEAD.back, "33433343 " * 3 + "32332333 " * 3 + "22122122", hair)
    return sheet


def zombie() -> Sheet:
    hair = around("34402c")
    return with_hair(head(64, around("689454"), ZOMBIE, hair[2:], (*COAL[1:5], BONE[4])), hair)


def piglin() -> Sheet:
    skin = around("dc9478")
    sheet = Sheet(64, 64)
    skull, snout = Net(0, 0, 10, 8, 8), Net(31, 1, 4, 4, 1)
    mottled(sheet, skull, skin, 3)
    sheet.draw(skull.front, mirrored("4441b 44441 21144 3fA33 33333 33333 23333 22111"), skin,
               (*DARK_WOOD[1:], SNOW[5]), COAL)
    sheet.draw(skull.top, "....32.... ....23.... " * 4, DARK_WOOD)
    sheet.plate(snout, around("e8a09c"))
    sheet.draw(snout.front, ".... 0..0 0..0", RED)
    for y in (0, 4):
        sheet.plate(Net(2, y, 1, 2, 1), BONE[1:], 3)
    for x in (39, 51):
        ear = Net(x, 6, 1, 5, 4)
        sheet.plate(ear, skin, 2)
        for face in (ear.right, ear.left):
            sheet.draw(face, ".... .... .... .43.", GOLD)
    return sheet


def dragon() -> Sheet:
    hide = around("2c2638", 1.2)
    sheet = Sheet(256, 256)
    skull, snout, jaw = Net(112, 30, 16, 16, 16), Net(176, 44, 12, 5, 16), Net(176, 65, 12, 4, 16)
    scales = Canvas(4).stamp("3443 2332 4334 3223", hide)
    for net in (skull, snout, jaw):
        for face in net.faces:
            sheet.fill(face, scales.pixels)
    eyes = mirrored("........ ........ .55..... .1155... .ef115.. .dfae1.. ..dad... ........")
    sheet.draw(skull.front, eyes, hide, (COAL[0], *AMETHYST[1:]))
    for x, y, width, height in snout.sides:
        sheet.stamp("4.." * (width // 3), BONE, at=(x + 1, y + height - 1))
    for mouth in (snout.bottom, jaw.top):
        sheet.draw(mouth, mirrored("...... " + "..1122 " * 13 + "...111"), around("7c3068"))
    sheet.plate(Net(0, 0, 2, 4, 6), around("8c8894"))
    nostril = Net(112, 0, 2, 2, 4)
    sheet.plate(nostril, hide)
    sheet.draw(nostril.front, "44 21", AMETHYST)
    return sheet


def copper_golem(metal: Ramp) -> Sheet:
    sheet = Sheet(64, 64)
    skull, body = Net(0, 0, 8, 5, 10), Net(0, 15, 8, 6, 6)
    arms = (Net(36, 16, 3, 10, 4), Net(50, 16, 3, 10, 4))
    for net in (skull, body, *arms, Net(37, 0, 4, 4, 4)):
        sheet.plate(net, metal)
    for net in (Net(0, 27, 4, 5, 4), Net(16, 27, 4, 5, 4), Net(37, 8, 2, 4, 2), Net(56, 0, 2, 3, 2)):
        sheet.plate(net, metal, 2)
    sheet.draw(skull.front, mirrored(".... .00. .fe. .11."), metal, FLAME)
    sheet.draw(body.front, "........ .511115. ..1441.. ..1431.. .511115.", metal)
    for face in (skull.right, skull.left):
        sheet.draw(face, ".......... ....51.... ....10....", metal)
    for arm in arms:
        for x, y, width, _ in arm.sides:
            sheet.rect(x, y + 6, width, 1, metal[0]).rect(x, y + 7, width, 1, metal[5])
    return sheet


def sheets() -> dict[str, Sheet]:
    return {
        "entity/skeleton/skeleton": head(32, BONE, SKULL, COAL[2:]),
        "entity/skeleton/wither_skeleton": head(32, around("3c3a40", 1.2), SKULL, (COAL[0], COAL[0])),
        "entity/creeper/creeper": head(32, around("5cac48", 1.5), CREEPER, around("1c301c")[2:]),
        "entity/zombie/zombie": zombie(),
        "entity/piglin/piglin": piglin(),
        "entity/player/wide/steve": player(),
        "entity/player/slim/steve": player(),
        "entity/enderdragon/dragon": dragon(),
        **{f"entity/copper_golem/copper_golem_{stage}".rstrip("_"): copper_golem(metal)
           for stage, metal in PATINAS.items()},
    }
