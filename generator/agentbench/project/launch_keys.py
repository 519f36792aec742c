"""Reads the command that a user gives with --mcp."""

import os
import re
import shlex
from pathlib import Path

from agentbench.basics.secrets import without_secrets
from agentbench.errors import UserError
from agentbench.harness.drafter import LaunchKeys
from agentbench.spec.keys import written_keys

_LAUNCHERS = ("npx", "uvx", "bunx", "pnpx", "pipx")
QUIET = {"DO_NOT_TRACK": "1"}
_PATH_START = r"(?:(?<![\w./}-])|(?<=^-\w)|(?<=file://))"
_VARIABLE = re.compile(r"[A-Za-z_]\w*=")


def launch_keys(text: str, project: Path, corpus: Path | None = None) -> LaunchKeys:
    """Returns an arm's keys for a command as it is typed in a shell, perhaps after `NAME=value`.

    They must work from a copy of the corpus, where relative paths mean something else.
    """
    try:
        words = shlex.split(re.sub(r"\{\{\s*(\w+)\s*\}\}", r"{{\1}}", text))
    except ValueError as error:
        raise UserError(f"cannot read the command {without_secrets(text)}: {error}") from None
    if words[:1] == ["env"] and _VARIABLE.match("".join(words[1:2])):
        del words[0]
    env = dict(QUIET)
    while words and _VARIABLE.match(words[0]):
        name, _, env[name] = _spaced(in_copy(words.pop(0), corpus)).partition("=")
    if not words:
        raise UserError("the command that starts the MCP server is empty")
    if operator := next((word for word in words if word in ("&&", "||", "|", ";", ">", "2>")), None):
        raise UserError(f"no shell runs the command, so '{operator}' cannot work; put it in a script")

    def portable(index: int, word: str) -> str:
        if here := re.fullmatch(r"(--[\w-]+=)?\./?", word):
            return (here[1] or "") + "{{ corpus }}"
        if not Path(word).is_absolute() and Path(word).is_file() and (index or "/" in word):
            return "{{ project }}/" + Path(os.path.relpath(word, project)).as_posix()
        return _spaced(in_copy(word, corpus) if index else word)

    return command_keys([portable(index, word) for index, word in enumerate(words)], env, words[0])


def in_copy(word: str, *folders: Path | None) -> str:
    """Names the copy wherever a word names the code's folder, as a Docker mount does.

    A file in it stays as it is, since that may be the server's own script.
    """

    def named(written: re.Match[str]) -> str:
        path = Path(os.path.realpath(written[0]))
        for folder in filter(None, folders):
            if path.is_relative_to(folder) and not os.path.isfile(path):  # noqa: PTH113 - Path's can raise
                return "{{ corpus }}" + f"/{path.relative_to(folder).as_posix()}" * (path != folder)
        return written[0]

    known = "".join(f"{re.escape(str(folder))}|" for folder in folders if folder)  # these may hold spaces
    return re.sub(rf"{_PATH_START}(?:{known}/(?!/))[^:,;\s\"'\0]*", named, word)


def without_keys(keys: LaunchKeys) -> tuple[LaunchKeys, dict[str, str]]:
    """Returns a command's keys with a variable for each secret in it, and the values of those variables."""
    command, env, variables = list(keys["mcp"]), dict(keys["env"]), dict[str, str]()
    for key in written_keys(keys):
        text = key.rewritten("MCP", variables)
        if isinstance(place := key.trail[-1], int):
            command[place] = text
        else:
            env[place] = text
    passed = LaunchKeys(pass_env=list(variables)) if variables else LaunchKeys()
    return keys | LaunchKeys(mcp=command, env=env) | passed, variables


def command_keys(command: list[str], env: dict[str, str], program: str) -> LaunchKeys:
    """Returns the keys of a command. A launcher such as npx keeps its downloads in the user's home."""
    keys = LaunchKeys(mcp=command, env=env)
    return keys | {"home": "inherit"} if Path(program).name in _LAUNCHERS else keys


def _spaced(word: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", r"{{ \1 }}", word)
