"""Keeps the graph in step with the files on disk."""

import gc
import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agentbench.errors import UserError
from agentbench.examples.navigator.graph import Graph
from agentbench.examples.navigator.parse import Module, parse

_FOREIGN_FOLDERS = {"__pycache__", "node_modules", "site-packages"}
_Stamp = tuple[int, int, int]


class Index:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._files: dict[str, tuple[_Stamp, Module | None]] = {}  # None: could not be parsed
        self._graph: Graph | None = None
        self._refreshing = threading.Lock()
        self._first_pass = threading.Thread(target=self.refresh, daemon=True)

    def start(self) -> None:
        self._first_pass.start()

    def graph(self) -> Graph:
        """Waits for the first pass: half an index would give answers that look whole."""
        self._first_pass.join()
        if self._graph is None:
            raise UserError("indexing failed; the server's standard error has the cause")
        return self._graph

    def status(self) -> dict[str, object]:
        if self._first_pass.is_alive():
            return {"ready": False}
        graph = self.graph()
        return {
            "ready": True,
            "files": len(graph.modules),
            "symbols": sum(map(len, graph.symbols.values())),
            "skipped": sum(module is None for _, module in self._files.values()),
        }

    def refresh(self) -> dict[str, int]:
        """Parses the files that are new or changed, and forgets those that are gone."""
        with self._refreshing, _collector_paused():
            stamps = dict(sorted(self._stamps()))
            kept = {path: entry for path, entry in self._files.items() if stamps.get(path) == entry[0]}
            removed = len(self._files.keys() - stamps.keys())
            self._files = {
                path: kept.get(path) or (stamp, self._parse(path)) for path, stamp in stamps.items()
            }
            changed = len(stamps) - len(kept)
            if changed or removed or self._graph is None:
                self._graph = Graph(module for _, module in self._files.values() if module)
            return {"changed": changed, "removed": removed}

    def _stamps(self) -> Iterator[tuple[str, _Stamp]]:
        for folder, subfolders, names in os.walk(self._root):
            subfolders[:] = [name for name in subfolders if not _is_foreign(Path(folder, name))]
            for file in (Path(folder, name) for name in names if name.endswith(".py")):
                try:
                    stat = file.stat()
                except OSError:  # a broken link, or deleted since the folder was listed
                    continue
                # Git and editors may keep a file's modification time; they cannot keep its change time.
                yield (
                    file.relative_to(self._root).as_posix(),
                    (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns),
                )

    def _parse(self, path: str) -> Module | None:
        try:
            with warnings.catch_warnings(action="ignore"):  # such as bad escapes in the indexed code
                return parse(path, (self._root / path).read_bytes())
        except (OSError, SyntaxError, ValueError, LookupError, RecursionError, MemoryError):
            return None


def _is_foreign(folder: Path) -> bool:
    hidden = folder.name.startswith(".")
    return hidden or folder.name in _FOREIGN_FOLDERS or os.access(folder / "pyvenv.cfg", os.F_OK)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Syntax trees have no cycles, yet each one would make the collector walk the growing index again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
