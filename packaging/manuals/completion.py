"""The tables of commands and options in each shell's completion script."""

import re
from shlex import quote

from .help_text import Command, Option


def with_default(commands: list[Command]) -> list[Command]:
    """Gives the program itself the arguments of "view", which it runs if no command is named."""
    program, view = commands[0], next(command for command in commands if command.path == ("view",))
    options = list(dict.fromkeys(program.options + view.options))
    return [Command((), program.purpose, program.usage, view.positionals, options, program.subcommands),
            *commands[1:]]


def key_of(command: Command) -> str:
    return quote(" ".join(("voxatlas", *command.path)))


def bash_fields(commands: list[Command]) -> dict[str, str]:
    cases = []
    for command in with_default(commands):
        options = " ".join(name for option in command.options for name in option.names)
        cases += [f"    {key_of(command)})",
                  f"        commands={quote(' '.join(command.subcommands))}",
                  f"        options={quote(options)}",
                  f"        paths={int(bool(command.positionals))}",
                  "        case $previous in"]
        cases += [f"        {' | '.join(option.names)}) commands='' choices={quote(' '.join(option.choices))}"
                  f" paths={int(option.takes_path)} ;;" for option in command.options if option.form]
        cases += ["        esac", "        ;;"]
    return {"KEYS": " | ".join(key_of(command) for command in commands[1:]), "CASES": "\n".join(cases)}


def zsh_specs(option: Option) -> list[str]:
    def escape(text: str) -> str:
        return re.sub(r"([][:\\])", r"\\\1", text)

    actions = [f"names:name:({' '.join(option.choices)})"] * bool(option.choices)
    actions += ["files:file:_files"] * option.takes_path
    action = f" _alternative {' '.join(map(quote, actions))}" if actions else " "
    value = f":{escape(option.form)}:{escape(action)}" if option.form else ""
    return [f"*{name}[{escape(option.help)}]{value}" for name in option.names]


def zsh_fields(commands: list[Command]) -> dict[str, str]:
    cases = []
    for command in with_default(commands):
        specs = [spec for option in command.options for spec in zsh_specs(option)]
        specs += ["*:file:_files"] * bool(command.positionals)
        subcommands = [f"{name}:{purpose}" for name, purpose in command.subcommands.items()]
        cases += [f"{key_of(command)})",
                  f"    subcommands=({' '.join(map(quote, subcommands))})",
                  "    specs=(", *(f"        {quote(spec)}" for spec in specs), "    )", "    ;;"]
    return {"KEYS": " | ".join(key_of(command) for command in commands[1:]), "CASES": "\n".join(cases)}


def fish_fields(commands: list[Command]) -> dict[str, str]:
    lines = []
    for command in with_default(commands):
        start = f'complete -c voxatlas -n "__voxatlas_is {key_of(command)}"'
        if not command.positionals:
            lines.append(f"{start} -f")
        lines += [f"{start} -a {name} -d {quote(purpose)}" for name, purpose in command.subcommands.items()]
        for option in command.options:
            words = [f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}" for name in option.names]
            if option.form:
                words.append("-r -F" if option.takes_path else "-x")
            if option.choices:
                words.append(f"-a {quote(' '.join(option.choices))}")
            lines.append(f"{start} {' '.join(words)} -d {quote(option.help)}")
    return {"KEYS": " ".join(key_of(command) for command in commands[1:]), "LINES": "\n".join(lines)}
