"""The navigator's MCP tools. Their docstrings are what an agent reads."""

import json
from collections.abc import Callable, Mapping

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from agentbench import __version__
from agentbench.errors import UserError
from agentbench.examples.navigator import answers, route
from agentbench.examples.navigator.index import Index

_INSTRUCTIONS = (
    "Navigates Python code. `symbol` is `name` or `Parent.name`; `file` narrows it to one file. "
    "Paths are relative to the project root. Call `refresh` after editing."
)


def create(index: Index) -> MCPServer:
    server = MCPServer("navigator", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    tool = server.tool(structured_output=False)

    @tool
    def source(symbol: str, file: str | None = None) -> str:
        """The source of a function, method or class."""
        return _reply(lambda: answers.source(index.graph(), symbol, file))

    @tool
    def callers(symbol: str, file: str | None = None) -> str:
        """Where a symbol is called, matched by name. An `ambiguous` call may reach a namesake instead."""
        return _reply(lambda: answers.callers(index.graph(), symbol, file))

    @tool
    def edit_context(symbol: str, file: str | None = None) -> str:
        """What to know before editing a symbol: its signature, its callers and the tests that call it."""
        return _reply(lambda: answers.edit_context(index.graph(), symbol, file))

    @tool
    def locate(query: str) -> str:
        """Finds a symbol by its name or words of it: its source, its file's outline and other matches."""
        return _reply(lambda: answers.locate(index.graph(), query))

    @server.tool(name="route", structured_output=False)
    def route_task(task: str, limit: int = 10) -> str:
        """The files to read for a task described in words, best first, with their imports and tests."""
        return _reply(lambda: route.route(index.graph(), task, limit))

    @tool
    def index_status() -> str:
        """Whether the index is ready, its size, and how many files could not be parsed."""
        return _reply(index.status)

    @tool
    def refresh() -> str:
        """Re-indexes the files that changed."""
        return _reply(index.refresh)

    return server


def _reply(answer: Callable[[], Mapping[str, object]]) -> str:
    try:
        text = json.dumps(answer(), ensure_ascii=False)
    except UserError as error:
        raise ToolError(str(error)) from error
    # A docstring or a file name may hold a lone surrogate, which UTF-8 cannot carry but a JSON escape can.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")
