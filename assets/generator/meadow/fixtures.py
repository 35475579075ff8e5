"""Thin things, cut out against a transparent background."""

from ..canvas import Canvas
from .brushes import SIZE, picture
from .palette import DARK_IRON, DARK_WOOD, FLAME, IRON, OAK, SNOW

WEB = """
    3......3......3.
    .3...22322...3..
    ..322..3..223...
    ..23...3...32...
    ..2.3.242.3.2...
    .2...4.4.4...2..
    .2..2..4..2..2..
    3333444544433333
    .2..2..4..2..2..
    .2...4.4.4...2..
    ..2.3.242.3.2...
    ..23...3...32...
    ..322..3..223...
    .3...22322...3..
    3......3......3.
    .......3.......3
"""


def torch() -> Canvas:
    return picture("fe dc 10 42 42 32 42 32 32 21", OAK, FLAME)


def web() -> Canvas:
    return picture(WEB, SNOW)


def ladder() -> Canvas:
    tile = picture("31........31 " * SIZE, OAK)
    for y in range(1, SIZE, 4):
        tile.stamp("45544554444554 21122222222112", OAK, at=(1, y))
    return tile


def rail() -> Canvas:
    tile = Canvas(SIZE)
    for y in range(1, SIZE, 4):
        tile.stamp("4454444554444544 2222122222212222", DARK_WOOD, at=(0, y))
        tile.dot(4, y, DARK_IRON[2]).dot(11, y, DARK_IRON[2])
    return tile.overlay(picture("41........41 " * SIZE, IRON))


def iron_bars() -> Canvas:
    tile = picture("53...53...53 " * SIZE, DARK_IRON)
    for y in (2, 12):
        tile.rect(0, y, SIZE, 1, DARK_IRON[4]).rect(0, y + 1, SIZE, 1, DARK_IRON[2])
        for x in (2, 7, 12):
            tile.stamp("31 10", IRON, at=(x, y))
    return tile
