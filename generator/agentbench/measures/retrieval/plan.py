"""A retrieval plan, and what its observations keep beside their metrics, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from agentbench.model import Details, Run, Spec
from agentbench.spec.arms import Arm, ToolStep
from agentbench.spec.plan import Case, Plan


@dataclass(frozen=True)
class SearchStep(ToolStep):
    paths: str = ""


@dataclass(frozen=True)
class Incremental:
    append: str
    edit: str = ""
    steps: Sequence[ToolStep] = ()
    ready: ToolStep | None = None


@dataclass(frozen=True)
class RetrievalArm(Arm):
    use: str = ""
    trec: str = ""
    tag: str | None = None
    search: SearchStep | None = None
    incremental: Incremental | None = None


@dataclass(frozen=True)
class RetrievalCase(Case):
    task: str
    expected_files: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class RetrievalPlan(Plan):
    arms: Mapping[str, RetrievalArm]
    cases: Sequence[RetrievalCase]
    limit: int
    chars_per_token: float


class RetrievalSpec(Spec):
    limit: int


def limit_of(run: Run) -> int:
    return cast(RetrievalSpec, run.header.spec)["limit"]


@dataclass(frozen=True)
class FoundFiles(Details):
    """The files that an arm found. All fields are None for a full scan, and for a search that failed."""

    files: list[str] | None = None
    hits: list[list[int]] | None = None  # each hit's rank, and the estimated tokens read up to its end
    missed_files: list[str] | None = None
