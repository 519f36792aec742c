"""A resident plan, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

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
