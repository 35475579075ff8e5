"""Amethyst buds and pointed dripstone."""

from ..canvas import Canvas
from ..meadow.brushes import SIZE, picture
from .cutouts import upside_down
from .palette import AMETHYST, around

DRIPSTONE = around("8a6d5b", 1.2)

CLUSTER = (".......5...... ......542..... ......542..... ..5...542..... .542..432...5. .542..432..542 "
           "..432.432.542. ..432.431.432. 5..424321432.5 42.32432132.42 .3213221121321")
BUDS = {
    "small": "...5.... .5.42.5. .4343242 .3232121",
    "medium": "....5..... ...542.... 5..542..5. 42.432.542 .42432432. .32321321.",
    "large": ".....5...... ....542..... ....542...5. .5..542..542 542.432.542. .432432.432. .432431432.. "
             "..32321321..",
}

# Half the width of each quarter of a piece, from its point to its root.
PIECES = {"tip": (0, 1, 2, 3), "tip_merge": (1, 1, 2, 3), "frustum": (3, 4, 4, 5), "middle": (5, 5, 5, 5),
          "base": (5, 6, 7, 8)}


def stalagmite(half_widths: tuple[int, ...]) -> Canvas:
    tile = Canvas(SIZE)
    for y in range(SIZE):
        half = half_widths[y // 4]
        for step in range(2 * half):
            shade = (4, 4, 3, 3, 3, 2, 2, 1)[step * 8 // (2 * half)]
            is_ledge = (y + (step + 8 - half) // 5) % 4 == 3
            tile.dot(8 - half + step, y, DRIPSTONE[shade - is_ledge])
    return tile


def tiles() -> dict[str, Canvas]:
    drawn = {f"{size}_amethyst_bud": picture(art, AMETHYST) for size, art in BUDS.items()}
    drawn["amethyst_cluster"] = picture(CLUSTER, AMETHYST)
    for piece, half_widths in PIECES.items():
        drawn[f"pointed_dripstone_up_{piece}"] = stalagmite(half_widths)
        drawn[f"pointed_dripstone_down_{piece}"] = upside_down(stalagmite(half_widths))
    return drawn
