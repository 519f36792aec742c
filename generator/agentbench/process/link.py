"""The SDK's client in a thread of its own, which can be left at any moment.

A signal may break into the main thread anywhere, also while it holds a future's lock. So closing shares no
lock with the thread, and waits for it only so long.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import anyio
from mcp import Client

from agentbench.basics.signals import WAIT_SLICE

T = TypeVar("T")


class Link:
    def __init__(self, client: Client) -> None:
        """Starts to connect."""
        self.client = client
        self.opened: Future[None] = Future()
        self.failed: Future[None] = Future()  # with the error that ended the client
        self._ended: SimpleQueue[Future[Any]] = SimpleQueue()  # unlike an Event, it is safe to interrupt
        self.failed.add_done_callback(self._ended.put)
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._hold)
            await self._stop.wait()
            tasks.cancel_scope.cancel()

    async def _hold(self) -> None:
        """Holds the client open until cancelled: it has to be entered and left in one task."""
        try:
            async with self.client:
                self.opened.set_result(None)
                await anyio.sleep_forever()
        except Exception as error:
            self.failed.set_exception(error)

    def ask(self, request: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(request, self._loop)

    def wait(self, future: Future[Any], timeout: float) -> bool:
        """Waits until a future is done or the client has failed, and tells whether that came in time."""
        deadline = time.monotonic() + timeout
        future.add_done_callback(self._ended.put)
        while not (future.done() or self.failed.done()):
            if (left := deadline - time.monotonic()) <= 0:
                return False
            with suppress(Empty):
                self._ended.get(timeout=min(left, WAIT_SLICE))
        return True

    def tell(self, action: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(action)

    def close(self, patience: float) -> None:
        self.tell(self._stop.set)
        self._thread.join(patience)
