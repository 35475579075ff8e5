"""Poster paints: one flat colour, with an outline ink, a shadow and a highlight to go with it."""

from typing import NamedTuple

from ..color import Color, greys, mix, ramp, rgb

NIGHT = rgb("241238")
SUN = rgb("fffbe0")


class Paint(NamedTuple):
    ink: Color
    shade: Color
    body: Color
    light: Color


def poster(code: str) -> Paint:
    body = rgb(code)
    return Paint(mix(body, NIGHT, 0.68), mix(body, NIGHT, 0.18), body, mix(body, SUN, 0.35))


STONE = Paint(*ramp("3a3a5c 8189aa 939cba a5aec8"))
COBBLE = poster("a0a6c2")
PALE_STONE = poster("c0c4d6")
BEDROCK = poster("4c4868")
GRAVEL = poster("ac9c9e")
OBSIDIAN = Paint(*ramp("150b29 2b1852 3e2373 7d52c7"))
NETHERRACK = poster("ad3549")
SOUL_SAND = poster("775548")
DIRT = Paint(*ramp("4d2826 94552f ab6838 c58249"))
SAND = Paint(*ramp("96602f efc972 f9dc88 ffeaa8"))
CLAY = poster("a9b7d6")
SNOW = Paint(*ramp("5a6fa8 dbe9fb f1f7ff ffffff"))
BRICK = poster("e0583e")
WATER = Paint(*ramp("1650b0 1c82e0 2594ec 6cc4fa", alpha=185))
ICE = Paint(*ramp("62b0e8 8ad4f7 a2e2fc e6fbff", alpha=200))
GLASS = poster("a5e6f5")
LAVA = Paint(*ramp("a81e1e ee4a1a ff7c1c ffd23e"))

OAK = Paint(*ramp("5c3024 cc8b3f e5a650 f6c674"))
DARK_WOOD = poster("96532e")
CHEST_WOOD = poster("cf7a2e")
OAK_BARK = poster("8f5a33")
SPRUCE_BARK = poster("633c2e")
BIRCH_BARK = poster("f3eddc")

IRON = Paint(*ramp("454a6b b1b9d1 d8deec ffffff"))
DARK_IRON = poster("636a8a")
GOLD = Paint(*ramp("7d3f1c f0a01e ffcf2e fff39a"))
DIAMOND = Paint(*ramp("14506e 22b8cc 4ee6e2 d2fff8"))
LAPIS = poster("2c5ce6")
RAW_IRON = poster("eda878")
COAL = Paint(*ramp("120c1f 231f36 332f4a 6c6888"))

RED = poster("f03a3a")
GREEN = Paint(*ramp("17452e 2f963c 4bbb42 8edf5a"))
LIME = Paint(*ramp("27552a 72b836 98d848 ccf27e"))
PUMPKIN = Paint(*ramp("70281a e86f14 ff921f ffb94d"))
CREAM = poster("fff0cf")

# The renderer multiplies these by a tint.
GRASS_GREY = Paint(*greys(92, 182, 200, 220))
LEAF_GREY = Paint(*greys(112, 188, 226, 252))
