"""Programs that only start another one, such as `timeout`, `npx` and `rtk`."""

import re

# Each with its options that take a value.
_WRAPPERS = {
    **dict.fromkeys(("time", "nohup", "command", "exec", "stdbuf", "bunx", "busybox"), ""),
    **dict.fromkeys(("rtk proxy", "rtk run", "poetry run", "pnpm dlx", "pnpm exec", "yarn dlx"), ""),
    **dict.fromkeys(("npx", "npm exec"), "-p --package"),
    **dict.fromkeys(("uvx", "uv run", "pipx run"), "--from --with --spec -p --python"),
    "sudo": "-u -g",
    "env": "-u",
    "nice": "-n",
    "timeout": "-k -s",
    "rtk": "",
}


def program_name(word: str) -> str:
    """Returns a program's name without its folder, its package's scope and version, or its extension."""
    name = word.replace("\\", "/").rpartition("/")[2]
    return re.sub(r"(?i)(@.*|==.*|\.(exe|cmd|py|[cm]?js|sh))$", "", name)


def layers(words: list[str]) -> list[list[str]]:
    """Returns a command, then each command within it: `timeout 5 env A=b cat x` ends with `cat x`."""
    commands = [words]
    while words and len(commands) < 20:
        name = program_name(words[0])
        wrapper = next((w for w in (" ".join([name, *words[1:2]]), name) if w in _WRAPPERS), None)
        if wrapper is None or (name == "command" and words[1:2] in (["-v"], ["-V"])):
            break
        start = len(wrapper.split())
        while start < len(words) and re.match(r"-|\d|\w+=(?!=)", words[start]):
            start += 1 + (words[start] in _WRAPPERS[wrapper].split())
        words = words[start:]
        if wrapper == "rtk" and words[:1] == ["read"]:  # its own viewer, not the shell's `read`
            words = ["rtk-read", *words[1:]]
        commands.append(words)
    return commands


def programs_of(words: list[str]) -> set[str]:
    """Returns the programs that a command starts, each alone and with its subcommand."""
    programs = set()
    for first, *rest in filter(None, layers(words)):
        programs.add(name := program_name(first))
        operand = next((word for word in rest if not word.startswith("-")), "")
        if re.fullmatch(r"python[\d.]*|node|xargs", name) and not {"-c", "-e"} & set(rest):
            programs.add(program_name(operand).partition(".")[0])  # a script, a module or a program
        elif re.fullmatch(r"[a-z][a-z_-]*", operand):
            programs.add(f"{name} {operand}")
    return {name for name in programs if 0 < len(name) <= 200}
