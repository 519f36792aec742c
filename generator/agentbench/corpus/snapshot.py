"""A folder's files as they were when first read, so that saving one during a run changes nothing."""

import os
import tempfile
import threading
import weakref

from agentbench.basics import limits

_IN_MEMORY = 64 * limits.MB  # a larger corpus goes to a temporary file that has no name


class Snapshot:
    def __init__(self) -> None:
        self._spool = tempfile.SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115 - it lives as long as the corpus
        self._spans: dict[str, tuple[int, int]] = {}
        self._lock = threading.Lock()
        weakref.finalize(self, self._spool.close)

    def add(self, name: str, data: bytes) -> None:
        """Keeps a file. All are added before the first is read."""
        self._spans[name] = self._spool.tell(), self._spool.write(data)
        self._spool.flush()

    def read(self, name: str) -> bytes:
        start, size = self._spans[name]
        if self._spool.name is not None:  # on disk, where forked processes share one position
            return os.pread(self._spool.fileno(), size, start)
        with self._lock:
            self._spool.seek(start)
            return self._spool.read(size)
