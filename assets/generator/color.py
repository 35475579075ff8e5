"""Colours, and ramps of them."""

from collections.abc import Sequence

Color = tuple[int, int, int, int]
Ramp = Sequence[Color]  # The shades of one material, darkest first.

CLEAR: Color = (0, 0, 0, 0)


def rgb(code: str, alpha: int = 255) -> Color:
    return (int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), alpha)


def ramp(codes: str, alpha: int = 255) -> Ramp:
    """Reads hex colours separated by spaces."""
    return tuple(rgb(code, alpha) for code in codes.split())


def greys(*levels: int) -> Ramp:
    return tuple((level, level, level, 255) for level in levels)


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue, alpha = (round(a + (b - a) * amount) for a, b in zip(start, end))
    return (red, green, blue, alpha)


def tinted(shades: Ramp, tint: Color) -> Ramp:
    """Multiplies by a tint, as the renderer does with grey tiles."""
    return tuple((r * tint[0] // 255, g * tint[1] // 255, b * tint[2] // 255, a) for r, g, b, a in shades)


GRASS_TINT = rgb("7db954")
