"""Trunks and boards."""

from ..canvas import Canvas
from ..color import Ramp
from .brushes import SIZE, picture, strew
from .palette import BIRCH_BARK

BOARDS = """
    4455444444414544
    3333332223313333
    3222333333213322
    1100111111001111
    4441554444445444
    2331333333333222
    3321332223333333
    1100111110011111
    4544444415444444
    3333223313333233
    2233333213322123
    1111001101111110
    5444454444444441
    3322233333333331
    3333333332223321
    1110011111111100
"""

FURROWS = """
    1431343204321432
    1431243204331432
    0432143213431332
    0432143314421421
    1532033214320431
    1433132215320432
    2343121314331432
    2143114321431532
    3143204321431432
    3043205321342332
    2043214332142231
    2153214332043121
    2143213421043214
    1343212431143204
    1432131432153203
    1421441422143213
"""

RINGS = """
    cdcbddcdcbcddcdc
    dbeeeeeeeeeeeebc
    ce444444444444cb
    de442222222244cc
    ce424444444424cb
    be424422224424cc
    de424244442424cb
    ce424241142424cc
    de424241242424cb
    ce424244442424cc
    be424422224424cb
    de424444444424cc
    ce442222222244cb
    de444444444444cc
    cbccccccccccccbb
    bcbbcbcbbcbbcbcb
"""


def planks(shades: Ramp) -> Canvas:
    return picture(BOARDS, shades)


def bark(shades: Ramp) -> Canvas:
    return picture(FURROWS, shades)


def birch_bark() -> Canvas:
    tile = strew(Canvas(SIZE, BIRCH_BARK[4]), BIRCH_BARK, ("3333", "555", "333. .322"), count=16, seed=3)
    return strew(tile, BIRCH_BARK, ("10001 .211.", "11", "100 22.", "1001"), count=6, seed=8)


def log_top(wood: Ramp, bark_shades: Ramp) -> Canvas:
    tile = picture(RINGS, wood, bark_shades).bevel(1, 1, 14, 14, wood[3], wood[2])
    for x, y in ((1, 1), (14, 1), (1, 14), (14, 14)):
        tile.dot(x, y, bark_shades[2])
    return tile
