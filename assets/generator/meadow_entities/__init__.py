"""The meadow theme's sheets for the blocks that are drawn as entities, in the game's sizes and layouts."""

import numpy as np

from ..meadow_more.brushes import Box
from . import banners, chests, figures, furnishings
from .sheet import Pixels

ATLAS_WIDTH = 512  # The two largest sheets fill the first row.


def packed() -> tuple[Pixels, dict[str, Box]]:
    """All sheets in rows, tallest first, and where each lies. Every size is a multiple of 16."""
    images = {name: sheet.image() for family in (chests, furnishings, banners, figures)
              for name, sheet in family.sheets().items()}
    places: dict[str, Box] = {}
    x = top = bottom = 0
    for name in sorted(images, key=lambda name: (-len(images[name]), name)):
        height, width, _ = images[name].shape
        if x + width > ATLAS_WIDTH:
            x, top = 0, bottom
        places[name] = (x, top, width, height)
        x += width
        bottom = max(bottom, top + height)

    atlas = np.zeros((bottom, ATLAS_WIDTH, 4), dtype=np.uint8)
    for name, (x, y, width, height) in places.items():
        atlas[y:y + height, x:x + width] = images[name]
    return atlas, dict(sorted(places.items()))
