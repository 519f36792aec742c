"""What `cases` and `init` may ask of a measure that drafts its cases from code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from agentbench.model import Json


@dataclass
class Refreshed:
    cases: list[Json] = field(default_factory=list)  # all of them, in their order
    changed: dict[str, list[str]] = field(default_factory=dict)  # id -> the fields that changed
    gone: dict[str, str] = field(default_factory=dict)  # id -> why; the case is as it was
    unclear: dict[str, str] = field(default_factory=dict)  # id -> what its author must decide


@dataclass(frozen=True)
class Drafter:
    """`Path` and `Sequence[str]` are a corpus's folder and its files."""

    sample: Callable[[Path, Sequence[str], int, int, Sequence[str]], list[Json]]  # by count, seed and tasks
    starter: Callable[[Path, Sequence[str]], list[Json]]
    refresh: Callable[[Path, Sequence[str], list[Json]], Refreshed]
    convert: Callable[[object, Json, Json, str], Json]  # a task file, the arm's keys, the corpus, the place
    arm: Callable[[Json, list[Json]], str]  # from the keys that start a server, and its tools
