"""A measure's definition: the one object through which the shared layers know it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from agentbench.analysis.measured import MeasuredRun
from agentbench.basics.reasons import Reason
from agentbench.basics.scrub import Scrubber
from agentbench.corpus.corpus import Corpus
from agentbench.errors import UserError, suggest
from agentbench.harness import weakening
from agentbench.harness.drafter import Drafter
from agentbench.harness.job import ArmFactory, Job
from agentbench.harness.tokenizer import Tokenizer
from agentbench.model import CaseInfo, Gate, Header, Metric, Observation, Slot
from agentbench.report.presenter import Presenter
from agentbench.spec.edits import Edit
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem
from agentbench.store.seals import SealedRequest

P = TypeVar("P", bound=Plan)
ReadEvidence = Callable[[str], bytes]  # by SHA-256


@dataclass(frozen=True)
class Selection:
    """The inputs of a plan that does not list them as cases, for a seal."""

    counts: dict[str, int]  # selected, excluded and duplicate
    requests: list[SealedRequest]


@dataclass(frozen=True)
class Outline:
    """What a run of a plan will hold."""

    cases: list[CaseInfo]
    gate: Gate = field(default_factory=Gate)
    order: list[Slot] | None = None  # of the slots that `run` measures; None for one arm after another
    selection: Selection | None = None
    advice: Callable[[MeasuredRun | None], list[str]] | None = None  # for a dry run, given the newest one


class Measure(Presenter, ABC, Generic[P]):
    """The base of `MeasureDefinition` in measures/NAME/measure.py, which needs `metrics` and `start`."""

    version: ClassVar[int] = 1  # raised when the same plan would be measured differently

    @abstractmethod
    def metrics(self, plan: P) -> list[Metric]:
        """Declares the metrics, the headline's first. It is asked of a plan with problems too."""

    @abstractmethod
    def start(self, job: Job[P]) -> ArmFactory:
        """Prepares what the job's arms share. It starts none of them."""

    def outline(self, plan: P) -> Outline:
        return Outline(listed_cases(plan))

    def check(self, plan: P, corpus: Corpus | None) -> Iterable[Problem]:
        """Finds what the schema cannot. It runs and downloads nothing; broken arms and cases are absent.

        It is asked on loading, without the corpus, and again with it before anything is measured.
        """
        return ()

    def rederive(self, case: Any, observation: Observation, read: ReadEvidence) -> Mapping[str, float]:
        """Returns the metrics that follow from what was stored, for `verify`."""
        return {}

    def weakens(self, edit: Edit, before: P) -> str:
        """Says why an edit to a plan's key or case makes the benchmark easier to win; else nothing."""
        return weakening.of_key(edit)

    def drafter(self) -> Drafter[Any] | None:
        return None


def listed_cases(plan: Plan) -> list[CaseInfo]:
    return [CaseInfo(case.id, case.key) for case in plan.cases]


def require_slot(plan: Plan, cases: Iterable[CaseInfo], case: str, arm: str) -> None:
    for kind, name, known in (("case", case, [known.id for known in cases]), ("arm", arm, list(plan.arms))):
        if name not in known:
            raise UserError(f"plan '{plan.name}' has no {kind} '{name}'{suggest(name, known)}")


@dataclass(frozen=True)
class Prepared(Generic[P]):
    """A plan with its corpus opened, its tools built and its fingerprint taken."""

    plan: P
    measure: Measure[P]
    outline: Outline
    corpus: Corpus | None
    tokenizer: Tokenizer | None
    header: Header  # with no run id yet
    scrubber: Scrubber
    unbuilt: dict[str, Reason]  # arms whose build failed, and why
    pins: dict[str, dict[str, str]]  # by arm, under their real paths; the header's are cut
    versions: dict[str, str] = field(default_factory=dict)  # by arm, once they have been asked for

    @property
    def slots(self) -> list[Slot]:
        return list(self.header.slots() if self.outline.order is None else self.outline.order)

    def job(self, slots: list[Slot], say: Callable[[str], None]) -> Job[P]:
        return Job(self.plan, slots, self.corpus, self.tokenizer, say)
