"""Animated billboards: side views facing right, each a loop of 8 frames played at 8 frames a second."""

import numpy as np
from numpy.typing import NDArray

from . import fox, frog, sheep

CREATURES = {"sheep": sheep.frames, "fox": fox.frames, "frog": frog.frames}


def strips() -> dict[str, NDArray[np.uint8]]:
    """Each creature's frames side by side, the first on the left."""
    return {name: np.hstack([frame.pixels for frame in draw()]) for name, draw in CREATURES.items()}
