"""The meadow theme's tiles for the block types that the Beta layout has no place for, by texture name."""

from ..canvas import Canvas
from . import dyes, fittings, flora, flowers, joinery, machines, masonry, organic, terrain, timber
from .needs import needed_textures

FAMILIES = (terrain, timber, joinery, masonry, dyes, organic, machines, fittings, flora, flowers)


def tiles() -> dict[str, Canvas]:
    """Every needed texture, in the order of the atlas."""
    drawn = {name: tile for family in FAMILIES for name, tile in family.tiles().items()}
    names = needed_textures()
    missing = [name for name in names if name not in drawn]
    if missing:
        raise SystemExit(f"meadow_more has no painter for: {', '.join(missing)}")
    return {name: drawn[name] for name in names}
