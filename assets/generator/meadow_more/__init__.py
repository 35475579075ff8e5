"""The meadow theme's tiles by texture name: all that the Beta layout has no place for."""

from ..canvas import Canvas
from . import (bamboo, bees, copper, dyes, fluids, joinery, machines, masonry, ores, organic, relics, tables,
               technical, terrain, timber, trees, trials)

# Plants and small models.
from . import (carpentry, circuitry, climbers, crops, eggs, fittings, flora, flowers, lights, shrubs,
               small_machines, spikes, waterside)

FAMILIES = (
    terrain,
    ores,
    fluids,
    timber,
    trees,
    bamboo,
    joinery,
    masonry,
    copper,
    dyes,
    organic,
    bees,
    tables,
    relics,
    trials,
    technical,
    machines,
    small_machines,
    fittings,
    flora,
    flowers,
    shrubs,
    crops,
    climbers,
    waterside,
    spikes,
    eggs,
    lights,
    circuitry,
    carpentry,
)


def tiles() -> dict[str, Canvas]:
    """Every texture that a family paints, in the order of the atlas."""
    drawn: dict[str, Canvas] = {}
    for family in FAMILIES:
        painted: dict[str, Canvas] = family.tiles()
        repeated = sorted(painted.keys() & drawn.keys())
        if repeated:
            raise SystemExit(f"{family.__name__} repeats textures of another family: {', '.join(repeated)}")
        drawn.update(painted)
    return drawn
