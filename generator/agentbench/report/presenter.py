"""All that pages and the terminal may ask of a measure. The defaults show a run by its metrics alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from agentbench.analysis.measured import MeasuredRun
from agentbench.report.describer import Describer
from agentbench.report.plan_page import PlanPage


@dataclass(frozen=True)
class TextTable:
    """A table of figures for the terminal, with the lines that follow it."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[str] = ()


class Presenter(Describer):
    def context(self, page: PlanPage) -> dict[str, object]:
        """Returns further variables for the template pages/NAME.md.j2."""
        return {}

    def tables(self, measured: MeasuredRun) -> list[TextTable]:
        return []


Presenters = Callable[[str], Presenter]  # by the measure's name
