"""Finds the measures: each folder here with a schema.json is one, and is imported when it is needed."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from agentbench.analysis.measured import Assumptions, MeasuredRun, measured_runs
from agentbench.analysis.result import Result, evaluate
from agentbench.analysis.rounds import Round
from agentbench.harness.measure import Measure
from agentbench.model import Run
from agentbench.report.presenter import Presenter
from agentbench.spec.plan import PlanFormat
from agentbench.store.reader import Stored

_FOLDER = Path(__file__).parent
STARTER = "tokens"  # the measure that `init`, and `cases` without a plan, draft for
FROM_HISTORY = "retrieval"  # the one that they draft for from commits


@cache
def measure_named(name: str) -> Measure[Any]:
    measure: Measure[Any] = import_module(f"{__package__}.{name}.measure").MeasureDefinition(_FOLDER / name)
    return measure


def format_named(name: str) -> PlanFormat:
    return measure_named(name).format


MEASURES = {
    file.parent.name: partial(format_named, file.parent.name)
    for file in sorted(_FOLDER.glob("*/schema.json"))
}


def presenter(name: str) -> Presenter:
    """Returns what reads a stored run, also of a measure that only another release knows."""
    return measure_named(name) if name in MEASURES else Presenter(_FOLDER)


def measured_run(run: Run, stored: Iterable[Run] = (), today: Assumptions | None = None) -> MeasuredRun:
    """Returns a run in the light of those of `stored` that came before it."""
    earlier = (
        other for other in stored if other.key != run.key and other.header.started < run.header.started
    )
    return measured_runs([*earlier, run], presenter, today)[-1]


def result_of(
    members: Mapping[str, Stored],
    today: Assumptions | None = None,
    picked: Mapping[str, Run | None] | None = None,
) -> Result | None:
    """Evaluates the current run of each corpus, or those that are picked; None where none has one."""
    runs = {
        corpus: stored.current if picked is None else picked.get(corpus) for corpus, stored in members.items()
    }
    corpora = {
        corpus: measured_run(run, members[corpus].runs, today) if run else None
        for corpus, run in runs.items()
    }
    return evaluate(Round(corpora)) if any(runs.values()) else None
