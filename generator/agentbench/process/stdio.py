"""The MCP SDK's transport over a child that agentbench started.

The SDK's own one hides the process, which is needed for its memory and its end, and has no cap on a line.
"""

import asyncio
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

from agentbench.basics import limits
from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.process.children import ToolError
from agentbench.process.replies import Replies

_CHUNK = 1 << 16
_SILENCE = 0.5  # seconds after which a line without its line feed is looked at


@asynccontextmanager
async def transport(
    child: subprocess.Popen[bytes], replies: Replies, hang_up: asyncio.Event
) -> AsyncIterator[Any]:
    """Yields the SDK's two streams over the child's pipes. `hang_up` closes its input alone."""
    loop = asyncio.get_running_loop()
    output = asyncio.StreamReader()
    reading, _ = await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(output), child.stdout)
    writing, _ = await loop.connect_write_pipe(asyncio.Protocol, child.stdin)
    received, incoming = anyio.create_memory_object_stream[SessionMessage | Exception](0)
    outgoing, to_send = anyio.create_memory_object_stream[SessionMessage](0)

    async def deliver(messages: list[Json]) -> None:
        with suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
            for message in messages:
                with suppress(ValueError):
                    parsed = jsonrpc_message_adapter.validate_python(message, by_name=False)
                    await received.send(SessionMessage(parsed))

    async def read() -> None:
        with received:
            async for messages in _messages(output, replies):
                await deliver(messages)

    async def write() -> None:
        with to_send:
            async for item in to_send:
                replies.expect(item.message.model_dump(include={"id", "method"}))
                text = item.message.model_dump_json(by_alias=True, exclude_unset=True)
                writing.write(text.encode() + b"\n")

    async def watch() -> None:
        while child.poll() is None:
            await anyio.sleep(0.1)
            await deliver(replies.overdue())
        # A process that the server left behind may hold the pipe open after its death.
        await anyio.sleep(0.2)
        reading.close()

    async def close_input() -> None:
        await hang_up.wait()
        writing.close()

    try:
        async with anyio.create_task_group() as tasks:
            for task in (read, write, watch, close_input):
                tasks.start_soon(task)
            yield incoming, outgoing
            tasks.cancel_scope.cancel()
    finally:
        reading.close()
        if not writing.is_closing():
            writing.abort()


async def _messages(output: asyncio.StreamReader, replies: Replies) -> AsyncIterator[list[Json]]:
    """Yields the messages of each line, until the output ends or a line is too long."""
    line, seen = replies.arriving, True
    while True:
        with anyio.move_on_after(None if seen else _SILENCE) as silence:
            chunk = await output.read(_CHUNK)
        if silence.cancelled_caught:
            seen = True
            if messages := replies.read(line.decode("utf-8", "replace"), whole=False):
                line.clear()
                yield messages
            continue
        *ends, rest = (chunk or b"\n").split(b"\n")
        for end in ends:
            line += end
            if b"{" in line or b'"' in line:
                yield replies.read(line.decode("utf-8", "replace"))
            line.clear()
        line += rest
        seen = not line
        if len(line) > limits.ANSWER_BYTES:
            replies.fault = ToolError(Reason.of("long_line", count=limits.ANSWER_MB))
            return
        if not chunk:
            return
