"""Writes every atlas as a PNG file."""

import argparse
from pathlib import Path

from PIL import Image

from . import meadow, numbered, storybook
from .layout import assemble

ATLASES = {"meadow": meadow.tiles, "storybook": storybook.tiles, "numbered": numbered.tiles}
DEFAULT_FOLDER = Path(__file__).resolve().parent.parent / "atlases"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m generator", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER,
                        help="where to write the files (default: assets/atlases)")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw_tiles in ATLASES.items():
        path = folder / f"{name}.png"
        atlas = assemble(draw_tiles())
        Image.frombytes("RGBA", (atlas.size, atlas.size), atlas.pixels.tobytes()).save(path, optimize=True)
        print(path)


if __name__ == "__main__":
    main()
