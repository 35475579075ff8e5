"""The banner, and its patterns as white masks that take a dye's colour."""

import numpy as np

from ..color import rgb
from ..meadow import building
from ..meadow.brushes import picture
from ..meadow.palette import DARK_WOOD, dyed
from ..meadow_more.brushes import fourfold, mirrored
from ..meadow_more.timber import GRAIN
from ..shapes import Field, Mask
from .sheet import Net, Sheet

WIDTH, HEIGHT = 20, 40
FLAG = Net(0, 0, WIDTH, HEIGHT, 1)

EMBLEMS = {
    "creeper": mirrored("""
        .###... #####.. #####.. #####.. .###... ......# .....## ...#### ..##### ..##### ..###.. ..###..
        ..##...
    """),
    "skull": mirrored("""
        ....#### ...##### ..###### ..#...## ..#...## ..#####. ...##### ....#.## ........ ##...... ####....
        ..####.. .....### ..####.. ####.... ##......
    """),
    "flower": fourfold("......## ..##.### .####### .####.## ..##.#.. .##.#..# ####..## ####.###"),
    "mojang": """
        .......###.... ......###..... ......#....... ..###.#.####.. .############. ###..#########
        ##..########## ##.########### ############## ############## .############. .############.
        ..##########.. ...###..###...
    """,
    "globe": fourfold(".....### ...##..# ..#..#.# .#..#... .####### #..#.... #..#.... ########"),
    "piglin": mirrored("...#### .###### ####### ##..### ##..### ##..### ####### .###### ...####"),
    "flow": """
        ....######.... ..##########.. .###......###. .##........##. ##...####...## ##..######..##
        ##..##..##..## ##..##.###..## ##..##.....##. .##..#######.. .###..#####... ..###.........
        ...##########. .....#######..
    """,
    "guster": """
        ..##########.. .############. .##..####..##. .############. .............. ##############
        .###########.. .............. ...#########.. ....#######... .............. ....#####.....
        .....###...... .............. ......##...... .......#......
    """,
}


def emblem(art: str) -> Mask:
    shape = np.array([[symbol == "#" for symbol in row] for row in art.split()])
    height, width = shape.shape
    top, left = (HEIGHT - height) // 2, (WIDTH - width) // 2
    mask = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
    mask[top:top + height, left:left + width] = shape
    return mask


def patterns() -> dict[str, Mask | Field]:
    """How much of each texel of the front a pattern covers."""
    y, x = np.mgrid[:HEIGHT, :WIDTH] + 0.5
    across, down = abs(x - WIDTH / 2), abs(y - HEIGHT / 2)
    from_side, from_end = WIDTH / 2 - across, HEIGHT / 2 - down
    falling, rising = x - y / 2, x + y / 2 - WIDTH  # Distances to the right of the two diagonals.
    left, right, top, bottom = x < 7, x > WIDTH - 7, y < 13, y > HEIGHT - 13
    teeth = 6 - 2 * abs(x % 5 - 2.5)
    return {
        "base": x > 0,
        "border": (from_side < 2) | (from_end < 2),
        "curly_border": (from_side < 4.5 - abs(y % 8 - 4) * 0.8) | (from_end < 4.5 - abs(across - 4) * 0.8),
        "bricks": (y % 4 < 3) & ((x + y // 4 % 2 * 3 + 1) % 6 < 5),
        "circle": across ** 2 + down ** 2 < 30,
        "rhombus": across / 7.5 + down / 13 < 1,
        "cross": (abs(falling) < 2) | (abs(rising) < 2),
        "straight_cross": (across < 2) | (down < 2),
        "diagonal_left": rising < 0,
        "diagonal_right": falling > 0,
        "diagonal_up_left": falling < 0,
        "diagonal_up_right": rising > 0,
        "gradient": 1 - y / HEIGHT,
        "gradient_up": y / HEIGHT,
        "half_horizontal": y < HEIGHT / 2,
        "half_horizontal_bottom": y > HEIGHT / 2,
        "half_vertical": x < WIDTH / 2,
        "half_vertical_right": x > WIDTH / 2,
        "small_stripes": (x + 1) % 4 > 2,
        "square_bottom_left": bottom & (x < WIDTH / 2),
        "square_bottom_right": bottom & (x > WIDTH / 2),
        "square_top_left": top & (x < WIDTH / 2),
        "square_top_right": top & (x > WIDTH / 2),
        "stripe_bottom": bottom,
        "stripe_top": top,
        "stripe_left": left,
        "stripe_right": right,
        "stripe_center": across < 3,
        "stripe_middle": down < 3,
        "stripe_downleft": abs(rising) < 3.5,
        "stripe_downright": abs(falling) < 3.5,
        "triangle_bottom": HEIGHT - y < 1.8 * from_side,
        "triangle_top": y < 1.8 * from_side,
        "triangles_bottom": HEIGHT - y < teeth,
        "triangles_top": y < teeth,
        **{name: emblem(art) for name, art in EMBLEMS.items()},
    }


def mask_sheet(coverage: Mask | Field) -> Sheet:
    """The back mirrors the front, and each thin edge continues it."""
    front = np.full((HEIGHT, WIDTH, 4), rgb("ffffff"), dtype=np.uint8)
    front[:, :, 3] = np.rint(coverage.astype(np.float64) * 255)
    sheet = Sheet(64, 64)
    for face, pixels in ((FLAG.front, front), (FLAG.back, front[:, ::-1]), (FLAG.right, front[:, :1]),
                         (FLAG.left, front[:, -1:]), (FLAG.top, front[:1]), (FLAG.bottom, front[-1:])):
        sheet.fill(face, pixels)
    return sheet


def banner() -> Sheet:
    sheet = Sheet(64, 64)
    sheet.cover(FLAG, building.wool(dyed("f4f2ec")))
    sheet.cover(Net(44, 0, 2, 42, 2), picture(GRAIN, DARK_WOOD))
    sheet.plate(Net(0, 42, 20, 2, 2), DARK_WOOD)
    return sheet


def sheets() -> dict[str, Sheet]:
    return {"entity/banner/banner_base": banner(),
            **{f"entity/banner/{name}": mask_sheet(coverage) for name, coverage in patterns().items()}}
