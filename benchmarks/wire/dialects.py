"""How a model asks each client to run a command, read, search, find deferred tools and call one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clients import programs
from clients.scripted_model import Served, Turn, scripted_model
from wire.prompts import counted


class Dialect:
    """A client in one repository. Where it has no tool to search or to find tools, those return None."""

    name: str
    start: Callable[..., Path]

    def __init__(self, folder: Path, files: Mapping[str, str]) -> None:
        self.desk = programs.Desk.below(folder, files)

    @classmethod
    def is_installed(cls) -> bool:
        return programs.program(cls.name).exists()

    def play(
        self, task: str, servers: Mapping[str, list[str]], script: Callable[[Any], Iterable[Turn]]
    ) -> list[Served]:
        """Runs a session. The script is given the model, whose `request` is the one to answer."""
        model: Any
        with scripted_model([], [], counted) as model:
            model.main = iter(script(model))
            type(self).start(self.desk, model.url, task, servers)
        if not model.served or model.served[-1].turn.tool:
            raise RuntimeError(f"{self.name} stopped before the end of its script")
        return model.served

    def shell(self, command: str) -> Turn:
        raise NotImplementedError

    def read(self, file: str, first: int = 0, last: int = 0) -> Turn:
        """Reads these lines, or without them the whole file."""
        raise NotImplementedError

    def search(self, pattern: str, file: str | None) -> Turn | None:
        return None

    def discover(self, server: str, tools: Sequence[str]) -> Turn | None:
        return None

    def call(self, server: str, tool: str, arguments: object) -> Turn:
        raise NotImplementedError


def together(calls: Sequence[Turn]) -> Turn:
    return replace(calls[0], others=tuple(calls[1:]))


def _window(first: int, last: int) -> dict[str, int]:
    return {"offset": first, "limit": last - first + 1} if first else {}


class ClaudeCode(Dialect):
    name, start = "claude-code", programs.claude_code

    def shell(self, command):
        return Turn("Bash", {"command": command})

    def read(self, file, first=0, last=0):
        return Turn("Read", {"file_path": str(self.desk.code / file)} | _window(first, last))

    def discover(self, server, tools):
        return Turn("ToolSearch", {"query": "select:" + ",".join(f"mcp__{server}__{tool}" for tool in tools)})

    def call(self, server, tool, arguments):
        return Turn(f"mcp__{server}__{tool}", arguments)


class Codex(Dialect):
    name, start = "codex", programs.codex

    def shell(self, command):
        return Turn("exec_command", {"cmd": command})

    def read(self, file, first=0, last=0):
        return self.shell(f"sed -n {first},{last}p {file}" if first else f"cat {file}")

    def discover(self, server, tools):
        query = {"query": " ".join([server, *tools])}
        return Turn(
            "tool_search", query, {"type": "tool_search_call", "execution": "client", "arguments": query}
        )

    def call(self, server, tool, arguments):
        return Turn(tool, arguments, {"namespace": f"mcp__{server}"})


class GeminiCli(Dialect):
    name, start = "gemini-cli", programs.gemini_cli

    def shell(self, command):
        return Turn("run_shell_command", {"command": command})

    def read(self, file, first=0, last=0):
        return Turn(
            "read_file", {"file_path": file} | ({"start_line": first, "end_line": last} if first else {})
        )

    def search(self, pattern, file):
        return Turn("grep_search", {"pattern": pattern} | ({"include_pattern": file} if file else {}))

    def call(self, server, tool, arguments):
        return Turn(f"mcp_{server}_{tool}", arguments)


class OpenCode(Dialect):
    name, start = "opencode", programs.opencode

    def shell(self, command):
        return Turn("bash", {"command": command})

    def read(self, file, first=0, last=0):
        return Turn("read", {"filePath": str(self.desk.code / file)} | _window(first, last))

    def search(self, pattern, file):
        return Turn("grep", {"pattern": pattern} | ({"include": Path(file).name} if file else {}))

    def call(self, server, tool, arguments):
        return Turn(f"{server}_{tool}", arguments)


DIALECTS = {dialect.name: dialect for dialect in (ClaudeCode, Codex, GeminiCli, OpenCode)}
