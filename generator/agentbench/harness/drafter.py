"""What `cases` and `init` may ask of a measure that drafts its cases from code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.servers import ServerOptions
from agentbench.corpus.sources import Say
from agentbench.model import Json


@dataclass(frozen=True)
class DrawRequest:
    count: int | None  # None for every case that there is
    seed: int = 0
    tasks: Sequence[str] = ()  # none for all
    accept_fewer: bool = False


@dataclass
class Refreshed:
    cases: list[Json] = field(default_factory=list)  # all of them, in their order
    only_moved: set[str] = field(default_factory=set)  # the ids of those in which only line numbers changed
    left: dict[str, str] = field(default_factory=dict)  # id -> what its author must decide


@dataclass(frozen=True)
class Drafter:
    draw: Callable[[Corpus, DrawRequest, ServerOptions, Say], list[Json]]
    refresh: Callable[[Corpus, Sequence[Json], ServerOptions, Say], Refreshed]
    strengthen: Callable[[Corpus, Sequence[Json], ServerOptions, Say], Refreshed]
    convert: Callable[[object, Json, Json, str], Json]  # a task file, the arm's keys, the corpus, the place
    arm: Callable[[Json, str, list[Json]], str]  # from the keys that start a server, its name and its tools
