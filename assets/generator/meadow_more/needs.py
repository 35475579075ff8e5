"""Works out which textures the block types outside the Beta layout show."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..layout import Tile

ASSETS = Path(__file__).resolve().parents[2]

# For each face of a cube, the keys that can name its texture, most specific first.
FACE_KEYS = (("top", "ends", "all"), ("side", "all"), ("front", "side", "all"), ("south", "side", "all"),
             ("bottom", "ends", "all"))


def table(file: str, key: str) -> dict[str, Any]:
    return dict(tomllib.loads((ASSETS / file).read_text(encoding="utf-8"))[key])


def textures_of(block_type: str, faces: str | Mapping[str, str]) -> list[str]:
    if isinstance(faces, str):
        return [faces]
    return [next((faces[key] for key in keys if key in faces), block_type) for keys in FACE_KEYS]


def is_painted(look: object) -> bool:
    """Whether meadow.png has every tile that an entry of the Beta layout names."""
    if isinstance(look, dict):
        return all(is_painted(part) for part in look.values())
    return not isinstance(look, list) or (look[1] - 1) * 16 + look[0] - 1 in set(Tile)


def needed_textures() -> list[str]:
    """Each name once, in the order of blocks.toml."""
    in_beta, faces = table("layouts/beta.toml", "blocks"), table("textures.toml", "faces")
    painted = {name for name, look in in_beta.items() if is_painted(look)}
    types = (name for name in table("blocks.toml", "types") if name not in painted)
    shown = (texture for name in types for texture in textures_of(name, faces.get(name, {})))
    return list(dict.fromkeys(shown))
