"""An entity's texture, in which each box of its model lies unfolded."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..canvas import Canvas
from ..color import Ramp
from ..meadow_more.brushes import Box

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Net:
    """A box unfolded from (x, y): its two ends side by side, and under them its four sides in a row."""

    x: int
    y: int
    width: int
    height: int
    depth: int

    @property
    def top(self) -> Box:
        return (self.x + self.depth, self.y, self.width, self.depth)

    @property
    def bottom(self) -> Box:
        return (self.x + self.depth + self.width, self.y, self.width, self.depth)

    @property
    def right(self) -> Box:
        return (self.x, self.y + self.depth, self.depth, self.height)

    @property
    def front(self) -> Box:
        return (self.x + self.depth, self.y + self.depth, self.width, self.height)

    @property
    def left(self) -> Box:
        return (self.x + self.depth + self.width, self.y + self.depth, self.depth, self.height)

    @property
    def back(self) -> Box:
        return (self.x + 2 * self.depth + self.width, self.y + self.depth, self.width, self.height)

    @property
    def sides(self) -> tuple[Box, ...]:
        return (self.right, self.front, self.left, self.back)

    @property
    def faces(self) -> tuple[Box, ...]:
        return (self.top, self.bottom, *self.sides)


class Sheet(Canvas):
    """A canvas of which only the first `height` rows are kept."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width)
        self.height = height

    def image(self) -> Pixels:
        return self.pixels[:self.height]

    def fill(self, face: Box, pattern: Pixels) -> None:
        """Repeats the pattern over a face, from its top left corner."""
        x, y, width, height = face
        rows, columns = np.arange(height) % pattern.shape[0], np.arange(width) % pattern.shape[1]
        self.pixels[y:y + height, x:x + width] = pattern[rows][:, columns]

    def cover(self, net: Net, pattern: Canvas) -> None:
        for face in net.faces:
            self.fill(face, pattern.pixels)

    def plate(self, net: Net, shades: Ramp, body: int = 3) -> None:
        """Gives each face one colour, with a lit and a shaded edge."""
        for face in net.faces:
            self.rect(*face, shades[body]).bevel(*face, shades[body + 1], shades[body - 1])

    def draw(self, face: Box, art: str, *ramps: Ramp) -> None:
        """Stamps a picture in a face's top left corner."""
        self.stamp(art, *ramps, at=face[:2])
