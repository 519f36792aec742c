"""What a tokens claim rests on: a sound baseline, no withheld knowledge, and cases that nobody chose."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import cast

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.paired import MOST_FAILED
from agentbench.analysis.pairs import CorpusPairs, strongest
from agentbench.basics.records import from_json
from agentbench.measures.tokens import forms, weak_checks
from agentbench.measures.tokens.plan import MIN_RECALL, Step, cases_of
from agentbench.measures.tokens.tasks import TASKS, given, skilled_steps
from agentbench.model import ArmSpec, Limitation, Run, Spec, StepSpec
from agentbench.pricing.loads import has_sizes
from agentbench.spec import placeholders
from agentbench.spec import schema as schemas
from agentbench.spec.shipped import shipped_arms

STANDARD_GIVEN = {name: task.given for name, task in TASKS.items()}
_WIDEST = 50  # lines of context
_PRINT_FILES = ("cat", "bat", "less", "more", "nl")


def limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    yield from weak_checks.limitations(measured.run)
    yield from forms.limitations(measured.run)
    if measured.claimed and not has_sizes(measured.run):
        yield Limitation("measure_again")
    for pairs in measured.claimed.values():
        yield from _of_claim(measured, pairs)


def _of_claim(measured: MeasuredRun, pairs: CorpusPairs) -> Iterator[Limitation]:
    spec, arm = measured.run.header.spec, pairs.arm
    yield from _weak_baseline(measured, pairs.baseline)
    yield from _passed_over(measured, pairs)
    yield from _nobody_passes(measured.run, pairs)
    yield from _lenient_recall(measured.run, pairs)
    if withheld := sorted({name for names in withheld_fields(spec, arm).values() for name in names}):
        yield Limitation("extra_knowledge", {"arm": arm, "names": withheld})
    if missing := _missing_from_draws(spec):
        yield Limitation("cases_dropped", {"kind": "draw", "count": missing})


def _nobody_passes(run: Run, pairs: CorpusPairs) -> Iterator[Limitation]:
    """Yields a limitation if over a tenth of the cases drop out, because neither side passes their checks."""
    theirs, offered = outcomes(run)[pairs.baseline], [pair for pair in pairs.every if pair.offered]
    count = sum(theirs[pair.case.id].failure == "wrong" and not pair.arm.passed for pair in offered)
    if 10 * count > len(offered):
        yield pairs.limitation("nobody_passes", count=count, total=len(offered))


def _lenient_recall(run: Run, pairs: CorpusPairs) -> Iterator[Limitation]:
    """Yields a limitation if the tool passes many cases only because the plan lowered `min_recall`."""
    passed = (case for case in outcomes(run)[pairs.arm].values() if case.passed)
    count = sum(any(o.metrics.get("caller_recall", 1) < MIN_RECALL for o in case.repeats) for case in passed)
    if count > MOST_FAILED * sum(pair.offered for pair in pairs.every):
        yield pairs.limitation("lenient_recall", count=count)


def _passed_over(measured: MeasuredRun, pairs: CorpusPairs) -> Iterator[Limitation]:
    """Yields a limitation if the shipped steps ran as a tool, and were stronger than the claim's baseline."""
    spec, skilled = measured.run.header.spec, skilled_steps(measured.run.header.measure_version)
    for other in (arm for arm in measured.tools if arm != pairs.arm):
        steps = _steps(spec, other)
        is_skilled = steps and all(steps[task] == skilled.get(task) for task in steps)
        if is_skilled and strongest([pairs, measured.pairs(other, pairs.arm)]) is not pairs:
            yield pairs.limitation("weak_baseline", kind="passed_over", other=other)


def _steps(spec: Spec, arm: str) -> dict[str, list[StepSpec]]:
    """Returns an arm's steps as written, for the tasks that have cases."""
    tasks = {case["task"] for case in cases_of(spec)}
    steps = spec.get("arms", {}).get(arm, {}).get("steps", {})
    return {task: steps[task] for task in steps if task in tasks}


@cache
def _shipped() -> dict[str, ArmSpec]:
    return {name: arm.data for name, arm in shipped_arms(Path(__file__).parent).items()}


def own_tasks(spec: Spec, baseline: str) -> list[str]:
    """Returns the tasks that a baseline does by steps which no shipped one has."""
    return [
        task
        for task, steps in _steps(spec, baseline).items()
        if all(steps != shipped["steps"].get(task) for shipped in _shipped().values())
        and steps != skilled_steps(1).get(task)
    ]


def _weak_baseline(measured: MeasuredRun, baseline: str) -> Iterator[Limitation]:
    spec = measured.run.header.spec
    if not (steps := _steps(spec, baseline)) and not spec.get("cases"):
        return
    title, skilled = spec["arms"][baseline].get("title", ""), _shipped()["skilled"]
    labels = {baseline, *(title.values() if isinstance(title, dict) else [title])}
    titles = cast(dict[str, str], skilled["title"]).values()
    poses = {"skilled", *titles}.intersection(label.strip().lower() for label in labels)
    typed = from_json(dict[str, list[Step]], steps)
    unedited = skilled_steps(measured.run.header.measure_version)
    faults = {
        "no_steps": [task for task in measured.tasks if task not in steps],
        "edited": [task for task in steps if poses and steps[task] != unedited.get(task, steps[task])],
        "whole_files": [task for task in steps if any(map(_reads_whole_files, typed[task]))],
        "wide": [task for task in steps if any((step.context or 0) > _WIDEST for step in typed[task])],
    }
    if Limitation("weak_baseline") in measured.run.header.limitations:  # format 1 stored this much itself
        del faults["whole_files"]
    for kind, tasks in faults.items():
        if tasks:
            yield Limitation("weak_baseline", {"kind": kind, "baseline": baseline, "tasks": tasks})


def _reads_whole_files(step: Step) -> bool:
    """Tells whether a step reads a file without regard to where the answer lies in it."""
    blind = step.read and not any(placeholders.names(str(end)) for end in (step.from_, step.to))
    prints = step.run and PurePosixPath(step.run[0]).name in _PRINT_FILES
    return bool(step.cat or step.grep_then_cat or blind or prints)


def more_given(spec: Spec, arm: str) -> list[str]:
    """Returns the fields that an arm uses only because the plan gives more than a standard task does."""
    plain, withheld = withheld_fields(spec | {"tasks": {}}, arm), withheld_fields(spec, arm)
    return sorted({name for task, names in plain.items() for name in names - withheld.get(task, set())})


def withheld_fields(spec: Spec, arm: str) -> dict[str, set[str]]:
    """Returns, by task, the fields of its cases that an arm uses although the task does not give them."""
    found = {}
    for task, steps in _steps(spec, arm).items():
        if (allowed := given(spec, task)) is not None:
            fields = {name for case in spec["cases"] if case["task"] == task for name in case}
            # `expect` is graver, and has a limitation of its own.
            found[task] = (_used_names(steps) & fields).difference(allowed, ("id", "task", "expect"))
    return found


def _used_names(steps: list[StepSpec]) -> set[str]:
    # `read_definition` goes to the case's place, which is fair only after a step that showed it.
    used, captured = {"file", "line"} if "read_definition" in steps[0] else set(), set[str]()
    for step in steps:
        texts = (text for _, text, _ in schemas.walk(step, {}) if isinstance(text, str))
        used |= {name for text in texts for name in placeholders.names(text)} - captured
        captured |= set(step.get("capture", ()))
    return used


def _missing_from_draws(spec: Spec) -> int:
    numbers: dict[tuple[int, int], set[int]] = {}
    for draw in (case["draw"] for case in cases_of(spec) if "draw" in case):
        numbers.setdefault((draw["seed"], draw["count"]), set()).add(draw["number"])
    return sum(max(0, count - len(kept)) for (_, count), kept in numbers.items())


def is_drawn(spec: Spec) -> bool:
    """Tells whether the cases are whole random draws and nothing else."""
    cases = cases_of(spec)
    return bool(cases) and all("draw" in case for case in cases) and not _missing_from_draws(spec)
