"""Builds a frame from cut-out parts, so that a pose is a choice of parts and of where they go."""

from ..canvas import Canvas
from ..color import Ramp
from ..shapes import grown

FRAME_SIZE = 32


class Puppet(Canvas):
    """Shade 0 of the first ramp is the outline, unless a part asks for that of another ramp."""

    def __init__(self, *ramps: Ramp) -> None:
        super().__init__(FRAME_SIZE)
        self.ramps = ramps

    def part(self, art: str, x: int, y: int, outline: int = 0) -> "Puppet":
        """Draws a picture and a line round it. Feet end on row 30, which leaves row 31 to their outline."""
        layer = Canvas(self.size).stamp(art, *self.ramps, at=(x, y))
        self.paint(grown(layer.covered()), self.ramps[outline][0]).overlay(layer)
        return self

    def detail(self, art: str, x: int, y: int) -> "Puppet":
        """Draws a picture with no line round it."""
        self.stamp(art, *self.ramps, at=(x, y))
        return self
