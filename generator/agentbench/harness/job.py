"""What the runner hands a measure, and the factory of running arms that it gets back."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.corpus.corpus import Corpus
from agentbench.harness.tokenizer import Tokenizer
from agentbench.model import ArmFacts, Evidence, Limitation, Observation, Slot
from agentbench.process.children import ToolError, storable
from agentbench.spec.placeholders import PlaceholderError
from agentbench.spec.plan import Plan

P_co = TypeVar("P_co", bound=Plan, covariant=True)


def ms_since(began: float) -> float:
    """Returns the milliseconds since a reading of `time.perf_counter`."""
    return round((time.perf_counter() - began) * 1000, 2)


@dataclass(frozen=True)
class Job(Generic[P_co]):
    """One execution of a plan, or of some of its slots."""

    plan: P_co
    slots: list[Slot]
    opened_corpus: Corpus | None
    opened_tokenizer: Tokenizer | None
    say: Callable[[str], None]  # progress
    keep: Callable[[bytes], str] = sha256  # stores bytes in the part, and gives their SHA-256
    show: Callable[[str, str], None] = lambda *_: None  # a heading and a text, for `try`

    @property
    def corpus(self) -> Corpus:
        assert self.opened_corpus, "the measure's schema requires a corpus"
        return self.opened_corpus

    @property
    def tokenizer(self) -> Tokenizer:
        assert self.opened_tokenizer, "the measure's schema has a tokenizer"
        return self.opened_tokenizer

    @property
    def keeps_answers(self) -> bool:
        return self.plan.evidence != "digest"

    def storable(self, error: ToolError | PlaceholderError, scrub: Callable[[str], str]) -> ToolError:
        """Returns the error as it may be stored. A tool may quote code, so `digest` only shows its words."""
        if isinstance(error, ToolError) and error.said and not self.keeps_answers:
            self.show(scrub(str(error.what)), scrub(error.said))
        return storable(error, scrub, self.keeps_answers)

    def evidence(
        self, step: str, request: str, answer: str, tokens: int | None, redacted: bool = False
    ) -> Evidence:
        """Returns the evidence of a scrubbed answer, which is stored unless the plan wants only digests."""
        keep = self.keep if self.keeps_answers else sha256
        return Evidence(step, request, keep(utf8(answer)), tokens, self.keeps_answers, redacted)


class RunningArm(ABC):
    """One arm at work. It keeps its own facts and limitations, which the runner collects."""

    facts = ArmFacts()
    limitations: tuple[Limitation, ...] = ()

    @abstractmethod
    def observe(self, slot: Slot, case: Any) -> Observation:
        """Does one of the plan's cases; `case` is None for a measure whose plans list none."""

    def finish(self) -> None:  # noqa: B027
        """Does what follows the arm's last case."""

    def close(self) -> None:  # noqa: B027
        """Ends the arm's processes, also after an interruption. It may be called twice."""


@dataclass(frozen=True)
class ArmFactory:
    """A job that is ready to be measured, with what its plan and corpus alone show."""

    open: Callable[[str], RunningArm]  # by the arm's name
    limitations: Sequence[Limitation] = ()
    facts: dict[str, object] = field(default_factory=dict)
