"""A sheep that takes a bite of grass, looks up and chews."""

from ..canvas import Canvas
from ..color import ramp
from ..meadow.palette import STEM
from .puppet import Puppet

WOOL = ramp("5b4c5e b5a5ab d8ccc2 f1e9d6 fffdf2")
SKIN = ramp("352a3a 54434f 735d64 93797a b0958d")
ACCENTS = (*ramp("1d1722 ffffff e89a9c"), STEM[1], STEM[2])

FLEECE = """
    ....44..444..44.
    ..44444344443444
    .444444344433444
    .444343333333333
    4433333443334433
    3432334433344332
    .333223332333323
    2333333323332233
    2233233333333333
    .222122332123322
    .122112221112221
    ...11..111...111
"""
TAIL = ".44 443 32."
NEAR_LEG = "bb cc dc bb"
FAR_LEG = "b b b b"
HEAD = """
    .cddddd..
    cddeeeed.
    cddBAeeed
    cddAAeeeC
    cCCdddddd
    .ccdddbbc
    ..ccccc..
"""
GRAZING_HEAD = """
    .cdddd..
    cddeeed.
    cddeeee.
    cdAdeAe.
    cddAAeed
    .CCdddee
    .ccddddd
    ..ccdddC
    ...cccc.
"""
BLINK = "de AA"
FORELOCK = "..44.4. .444443 4434333 .32.32."
EAR = ".ddc dCCc cc.."
RAISED_EAR = "dd.. dCdc .cCc"
SPRIGS = ("DEE. ..DE", "DEEE .D..")


def body(tail_y: int) -> Puppet:
    sheep = Puppet(WOOL, SKIN, ACCENTS)
    for x in (12, 20):
        sheep.part(FAR_LEG, x, 27, outline=1)
    for x in (9, 17):
        sheep.part(NEAR_LEG, x, 27, outline=1)
    return sheep.part(TAIL, 4, tail_y).part(FLEECE, 6, 15)


def grazing(y: int, tail_y: int) -> Canvas:
    sheep = body(tail_y).part(GRAZING_HEAD, 20, y, outline=1)
    return sheep.part(FORELOCK, 19, y - 3).part(EAR, 16, y + 1, outline=1)


def looking(y: int, sprig: int | None, ear: str = EAR, blink: bool = False) -> Canvas:
    sheep = body(18).part(HEAD, 19, y, outline=1)
    sheep.part(FORELOCK, 19, y - 4).part(ear, 15, y + (ear == EAR), outline=1)
    if blink:
        sheep.detail(BLINK, 22, y + 2)
    if sprig is not None:
        sheep.detail(SPRIGS[sprig], 25, y + 5)
    return sheep


def frames() -> list[Canvas]:
    return [looking(16, 0), looking(16, 1, blink=True), looking(18, None, RAISED_EAR), grazing(22, 18),
            grazing(21, 17), grazing(22, 19), looking(19, 0), looking(16, 1, RAISED_EAR)]
