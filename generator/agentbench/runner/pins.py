"""The files that pin a tool, and their checksums."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from agentbench.basics.digests import file_sha256, sha256
from agentbench.basics.files import OUTPUT_FOLDERS, from_home, is_output
from agentbench.spec.arms import Arm
from agentbench.spec.claim_blocks import may_hold_claims, without_claims
from agentbench.spec.plan import Plan


def pins_of(plan: Plan, arm: Arm) -> dict[str, str]:
    return checksums(plan.root, (name for pattern in arm.files for name in matches(plan.root, pattern)))


def unpinned(plan: Plan) -> list[str]:
    """Lists the tools with no `files` or `install`, which may have changed in code that no command names."""
    return [name for name, arm in plan.arms.items() if arm.is_tool and not arm.is_pinned]


def unmatched(plan: Plan, arm: Arm) -> list[str]:
    """Lists the globs of `files` that find no file."""

    def holds_a_file(name: str) -> bool:
        return any(_walk(plan.root, Path(name), {}, ignoring=False))

    return [pattern for pattern in arm.files if not any(map(holds_a_file, matches(plan.root, pattern)))]


def matches(root: Path, pattern: str) -> list[str]:
    return sorted(glob.glob(from_home(pattern), root_dir=root, recursive=True))  # noqa: PTH207


def checksums(root: Path, names: Iterable[str]) -> dict[str, str]:
    """Returns the checksums of these files, and of all in these folders, through links.

    It leaves out git's files and agentbench's, which change with every run.
    """
    paths = list(map(Path, names))
    folders = {folder for path in paths for folder in path.parents}
    ignored = {folder for folder in folders if _is_ignored(root, folder)}
    entered: dict[Path, Path] = {}
    return {
        name.as_posix(): sha256(os.fsencode(first)) if first else _checksum(root / name)
        for path in paths
        if ignored.isdisjoint(path.parents)
        for name, first in _walk(root, path, entered)
    }


def _walk(
    root: Path, name: Path, entered: dict[Path, Path], ignoring: bool = True
) -> Iterator[tuple[Path, Path | None]]:
    """Yields each file's name. A folder that a link leads to again is yielded with its first name instead."""
    path = root / name
    if name.name in (".git", "__pycache__"):
        return
    if path.is_file():
        yield name, None
    elif path.is_dir() and os.access(path, os.R_OK) and not (ignoring and _is_ignored(root, name)):
        if (real := path.resolve()) not in entered:
            entered[real] = name
            for inner in sorted(path.iterdir()):
                yield from _walk(root, name / inner.name, entered, ignoring)
        elif entered[real] != name:
            yield name, entered[real]


def _is_ignored(root: Path, folder: Path) -> bool:
    path = (root / folder).resolve()
    if path.name in (".git", "__pycache__") or (
        path.name in OUTPUT_FOLDERS and path.parent == root.resolve()
    ):
        return True
    return os.access(path, os.R_OK) and is_output(os.listdir(path))  # noqa: PTH208


def _checksum(path: Path) -> str:
    if may_hold_claims(path.name):
        return sha256(without_claims(path.read_bytes()))
    return file_sha256(path)
