"""Remembers what a project's site was last built from, and what that left in site/."""

import hashlib
import json
import os
from datetime import UTC, datetime
from pathlib import Path

from agentbench.basics.cache import Cache
from agentbench.basics.digests import digest
from agentbench.model import Json
from agentbench.report.inputs import Runs
from agentbench.store.copies import identity

_HTML = "html"


class LastBuild:
    """Every file is compared by its bytes, so no edit goes unnoticed, whatever its time and size."""

    def __init__(self, root: Path, inputs: Json, runs: Runs, config: str) -> None:
        parts = [part for own in runs.values() for run in own for part in run.parts]
        stored = [(str(part.folder), identity(part)) for part in parts]
        day = [str(datetime.now(UTC).date()), os.environ.get("SOURCE_DATE_EPOCH")]  # for the sitemap
        self._site, self._cache = root / "site", Cache("sites")
        self._key = digest([json.dumps(inputs), stored, config, day])  # the order of keys matters

    def stands(self) -> bool:
        """Tells whether a build would write exactly what is there."""
        known = self._cache.get(str(self._site), self._key)
        return known is not None and known == self.sources() + self._html()

    def sources(self) -> bytes:
        """Returns a digest of all that MkDocs reads in site/, the user's own files included."""
        return _tree(self._site, without=(_HTML, ".html-draft"))

    def _html(self) -> bytes:
        return _tree(self._site / _HTML)

    def remember(self, sources: bytes) -> None:
        """`sources` are from before MkDocs ran, so that a page saved meanwhile is built next time."""
        self._cache.put(str(self._site), self._key, sources + self._html())


def _tree(top: Path, without: tuple[str, ...] = ()) -> bytes:
    checksum = hashlib.sha256()
    for folder, below, names in os.walk(top, followlinks=True):
        below[:] = sorted(name for name in below if name not in without)
        without = ()
        for name in sorted(names):
            path = f"{folder}/{name}"
            checksum.update(os.fsencode(path) + b"\0" + _file(path))
    return checksum.digest()


def _file(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0, opener=_without_waiting) as file:
            return hashlib.sha256(file.read() or b"").digest()
    except OSError:
        return bytes(32)


def _without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_NONBLOCK)  # a named pipe would wait for a writer
