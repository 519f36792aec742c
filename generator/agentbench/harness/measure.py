"""A measure's definition: the one object through which the shared layers know it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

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


class Measure(Presenter, ABC, Generic[P]):
    """The base of `MeasureDefinition` in measures/NAME/measure.py, which needs `metrics` and `start`."""

    version: ClassVar[int] = 1  # raised when the same plan would be measured differently
    costly: ClassVar[bool] = False  # measured only when its plan is named
    stops_at_failure: ClassVar[bool] = False
    drafts_from_history: ClassVar[bool] = False  # `cases` makes its cases from commits

    @abstractmethod
    def metrics(self, plan: P) -> list[Metric]:
        """Declares the metrics, the headline's first."""

    @abstractmethod
    def start(self, job: Job[P]) -> ArmFactory:
        """Prepares what the job's arms share. It starts none of them."""

    def gate(self, plan: P) -> Gate:
        return Gate()

    def cases(self, plan: P) -> list[CaseInfo]:
        return [CaseInfo(case.id, case.key) for case in plan.cases]

    def launches(self, plan: P, arm: str) -> bool:
        """Tells whether `run` measures this arm, or its observations come from elsewhere."""
        return True

    def was_recorded(self, observation: Observation) -> bool:
        return False

    def order(self, plan: P, header: Header) -> list[Slot]:
        """Returns the slots that `run` measures, in the order in which it does."""
        return list(header.slots())

    def selection(self, plan: P) -> tuple[dict[str, int], list[SealedRequest]]:
        """Counts the selected, excluded and duplicate inputs for a seal, and lists any requests to send."""
        keys = [case.key for case in self.cases(plan)]
        return {"selected": len(keys), "excluded": 0, "duplicate": len(keys) - len(set(keys))}, []

    def check(self, plan: P) -> Iterable[Problem]:
        """Finds what the schema cannot. It runs and downloads nothing; broken arms and cases are absent."""
        return ()

    def check_corpus(self, plan: P, corpus: Corpus) -> Iterable[Problem]:
        """Finds the problems that only the corpus shows, before anything is measured."""
        return ()

    def rederive(self, case: Any, observation: Observation, read: ReadEvidence) -> Mapping[str, float]:
        """Returns the metrics that follow from what was stored, for `verify`."""
        return {}

    def weakens(self, edit: Edit) -> str:
        """Says why an edit to a plan's own key makes the benchmark easier to win; empty if it does not."""
        return weakening.of_key(edit)

    def weakens_case(self, edit: Edit, before: P) -> str:
        """Says the same of an edit to a case, whose other keys are its author's."""
        return weakening.of_key(edit) if edit.trail[0] in ("expect", "expected_files") else ""

    def knowledge(self, plan: P, arm: str) -> set[str]:
        """Returns what an arm is told that its tasks withhold. `diff` counts any more of it as weakening."""
        return plan.arms[arm].placeholders & {"expect", "expected_files"}

    def drafter(self) -> Drafter[Any] | None:
        return None

    def require_slot(self, plan: P, case: str, arm: str) -> None:
        cases = [known.id for known in self.cases(plan)]
        for kind, name, known in (("case", case, cases), ("arm", arm, list(plan.arms))):
            if name not in known:
                raise UserError(f"plan '{plan.name}' has no {kind} '{name}'{suggest(name, known)}")


@dataclass(frozen=True)
class Prepared(Generic[P]):
    """A plan with its corpus opened, its tools built and its fingerprint taken."""

    plan: P
    measure: Measure[P]
    corpus: Corpus | None
    tokenizer: Tokenizer | None
    header: Header  # with no run id yet
    scrubber: Scrubber
    unbuilt: dict[str, Reason]  # arms whose build failed, and why

    @property
    def slots(self) -> list[Slot]:
        return self.measure.order(self.plan, self.header)

    def job(self, slots: list[Slot], say: Callable[[str], None]) -> Job[P]:
        return Job(self.plan, slots, self.corpus, self.tokenizer, say)
