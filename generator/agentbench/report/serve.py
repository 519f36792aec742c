"""A live preview on this machine: rebuilds when a watched file changes, and reloads the browser."""

import html
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from agentbench.errors import UserError
from agentbench.report.folder import Folder

_POLL_SECONDS = 0.5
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


def _own_files(site: Path) -> Iterator[Path]:
    """Yields the user's pages and theme files, which stand among the generated ones."""
    generated = Folder(site, "site").ours
    for top in ("pages", "theme"):
        for folder, _, names in os.walk(site / top, followlinks=True):
            below = Path(folder).relative_to(site).as_posix()
            own = (name for name in names if f"{below}/{name}" not in generated and name[0] != ".")
            yield from (Path(folder, name) for name in own)


def _state(watch: Sequence[Path], site: Path) -> dict[Path, tuple[int, int]]:
    """The time and size of each watched file. Polling also sees new folders, and replaced files."""
    found = {}
    for path in (*(inner for top in watch for inner in (top, *top.rglob("*"))), *_own_files(site)):
        try:
            status = path.stat()
        except OSError:
            continue
        found[path] = (status.st_mtime_ns, status.st_size)
    return found


def serve(rebuild: Callable[[], Path], watch: Sequence[Path], port: int) -> None:
    """Serves this folder's site, and rebuilds it on a change, until interrupted. Port 0 picks a free one."""
    site = Path("site").absolute()
    watch = [*watch, site.with_name("mkdocs.yaml")]
    seen = _state(watch, site)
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
            if (now := _state(watch, site)) != seen:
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
        server.error = f"{error}\nStill serving the last good site."
    else:
        server.error = ""
    server.version = str(time.time_ns())
    print(server.error or "Rebuilt.", file=sys.stderr, flush=True)
