"""Usage: same_pixels.py FOLDER FOLDER

Fails unless both hold the same PNG images. Their bytes may differ, as they do between versions of zlib.
"""

import sys
from pathlib import Path

from PIL import Image


def images_in(folder: str) -> dict[str, tuple[tuple[int, int], bytes]]:
    images = {path.name: Image.open(path).convert("RGBA") for path in Path(folder).glob("*.png")}
    return {name: (image.size, image.tobytes()) for name, image in images.items()}


if __name__ == "__main__":
    first, second = images_in(sys.argv[1]), images_in(sys.argv[2])
    unlike = sorted(name for name in first.keys() | second.keys() if first.get(name) != second.get(name))
    if unlike:
        sys.exit(f"{sys.argv[1]} and {sys.argv[2]} differ in: {', '.join(unlike)}")
