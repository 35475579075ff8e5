"""An atlas for checking texture coordinates.

Each tile has its number counted from 1, an arrow pointing up, and corners that are red, green, blue and
yellow clockwise from the top left. The background's hue tells the column; the band behind the arrow, the row.
"""

from .canvas import Canvas
from .color import mix, ramp, rgb
from .layout import TILES_PER_ROW

SIZE = 32
INK = rgb("1c1a28")
PAPER = rgb("ffffff")
CORNER_COLORS = ramp("f01818 10c828 1848ff ffe000")
CORNER_SIZE = 5
BAND_HEIGHT = 14

# Steps of 7/16 round the colour wheel, so that neighbours are far apart.
HUES = ramp("e64545 45e6a9 e645be 6de645 8145e6 e6be45 4595e6 e64581 "
            "45e66d d245e6 a9e645 4559e6 e68145 45d2e6 909090 8a5a3c")

ARROW = """
    ....00....
    ...0000...
    ..000000..
    .00000000.
    0000000000
    ...0000...
    ...0000...
    ...0000...
    ...0000...
    ...0000...
"""

DIGIT_WIDTH = 8
FONT = """
    ..0000.. ...00... .000000. .000000. ....000. 00000000 ..00000. 00000000 .000000. .000000.
    .000000. ..000... 00000000 00000000 ...0000. 00000000 .000000. 00000000 00000000 00000000
    000..000 .0000... 00....00 00....00 ..00000. 00...... 000..... ......00 00....00 00....00
    00....00 .0000... ......00 ......00 .000.00. 00...... 00...... .....000 00....00 00....00
    00....00 ...00... ....0000 ..00000. 000..00. 0000000. 0000000. ....000. .000000. 00000000
    00....00 ...00... ..00000. ..00000. 00...00. 00000000 00000000 ....00.. .000000. .0000000
    00....00 ...00... .0000... ......00 00000000 ......00 00....00 ...000.. 00....00 ......00
    00....00 ...00... 000..... ......00 00000000 ......00 00....00 ...00... 00....00 ......00
    000..000 ...00... 00...... 00....00 .....00. 00....00 00....00 ..000... 00....00 .....000
    .000000. .000000. 00000000 00000000 .....00. 00000000 00000000 ..00.... 00000000 .000000.
    ..0000.. .000000. 00000000 .000000. .....00. .000000. .000000. ..00.... .000000. .00000..
"""
DIGITS = [" ".join(FONT.split()[digit::10]) for digit in range(10)]


def numbered_tile(position: int) -> Canvas:
    row, column = divmod(position, TILES_PER_ROW)
    tile = Canvas(SIZE, mix(HUES[column], PAPER, 0.6))
    tile.rect(0, 0, SIZE, BAND_HEIGHT, mix(HUES[row], INK, 0.45))
    far = SIZE - CORNER_SIZE
    for (x, y), color in zip(((0, 0), (far, 0), (far, far), (0, far)), CORNER_COLORS):
        tile.rect(x, y, CORNER_SIZE, CORNER_SIZE, color)
    tile.stamp(ARROW, [PAPER], at=(11, 2))

    number = str(position + 1)
    advance = DIGIT_WIDTH + 1
    left = (SIZE + 1 - len(number) * advance) // 2
    for place, digit in enumerate(number):
        tile.stamp(DIGITS[int(digit)], [INK], at=(left + place * advance, BAND_HEIGHT + 1))
    return tile


def tiles() -> dict[int, Canvas]:
    return {position: numbered_tile(position) for position in range(TILES_PER_ROW * TILES_PER_ROW)}
