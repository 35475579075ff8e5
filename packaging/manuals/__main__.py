"""Usage: python3 -m manuals FOLDER PROGRAM..."""

import sys
from pathlib import Path

from . import completion, man_page
from .help_text import read_commands, read_version


def main() -> None:
    folder, program = Path(sys.argv[1]), sys.argv[2:]
    commands = read_commands(program)
    files = {
        "voxatlas.1": man_page.fields(commands, read_version(program)),
        "voxatlas.bash": completion.bash_fields(commands),
        "_voxatlas": completion.zsh_fields(commands),
        "voxatlas.fish": completion.fish_fields(commands),
    }
    for name, fields in files.items():
        text = Path(__file__).with_name(f"{name}.in").read_text(encoding="utf-8")
        for field, value in fields.items():
            text = text.replace(f"@{field}@", value)
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
