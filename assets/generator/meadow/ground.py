"""Soil, what covers it, and liquids. These fill whole landscapes, so their contrast is kept low."""

from ..canvas import Canvas
from ..color import GRASS_TINT, Ramp, tinted
from ..scatter import scatter
from ..shapes import rim, rounded, shifted
from .brushes import GRID, SIZE, picture, strew
from .palette import DIRT, GRASS_GREY, GRAVEL, ICE, LAVA, RIVER_PEBBLE, SNOW, SOUL_SAND, WATER

GRASS_FRINGE = """
    4354434543454344
    3443343433443433
    3233233323332332
    2122132212321221
    1.11.21..121.11.
    ..0..10...1..0..
    .....0..........
"""

SNOW_CAP = """
    4455444445554444
    4444434444444344
    3333333343333333
    2332223333222332
    1221112332111221
    .11...1221...11.
    .......11.......
"""

RIPPLES = """
    3444333333333443
    4222443333344224
    2333224433322332
    3333332233333333
    3333333333444333
    3344433334222443
    4422244332333224
    2233322333333332
    3333333334433333
    3333333442244333
    4433344223322444
    2243322333333222
    3323333333333333
    3333444433333333
    3344222244433333
    3322333322233333
"""

WAVES = """
    3334443333322333
    2333333322333332
    3332233333344543
    3333333443333333
    4433333333322233
    3332223333333333
    3333333345443333
    3443333333333322
    3333322233333333
    2233333333444333
    3334544333333333
    3333333332223334
    3222333333333333
    3333334443333223
    5443333333333334
    3333223333443333
"""


def grass_top() -> Canvas:
    blades = ("4.5 4.4 242 .2.", ".5 44 42 2.", "4. 44 24 .2", ".4. 442 21.")
    return strew(Canvas(SIZE, GRASS_GREY[3]), GRASS_GREY, blades, count=21, seed=5)


def dirt() -> Canvas:
    clods = (".44. 4332 .22.", "44 21", "22", ".4. 432 .1.", "54 21", "22. .22", "44")
    return strew(Canvas(SIZE, DIRT[3]), DIRT, clods, count=23, seed=2)


def grass_overlay() -> Canvas:
    return Canvas(SIZE).stamp(GRASS_FRINGE, GRASS_GREY)


def capped_dirt(art: str, shades: Ramp) -> Canvas:
    cap = Canvas(SIZE).stamp(art, shades)
    return dirt().paint(shifted(cap.covered(), 0, 1), DIRT[1]).overlay(cap)


def grass_side() -> Canvas:
    return capped_dirt(GRASS_FRINGE, tinted(GRASS_GREY, GRASS_TINT))


def snowy_grass_side() -> Canvas:
    return capped_dirt(SNOW_CAP, SNOW)


def sand(shades: Ramp) -> Canvas:
    return picture(RIPPLES, shades)


def snow() -> Canvas:
    drifts = (".444. 43334 .22..", "5", "444 .22", "44", ".44 422")
    return strew(Canvas(SIZE, SNOW[3]), SNOW, drifts, count=17, seed=4)


def clay(shades: Ramp) -> Canvas:
    smears = ("4444. .2222", "444", ".44 22.", "222")
    return strew(Canvas(SIZE, shades[3]), shades, smears, count=15, seed=9)


def gravel() -> Canvas:
    tile = Canvas(SIZE, GRAVEL[2])
    pebbles = (".44. 4332 .11.", "54 31", "44. 432 .11", "43 11", ".5. 433 11.")
    for index, spot in enumerate(scatter(SIZE, 30, seed=3)):
        tile.stamp(pebbles[index % len(pebbles)], RIVER_PEBBLE if index % 4 == 0 else GRAVEL, at=spot)
    return tile


def soul_sand() -> Canvas:
    faces = (".444. 40404 31313 .303. .212.", "44 21", ".44. 4114 .22.")
    return strew(clay(SOUL_SAND), SOUL_SAND, faces, count=8, seed=6)


def water() -> Canvas:
    return picture(WAVES, WATER)


def ice() -> Canvas:
    streaks = ("....4 ...4. ..5.. .4... 4....", "..2 .2. 2..", "..44 .44. 44..", ".4 4.")
    return strew(Canvas(SIZE, ICE[3]), ICE, streaks, count=10, seed=8)


def lava() -> Canvas:
    """Cooling plates adrift on a brighter melt."""
    tile = Canvas(SIZE, LAVA[4])
    for cell in GRID.cells(scatter(SIZE, 5, seed=11), stretch=1.4):
        tile.paint(rounded(cell), LAVA[3])
        plate = rounded(cell & ~rim(cell, 1, 0) & ~rim(cell, 0, 1) & ~rim(cell, 0, -1))
        tile.paint(plate, LAVA[2]).paint(rim(plate, 0, 1), LAVA[1])
    return strew(tile, LAVA, ("45 34", "4"), count=4, seed=3)
