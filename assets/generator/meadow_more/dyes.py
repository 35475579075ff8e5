"""The families that come in sixteen colours."""

from itertools import cycle

from ..canvas import Canvas
from ..color import Ramp, mix, rgb
from ..meadow.brushes import SIZE
from ..meadow.palette import GLASS
from .brushes import flat, pinwheel, speckled
from .palette import around, translucent

# Concrete, terracotta, glass, and the glaze with its two accents.
COLORS = {
    "white": "dcddda d3b4a1 f4f4ee e9e8dc 5aaed4 f0cc54",
    "light_gray": "8c8b84 896c61 a09f9c a5a8a6 4f9a9e e2e2da",
    "gray": "3f4147 3e2e28 55555c 54585e 92989a 33353c",
    "black": "14141b 281a16 1e1c24 24222a 9a2a2a 4c4852",
    "brown": "643f24 503526 6e4c30 7c5636 3c8a88 c49a6c",
    "red": "992724 903f30 b03030 b23630 e88a72 731c22",
    "orange": "e26a14 a35628 e2822c e88224 24a2a6 f6ecd6",
    "yellow": "f0b524 bc8728 ecd63e eec64c a8763a fbefb4",
    "lime": "68ac24 6a7738 86c82c 8cc23a ecdf6a 4c8a2a",
    "green": "4a6127 4d552d 5c7e30 5a7e30 d2d6c0 92b040",
    "cyan": "187c8a 575c5d 2e8ca0 25858e d4e2dc 36424c",
    "light_blue": "2e90cc 736e8b 68a6dc 62aeda f0f4ee 2c58a2",
    "blue": "2f3596 4c3e5d 3650b4 314294 569ad8 1e2250",
    "purple": "6a259e 784858 8040b4 7434a4 b272d8 2c2238",
    "magenta": "ad36a0 97596d ba50c4 c250b6 f0b4dc 842c8a",
    "pink": "db6e92 a44f4f f08cac ec9cb4 fadade a89ca0",
}

# Quarters of a tile: digits are the glaze, letters its accents.
GLAZES = (
    "dd3333DD d33443DD 334dd333 34d33d43 34d3Dd43 333dd33D 2334433D 22333DDE",
    "DD3ddd33 D3dd3343 3dd33433 dd334DD3 d334DEE3 334DE33d 343DE3dd 33333dde",
    "22222222 2ddddd43 2d333d43 2d3D3d43 2d3ddd43 2d34444D 2d3333DD 2ddd3DDE",
    "DDD3333d DD3443dd D3443dd3 3443dd33 343dd344 33dd34DD 3dd334DE dd3334DE",
)


def concrete(shades: Ramp) -> Canvas:
    return speckled(shades, ("44", "2", "22", "4"), 20, seed=7)


def terracotta(code: str) -> Canvas:
    return speckled(around(code, 0.3), ("4444. .2222", "444", ".44 22.", "222", "5"), 20, seed=9)


def stained_glass(code: str, alpha: int = 140) -> Canvas:
    shades = around(code)
    glint = mix(shades[3], rgb("ffffff"), 0.5)
    tile = flat(translucent(shades, *[alpha] * 6))
    frame = translucent((shades[1], shades[2], shades[4], glint), 225, 215, 215, 175)
    tile.bevel(0, 0, SIZE, SIZE, frame[2], frame[1]).stamp(".0 00", frame, at=(14, 14))
    tile.stamp("..3... .3...3 3...3. ...3.. ..3...", frame, at=(3, 3))
    return tile.stamp(".3 3.", frame, at=(11, 11))


def powder(code: str) -> Canvas:
    """Paler than the concrete that it sets into, and grainy."""
    shades = around(code, 0.85)
    pale = [mix(shade, rgb("f4ecdc"), 0.16) for shade in shades]
    return speckled(pale, ("4 2", "5", "2", "44", "1", "4. .2"), 60, seed=4)


def pane_edge(shades: Ramp) -> Canvas:
    """Panes show only the two middle columns."""
    return Canvas(SIZE).stamp("43 43 42 32 43 53 43 32 " * 2, shades, at=(7, 0))


def shulker_box(code: str) -> Canvas:
    shades = around(code, 1.2)
    tile = flat(shades).bevel(0, 0, SIZE, SIZE, shades[5], shades[1])
    tile.bevel(1, 1, 14, 14, shades[4], shades[2])
    seam = "1111........1111 5551........1555 ...1111111111... ...5555555555..."
    return tile.stamp(seam, shades, at=(0, 8))


def tiles() -> dict[str, Canvas]:
    drawn = {
        "terracotta": terracotta("9a6046"),
        "tinted_glass": stained_glass("352c3c", 190),
        "glass_pane_top": pane_edge(GLASS),
        "shulker_box": shulker_box("946a98"),
    }
    for (dye, codes), pattern in zip(COLORS.items(), cycle(GLAZES)):
        poured, fired, glass, *glaze = codes.split()
        drawn[f"{dye}_concrete"] = concrete(around(poured, 0.15))
        drawn[f"{dye}_terracotta"] = terracotta(fired)
        drawn[f"{dye}_stained_glass"] = stained_glass(glass)
        drawn[f"{dye}_glazed_terracotta"] = pinwheel(pattern, *map(around, glaze))
        drawn[f"{dye}_concrete_powder"] = powder(poured)
        drawn[f"{dye}_stained_glass_pane_top"] = pane_edge(translucent(around(glass), *[215] * 6))
        drawn[f"{dye}_shulker_box"] = shulker_box(poured)
    return drawn
