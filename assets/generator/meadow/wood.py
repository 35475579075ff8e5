"""Trunks and boards."""

from ..canvas import Canvas
from ..color import Ramp
from .brushes import SIZE, picture, strew
from .palette import BIRCH_BARK

BOARDS = """
    4445554444443444
    3333333222332433
    3222233333332333
    1111111001111111
    4444444445554444
    2333332222333332
    3333333333332223
    1001111111111111
    4443444444444554
    3332433322223333
    2232333333333322
    1111111111100111
    4554444444444444
    3333332123333333
    3322233333222333
    1111001111111111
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
