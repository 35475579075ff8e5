"""Usage: tidy_units.py BUILD_FOLDER FILE...

Runs clang-tidy on the translation units that hold any of the files, one on each core.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"


def sources_of(unit: Path) -> set[Path]:
    """The unit itself and, if it is a unity file, what it includes."""
    included = re.findall(r'^#include "(/.*)"', unit.read_text(), re.MULTILINE) if unit.exists() else []
    return {Path(path).resolve() for path in [unit, *included]}


def units_holding(files: set[Path], build: Path) -> list[Path]:
    """A header counts as part of the units in its folder. The largest units come first."""
    header_folders = {path.parent for path in files if path.suffix != ".cpp"}
    sizes = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        sources = sources_of(unit)
        if any(path in files or path.parent in header_folders for path in sources):
            sizes[unit] = sum(path.stat().st_size for path in sources)
    return sorted(sizes, key=lambda unit: -sizes[unit])


def main() -> int:
    build = Path(sys.argv[1])

    def passes(unit: Path) -> bool:
        command = ["clang-tidy", "--quiet", f"--config-file={CONFIG}", "-p", str(build), str(unit)]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, end="", flush=True)
        return result.returncode == 0

    units = units_holding({Path(name).resolve() for name in sys.argv[2:]}, build)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, units))) else 1


if __name__ == "__main__":
    sys.exit(main())
