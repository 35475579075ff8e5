"""Usage: mesh.py PROGRAM WORLD

Times voxatlas.mesh on a build, beside the same work in C++ as "PROGRAM bench embed" times it.
"""

import json
import subprocess
import sys
import timeit

import numpy as np

import voxatlas


def main(program: str, world: str) -> None:
    report = json.loads(subprocess.check_output([program, "bench", "embed", world, "--json"]))
    native_ms = report["mesh_volume_ms"]
    print(f"{'C++, uint16, x fastest':<28}{native_ms:8.2f} ms")
    ids = voxatlas.World.open(world).to_numpy()
    for dtype in np.uint8, np.uint16, np.int32, np.int64:
        for axis, volume in ("x", np.asfortranarray(ids, dtype)), ("z", np.ascontiguousarray(ids, dtype)):
            ms = 1000 * min(timeit.repeat(lambda: voxatlas.mesh(volume), number=1, repeat=10))
            print(f"{f'Python, {volume.dtype}, {axis} fastest':<28}{ms:8.2f} ms {ms / native_ms:5.2f} x")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
