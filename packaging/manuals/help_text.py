"""Reads the commands and their options out of --help. A line that is not understood is an error."""

import re
import subprocess
from dataclasses import dataclass, field

HELP_COLUMN = 32  # As src/app/cli/help_text.cpp sets it.
SYNTAX = re.compile(r"(?P<names>\S+)(?: (?P<form>(?!REQUIRED|Excludes:|\.\.\.)\S+))?(?: \.\.\.)?"
                    r"(?P<required> REQUIRED)?(?: Excludes: (?P<excludes>.+))?")


@dataclass(frozen=True)
class Option:
    """An option, or a positional argument."""

    group: str
    names: tuple[str, ...]
    form: str  # Empty for a flag.
    help: str
    required: bool
    excludes: str

    @property
    def takes_path(self) -> bool:
        return re.search(r"FILE|DIR|OUT|SOURCE|WORLD", self.form) is not None

    @property
    def choices(self) -> list[str]:
        """The words of a form such as "v1|v2", or of a help that ends "a, b or c"."""
        if self.form.startswith(("NAME", "SIDE")):
            words = re.split(r", | or ", re.sub(r".*: | \(.*?\)", "", self.help))
        else:
            words = self.form.split("|")
        return [word for word in words if re.fullmatch(r"[a-z][a-z0-9]*", word)]


@dataclass
class Command:
    path: tuple[str, ...]  # Empty for the program itself.
    purpose: str
    usage: str
    positionals: list[Option] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    subcommands: dict[str, str] = field(default_factory=dict)  # The purpose of each.
    examples: list[str] = field(default_factory=list)


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def parse_option(group: str, syntax: str, text: str) -> Option:
    match = SYNTAX.fullmatch(syntax)
    if match is None or not text:
        raise ValueError(f"cannot read this option in --help: {syntax}")
    return Option(group, tuple(match["names"].split(",")), match["form"] or "", text,
                  required=bool(match["required"]), excludes=match["excludes"] or "")


def parse_command(path: tuple[str, ...], text: str) -> Command:
    head, _, body = text.partition("\nUsage: ")
    usage, _, body = body.partition("\n")
    command = Command(path, " ".join(head.split()), usage)
    group = ""
    # Where an option is wider than its column, its help is on the next line.
    for line in body.replace("\n" + " " * HELP_COLUMN, "  ").splitlines():
        if not line.startswith(" "):
            group = line.removesuffix(":")
            continue
        syntax, _, rest = line.strip().partition("  ")
        if not rest and not group.startswith("Example"):
            syntax, rest = line[:HELP_COLUMN].strip(), line[HELP_COLUMN:]
        if group.startswith("Example"):
            command.examples.append(line.strip())
        elif group == "Subcommands":
            command.subcommands[syntax] = rest.strip()
        else:
            options = command.positionals if group == "Positionals" else command.options
            options.append(parse_option(group, syntax, " ".join(rest.split())))
    return command


def read_commands(program: list[str], path: tuple[str, ...] = ()) -> list[Command]:
    """The command at `path`, then every one below it."""
    commands = [parse_command(path, output_of(*program, *path, "--help"))]
    for name in commands[0].subcommands:
        commands += read_commands(program, (*path, name))
    return commands


def read_version(program: list[str]) -> str:
    return output_of(*program, "--version").split()[1]
