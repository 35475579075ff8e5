"""Meshes numpy volumes; opens, edits, converts and renders voxel worlds; reads and writes sprite libraries.

Y is up, north is -Z and east is +X. Volumes are indexed [x, y, z], and images [row, column, RGBA].
"""

from ._core import *  # noqa: F401, F403
from ._core import __version__  # noqa: F401
