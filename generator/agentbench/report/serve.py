"""A live preview on this machine: rebuilds when a watched file changes, and reloads the browser."""

import html
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from agentbench.errors import UserError
from agentbench.report.watch import Watcher

Describe = Callable[[Exception], str]

_RELOAD = """<script>setInterval(() => fetch("/.version").then(r => r.text())
.then(v => v === "%s" || location.reload(), () => {}), 1000)</script>"""
_ERROR = """<pre role="alert" lang="en" tabindex="0" style="position: fixed; inset: auto 0 0; z-index: 9;
max-height: 60vh; margin: 0; padding: 16px; overflow: auto; overflow-wrap: anywhere; white-space: pre-wrap;
background: #7a1410; color: #fff; font: 14px/1.5 monospace">%s</pre>"""


class _Server(ThreadingHTTPServer):
    version = str(time.time_ns())
    error = ""  # why the last rebuild failed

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
            self._send_page(page)
        elif page.suffix in (".txt", ".jsonl") and page.is_file():
            self._send(page.read_bytes(), "text/plain")
        elif not page.exists() and (missing := Path(self.directory, "404.html")).is_file():
            self._send_page(missing, 404)
        else:
            super().do_GET()

    def _send_page(self, page: Path, status: int = 200) -> None:
        added = _RELOAD % self.server.version  # read first, so that a page is never older than it says
        if error := self.server.error:
            added += _ERROR % html.escape(error)
        self._send(page.read_bytes() + added.encode(errors="replace"), "text/html", status)

    def _send(self, data: bytes, kind: str, status: int = 200) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing: requests are not worth a line."""


def serve(
    rebuild: Callable[[], Path], inputs: Callable[[], Iterable[Path]], port: int, describe: Describe
) -> None:
    """Serves this folder's site until interrupted, and rebuilds it when one of the `inputs` changes.

    Port 0 picks a free one. `describe` words an error.
    """
    watcher = Watcher(Path("site").absolute())

    def build() -> Path:
        watcher.follow(inputs())
        return rebuild()

    watcher.follow(inputs())
    with watcher.running(), _listen(build(), port) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl-C stops)", file=sys.stderr, flush=True)
        try:
            while True:
                watcher.wait(built=not server.error)
                _refresh(server, build, describe)
        except KeyboardInterrupt:
            pass
        finally:
            server.shutdown()


def _listen(folder: Path, port: int) -> _Server:
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise UserError(f"cannot listen on port {port}: {error}; choose another with --port") from None


def _refresh(server: _Server, build: Callable[[], Path], describe: Describe) -> None:
    try:
        build()
    except Exception as error:  # even a bug of ours may pass with the next edit
        server.error = f"{describe(error)}\nStill serving the last good site."
    else:
        server.error = ""
    server.version = str(time.time_ns())
    print(server.error or "Rebuilt.", file=sys.stderr, flush=True)
