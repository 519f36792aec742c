"""A folder in which generated files live beside the user's. A manifest says which are ours."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from agentbench.errors import UserError
from agentbench.files import utf8, write_atomically

MANIFEST = ".generated"


class Folder:
    def __init__(self, path: Path, shown: str) -> None:
        self.path = path
        self._shown = shown
        listed = (self._read(MANIFEST) or b"").decode("utf-8", "replace").splitlines()
        self.ours = {name for name in listed if _is_inside(name)}

    def _read(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None

    def is_users(self, name: str) -> bool:
        return name not in self.ours and os.path.lexists(self.path / name)

    def replace(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """Makes our files exactly these, touching only those that differ. Returns what they were."""
        before = {name: data for name in {*self.ours, *files} if (data := self._read(name)) is not None}
        changed = [name for name, data in files.items() if before.get(name) != data]
        if taken := [name for name in changed if self.is_users(name)]:
            raise UserError(
                f"{self._shown}/{taken[0]} was not written by agentbench, which needs that name; "
                "move or delete it"
            )
        self.claim(self.ours | set(files))  # first, so that a kill leaves none of ours unlisted
        for name in sorted(changed, key=lambda name: name.endswith(".html")):  # a page after what it needs
            self._write(name, files[name])
        for name in self.ours - set(files):
            self._remove(name)
        self.claim(set(files))
        return before

    def claim(self, names: set[str]) -> None:
        """Lists exactly these as ours."""
        if names != self.ours:
            self.path.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path / MANIFEST, utf8("".join(f"{name}\n" for name in sorted(names))))
            self.ours = names

    def _write(self, name: str, data: bytes) -> None:
        # No fsync: there are thousands, and the next build repairs what a power cut tore.
        path, draft = self.path / name, self.path / f"{MANIFEST}.tmp"
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def _remove(self, name: str) -> None:
        with suppress(OSError):  # it is gone already, or its folder holds more
            (self.path / name).unlink()
            for parent in PurePosixPath(name).parents[:-1]:
                (self.path / parent).rmdir()


def _is_inside(name: str) -> bool:
    """A manifest is committed, so anyone may have edited it."""
    return not {"", ".", ".."}.intersection(name.replace("\\", "/").split("/")) and not Path(name).drive
