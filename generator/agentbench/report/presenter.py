"""What pages and the terminal may ask of a measure. The defaults show a run by its metrics alone."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from agentbench.analysis.analyst import Analyst
from agentbench.analysis.summary import Summary
from agentbench.model import Details, Evidence, Observation, Run
from agentbench.report.verdict import Wording

if TYPE_CHECKING:
    from agentbench.report.page import PlanPage


_CALL = re.compile(r"\S+ \{.*\}$", re.DOTALL)  # an MCP tool's name and its arguments


@dataclass(frozen=True)
class TextTable:
    """A table of figures for the terminal, with the lines that follow it."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[str] = ()


class Presenter(Analyst):
    wording: ClassVar[type[Wording]] = Wording
    own_evidence: ClassVar[tuple[str, ...]] = ()  # the steps that it stores even under `evidence: digest`
    # Writes a run as TREC lines: of one arm or all, or, given True, the expected files.
    trec: ClassVar[Callable[[Run, str | None, bool], list[str]] | None] = None

    def context(self, page: "PlanPage") -> dict[str, object]:
        """Returns further variables for the template pages/NAME.md.j2."""
        return {}

    def evidence_note(self, observation: Observation) -> str:
        """Returns the text above an observation's answers on the evidence page."""
        return ""

    def question(self, case: Any) -> str:
        """Returns what a case asks, as the plan has it, for the evidence page."""
        return str(case.get("task", ""))

    def calls(self, run: Run, observation: Observation) -> list[str]:
        """Returns a short name for each request of an observation, for the table of cases."""
        made = [(step.step, step.request) for step in observation.evidence]
        if failed := Details.of(observation).failed_request:
            made.append(("call" if _CALL.match(failed) else "run", failed))
        return [_command(request) if kind == "run" else request.partition(" ")[0] for kind, request in made]

    def planned(self, run: Run, observation: Observation) -> list[str]:
        """Returns the requests that an arm was to make, for a crash that stored none."""
        return []

    def never_stored(self, step: Evidence) -> str:
        """Returns why no plan stores this step's answer, as a key under `evidence.unshown`; else nothing."""
        return ""

    def private_details(self, observation: Observation) -> dict[str, object]:
        """Returns an observation's details as `evidence: digest` would have stored them."""
        return observation.details

    def tables(self, summary: Summary) -> list[TextTable]:
        return []


Presenters = Callable[[str], Presenter]  # by the measure's name


def _command(request: str) -> str:
    """Shortens a command by dropping the folders of its absolute paths."""
    return re.sub(r"(?<![^\s'])[/~]\S*/", "", request)
