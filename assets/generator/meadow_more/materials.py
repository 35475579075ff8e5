"""Ramps that plants, small models and entity sheets share."""

from ..color import ramp
from ..meadow import WOOL_DYES
from .copper import STAGES
from .palette import DRY_BAMBOO, WOODS, around

BAMBOO = around("c8aa58")
BONE = ramp("6f6a5e 9a947e bdb89c d6d1b4 e6e2c8 f7f4e0")
EARTHENWARE = ramp("5a2c24 7a3c2c 944c34 a55a3c b66c48 ca8558")
ENDER = ramp("0e1a20 15282e 1d383c 264848 325c58 4a7c6e")
ENDER_EYE = ramp("0c2a28 14523e 238058 3cae74 7cd89c d0f8d0")
COPPER_FLAME = ramp("17452a 1f7a38 38ac48 6cd85c b4f48c f0ffd8")

# By the prefix that names each stage.
PATINAS = {stage: metal for stage, (metal, _, _) in STAGES.items()}

BOARDS = {**WOODS, "bamboo": DRY_BAMBOO}

CLOTHS = {tile.name.lower().removesuffix("_wool").replace("grey", "gray"): code
          for tile, code in WOOL_DYES.items()}
