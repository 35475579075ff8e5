"""A frog that puffs out its throat and hops on the spot."""

from ..canvas import Canvas
from ..color import ramp
from .puppet import Puppet

# Bluer than grass, or it would vanish against it.
SKIN = ramp("173a38 22705a 35a067 62c971 b0ec8c")
BELLY = ramp("d2b56c f3e09a fff8d2")
ACCENTS = ramp("15141c ffffff f29a8e")

SITTING = """
    .......344..33.
    ......3BBB42BB.
    ......3BAA32BA.
    ....443BAA33333
    ..4443333333334
    .443233CC033333
    .33333333300000
    3244313333bcccb
    243331232bcccb.
    233321232bbbb..
    122211a32aa2...
    .233332333.22..
"""
CROUCHING = """
    ........344..33.
    .......3333423..
    ....4443AAA32AA.
    ..44433333333334
    .4432333CC033333
    3244313333300000
    2433312232bcccb.
    1222211a32abba..
    .2333322333.22..
"""
LEAPING = """
    .......344..33.
    ......3BBB42BB.
    ......3BAA32BA.
    .....43BAA33333
    ....44333333334
    ...4433CC033333
    ...433233300000
    ..43333333bcccb
    ..3233232bccb..
    .344322a333a22.
    .43321aab.33.2.
    .3321aaa.......
    .221...........
    32.............
    32.............
    233............
"""
FLOATING = """
    ........344..33.
    .......3BBB42BB.
    .......3BAA32BA.
    .....443BAA33333
    ...4443333333334
    ..443233CC033333
    ..33333333300000
    .3443133332bcccb
    3433212a233bbb2.
    32211aaab.333.22
    32..............
    233.............
"""
THROATS = ("bcccc. bccccb .abba.", "bccccc. bcccccb bcccccb .abbba.")


def pose(art: str, lift: int = 0) -> Puppet:
    rows = art.split()
    return Puppet(SKIN, BELLY, ACCENTS).part(art, 23 - len(rows[0]), 31 - len(rows) - lift)


def croaking(throat: str) -> Canvas:
    return pose(SITTING).part(throat, 18, 26).detail("b b b", 17, 27)


def frames() -> list[Canvas]:
    return [pose(SITTING), croaking(THROATS[0]), croaking(THROATS[1]), pose(CROUCHING),
            pose(LEAPING), pose(FLOATING, 7), pose(FLOATING, 4), pose(CROUCHING)]
