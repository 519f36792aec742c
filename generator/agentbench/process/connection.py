"""A connection to an MCP server through the official SDK, behind plain calls that each have a time-out."""

import asyncio
import logging
import subprocess
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mcp import Client, types
from mcp.shared.exceptions import ConnectionClosedError, MCPError, SessionNotFoundError
from pydantic import ValidationError

from agentbench import __version__
from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.basics.signals import uninterrupted
from agentbench.model import ArmFacts
from agentbench.process import http, stdio
from agentbench.process.children import ClientForgotten, Tail, ToolError, ToolTimeout, ending, last_words
from agentbench.process.content import Reply
from agentbench.process.link import Link
from agentbench.process.replies import Replies, listed_tools

_MOST_PAGES = 1000
_EXIT_SECONDS = 3  # for a server to exit by itself, once its input has closed
_HANDSHAKE = Reason.of("handshake")

# The SDK logs tracebacks for faults that agentbench reports in its own words.
for _name in ("mcp", "client", "httpx2", "asyncio"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


class HandshakeRefused(ToolError):
    pass


@dataclass(frozen=True)
class Endpoint:
    """Where a server is reached: at its `url` if it has one, else over the child's pipes."""

    child: subprocess.Popen[bytes] | None
    stderr: Tail | None
    url: str | None
    headers: Mapping[str, str]


class Connection:
    def __init__(self, endpoint: Endpoint, root: Path, timeout: float, discover: bool) -> None:
        """`root` is the folder that the server is given when it asks for the client's roots."""
        self._endpoint, self._root, self._timeout, self._discover = endpoint, root, timeout, discover
        self._link: Link | None = None
        self._replies, self._hang_up = Replies(), asyncio.Event()
        self._tools_may_change = False
        self.broken = True  # until it is open
        self.tools: list[Json] = []  # as `listed_tools` gives them
        self.instructions = ""
        self.facts = ArmFacts()

    def open(self) -> None:
        """Starts a session. Over HTTP, it may be called again for a new one."""
        self.close()
        self._replies, self._hang_up = Replies(), asyncio.Event()
        client = self._client()
        with uninterrupted():
            link = self._link = Link(client)
        self._await(link.opened, _HANDSHAKE, self._timeout)
        self.instructions = client.instructions or ""
        info, offered = client.server_info, client.server_capabilities.tools
        server = {"name": info.name, "version": info.version} if info else None
        self.facts = ArmFacts(protocol=client.protocol_version, server=server)
        self._tools_may_change = bool(offered and offered.list_changed)
        self._list_tools()

    def _client(self) -> Client:
        async def roots(context: Any) -> types.ListRootsResult:
            root = {"uri": self._root.as_uri(), "name": self._root.name}
            return types.ListRootsResult.model_validate({"roots": [root]})

        if url := self._endpoint.url:
            transport = http.transport(url, self._endpoint.headers, self._replies)
        else:
            assert self._endpoint.child
            transport = stdio.transport(self._endpoint.child, self._replies, self._hang_up)
        return Client(
            transport,
            mode="auto" if self._discover else "legacy",
            client_info=types.Implementation(name="agentbench", version=__version__),
            list_roots_callback=roots,
            validate_tool_results=False,
            cache=None,
        )

    def _list_tools(self) -> None:
        assert self._link
        self._replies.tools_changed = False
        tools: dict[str, Json] = {}
        cursors: list[str | None] = [None]
        while len(cursors) <= _MOST_PAGES:
            request = self._link.client.list_tools(cursor=cursors[-1])
            try:
                self._await(self._link.ask(request), "tools/list", self._timeout)
                page = self._replies.result
            except ToolError:
                if self.broken or cursors[-1] != "":
                    raise
                page = {}  # this server meant its empty cursor as the end
            tools |= {tool["name"]: tool for tool in listed_tools(page)}
            if (cursor := page.get("nextCursor")) is None or str(cursor) in cursors:
                self.tools = list(tools.values())
                return
            cursors.append(str(cursor))
        raise ToolError(Reason.of("many_pages", count=_MOST_PAGES))

    def follow_changes(self) -> None:
        """Lists the tools again if the server has said that they changed."""
        if self._replies.tools_changed:
            self._list_tools()

    def lists(self, name: str) -> bool:
        """Tells whether the server lists a tool now."""
        self.follow_changes()
        if self._tools_may_change and not self._has(name):  # its notice may still be on the way
            self._list_tools()
        return self._has(name)

    def _has(self, name: str) -> bool:
        return any(tool["name"] == name for tool in self.tools)

    def call(self, name: str, arguments: Json, timeout: float) -> Reply:
        assert self._link
        self._await(self._link.ask(self._link.client.call_tool(name, arguments)), name, timeout)
        return Reply.of(name, self._replies.result)

    def _await(self, future: Future[Any], what: str | Reason, timeout: float) -> None:
        assert self._link
        self.broken = True  # and it stays so if a signal ends the wait
        if not self._link.wait(future, timeout):
            why, arrived = Reason.of("no_answer", what=what, seconds=timeout), bytes(self._replies.arriving)
            if b"{" not in arrived:  # nothing, or a log's words
                raise ToolTimeout(why)
            why = Reason.of("next", first=why, second=Reason.of("stopped_short", count=len(arrived)))
            raise ToolTimeout(why, arrived.decode("utf-8", "replace"))
        error = (future if future.done() else self._link.failed).exception()
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        answered = isinstance(error, MCPError | ValidationError | None)
        lost = isinstance(error, ConnectionClosedError | SessionNotFoundError) or self._link.failed.done()
        self.broken = lost or not answered
        if error:
            raise self._replies.fault or self._explained(what, error)

    def _explained(self, what: str | Reason, error: BaseException) -> ToolError:
        if isinstance(error, SessionNotFoundError):
            return ClientForgotten(Reason.of("session_lost", what=what))
        if isinstance(error, ValidationError):
            place = ".".join(map(str, error.errors()[0]["loc"])) or "result"
            return ToolError(Reason.of("invalid_field", what=what, field=place))
        if isinstance(error, MCPError) and not isinstance(error, ConnectionClosedError):
            status = self._replies.http_status
            kind = HandshakeRefused if what == _HANDSHAKE and status not in (401, 403) else ToolError
            return kind(http.refusal(what, status) if status else Reason.of("refused", what=what), str(error))
        child, stderr = self._endpoint.child, self._endpoint.stderr
        if child and stderr:
            with suppress(subprocess.TimeoutExpired):
                ended = Reason.of("ended_during", ended=ending(child.wait(1)), what=what)
                return ToolError(ended, last_words(stderr.text(wait=0.5)))
        return ToolError(Reason.of("failed", what=what, cause=type(error).__name__), str(error))

    def close(self) -> None:
        """Ends the session. A sound server on pipes gets time to exit, so that it can save its state."""
        if not (link := self._link):
            return
        self._link, child = None, self._endpoint.child
        try:
            if child and not self._endpoint.url and not self.broken:
                link.tell(self._hang_up.set)
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_EXIT_SECONDS)
        finally:
            link.close(1 if self.broken else _EXIT_SECONDS)
