"""Stored runs that were edited or deleted. A finished part never changes."""

from collections.abc import Iterator
from pathlib import Path

from agentbench.review.revision import Revision, WorkingTree
from agentbench.spec.edits import SpecChange
from agentbench.store.layout import plan_folder


def run_changes(old: Revision, new: WorkingTree, plan: str, renamed: str) -> Iterator[SpecChange]:
    """Yields the parts that were deleted or edited. A renamed plan's may be under either name."""
    homes = [plan_folder(new.root, name) for name in (renamed, plan)]
    for part in old.parts(plan):
        path = part.relative_to(old.root).as_posix()
        now = next((home / part.name for home in homes if new.children(home / part.name)), None)
        if not now:
            yield SpecChange("weakens", "run_deleted", path, f"stored run deleted: {path}")
        elif touched := [name for name in _files(old, part) if not _same(old, part / name, new, now / name)]:
            names = ", ".join(touched[:3]) + f" and {len(touched) - 3} more" * (len(touched) > 3)
            message = f"stored run edited: {path} ({names})"
            yield SpecChange("weakens", "run_edited", path, message, after=touched)


def _files(old: Revision, part: Path) -> Iterator[str]:
    for child in old.children(part):
        for path in old.children(child) or [child]:
            yield path.relative_to(part).as_posix()


def _same(old: Revision, was: Path, new: WorkingTree, now: Path) -> bool:
    try:
        return old.holds(was, new.read(now))
    except OSError:
        return False
