"""An agent plan, and what its trials keep beside their metrics, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from agentbench.model import Details
from agentbench.spec.arms import Arm, ToolStep
from agentbench.spec.plan import Case, Plan


@dataclass(frozen=True)
class AgentArm(Arm):
    run: Sequence[str] = ()
    incremental: Sequence[ToolStep] = ()
    exit_codes: Sequence[int] = ()
    transcript: str = ""
    uses: Sequence[str] = ()
    passive: bool = False
    reads: dict[str, str] = field(default_factory=dict)

    @property
    def is_launched(self) -> bool:
        return bool(self.run)


@dataclass(frozen=True)
class AgentCase(Case):
    expected_files: Sequence[str] = ()
    accept: Sequence[str] = ()
    rev: str | None = None


@dataclass(frozen=True, kw_only=True)
class AgentPlan(Plan):
    arms: Mapping[str, AgentArm]
    cases: Sequence[AgentCase]
    demonstration: bool
    accept: Sequence[str] = ()
    accept_timeout: float
    timeout: float
    min_score: float | None = None


class AgentKeys(TypedDict, total=False):
    """This measure's keys that analysis reads in a resolved plan or arm."""

    prices: dict[str, object]  # read as a `PriceList`
    passive: bool
    uses: list[str]
    run: list[str]


class JudgeKeys(TypedDict, total=False):
    """The keys of a resolved plan that decide success."""

    accept: list[str]
    min_score: float


@dataclass(frozen=True)
class TrialDetails(Details):
    """What a trial keeps beside its metrics. All are None in a slot that holds no trial."""

    origin: str | None = None  # launched, recorded, harbor or table
    recorded: str | None = None
    started: str | None = None
    tool_calls: dict[str, int] | None = None
    gaps: list[str] | None = None
    at_least: dict[str, int] | None = None  # lower bounds, for metrics that are unknown
    tokens_difference: int | None = None  # the transcript's stated total, less the sum of its responses
    by_model: dict[str, dict[str, int]] | None = None  # its counts of tokens, where it has several models
    tests_passed: bool | None = None
    reviewer_accepted: bool | None = None
    wrong_relations: list[str] | None = None
    files_read: list[str] | None = None
    files_edited: list[str] | None = None
    missed_files: list[str] | None = None
    expected_files: list[str] | None = None  # where they were typed in
    trial: str | None = None  # Harbor's name for it
    rewards: dict[str, float] | None = None
    carried_from: str | None = None
