"""A resident plan, and what its rows keep beside their metrics, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from agentbench.basics.records import Sparse
from agentbench.model import Details
from agentbench.spec.arms import Arm, Expect
from agentbench.spec.plan import Plan


@dataclass(frozen=True)
class ResidentExpect(Expect):
    exchange: str = ""


@dataclass(frozen=True)
class ResidentArm(Arm):
    command: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class ResidentPlan(Plan):
    arms: Mapping[str, ResidentArm]
    requests: str
    select: str = ""
    send: str = ""
    origin: str = ""
    distinct_by: str = ""
    expect: ResidentExpect = field(default_factory=ResidentExpect)
    tally: Sequence[str]
    fallback: str = ""
    workloads: Sequence[str]
    warmup: int
    timed: int

    @property
    def phases(self) -> dict[str, int]:
        """How many requests each phase of a row sends."""
        return {"first": 1, "warmup": self.warmup, "timed": self.timed}


class Samples(TypedDict, total=False):
    """A row's raw samples, as its evidence holds them: the round trips of each series, by phase."""

    unit: str
    helper: dict[str, list[int]]
    echo: dict[str, list[int]]


@dataclass
class Counts:
    """How far one phase's requests got."""

    planned: int
    attempted: int = 0
    written: int = 0
    received: int = 0
    validated: int = 0


@dataclass(frozen=True)
class ProcessUse(Sparse):
    peak_rss_bytes: int | None
    cpu_us: int
    processes: int | None = None


@dataclass(frozen=True)
class Traffic:
    sha256: str
    bytes: int


@dataclass(frozen=True)
class RowDetails(Details):
    """What a row keeps beside its metrics. One whose child never started has only the last three."""

    controller: ProcessUse | None = None
    memory_method: str | None = None
    cpu_method: str | None = None
    child: ProcessUse | None = None
    input: Traffic | None = None
    output: Traffic | None = None
    stderr_bytes: int | None = None
    eof: bool | None = None
    exit_status: int | None = None
    cleanup: dict[str, int] | None = None  # how many processes were `ended`, and how many are `left`
    tally: dict[str, dict[str, int]] | None = None
    phases: dict[str, Counts] = field(default_factory=dict)
    distinct: int | None = None
    fallbacks: int | None = None
