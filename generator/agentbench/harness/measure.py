"""What a measure is given, and what it has to provide."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.corpus.corpus import Corpus
from agentbench.harness.tokenizer import Tokenizer
from agentbench.model import CaseInfo, Evidence, Gate, Header, Json, Limitation, Metric, Observation, Slot
from agentbench.process.children import ToolError, storable
from agentbench.spec.plan import Arm, Plan
from agentbench.spec.problems import Problem


def _ignore(*_: object) -> None:
    pass


def ms_since(began: float) -> float:
    """`began` is a reading of `time.perf_counter`."""
    return round((time.perf_counter() - began) * 1000, 2)


@dataclass
class Job:
    """One execution of a plan, or of some of its slots."""

    plan: Plan
    header: Header  # a measure adds to its facts, arm_facts and limitations
    slots: list[Slot]
    opened_corpus: Corpus | None
    opened_tokenizer: Tokenizer | None
    keep: Callable[[bytes], str] = sha256  # stores bytes in the part, and gives their SHA-256
    say: Callable[[str], None] = _ignore  # progress
    show: Callable[[str, str], None] = _ignore  # a heading and a text, for `try`
    unbuilt: dict[str, str] = field(default_factory=dict)  # arms whose build failed, and why; not in `slots`

    @property
    def corpus(self) -> Corpus:
        assert self.opened_corpus, "the measure's schema requires a corpus"
        return self.opened_corpus

    @property
    def tokenizer(self) -> Tokenizer:
        assert self.opened_tokenizer, "the measure's schema has a tokenizer"
        return self.opened_tokenizer

    def slots_by_arm(self) -> dict[str, list[Slot]]:
        grouped: dict[str, list[Slot]] = {}
        for slot in self.slots:
            grouped.setdefault(slot.arm, []).append(slot)
        return grouped

    def note(self, arm: str, **facts: Any) -> None:
        self.header.arm_facts.setdefault(arm, {}).update({k: v for k, v in facts.items() if v is not None})

    def limit(self, code: str, **values: Any) -> None:
        if (limitation := Limitation(code, values)) not in self.header.limitations:
            self.header.limitations.append(limitation)

    @property
    def keeps_answers(self) -> bool:
        return bool(self.plan.get("evidence") != "digest")

    def storable(self, error: Exception, scrub: Callable[[str], str], context: str = "") -> ToolError:
        """A tool's words may quote code, so a plan that keeps only digests has them shown, not stored."""
        if isinstance(error, ToolError) and error.said and not self.keeps_answers:
            self.show(scrub(error.what), scrub(error.said))
        return storable(error, scrub, self.keeps_answers, context)

    def evidence(self, step: str, request: str, answer: str, tokens: int | None) -> Evidence:
        """Of a tool's normalised answer, which is stored unless the plan wants only digests."""
        data = utf8(answer)
        return Evidence(
            step, request, self.keep(data) if self.keeps_answers else sha256(data), tokens, self.keeps_answers
        )


class Measure(ABC):
    version: ClassVar[int] = 1  # raised when the same plan would be measured differently
    costly: ClassVar[bool] = False  # measured only when its plan is named

    @abstractmethod
    def metrics(self, plan: Plan) -> list[Metric]:
        """The headline's metric comes first."""

    @abstractmethod
    def measure(self, job: Job) -> Iterator[Observation]:
        """Yields each observation as it ends. Slots that it passes over are stored as `not_started`."""

    def gate(self, plan: Plan) -> Gate:
        return Gate()

    def cases(self, plan: Plan) -> list[CaseInfo]:
        return [CaseInfo(case.id, case.key) for case in plan.cases]

    def launches(self, arm: Arm) -> bool:
        """Whether `run` measures this arm, or its observations come from elsewhere."""
        return True

    def order(self, header: Header) -> list[Slot]:
        """The slots that `run` measures, in the order in which it does."""
        return list(header.slots())

    def selection(self, plan: Plan) -> tuple[dict[str, int], list[Json]]:
        """For a seal: how many inputs were selected, excluded and duplicate, and any requests to be sent."""
        keys = [case.key for case in self.cases(plan)]
        return {"selected": len(keys), "excluded": 0, "duplicate": len(keys) - len(set(keys))}, []

    def check(self, plan: Plan) -> Iterable[Problem]:
        """What the schema cannot say. It runs and downloads nothing, and broken arms or cases are absent."""
        return ()

    def check_corpus(self, plan: Plan, corpus: Corpus) -> Iterable[Problem]:
        """What can be checked only against the corpus, before anything is measured."""
        return ()

    def rederive(self, header: Header, observation: Observation, read: Callable[[str], bytes]) -> Json:
        """For `verify`: the metrics that follow from what was stored. `read` gives evidence by SHA-256."""
        return {}
