"""Writes every atlas and creature strip as a PNG file, and what meadow_more and meadow_entities hold."""

import argparse
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import creatures, meadow, meadow_entities, meadow_more, numbered, storybook
from .layout import assemble, in_rows

ATLASES = {"meadow": meadow.tiles, "storybook": storybook.tiles, "numbered": numbered.tiles}
DEFAULT_FOLDER = Path(__file__).resolve().parent.parent / "atlases"


def write(path: Path, pixels: NDArray[np.uint8]) -> None:
    height, width, _ = pixels.shape
    Image.frombytes("RGBA", (width, height), pixels.tobytes()).save(path, optimize=True)
    print(path)


def write_names(path: Path, names: Iterable[str]) -> None:
    heading = f"# Written by assets/generator: the tiles of {path.stem}.png, row by row.\n"
    entries = "".join(f'    "{name}",\n' for name in names)
    path.write_text(f"{heading}textures = [\n{entries}]\n", encoding="utf-8")
    print(path)


def write_places(path: Path, places: Mapping[str, Sequence[int]]) -> None:
    heading = f"# Written by assets/generator: the sheets of {path.stem}.png, as [x, y, width, height].\n"
    entries = "".join(f'"{name}" = {list(place)}\n' for name, place in places.items())
    path.write_text(f"{heading}[textures]\n{entries}", encoding="utf-8")
    print(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m generator", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DEFAULT_FOLDER,
                        help="where to write the files (default: assets/atlases)")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw_tiles in ATLASES.items():
        write(folder / f"{name}.png", assemble(draw_tiles()).pixels)
    more = meadow_more.tiles()
    write(folder / "meadow_more.png", in_rows(list(more.values())))
    write_names(folder / "meadow_more.toml", more)
    entities, places = meadow_entities.packed()
    write(folder / "meadow_entities.png", entities)
    write_places(folder / "meadow_entities.toml", places)
    for name, strip in creatures.strips().items():
        write(folder / f"creature_{name}.png", strip)


if __name__ == "__main__":
    main()
