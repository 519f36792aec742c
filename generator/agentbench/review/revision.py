"""A project's specs and stored runs, at a git revision or in the working tree.

Both readers stay inside the repository and start nothing but git's plumbing, which runs no hook or filter.
"""

import errno
import hashlib
import os
import unicodedata
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from agentbench.basics import git
from agentbench.basics.files import on_disk
from agentbench.errors import UserError
from agentbench.spec.loader import spec_files
from agentbench.spec.problems import SpecError
from agentbench.store.layout import OBSERVATIONS, RUN, is_finished, plan_folder
from agentbench.store.reader import Stored, read_part, read_parts

_LINK = b"120000"
_MOST_LINKS = 40


def _refused(cause: str) -> OSError:
    """The error for an unreadable file. On a FileNotFoundError the loader would list the disk's folder."""
    return OSError(errno.EINVAL, cause)


class ProjectState(ABC):
    """A project's files in one state. Paths are absolute, as if it were checked out at `top`."""

    def __init__(self, root: Path, top: Path) -> None:
        self.root, self.top = root, top

    @abstractmethod
    def read(self, path: Path) -> bytes:
        """Returns a file's bytes, or raises OSError."""

    @abstractmethod
    def children(self, folder: Path) -> list[Path]:
        """Lists a folder, sorted. What is not a folder has no children."""

    def _inside(self, path: Path) -> Path:
        if not path.is_relative_to(self.top) or ".git" in map(str.lower, path.relative_to(self.top).parts):
            raise _refused("it lies outside the repository's files")
        return path

    def spec_files(self) -> dict[str, Path]:
        return spec_files(self.root, self.children(self.root / "specs"))

    def parts(self, plan: str) -> list[Path]:
        """The folders of the plan's finished parts."""
        return list(filter(self._is_finished, self.children(plan_folder(self.root, plan))))

    def _is_finished(self, folder: Path) -> bool:
        def observed() -> bool:
            with suppress(OSError):
                return bool(self.read(folder / OBSERVATIONS))
            return True

        return is_finished([path.name for path in self.children(folder)], observed)

    def stored(self, plan: str) -> Stored:
        return read_parts(plan, self.parts(plan), lambda folder: read_part(folder, self.read))


class WorkingTree(ProjectState):
    def _real(self, path: Path) -> Path:
        return self._inside(Path(os.path.realpath(on_disk(path))))

    def read(self, path: Path) -> bytes:
        real = self._real(path)
        if real.exists() and not real.is_file():
            raise _refused("it is not a file")
        return real.read_bytes()

    def children(self, folder: Path) -> list[Path]:
        try:
            return sorted(folder / child.name for child in self._real(folder).iterdir())
        except OSError:
            return []


class Revision(ProjectState):
    """The project as it was at a commit; empty in a repository without commits."""

    def __init__(self, root: Path, top: Path, name: str, commit: str | None) -> None:
        super().__init__(root, top)
        self.name, self.commit = name, commit
        self._blobs: dict[str, bytes] = {}

    def _git(self, *arguments: str, stdin: bytes = b"") -> bytes:
        try:
            # A partial clone would otherwise fetch what it lacks.
            return git.run(self.top, "-c", "protocol.allow=never", *arguments, stdin=stdin)
        except git.GitError as error:
            raise self._incomplete() from error

    def _incomplete(self) -> UserError:
        return UserError(
            f"this clone lacks files of {self.name}, and nothing is downloaded here; "
            "use a clone made without --filter"
        )

    @cached_property
    def _entries(self) -> dict[str, tuple[bytes, str]]:
        """The mode and object of every file, by absolute path."""
        listing = self._git("ls-tree", "-r", "-z", self.commit) if self.commit else b""
        found = {}
        for entry in filter(None, listing.split(b"\0")):
            facts, _, name = entry.partition(b"\t")
            mode, kind, blob = facts.split()
            if kind == b"blob":
                found[_key(f"{self.top}/{os.fsdecode(name)}")] = (mode, blob.decode())
        return found

    @cached_property
    def _folders(self) -> dict[str, set[str]]:
        folders: dict[str, set[str]] = {}
        for path in self._entries:
            while path:
                path, _, name = path.rpartition("/")
                known = path in folders
                folders.setdefault(path, set()).add(name)
                if known:
                    break
        return folders

    def _load(self, blobs: list[str]) -> None:
        if not (wanted := [blob for blob in dict.fromkeys(blobs) if blob not in self._blobs]):
            return
        output, start = self._git("cat-file", "--batch", stdin="\n".join([*wanted, ""]).encode()), 0
        for blob in wanted:
            end = output.index(b"\n", start)
            if not (size := output[start:end].split()[-1]).isdigit():
                raise self._incomplete()
            self._blobs[blob] = output[end + 1 : end + 1 + int(size)]
            start = end + int(size) + 2

    def _content(self, blob: str) -> bytes:
        self._load([blob])
        return self._blobs[blob]

    def _real(self, path: Path) -> str:
        """The path's key in `_entries`, after following the revision's own links."""
        for _ in range(_MOST_LINKS):
            steps = (self._inside(path), *path.parents)
            link = next((step for step in steps if self._entries.get(_key(step), (b"",))[0] == _LINK), None)
            if not link:
                return _key(path)
            target = os.fsdecode(self._content(self._entries[_key(link)][1]))
            path = Path(os.path.normpath(link.parent / target / path.relative_to(link)))
        raise _refused("its links form a loop")

    def _blob(self, path: Path) -> str:
        if not (entry := self._entries.get(self._real(path))):
            raise _refused(f"{self.name} has no such file")
        return entry[1]

    def read(self, path: Path) -> bytes:
        return self._content(self._blob(path))

    def children(self, folder: Path) -> list[Path]:
        try:
            return [folder / name for name in sorted(self._folders.get(self._real(folder), ()))]
        except OSError:
            return []

    def spec_files(self) -> dict[str, Path]:
        """The spec files, except those with an invalid name, so that renaming one can be reviewed."""
        found: dict[str, Path] = {}
        for path in self.children(self.root / "specs"):
            with suppress(SpecError):
                found = spec_files(self.root, [*found.values(), path])
        return found

    def stored(self, plan: str) -> Stored:
        names = (_key(folder / name) for folder in self.parts(plan) for name in (RUN, OBSERVATIONS))
        self._load([self._entries[name][1] for name in names if name in self._entries])  # in one process
        return super().stored(plan)

    def holds(self, path: Path, data: bytes) -> bool:
        """Whether that file has these bytes. It compares git's hashes, so that the file is not read."""
        blob = self._blob(path)
        kind = "sha1" if len(blob) == 40 else "sha256"
        hashed = hashlib.new(kind, b"blob %d\0%b" % (len(data), data), usedforsecurity=False)
        return hashed.hexdigest() == blob


def _key(path: Path | str) -> str:
    return unicodedata.normalize("NFC", str(path))


def open_revision(root: Path, name: str) -> Revision:
    root = root.resolve()
    if not (top := git.top(root)):
        raise UserError(
            f"{root} is not in a git repository, so there is no revision '{name}' to compare with"
        )
    # In two steps, as a suffix would change the meaning of a name such as ":/text".
    found = name and git.ask(top, "rev-parse", "--verify", "--end-of-options", name)
    commit = found and git.ask(top, "rev-parse", "--verify", "--end-of-options", f"{found}^{{commit}}")
    if commit and commit.isalnum():
        return Revision(root, top, name, commit)
    if git.ask(top, "rev-parse", "--is-shallow-repository") == "true":
        raise UserError(
            f"this shallow clone has no revision '{name}'; get it with `git fetch --unshallow` or "
            "`git fetch origin BRANCH:BRANCH`, or with `fetch-depth: 0` in actions/checkout"
        )
    if name in (("HEAD^", "HEAD^1", "HEAD~", "HEAD~1") if git.head(top) else ("HEAD",)):
        return Revision(root, top, name, None)
    raise UserError(f"the repository has no revision '{name}'; give a commit, branch or tag that it holds")
