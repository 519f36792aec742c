"""A folder in which generated files live beside the user's. A manifest says which are ours."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from agentbench.basics.files import write_file
from agentbench.basics.signals import uninterrupted
from agentbench.errors import UserError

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
        staging = self.path / f"{MANIFEST}.tmp"
        try:
            # All is written before anything moves, so that a full disk or Ctrl-C leaves no mix of two sites.
            # No fsync: there are thousands, and the next build repairs what a power cut tore.
            staging.mkdir(parents=True, exist_ok=True)
            changed.sort(key=lambda name: name.endswith(".html"))  # a page after what it needs
            for index, name in enumerate(changed):
                (staging / str(index)).write_bytes(files[name])
            with uninterrupted():
                self.claim(self.ours | set(files))  # first, so that a kill leaves none of ours unlisted
                for parent in {(self.path / name).parent for name in changed}:
                    parent.mkdir(parents=True, exist_ok=True)
                for index, name in enumerate(changed):
                    (staging / str(index)).replace(self.path / name)
                for name in self.ours - set(files):
                    self._remove(name)
                self.claim(set(files))
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        return before

    def claim(self, names: set[str]) -> None:
        """Writes the manifest, listing exactly these files as ours."""
        if names != self.ours:
            write_file(self.path / MANIFEST, "".join(f"{name}\n" for name in sorted(names)))
            self.ours = names

    def _remove(self, name: str) -> None:
        with suppress(OSError):  # it is gone already, or its folder holds more
            (self.path / name).unlink()
            for parent in PurePosixPath(name).parents[:-1]:
                (self.path / parent).rmdir()


def _is_inside(name: str) -> bool:
    """Whether a listed name stays inside the folder. Anyone may have edited the committed manifest."""
    return not {"", ".", ".."}.intersection(name.replace("\\", "/").split("/")) and not Path(name).drive
