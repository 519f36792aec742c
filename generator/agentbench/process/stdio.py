"""The MCP SDK's transport over a child that agentbench started.

The SDK's own one hides the process, which is needed for its memory and its end, and has no cap on a line.
"""

import asyncio
import subprocess
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

from agentbench.basics import limits


@asynccontextmanager
async def transport(child: subprocess.Popen[bytes], report: Callable[[str], None]) -> AsyncIterator[Any]:
    """Yields the SDK's two streams over the child's pipes. `report` is told why this side gave up."""
    loop = asyncio.get_running_loop()
    lines = asyncio.StreamReader(limit=limits.ANSWER_BYTES)
    reading, _ = await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), child.stdout)
    writing, _ = await loop.connect_write_pipe(asyncio.Protocol, child.stdin)
    received, incoming = anyio.create_memory_object_stream[SessionMessage | Exception](0)
    outgoing, to_send = anyio.create_memory_object_stream[SessionMessage](0)

    async def read() -> None:
        with received, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
            try:
                while line := await lines.readline():
                    if message := _parse(line):
                        await received.send(message)
            except ValueError:
                report(f"the server sent a line of more than {limits.ANSWER_BYTES // limits.MB} MB")

    async def write() -> None:
        with to_send:
            async for item in to_send:
                text = item.message.model_dump_json(by_alias=True, exclude_unset=True)
                writing.write(text.encode() + b"\n")

    async def watch() -> None:
        # A process that the server left behind may hold the pipe open after its death.
        while child.poll() is None:
            await anyio.sleep(0.1)
        await anyio.sleep(0.2)
        reading.close()

    try:
        async with anyio.create_task_group() as tasks:
            for task in (read, write, watch):
                tasks.start_soon(task)
            yield incoming, outgoing
            tasks.cancel_scope.cancel()
    finally:
        reading.close()
        if not writing.is_closing():
            writing.abort()


def _parse(line: bytes) -> SessionMessage | None:
    """Parses a message; None for the banners and log lines that servers print among their messages."""
    if b'"jsonrpc"' not in line:
        return None
    try:
        text = line[line.index(b"{") :].decode("utf-8", "replace")
        return SessionMessage(jsonrpc_message_adapter.validate_json(text, by_name=False))
    except ValueError:
        return None
