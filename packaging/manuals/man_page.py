"""The parts of the man page that come from --help."""

from .help_text import Command, Option


def escape(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-")
    return rf"\&{escaped}" if escaped.startswith((".", "'")) else escaped


def entry(option: Option) -> list[str]:
    if option.group == "Positionals":
        heading = rf"\fI{escape(option.names[0])}\fR"
    else:
        heading = ", ".join(rf"\fB{escape(name)}\fR" for name in option.names)
        heading += rf" \fI{escape(option.form)}\fR" if option.form else ""
    notes = ["Required."] * option.required + [f"Not with {option.excludes}."] * bool(option.excludes)
    return [".TP", heading, escape(" ".join([f"{option.help}.", *notes]))]


def shared_groups(commands: list[Command]) -> dict[str, list[Option]]:
    """Each group of options that is the same in all the commands that have it."""
    forms: dict[str, set[tuple[Option, ...]]] = {}
    for command in commands:
        for group in dict.fromkeys(option.group for option in command.options):
            forms.setdefault(group, set()).add(tuple(o for o in command.options if o.group == group))
    return {group: list(*seen) for group, seen in forms.items() if len(seen) == 1}


def section(command: Command, shared: dict[str, list[Option]]) -> list[str]:
    lines = [f'.SS "{escape(command.usage)}"', escape(f"{command.purpose}.")]
    for option in command.positionals + command.options:
        if option.group not in shared and not {"--help", "--json"} & set(option.names):
            lines += entry(option)
    if groups := dict.fromkeys(option.group for option in command.options if option.group in shared):
        lines += [".PP", f"It also takes these groups under OPTIONS: {', '.join(groups)}."]
    for example in command.examples:
        lines += [".PP", "Example:", rf"\fB{escape(example)}\fR"]
    return lines


def fields(commands: list[Command], version: str) -> dict[str, str]:
    shared = shared_groups(commands)
    general = {option.names: option for command in commands for option in command.options
               if not command.path or option.names == ("--json",)}
    options = [line for option in general.values() for line in entry(option)]
    for group, members in shared.items():
        options += [f".SS {group}", *(line for option in members for line in entry(option))]
    sections = [line for command in commands[1:] for line in section(command, shared)]
    return {"VERSION": version, "COMMANDS": "\n".join(sections), "OPTIONS": "\n".join(options)}
