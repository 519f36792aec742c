"""Finds the measures: each folder here with a schema.json is one, and is imported when it is needed."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from agentbench.analysis.pooled import Pooled
from agentbench.analysis.sessions import Session
from agentbench.analysis.summary import Summary, summaries
from agentbench.harness.measure import Measure
from agentbench.model import Run
from agentbench.report.presenter import Presenter
from agentbench.store.reader import Stored

_FOLDER = Path(__file__).parent
STARTER = "tokens"  # the measure that `init`, and `cases` without a plan, draft for


@cache
def measure_named(name: str) -> Measure[Any]:
    measure: Measure[Any] = import_module(f"{__package__}.{name}.measure").MeasureDefinition(_FOLDER / name)
    return measure


MEASURES = {
    file.parent.name: partial(measure_named, file.parent.name)
    for file in sorted(_FOLDER.glob("*/schema.json"))
}


def presenter(name: str) -> Presenter:
    """Returns what reads a stored run, also of a measure that only another release knows."""
    return measure_named(name) if name in MEASURES else Presenter(_FOLDER)


def summarise(run: Run, stored: Iterable[Run] = (), session: Session | None = None) -> Summary:
    """Summarises a run in the light of those of `stored` that came before it."""
    same = (run.id, run.header.fingerprint)
    others = (other for other in stored if (other.id, other.header.fingerprint) != same)
    earlier = (other for other in others if other.header.started < run.header.started)
    return summaries([*earlier, run], presenter, session)[-1]


def summarise_suite(name: str, members: Mapping[str, Stored], session: Session | None = None) -> Pooled:
    """Pools the current run of each member, given by its corpus."""
    found = {
        c: summarise(run, stored.runs, session) if (run := stored.current) else None
        for c, stored in members.items()
    }
    return Pooled(name, found)
