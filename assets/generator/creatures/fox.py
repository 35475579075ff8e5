"""A fox that wags its tail and twitches an ear."""

from ..canvas import Canvas
from ..color import ramp
from .puppet import Puppet

FUR = ramp("4a2229 a5431f d4651f ee8a2c fbb050")
BIB = ramp("d3bba8 f1e4cd fffbec")
ACCENTS = ramp("21171f 74483f ffffff e89a9c")

BODY = """
    ...444444333.
    .444333333333
    343333333333c
    3333333333bcc
    3333233333bcb
    23321aaa233b.
    2321.....32..
    22.......22..
    B2.......BB..
    BB.......BB..
    BBB......BBB.
"""
FAR_LEG = "1 1 1 0 0"
HEAD = """
    ..3444443....
    .344444444...
    2333333CA3...
    2333333AA344A
    c233333333ccA
    bccccc3ccccb.
    .abbccccbb...
    ...abbba.....
"""
BLINK = "33 AA"
EAR = "B... BB.. 3D3. 3Db3 3443"
FLICKED_EAR = ".... .... BB3. .3D3 .343"
FAR_EAR = ".B. .BB 122 122"
TAILS = ("""
    ...cc....
    ..ccc....
    .cccb....
    .cbcbb...
    44b4b3...
    444333...
    443332...
    333332...
    2333322..
    .2233332.
    ..1222222
    ....11111
""", """
    .........
    cc.......
    cccc.....
    cccbb....
    bcb443...
    bb44433..
    3b43333..
    2333333..
    .2333332.
    .12233332
    ...122222
    .....1111
""", """
    .........
    .........
    .........
    .........
    .........
    cccb44...
    cccc444..
    bcb44334.
    .bb333333
    .a2333332
    ..1222222
    ....1111.
""")


def pose(tail: int, nod: int = 0, ear: str = EAR, blink: bool = False) -> Canvas:
    fox = Puppet(FUR, BIB, ACCENTS).part(FAR_LEG, 13, 26).part(FAR_LEG, 21, 26)
    fox.part(TAILS[tail], 2, 13).part(BODY, 10, 20)
    fox.part(FAR_EAR, 23, 11 + nod).part(ear, 18, 10 + nod).part(HEAD, 17, 15 + nod)
    # Redrawn over the head's outline, so that the ear grows out of the head.
    fox.detail(ear, 18, 10 + nod)
    if blink:
        fox.detail(BLINK, 24, 17 + nod)
    return fox


def frames() -> list[Canvas]:
    return [pose(0), pose(1, ear=FLICKED_EAR), pose(2), pose(1, ear=FLICKED_EAR),
            pose(0), pose(1, nod=1), pose(2, nod=1, blink=True), pose(1)]
