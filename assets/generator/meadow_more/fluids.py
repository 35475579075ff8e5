"""Flowing water and lava, and the ice that Frost Walker leaves. Both fluids flow down the tile."""

from ..canvas import Canvas
from ..color import greys, rgb
from ..meadow import ground
from ..meadow.brushes import picture, strew
from ..meadow.palette import ICE, LAVA, WATER
from .brushes import flat, transposed
from .palette import translucent

WATER_GREY = translucent(greys(150, 166, 180, 192, 208, 236), *[WATER[3][3]] * 6)

CRACK_SHADES = (rgb("5480c4", 225), ICE[5])

# Each stage of thawing adds a crack.
CRACKS = (
    ("0..... 10.... .100.. ..0100 ..0.11 ..1...", (4, 4)),
    ("....0 ...01 ..01. 001.. 110.. ..10. ...0. ...1.", (9, 3)),
    ("....0 ..001 .011. 010.. 1.10. ...0. ...1.", (2, 9)),
    ("0......... 100...0... .1100.0... ...1101... ....01.... ....0..... ....100... .....11...", (9, 11)),
)


def frosted_ice(stage: int) -> Canvas:
    tile = strew(flat(ICE, 4), ICE, ("..3 .3. 3..", "33", ".3 3."), 10, seed=4)
    for art, spot in CRACKS[:stage + 1]:
        tile.stamp(art, CRACK_SHADES, at=spot)
    return tile


def lava_flow() -> Canvas:
    tile = strew(flat(LAVA), LAVA, (".2 22 22 21 21 1.", "2 2 2 2 1", "2. 22 22 12 .1"), 9, seed=2)
    return strew(tile, LAVA, ("4 4 4 5 4", "4. 4. 44 .4", "4 4 4"), 9, seed=7)


def tiles() -> dict[str, Canvas]:
    return {
        "water_flow": transposed(picture(ground.WAVES, WATER_GREY)),
        "lava_flow": lava_flow(),
        **{f"frosted_ice_{stage}": frosted_ice(stage) for stage in range(len(CRACKS))},
    }
