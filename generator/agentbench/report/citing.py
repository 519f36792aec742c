"""What `validate` checks of the figures and runs that authors refer to."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from agentbench.errors import suggest
from agentbench.model import Run
from agentbench.report import catalogue
from agentbench.report.citations import complaints
from agentbench.report.notes import run_of
from agentbench.spec.loader import plan_files
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem, Trail
from agentbench.store.layout import plan_folder
from agentbench.store.reader import read_plan

Texts = Iterable[tuple[Trail, str]]


def _metrics() -> list[str]:
    """Every measure's metrics have a label, and pages know measures by nothing else."""
    return [key.removeprefix("metric.") for key in catalogue.shipped("en") if key.startswith("metric.")]


def of_site(root: Path, texts: Texts, plans: Sequence[Plan]) -> Iterator[tuple[Trail, str]]:
    specs = {name: [plan.spec for plan in plans if plan.name == name] for name in plan_files(root)}
    for trail, text in texts:
        yield from ((trail, why) for why in complaints(text, specs, None, _metrics()))


def of_plan(plan: Plan, texts: Texts) -> Iterator[Problem]:
    folder = plan_folder(plan.root, plan.name)

    @cache
    def runs() -> list[Run]:
        return read_plan(folder).runs

    for trail, text in texts:
        found = list(complaints(text, {plan.name: [plan.spec]}, plan.name, _metrics()))
        if found and trail[0] == "updates":  # an old note may name an arm that is gone
            specs = [plan.spec, *(run.header.spec for run in runs())]
            found = list(complaints(text, {plan.name: specs}, plan.name, _metrics()))
        yield from (plan.problem(trail, why) for why in found)
    parts = {path.name for path in folder.glob("*")}  # most runs are named after a part
    for index, note in enumerate(plan.spec.get("updates") or ()):
        if parts and "run" in note and note["run"] not in parts and run_of(note, runs()) is None:
            hint = suggest(note["run"], (run.id for run in runs()))
            yield plan.problem(("updates", index, "run"), f"there is no stored run '{note['run']}'{hint}")
