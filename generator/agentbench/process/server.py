"""Starts an arm's MCP server, or finds it at its URL, and connects."""

import os
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlsplit

from agentbench.basics.reasons import Reason
from agentbench.process.children import Tail, ToolError, ToolTimeout, ending, last_words
from agentbench.process.connection import Connection, Endpoint, HandshakeRefused
from agentbench.process.workspace import Workspace
from agentbench.spec.placeholders import expand


@contextmanager
def launch(space: Workspace, started: Callable[[Tail], None] = lambda _: None) -> Iterator[Connection]:
    """Yields a connection to the arm's server. `started` gets its stderr, which explains most failures.

    The `initialize` handshake is tried first: older servers ignore the newer discovery request, which costs
    ten seconds, or exit on it. A server that refuses the handshake is started again and discovered.
    """
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(_attempt(space, started, discover=False))
        except HandshakeRefused:
            connection = stack.enter_context(_attempt(space, started, discover=True))
        yield connection


@contextmanager
def _attempt(space: Workspace, started: Callable[[Tail], None], discover: bool) -> Iterator[Connection]:
    arm, child, stderr = space.arm, None, None
    if unset := [name for name in arm.header_variables.values() if name not in os.environ]:
        raise ToolError(Reason.of("unset", name=unset[0], field="headers"))
    headers = {header: str(text) for header, text in expand(arm.headers, space.with_env).items()}
    headers |= {header: os.environ[name] for header, name in arm.header_variables.items()}
    url = _url(space) if arm.url else None
    if arm.mcp:
        child = space.processes.spawn(space.command(arm.mcp, space.with_env), space.corpus, space.env)
        assert child.stdout
        assert child.stderr
        started(stderr := Tail(child.stderr))
        if url:
            Tail(child.stdout)
            _await_listener(url, child, stderr, arm.timeout)
    try:
        endpoint = Endpoint(child, stderr, url, headers)
        with closing(Connection(endpoint, space.corpus, arm.timeout, discover)) as connection:
            connection.open()
            yield connection
    except HandshakeRefused:
        if child:
            space.processes.stop(child)
        raise


def _url(space: Workspace) -> str:
    url = str(expand(space.arm.url, space.with_env))
    if not url.lower().startswith(("http://", "https://")):
        raise ToolError(Reason.of("url_scheme", text=url))
    return url


def _await_listener(url: str, child: subprocess.Popen[bytes], stderr: Tail, timeout: float) -> None:
    deadline = time.monotonic() + timeout
    try:
        address = urlsplit(url).hostname, urlsplit(url).port or (443 if url.startswith("https") else 80)
    except ValueError as error:
        raise ToolError(Reason.of("invalid_url").quoting(str(error))) from None
    while child.poll() is None:
        with suppress(OSError), socket.create_connection(address, timeout):
            return
        if time.monotonic() > deadline:
            raise ToolTimeout(Reason.of("no_listening", seconds=timeout))
        time.sleep(0.05)
    said = last_words(stderr.text(wait=0.5))
    raise ToolError(Reason.of("ended_unheard", ended=ending(child.returncode)), said)
