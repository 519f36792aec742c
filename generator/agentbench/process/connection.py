"""A connection to an MCP server through the official SDK, behind plain calls that each have a time-out."""

import logging
import subprocess
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import anyio
import httpx2
from anyio.from_thread import BlockingPortal
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, MCPError

from agentbench import __version__
from agentbench.basics import limits
from agentbench.model import ArmFacts, Json
from agentbench.process import stdio
from agentbench.process.children import Tail, ToolError, ToolTimeout, ending, last_words

T = TypeVar("T")
_MOST_PAGES = 1000

# The SDK logs tracebacks for faults that agentbench reports in its own words.
for _name in ("mcp", "client", "httpx2", "asyncio"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


class HandshakeRefused(ToolError):
    pass


@dataclass(frozen=True)
class Reply:
    text: str
    structured: Any
    failed: bool
    other_content: bool  # images, audio or binary resources, which are not counted


class Connection:
    def __init__(
        self, portal: BlockingPortal, child: subprocess.Popen[bytes] | None, stderr: Tail | None
    ) -> None:
        self._portal, self._child, self._stderr = portal, child, stderr
        self._opened: Future[Client] = Future()
        self._holder: Future[None] | None = None
        self._gave_up = ""
        self.broken = False
        self.tools: list[Json] = []  # as a client would show them to a model
        self.instructions = ""
        self.facts = ArmFacts()

    async def _hold(self, url: str | None, headers: dict[str, str], discover: bool) -> None:
        """Opens the SDK's client and holds it until cancelled: it has to be entered and left in one task."""
        async with AsyncExitStack() as stack:
            if url:
                http = await stack.enter_async_context(httpx2.AsyncClient(headers=headers, timeout=None))
                transport = streamable_http_client(
                    url, http_client=http, max_sse_event_size=limits.ANSWER_BYTES
                )
            else:
                assert self._child
                transport = stdio.transport(self._child, lambda why: setattr(self, "_gave_up", why))
            client = Client(
                transport,
                mode="auto" if discover else "legacy",
                client_info=types.Implementation(name="agentbench", version=__version__),
                validate_tool_results=False,
                cache=None,
            )
            self._opened.set_result(await stack.enter_async_context(client))
            await anyio.sleep_forever()

    def open(self, url: str | None, headers: dict[str, str], timeout: float, discover: bool) -> None:
        """Connects over HTTP where there is a `url`, else over the child's pipes."""
        self._holder = self._portal.start_task_soon(self._hold, url, headers, discover)
        client = self._result(self._opened, "the handshake", timeout)
        self.instructions = client.instructions or ""
        info = client.server_info
        server = {"name": info.name, "version": info.version} if info else None
        self.facts = ArmFacts(protocol=client.protocol_version, server=server)
        self.tools = self._ask(lambda: _list_tools(client), "tools/list", timeout)

    def call(self, name: str, arguments: Json, timeout: float) -> Reply:
        result = self._ask(lambda: self._opened.result().call_tool(name, arguments), name, timeout)
        texts = [getattr(getattr(block, "resource", block), "text", None) for block in result.content]
        links = [str(block.uri) for block in result.content if isinstance(block, types.ResourceLink)]
        text = "\n".join([*(text for text in texts if text is not None), *links])
        return Reply(text, result.structured_content, bool(result.is_error), texts.count(None) > len(links))

    def _ask(self, request: Callable[[], Awaitable[T]], what: str, timeout: float) -> T:
        return self._result(self._portal.start_task_soon(request), what, timeout)

    def _result(self, future: Future[T], what: str, timeout: float) -> T:
        assert self._holder
        both: list[Future[Any]] = [future, self._holder]
        if not wait(both, timeout, return_when="FIRST_COMPLETED").done:
            self.broken = True
            raise ToolTimeout(f"no answer to {what} within {timeout:g} s")
        error = (future if future.done() else self._holder).exception()
        if error is None:
            return future.result()
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, MCPError) and not isinstance(error, ConnectionClosedError):
            kind = HandshakeRefused if future is self._opened else ToolError
            raise kind(f"{what} was refused", str(error))
        self.broken = True
        raise ToolError(self._gave_up) if self._gave_up else self._why_closed(what, error)

    def _why_closed(self, what: str, error: BaseException) -> ToolError:
        if self._child and self._stderr:
            with suppress(subprocess.TimeoutExpired):
                ended = ending(self._child.wait(1))
                return ToolError(f"the server {ended} during {what}", last_words(self._stderr.text(wait=0.5)))
        return ToolError(f"{what} failed: {type(error).__name__}", str(error))

    def close(self) -> None:
        if self._holder:
            self._holder.cancel()
        self._portal.call(self._portal.stop, True)


async def _list_tools(client: Client) -> list[Json]:
    tools: list[Json] = []
    cursor = None
    for _ in range(_MOST_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += [
            {"name": t.name, "description": t.description or "", "inputSchema": t.input_schema}
            for t in page.tools
        ]
        if not (cursor := page.next_cursor):
            return tools
    raise MCPError(types.INTERNAL_ERROR, f"the list has more than {_MOST_PAGES} pages")
