"""Reads the command that a user gives with --mcp."""

import os
import re
import shlex
from pathlib import Path

from agentbench.errors import UserError
from agentbench.harness.drafter import LaunchKeys

_LAUNCHERS = ("npx", "uvx", "bunx", "pnpx", "pipx")
QUIET = {"DO_NOT_TRACK": "1"}
_VARIABLE = re.compile(r"[A-Za-z_]\w*=")


def launch_keys(text: str, project: Path) -> LaunchKeys:
    """Returns an arm's keys for a command as it is typed in a shell, perhaps after `NAME=value`.

    They must work from a copy of the corpus, where relative paths mean something else.
    """
    try:
        words = shlex.split(re.sub(r"\{\{\s*(\w+)\s*\}\}", r"{{\1}}", text))
    except ValueError as error:
        raise UserError(f"cannot read the command {text}: {error}") from None
    if words[:1] == ["env"] and _VARIABLE.match("".join(words[1:2])):
        del words[0]
    env = dict(QUIET)
    while words and _VARIABLE.match(words[0]):
        name, _, env[name] = _spaced(words.pop(0)).partition("=")
    if not words:
        raise UserError("the command that starts the MCP server is empty")
    if operator := next((word for word in words if word in ("&&", "||", "|", ";", ">", "2>")), None):
        raise UserError(f"no shell runs the command, so '{operator}' cannot work; put it in a script")

    def portable(index: int, word: str) -> str:
        if here := re.fullmatch(r"(--[\w-]+=)?\./?", word):
            return (here[1] or "") + "{{ corpus }}"
        if not Path(word).is_absolute() and Path(word).is_file() and (index or "/" in word):
            return "{{ project }}/" + Path(os.path.relpath(word, project)).as_posix()
        return _spaced(word)

    return command_keys([portable(index, word) for index, word in enumerate(words)], env, words[0])


def command_keys(command: list[str], env: dict[str, str], program: str) -> LaunchKeys:
    """Returns the keys of a command. A launcher such as npx keeps its downloads in the user's home."""
    keys = LaunchKeys(mcp=command, env=env)
    return keys | {"home": "inherit"} if Path(program).name in _LAUNCHERS else keys


def _spaced(word: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", r"{{ \1 }}", word)
