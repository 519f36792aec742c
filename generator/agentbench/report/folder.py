"""A folder in which generated files live beside the user's, and are replaced without harm to those."""

import ctypes
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from agentbench.basics.digests import sha256
from agentbench.basics.files import write_file
from agentbench.basics.signals import uninterrupted
from agentbench.errors import UserError

MANIFEST = ".generated"
_AT_FDCWD, _EXCHANGE = -100, 2  # of renameat2; macOS has the same number for RENAME_SWAP


class Unread(NamedTuple):
    """A file's content that stays on disk until it is written, so that a large site needs little memory."""

    read: Callable[[], bytes]
    sha256: str | None = None  # where it is known


Content = bytes | Unread


def bytes_of(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read()


class Folder:
    def __init__(
        self, path: Path, shown: str, draft: Path | None = None, whole: str = "", keeps_list: bool = True
    ) -> None:
        """`whole` is the subfolder that changes in one step. `draft`, outside it, is where that is staged.

        `ours` starts as the files in the folder's manifest. Without `keeps_list`, that is then deleted.
        """
        self.path = path
        self._shown, self._whole, self._keeps_list = shown, whole, keeps_list
        self._draft = draft or path.with_name(f".{path.name}-draft")
        listed = (self._read(MANIFEST) or b"").decode("utf-8", "replace").splitlines()
        self.ours = {name for name in listed if _is_inside(name)}
        if listed and not keeps_list:
            self.ours.add(MANIFEST)

    def _read(self, name: str) -> bytes | None:
        try:
            with open(f"{self.path}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 - a Path is slower
                return file.read()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None

    def is_users(self, name: str) -> bool:
        """An empty file, as a power cut may leave, holds nobody's work."""
        return name not in self.ours and os.path.lexists(self.path / name) and self._read(name) != b""

    def _holds(self, name: str, content: Content) -> bool:
        if (data := self._read(name)) is None:
            return False
        if isinstance(content, Unread) and content.sha256:
            return sha256(data) == content.sha256
        return data == bytes_of(content)

    def replace(self, files: Mapping[str, Content], before: dict[str, Content] | None = None) -> None:
        """Makes our files exactly these, rewriting only those that differ. `before` gets what they were."""
        changed = [name for name, content in files.items() if not self._holds(name, content)]
        if taken := [name for name in changed if self.is_users(name)]:
            raise UserError(
                f"{self._shown}/{taken[0]} was not written by agentbench, which needs that name; "
                "move or delete it" + "".join(f"\n  and {self._shown}/{name}" for name in taken[1:])
            )
        if before is not None:
            before.update(files)
            for name in {*changed, *self.ours.difference(files)}:
                before.pop(name, None)
                if (data := self._read(name)) is not None:
                    before[name] = data
        if changed or self.ours - set(files):
            changed.sort(key=lambda name: name.endswith(".html"))  # a page after what it needs
            try:
                self._change({name: files[name] for name in changed}, sorted(self.ours - set(files)))
            finally:
                shutil.rmtree(self._draft, ignore_errors=True)
        self.claim(set(files))

    def _change(self, changed: Mapping[str, Content], stale: Sequence[str]) -> None:
        """Stages the next state beside this one and swaps the two, so that even a kill leaves no mix.

        Where they cannot be swapped, the staged files move in one by one.
        """
        present, staged = self.path / self._whole, self._draft / self._whole
        nearest = {name.rpartition("/")[0] for name in (*changed, *stale)} - {""}
        folders = {above for name in nearest for above in (Path(name), *Path(name).parents[:-1])}
        # In the draft, a linked folder would lead somewhere else, or back to the live files.
        swaps = not any((self.path / folder).is_symlink() for folder in folders)
        shutil.rmtree(self._draft, ignore_errors=True)
        present.mkdir(parents=True, exist_ok=True)
        if swaps:
            shutil.copytree(present, staged, symlinks=True, copy_function=_link)
        _remove(self._draft, stale)
        staged.mkdir(parents=True, exist_ok=True)
        # No fsync: there are thousands, and the next build repairs what a power cut tore.
        for folder in {name.rpartition("/")[0] for name in changed}:
            (self._draft / folder).mkdir(parents=True, exist_ok=True)
        for name, content in changed.items():
            (path := self._draft / name).unlink(missing_ok=True)  # it is a link to the live file
            path.write_bytes(bytes_of(content))
        listed = self.ours | set(changed)  # on both sides, so that a kill leaves none of ours unlisted
        Folder(self._draft, self._shown, keeps_list=self._keeps_list).claim(listed)
        with uninterrupted():
            self.claim(listed)
            swapped = swaps and _swap(staged, present.resolve())
            for name in changed:
                if not (swapped and name.startswith(self._whole and f"{self._whole}/")):
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.move(self._draft / name, self.path / name)
            _remove(self.path, stale)

    def claim(self, names: set[str]) -> None:
        """Takes exactly these files as ours."""
        if self._keeps_list and names != self.ours:
            write_file(self.path / MANIFEST, "".join(f"{name}\n" for name in sorted(names)))
        self.ours = names


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _swap(one: Path, other: Path) -> bool:
    """Exchanges two folders atomically, if the system and the file system can."""
    libc, names = ctypes.CDLL(None), (os.fsencode(one), os.fsencode(other))
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(*names, _EXCHANGE)


def _remove(folder: Path, names: Sequence[str]) -> None:
    for name in names:
        with suppress(OSError):  # it is gone already, or its folder holds more
            (folder / name).unlink()
            for parent in PurePosixPath(name).parents[:-1]:
                (folder / parent).rmdir()


def _is_inside(name: str) -> bool:
    """Whether a listed name stays inside the folder. Anyone may have edited the manifest."""
    return not {"", ".", ".."}.intersection(name.replace("\\", "/").split("/"))
