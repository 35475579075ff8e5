"""Usage: thumbnails.py BUILDS_FOLDER OUTPUT_FOLDER

Draws a small picture of each build in a folder, with one process for each core.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import voxatlas

EXTENSIONS = {".schem", ".schematic", ".litematic", ".nbt", ".vox", ".mts"}


def draw(build: Path, picture: Path) -> None:
    world = voxatlas.World.open(build)
    voxatlas.write_png(picture, world.render(size=(256, 256), background=(0, 0, 0, 0), threads=1))


def main(folder: Path, output: Path) -> int:
    output.mkdir(parents=True, exist_ok=True)
    builds = sorted(path for path in folder.iterdir() if path.suffix.lower() in EXTENSIONS)
    failures = 0
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(draw, build, output / f"{build.name}.png") for build in builds]:
            try:
                job.result()
            except voxatlas.Error as error:
                print(error, file=sys.stderr)
                failures += 1
    print(f"Drew {len(builds) - failures} of {len(builds)} builds into {output}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])) if len(sys.argv) == 3 else __doc__)
