"""What pages and the terminal may ask of a measure. The defaults show a run by its metrics alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from agentbench.analysis.analyst import Analyst
from agentbench.analysis.summary import Summary
from agentbench.model import Json, Observation, Run
from agentbench.report.messages import Messages
from agentbench.report.verdict import Headline, Name, generic_verdicts

if TYPE_CHECKING:
    from agentbench.report.page import PlanPage


@dataclass(frozen=True)
class TextTable:
    """A table of figures for the terminal, with the lines that follow it."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[str] = ()


class Presenter(Analyst):
    # Writes a run as TREC lines: of one arm or all, or, given True, the expected files.
    trec: ClassVar[Callable[[Run, str | None, bool], list[str]] | None] = None

    def verdicts(self, summary: Summary, m: Messages, name: Name) -> list[Headline]:
        return generic_verdicts(summary, m, name)

    def context(self, page: "PlanPage") -> Json:
        """Returns further variables for the template pages/NAME.md.j2."""
        return {}

    def evidence_note(self, observation: Observation) -> str:
        """Returns the text above an observation's answers on the evidence page."""
        return ""

    def tables(self, summary: Summary) -> list[TextTable]:
        return []


Presenters = Callable[[str], Presenter]  # by the measure's name
