"""A connection to a language server through pygls, behind plain calls that each have a time-out."""

import io
import logging
import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from typing import Any

from lsprotocol.converters import get_converter
from pygls import io_
from pygls.client import JsonRPCClient
from pygls.exceptions import JsonRpcException
from pygls.protocol import JsonRPCProtocol

from agentbench import __version__
from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.process.children import Tail, ToolError, ToolTimeout, ending, last_words
from agentbench.process.workspace import Workspace

_ATTEMPTS = 3
_POLL = 0.05  # seconds
_ASK_AGAIN = (-32800, -32801, -32802)  # the codes for a request that was cancelled or overtaken by a change
_CAPABILITIES = {
    "workspace": {"configuration": True, "workspaceFolders": True},
    "window": {"workDoneProgress": True},
    # A server that may be asked for diagnostics does not work them out for every file that is opened.
    "textDocument": {"definition": {"linkSupport": True}, "diagnostic": {}},
}

# pygls logs tracebacks for faults that agentbench reports in its own words.
logging.getLogger("pygls").addHandler(logging.NullHandler())


class _Protocol(JsonRPCProtocol):
    def structure_message(self, data: Json) -> Any:
        """Accepts a message without `params` or `result`. pygls would drop it, leaving one side to wait."""
        if "jsonrpc" in data and "error" not in data:
            data.setdefault("params" if "method" in data else "result", None)
        return super().structure_message(data)


class _Outbox:
    """Writes in the background, so that a server which has stopped reading cannot block its client."""

    def __init__(self, child: subprocess.Popen[bytes]) -> None:
        assert child.stdin
        self._pipe = child.stdin
        self._thread = ThreadPoolExecutor(1)

    def write(self, data: bytes) -> None:
        self._thread.submit(self._write_all, memoryview(data))

    def _write_all(self, data: memoryview) -> None:
        while data:
            data = data[os.write(self._pipe.fileno(), data) :]

    def close(self) -> None:
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)


class LanguageServer:
    def __init__(self, child: subprocess.Popen[bytes], settings: Json, timeout: float) -> None:
        assert child.stdout
        assert child.stderr
        self._child, self._stderr, self._timeout = child, Tail(child.stderr), timeout
        self._settings = settings
        self._working: set[str | int] = set()  # the tokens of the work that the server has in progress
        self._works_begun = 0
        self.info: Json = {}  # the name and version that it gives
        self.complaint = ""  # the last error that it reported

        # This converter leaves results as plain JSON: servers stray from the protocol's types.
        client = JsonRPCClient(_Protocol, get_converter)
        handlers: dict[str, Callable[[Any], Any]] = {
            "workspace/configuration": lambda asked: [settings] * len(asked["items"]),
            "window/workDoneProgress/create": lambda _: None,
            "client/registerCapability": lambda _: None,
            "window/showMessage": lambda message: self._note_message(message),
            "window/logMessage": lambda message: self._note_message(message),
            "$/progress": lambda progress: self._note_progress(progress),
        }
        for method, handler in handlers.items():
            client.feature(method)(handler)
        self._protocol, self._outbox = client.protocol, _Outbox(child)
        self._protocol.set_writer(self._outbox)
        self._reader = threading.Thread(target=self._read, args=(child.stdout,), daemon=True)
        self._reader.start()

    def initialize(self, root_uri: str) -> None:
        request = {
            "processId": os.getpid(),
            "clientInfo": {"name": "agentbench", "version": __version__},
            "rootUri": root_uri,
            "workspaceFolders": [{"uri": root_uri, "name": "corpus"}],
            "capabilities": _CAPABILITIES,
            "initializationOptions": self._settings,
        }
        try:
            answer = self._result(self._protocol.send_request("initialize", request), "initialize")
        except JsonRpcException as error:
            raise ToolError(Reason.plain("refused to start"), error.message) from None
        if not isinstance(answer, dict) or answer.get("capabilities", {}).get("definitionProvider") in (
            None,
            False,
        ):
            raise ToolError(Reason.plain("does not offer textDocument/definition"))
        self.info = answer.get("serverInfo") or {}
        self._protocol.notify("initialized", {})
        # pyright answers nothing until it has been told this.
        self._protocol.notify("workspace/didChangeConfiguration", {"settings": self._settings})

    def open(self, uri: str, language_id: str, text: str) -> None:
        document = {"uri": uri, "languageId": language_id, "version": 1, "text": text}
        self._protocol.notify("textDocument/didOpen", {"textDocument": document})

    def ask(self, method: str, request: Json) -> Any:
        """Returns a request's result, or None if it is refused.

        Requests go one at a time: with several in flight, ty now and then gives an empty answer. So does a
        server that is still indexing, which is asked again when it has done.
        """
        for _ in range(_ATTEMPTS):
            self.settle()
            begun = self._works_begun
            try:
                result = self._result(self._protocol.send_request(method, request), method)
            except JsonRpcException as error:
                self.complaint = error.message
                if error.code in _ASK_AGAIN:
                    continue
                result = None
            if result or self._works_begun == begun:
                return result
        return None

    def settle(self, quiet: float = 0) -> None:
        """Waits until the server has reported no work in progress for `quiet` seconds."""
        began = last_busy = time.monotonic()
        while self._working or time.monotonic() - last_busy < quiet:
            self._check_alive("indexing")
            if self._working:
                last_busy = time.monotonic()
                if last_busy - began > self._timeout:
                    raise ToolTimeout(Reason.plain(f"was still indexing after {self._timeout:g} s"))
            time.sleep(_POLL)

    def close(self) -> None:
        self._outbox.close()

    def _result(self, future: Future[Any], what: str) -> Any:
        deadline = time.monotonic() + self._timeout
        while not wait([future], _POLL).done:
            self._check_alive(what)
            if time.monotonic() > deadline:
                raise ToolTimeout(Reason.plain(f"gave no answer to {what} within {self._timeout:g} s"))
        return future.result()

    def _check_alive(self, what: str) -> None:
        if self._reader.is_alive() and self._child.poll() is None:
            return
        how = "closed its output"
        with suppress(subprocess.TimeoutExpired):
            how = str(ending(self._child.wait(1)))
        raise ToolError(
            Reason.plain(f"{how} during {what}"), last_words(self._stderr.text(wait=0.5)) or self.complaint
        )

    def _read(self, pipe: Any) -> None:
        with io.BufferedReader(pipe) as reader, suppress(OSError, MemoryError, OverflowError):
            io_.run(threading.Event(), reader, self._protocol)

    def _note_message(self, message: Json) -> None:
        if message.get("type") == 1:
            self.complaint = str(message.get("message", ""))

    def _note_progress(self, progress: Json) -> None:
        if str(progress["value"].get("title")).startswith("Error"):  # gopls shows it as work that never ends
            self.complaint = str(progress["value"].get("message", ""))
        elif progress["value"].get("kind") == "begin":
            self._working.add(progress["token"])
            self._works_begun += 1
        elif progress["value"].get("kind") == "end":
            self._working.discard(progress["token"])


@contextmanager
def language_server(
    space: Workspace, command: Sequence[str], settings: Json, timeout: float
) -> Iterator[LanguageServer]:
    """Starts a server on the workspace's corpus folder. The workspace ends its processes."""
    child = space.processes.spawn(command, space.corpus, space.env)
    with closing(LanguageServer(child, settings, timeout)) as server:
        server.initialize(space.corpus.as_uri())
        yield server
