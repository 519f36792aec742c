"""What the measures whose cases have `expected_files` share: the files must exist, and someone chose them."""

from collections.abc import Iterator

from agentbench.corpus.corpus import Corpus
from agentbench.harness.measure import Job
from agentbench.spec.plan import Case, Plan
from agentbench.spec.problems import Problem

_BY_SOURCE = {"tool": "labels_from_tool", "model": "labels_by_model", "history": "labels_from_history"}


def check_expected_files(plan: Plan, corpus: Corpus, cases: list[Case] | None = None) -> Iterator[Problem]:
    """A file that no arm can find would pass for a miss of every arm."""
    for case in plan.cases if cases is None else cases:
        for index, name in enumerate(case.fields.get("expected_files", ())):
            if why := corpus.lacks(name):
                yield plan.problem(("cases", case.index, "expected_files", index), f"case '{case.id}': {why}")


def note_labels(job: Job) -> None:
    """Adds the limitation that follows from the plan's `labels`."""
    labels = job.plan.get("labels") or {}
    if isinstance(labels, str):
        labels = {"source": labels} if labels in _BY_SOURCE else {"by": labels.strip()}
    source, by = labels.get("source"), labels.get("by")
    if source == "tool" or by in [arm for arm in job.plan.arms if arm not in job.plan.baselines]:
        job.limit("labels_from_tool")
    elif not source and not by:
        job.limit("labels_unknown")
    elif source in _BY_SOURCE and not labels.get("confirmed"):
        job.limit(_BY_SOURCE[source])
