"""Matches a plan's globs with tools' names, which each agent spells in its own way."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

_OPENCODES_OWN = {"apply_patch", "plan_enter", "plan_exit"}
# MCP servers are named after these too, and any agent runs them without having the server.
_EVERYDAY = {
    *("git", "gh", "docker", "grep", "rg", "find", "tree", "make", "time", "curl", "bash", "sh", "diff"),
    *("python", "pytest", "node", "npm", "go", "cargo", "java", "dotnet", "ruff", "eslint", "file", "test"),
}


def names_tool(glob: str, tool: str, agent: str | None) -> bool:
    """Whether a glob matches the tool as any agent spells it: `mcp__a__b`, `mcp_a_b` or `a_b`."""
    if fnmatchcase(tool, glob):
        return True
    forms = (("mcp__", "__"), ("mcp_", "_"), ("", "_"))
    spellings = (start + joint.join(parts) for parts in _splits(tool, agent) for start, joint in forms)
    return any(fnmatchcase(_folded(spelling), _folded(glob)) for spelling in spellings)


def names_program(glob: str, program: str) -> bool:
    """Whether a glob matches a program that was run in the shell, or names an MCP server of its name."""
    if fnmatchcase(program, glob):
        return True
    server = re.match(r"mcp__(.+?)__|mcp_([^_]+)_|([^*?\[]+)_\*$", glob)
    name = _folded(next(filter(None, server.groups()))) if server else None
    return _folded(program) == name and program not in _EVERYDAY


def _splits(tool: str, agent: str | None) -> Iterable[tuple[str, str]]:
    """The servers and tools that a name may stand for. Single underscores do not say where to split it."""
    if tool.startswith("mcp__"):
        server, _, name = tool.removeprefix("mcp__").partition("__")
        return [(server, name)]
    if not tool.startswith("mcp_") and (agent != "opencode" or tool in _OPENCODES_OWN):
        return []
    joined = tool.removeprefix("mcp_")
    return [(joined[:index], joined[index + 1 :]) for index, mark in enumerate(joined) if mark == "_"]


def _folded(name: str) -> str:
    """Turns `-` and `.` into `_`, as Codex does, except within a glob's brackets."""
    return re.sub(r"(\[[^\]]*\])|[-.]", lambda match: match[1] or "_", name)
