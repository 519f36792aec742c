"""Notices changes to the files that a site is made from."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from watchdog.events import FileSystemEvent, FileSystemEventHandler
from watchdog.observers.polling import PollingObserverVFS

from agentbench.report.ownership import generated_sources, source_files

_POLL_SECONDS = 0.5


class Watcher(FileSystemEventHandler):
    """Polls, as MkDocs does: that also follows links, swapped folders and files that do not exist yet."""

    def __init__(self, site: Path) -> None:
        self._site = site
        self._changed: SimpleQueue[Path] = SimpleQueue()
        self._watched: set[Path] = set()
        self._ways: set[Path] = set()  # the watched paths, and the folders above them
        self._user_files: dict[str, tuple[int, int]] = {}

    def follow(self, inputs: Iterable[Path]) -> None:
        """Watches these files and folders from now on, beside the site. Call it before each build."""
        self._watched = {*inputs, self._site / "pages", self._site / "theme"}
        self._ways = {step for path in self._watched for step in (path, *path.parents[:-1])}
        self._user_files = self._stat_user_files()

    @contextmanager
    def running(self) -> Iterator[None]:
        observer = PollingObserverVFS(os.stat, self._entries, polling_interval=_POLL_SECONDS)
        observer.schedule(self, self._site.anchor, recursive=True)
        observer.start()
        try:
            yield
        finally:
            observer.stop()

    def _entries(self, name: Any) -> Any:
        """Lists a folder for the observer, which sees only what is watched and the way there."""
        folder = Path(name)
        entries = {step for step in self._ways if step.parts[:-1] == folder.parts}
        if not self._watched.isdisjoint((folder, *folder.parents)):
            with suppress(OSError):
                entries.update(path for path in folder.iterdir() if not path.name.startswith("."))
        return entries

    def on_any_event(self, event: FileSystemEvent) -> None:
        if not (event.is_directory and event.event_type in ("modified", "attrib")):
            for path in filter(None, (event.src_path, event.dest_path)):
                self._changed.put(Path(os.fsdecode(path)))

    def wait(self, built: bool) -> None:
        """Returns once a file has changed that no build writes, or the site that was `built` is gone."""
        while not built or (self._site / "html/assets").exists():
            changed = set()
            with suppress(Empty):
                changed.add(self._changed.get(timeout=_POLL_SECONDS))
                while True:
                    changed.add(self._changed.get_nowait())
            if any(not path.is_relative_to(self._site) for path in changed):
                return
            if changed and self._stat_user_files() != self._user_files:
                return

    def _stat_user_files(self) -> dict[str, tuple[int, int]]:
        """Returns the time and size of the user's pages and theme files, which stand among ours."""
        files = {}
        for name in set(source_files(self._site)) - generated_sources(self._site):
            with suppress(OSError):
                if "/." not in f"/{name}":
                    status = (self._site / name).stat()
                    files[name] = (status.st_mtime_ns, status.st_size)
        return files
