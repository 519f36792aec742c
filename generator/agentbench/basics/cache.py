"""Keeps costly results on disk. An entry that is missing, outdated or damaged is simply made again."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

import agentbench_templates

from agentbench.basics.digests import digest, sha256
from agentbench.basics.files import cache_folder, write_file


@cache
def software() -> str:
    """Returns a digest of agentbench's files, and of the versions of Python and the installed libraries."""
    files: dict[str, str] = {}
    for package in (str(Path(__file__).parent.parent), *agentbench_templates.__path__):
        for folder, below, names in os.walk(package):
            below[:] = [name for name in below if name != "__pycache__"]
            files |= {f"{folder}/{name}": sha256(Path(folder, name).read_bytes()) for name in names}
    installed = [path.name for folder in sys.path for path in sorted(Path(folder).glob("*.dist-info"))]
    return digest([files, installed, sys.version])


class Cache:
    """A folder of named entries. Each is valid for one key, and only for the software that wrote it."""

    def __init__(self, name: str, most: int | None = None) -> None:
        """With `most`, it keeps only so many entries: those that were used last."""
        self._name, self._most = name, most

    @cached_property
    def _folder(self) -> Path:
        return cache_folder(self._name)

    def _path(self, entry: str) -> Path:
        return self._folder / sha256(os.fsencode(entry))[:32]

    def get(self, entry: str, key: str) -> bytes | None:
        try:
            with self._path(entry).open("rb") as file:
                seal, data = file.read(32), file.read()
        except OSError:
            return None
        if self._most:
            with suppress(OSError):
                os.utime(self._path(entry))
        return data if seal == _seal(entry, key, data) else None

    def put(self, entry: str, key: str, data: bytes) -> None:
        with suppress(OSError):  # a full or read-only disk costs only time
            write_file(self._path(entry), _seal(entry, key, data) + data, sync=False)
            kept = filter(Path.is_file, self._folder.iterdir()) if self._most else ()
            for old in sorted(kept, key=lambda path: -path.stat().st_mtime_ns)[self._most :]:
                old.unlink()


def _seal(entry: str, key: str, data: bytes) -> bytes:
    checksum = hashlib.sha256(digest([software(), entry, key]).encode())
    checksum.update(data)
    return checksum.digest()
