"""A live preview on this machine: rebuilds when a watched file changes, and reloads the browser."""

import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from agentbench.errors import UserError

_POLL_SECONDS = 0.5
_RELOAD = """<script>setInterval(() => fetch("/.version").then(r => r.text())
.then(v => v === "%s" || location.reload(), () => {}), 1000)</script>"""


class _Server(ThreadingHTTPServer):
    version = str(time.time_ns())

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser that left is no fault
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        address, path = urlsplit(self.path).path, Path(self.translate_path(self.path))
        page = path / "index.html" if address.endswith("/") else path
        if address == "/.version":
            self._send(self.server.version.encode(), "text/plain")
        elif page.suffix == ".html" and page.is_file():
            self._send(page.read_bytes() + (_RELOAD % self.server.version).encode(), "text/html")
        elif page.suffix in (".txt", ".jsonl") and page.is_file():
            self._send(page.read_bytes(), "text/plain")
        else:
            super().do_GET()

    def _send(self, data: bytes, kind: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing: requests are not worth a line."""


def _state(watch: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    """The time and size of each watched file. Polling also sees new folders, and replaced files."""
    found = {}
    for path in (inner for top in watch for inner in (top, *top.rglob("*"))):
        try:
            status = path.stat()
        except OSError:
            continue
        found[path] = (status.st_mtime_ns, status.st_size)
    return found


def serve(rebuild: Callable[[], Path], watch: Sequence[Path], port: int) -> None:
    """Serves the site, and rebuilds it on a change, until interrupted. Port 0 picks a free one."""
    seen = _state(watch)
    handler = partial(_Handler, directory=str(rebuild()))
    try:
        server = _Server(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise UserError(f"cannot listen on port {port}: {error}; choose another with --port") from None
    Thread(target=server.serve_forever, daemon=True).start()
    print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", file=sys.stderr, flush=True)
    try:
        while True:
            time.sleep(_POLL_SECONDS)
            if (now := _state(watch)) != seen:
                seen = now
                _refresh(server, rebuild)
    except KeyboardInterrupt:
        pass
    finally:
        server.shutdown()
        server.server_close()


def _refresh(server: _Server, rebuild: Callable[[], Path]) -> None:
    try:
        rebuild()
    except UserError as error:
        print(f"{error}\nStill serving the last good site.", file=sys.stderr, flush=True)
    else:
        server.version = str(time.time_ns())
        print("Rebuilt.", file=sys.stderr, flush=True)
