"""Shapes as boolean masks, indexed [y, x]. Like the canvas, they wrap around the edges of the tile."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]


def shifted(mask: Mask, right: int, down: int) -> Mask:
    return np.roll(mask, (down, right), axis=(0, 1))


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


def shrunk(mask: Mask) -> Mask:
    return ~grown(~mask)


def rim(mask: Mask, right: int, down: int) -> Mask:
    """The pixels from which the given step leaves the shape: (0, -1) gives its top edge."""
    return mask & ~shifted(mask, -right, -down)


def rounded(mask: Mask) -> Mask:
    """Takes off every pixel that is a corner."""
    return mask & ~((rim(mask, 1, 0) | rim(mask, -1, 0)) & (rim(mask, 0, 1) | rim(mask, 0, -1)))


class Grid:
    """Makes masks for one tile size. Coordinates are of pixel corners: pixel 0 spans 0 to 1."""

    def __init__(self, size: int) -> None:
        self.size = size
        centres = np.arange(size, dtype=np.float64) + 0.5
        self.x: Field = np.tile(centres, (size, 1))
        self.y: Field = self.x.T

    def offsets(self, x: float, y: float) -> tuple[Field, Field]:
        """From a point to each pixel, the shorter way round."""
        half = self.size / 2
        return (self.x - x + half) % self.size - half, (self.y - y + half) % self.size - half

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> Mask:
        dx, dy = self.offsets(x + width / 2, y + height / 2)
        beyond_x = np.maximum(abs(dx) - width / 2 + radius, 0)
        beyond_y = np.maximum(abs(dy) - height / 2 + radius, 0)
        mask: Mask = beyond_x * beyond_x + beyond_y * beyond_y <= radius * radius
        return mask

    def oval(self, x: float, y: float, radius_x: float, radius_y: float) -> Mask:
        dx, dy = self.offsets(x, y)
        return (dx / radius_x) ** 2 + (dy / radius_y) ** 2 <= 1

    def disc(self, x: float, y: float, radius: float) -> Mask:
        return self.oval(x, y, radius, radius)

    def line(self, width: float, *points: Point) -> Mask:
        """A stroke with round ends through the points."""
        mask = np.zeros((self.size, self.size), dtype=np.bool_)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            dx, dy = self.offsets((x0 + x1) / 2, (y0 + y1) / 2)
            run, rise = x1 - x0, y1 - y0
            along = np.clip((dx * run + dy * rise) / (run * run + rise * rise), -0.5, 0.5)
            mask |= (dx - along * run) ** 2 + (dy - along * rise) ** 2 <= width * width / 4
        return mask

    def polygon(self, *corners: Point) -> Mask:
        """The corners must lie within the tile; use `shifted` to carry the result over an edge."""
        mask = np.zeros((self.size, self.size), dtype=np.bool_)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * (x1 - x0) / (y1 - y0)
                mask ^= ((self.y > y0) != (self.y > y1)) & (self.x < crossing)
        return mask

    def below_wave(self, y: float, height: float, crests: int = 1, start: float = 0) -> Mask:
        """The half tile under a wavy line. Parabolic arcs, unlike sines, round the same on every system."""
        phase = ((self.x - start) * crests / self.size) % 1 * 2 - 1
        wave = 4 * phase * (1 - abs(phase))
        mask: Mask = (self.y - y - height * wave) % self.size < self.size / 2
        return mask

    def cells(self, centres: Sequence[Point], stretch: float = 1) -> list[Mask]:
        """Gives each pixel to the nearest centre. A stretch above 1 makes the cells wider than tall."""
        offsets = (self.offsets(x, y) for x, y in centres)
        nearest = np.argmin([dx * dx + (dy * stretch) ** 2 for dx, dy in offsets], axis=0)
        return [nearest == index for index in range(len(centres))]
