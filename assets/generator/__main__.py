"""Writes every atlas and creature strip as a PNG file."""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import creatures, meadow, numbered, storybook
from .layout import assemble

ATLASES = {"meadow": meadow.tiles, "storybook": storybook.tiles, "numbered": numbered.tiles}
DEFAULT_FOLDER = Path(__file__).resolve().parent.parent / "atlases"


def write(path: Path, pixels: NDArray[np.uint8]) -> None:
    height, width, _ = pixels.shape
    Image.frombytes("RGBA", (width, height), pixels.tobytes()).save(path, optimize=True)
    print(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m generator", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER,
                        help="where to write the files (default: assets/atlases)")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw_tiles in ATLASES.items():
        write(folder / f"{name}.png", assemble(draw_tiles()).pixels)
    for name, strip in creatures.strips().items():
        write(folder / f"creature_{name}.png", strip)


if __name__ == "__main__":
    main()
