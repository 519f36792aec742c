"""Counts the cases of a run that a useless answer passes."""

from collections.abc import Iterator

from agentbench.measures.tokens.tasks import TASKS
from agentbench.model import Limitation, Run

CONTROLS_RAN = "controls"  # a fact of each part that was measured with them


def weak_cases(run: Run) -> list[str]:
    """Returns the checked cases that a control passed.

    A run from before the controls had neither `definition` nor `callers`, so its standard tasks count.
    """
    checked = [case for case in run.header.cases if case.checked]
    if not _has_controls(run):
        return [case.id for case in checked if case.task in TASKS]
    weak = {o.case for o in run.observations if o.details.get("controls")}
    return [case.id for case in checked if case.id in weak]


def limitations(run: Run) -> Iterator[Limitation]:
    """Yields `weak_checks` for over a tenth of the cases. Unchecked ones have limitations of their own."""
    count, total = len(weak_cases(run)), sum(case.checked for case in run.header.cases)
    if 10 * count > total or (count and not _has_controls(run)):
        yield Limitation("weak_checks", {"count": count, "total": total})


def _has_controls(run: Run) -> bool:
    return all(CONTROLS_RAN in part.header.facts for part in run.parts)
