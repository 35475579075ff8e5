"""Logs, stripped logs and planks of each kind of tree."""

from ..canvas import Canvas
from ..color import Ramp, ramp
from ..meadow import wood
from ..meadow.brushes import picture, strew
from ..meadow.palette import BIRCH_BARK, MOSS, OAK_BARK, SPRUCE_BARK
from .brushes import speckled
from .palette import CRIMSON_GROWTH, WARPED_GROWTH, WOODS

BARKS = {
    "oak": OAK_BARK,
    "spruce": SPRUCE_BARK,
    "jungle": ramp("31260f 413214 513f1a 5f4a1f 705926 826b32"),
    "acacia": ramp("3a3533 4b4540 5b554d 69625a 787065 8a8173"),
    "dark_oak": ramp("1c140e 281c12 342617 3e2e1b 4a3822 58452b"),
    "mangrove": ramp("2e211a 3d2c1f 4c3925 58432a 664f32 775f3c"),
    "cherry": ramp("1f121c 2a1823 35202b 3f2732 4e313c 69454e"),
    "pale_oak": ramp("302a2b 403838 504745 5d5350 6d625d 81766f"),
    "crimson": ramp("2c1220 3a1728 481c2e 562235 652a3d 773446"),
    "warped": ramp("221830 2c1f3c 362748 402f53 4b3a60 58486e"),
}
VEINS = {"crimson": CRIMSON_GROWTH, "warped": WARPED_GROWTH}

GRAIN = """
    3432334333243343
    3432334333243343
    3433234333243342
    3433234332343342
    3343234432343332
    3343233432334332
    2343333432334333
    2343323433334233
    2333421343334233
    2433421343324233
    3433432343324333
    3423343333324343
    3423343323343343
    3423333423343343
    3432333423243343
    3432334333243343
"""


def log(kind: str) -> Canvas:
    if kind == "birch":
        return wood.birch_bark()
    shades = BARKS[kind]
    if kind in ("jungle", "cherry"):
        tile = speckled(shades, ("44444. .11122", "2222", ".554 211.", "444 .22"), 20, seed=4)
        return strew(tile, MOSS, ("21. .10", "121"), 4, seed=7) if kind == "jungle" else tile
    if kind in VEINS:
        return strew(wood.bark(shades), VEINS[kind], ("3. 4. 5. .4 .3", ".3 .4 4. 2.", "3 4 2"), 8, seed=3)
    return wood.bark(shades)


def softened(shades: Ramp) -> Ramp:
    """Without the darkest shade: planed wood has no deep cracks."""
    return (shades[1], shades[2], shades[2], shades[3], shades[4], shades[3])


def tiles() -> dict[str, Canvas]:
    drawn = {"birch_log_top": wood.log_top(WOODS["birch"], BIRCH_BARK)}
    for kind, shades in WOODS.items():
        trunk = f"{kind}_stem" if kind in VEINS else f"{kind}_log"
        drawn[f"{kind}_planks"] = wood.planks(shades)
        drawn[trunk] = log(kind)
        drawn[f"stripped_{trunk}"] = picture(GRAIN, shades)
        drawn[f"stripped_{trunk}_top"] = wood.log_top(shades, softened(shades))
        if kind in BARKS:
            drawn[f"{trunk}_top"] = wood.log_top(shades, BARKS[kind])
    return drawn
