"""A square of pixels whose edges wrap, so that whatever is drawn on it repeats without a seam."""

import numpy as np
from numpy.typing import NDArray

from .color import CLEAR, Color, Ramp
from .shapes import Mask

RAMP_SYMBOLS = ("0123456789", "abcdefghij", "ABCDEFGHIJ")


class Canvas:
    """Drawing methods return the canvas, so that a simple tile is one expression."""

    def __init__(self, size: int, background: Color = CLEAR) -> None:
        self.size = size
        self.pixels: NDArray[np.uint8] = np.full((size, size, 4), background, dtype=np.uint8)

    def covered(self) -> Mask:
        return self.pixels[:, :, 3] > 0

    def paint(self, mask: Mask, color: Color) -> "Canvas":
        self.pixels[mask] = color
        return self

    def dot(self, x: int, y: int, color: Color) -> "Canvas":
        self.pixels[y % self.size, x % self.size] = color
        return self

    def rect(self, x: int, y: int, width: int, height: int, color: Color) -> "Canvas":
        for row in range(y, y + height):
            for column in range(x, x + width):
                self.dot(column, row, color)
        return self

    def bevel(self, x: int, y: int, width: int, height: int, lit: Color, shaded: Color) -> "Canvas":
        """Outlines a rectangle as if lit from the top left. Swap the colours to make it look sunken."""
        self.rect(x, y, width, 1, lit).rect(x, y, 1, height, lit)
        return self.rect(x, y + height - 1, width, 1, shaded).rect(x + width - 1, y, 1, height, shaded)

    def stamp(self, art: str, *ramps: Ramp, at: tuple[int, int] = (0, 0)) -> "Canvas":
        """Draws a picture given as text, its rows separated by white space.

        Digits pick shades of the first ramp, `a`-`j` of the second and `A`-`J` of the third.
        A full stop leaves the pixel as it is, and `_` cuts it out.
        """
        colors = {"_": CLEAR}
        for symbols, shades in zip(RAMP_SYMBOLS, ramps):
            colors.update(zip(symbols, shades))
        rows = art.split()
        if len({len(row) for row in rows}) != 1:
            raise ValueError(f"rows differ in length: {art}")
        for y, row in enumerate(rows, at[1]):
            for x, symbol in enumerate(row, at[0]):
                if symbol != ".":
                    self.dot(x, y, colors[symbol])
        return self

    def overlay(self, other: "Canvas") -> "Canvas":
        mask = other.covered()
        self.pixels[mask] = other.pixels[mask]
        return self
