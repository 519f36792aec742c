"""What `cases` and `init` may ask of a measure that drafts its cases from code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypedDict, TypeVar

from agentbench.basics.records import Json
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.servers import ServerOptions
from agentbench.corpus.sources import Say
from agentbench.model import CaseSpec

C = TypeVar("C", bound=CaseSpec)  # the measure's type of case


class LaunchKeys(TypedDict, total=False):
    """The keys of an arm that start its server, or reach it."""

    mcp: list[str]
    env: dict[str, str]
    home: str
    url: str
    headers: dict[str, str]
    pass_env: list[str]


@dataclass(frozen=True)
class DrawRequest:
    count: int | None  # None for every case that there is
    seed: int = 0
    tasks: Sequence[str] = ()  # none for all
    accept_fewer: bool = False


@dataclass
class Refreshed(Generic[C]):
    cases: list[C] = field(default_factory=list)  # all of them, in their order
    only_moved: set[str] = field(default_factory=set)  # the ids of those in which only line numbers changed
    left: dict[str, str] = field(default_factory=dict)  # id -> what its author must decide


@dataclass(frozen=True)
class Redrawn(Generic[C]):
    """New cases, drawn as a plan's were."""

    cases: list[C]
    like: set[str]  # the ids of the plan's cases that they stand for
    repeated: int = 0  # how many of them the plan has too, as the corpus has no others
    left_out: str = ""  # which of the plan's drawn cases have no like, and why


@dataclass(frozen=True)
class Drafter(Generic[C]):
    draw: Callable[[Corpus, DrawRequest, ServerOptions, Say], list[C]]
    # Given the plan's cases that have a `draw`, and a seed.
    redraw: Callable[[Corpus, Sequence[C], int, ServerOptions, Say], Redrawn[C]]
    refresh: Callable[[Corpus, Sequence[C], ServerOptions, Say], Refreshed[C]] | None
    # Given a task file, its corpus and its place.
    convert: Callable[[object, LaunchKeys, dict[str, str], str], object] | None
    arm: Callable[[LaunchKeys, str, list[Json]], str]  # with the server's name and its tools; empty for none
