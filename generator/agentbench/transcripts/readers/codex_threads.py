"""Finds the rollouts of a Codex thread's subagents. Each names its parent in its first row."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path

from ..rows import Row, first_row

_STORES = ("sessions", "archived_sessions")
_DAY = 86_400  # a rollout is named by local time


def parent_of(meta: Row) -> str | None:
    return (meta["parent_thread_id"] or meta["source"]["subagent"]["thread_spawn"]["parent_thread_id"]).text


def children(paths: Iterable[Path]) -> Mapping[str | None, Mapping[str, Path]]:
    """Groups rollouts by the id of their parent, which is None for a main thread, and then by their own."""
    by_parent: dict[str | None, dict[str, Path]] = defaultdict(dict)
    for path in sorted(paths):  # so a plain file wins over its compressed twin
        meta = first_row(path)["payload"]
        by_parent[parent_of(meta)].setdefault(meta["id"].text or path.name, path)
    return by_parent


def neighbours(path: Path, start: float | None, end: float | None) -> set[Path]:
    """Returns the rollouts beside this one and, within Codex's own folder, those of the same days."""
    path = path.absolute()
    rollouts = set(path.parent.glob("rollout-*.jsonl*"))
    store = next((folder for folder in path.parents[:4] if folder.name in _STORES), None)
    if store and start and end:
        first, last = (f"rollout-{datetime.fromtimestamp(t, UTC):%F}" for t in (start - _DAY, end + _DAY))
        every = (other for name in _STORES for other in store.with_name(name).glob("**/rollout-*.jsonl*"))
        rollouts.update(other for other in every if first <= other.name[: len(last)] <= last)
    return rollouts
