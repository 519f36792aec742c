"""Changes between two resolved plans."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from agentbench.harness import weakening
from agentbench.harness.weakening import Role
from agentbench.measures.registry import measure_named
from agentbench.model import Run
from agentbench.review.diff.budgets import budget_changes
from agentbench.review.diff.cases import case_changes
from agentbench.review.revision import ProjectState
from agentbench.spec.edits import SpecChange, dotted, edits, renames
from agentbench.spec.plan import Plan

_COMPARED_APART = ("cases", "arms", "baselines", "budgets", "tasks", "corpora", "absent")


def arm_names(before: Plan, after: Plan) -> dict[str, str]:
    return renames(*({name: arm.digest for name, arm in plan.arms.items()} for plan in (before, after)))


def plan_changes(
    before: Plan, after: Plan, old: ProjectState, new: ProjectState, runs: list[Run]
) -> Iterator[SpecChange]:
    """Yields every change between two versions of a plan. `runs` are the old side's."""
    if before.measure != after.measure:
        message = f"measure changed: {before.measure} -> {after.measure}"
        yield SpecChange("weakens", "measure_changed", "measure", message, before.measure, after.measure)
        return
    arms = arm_names(before, after)
    for edit in edits(_settings(before), _settings(after), after.schema):
        # Pull requests and releases do not measure a manual plan, so its budgets would stop binding.
        unguarded = edit.trail == ("manual",) and edit.after and before.spec.get("budgets")
        reason = "no longer measured" if unguarded else measure_named(after.measure).weakens(edit, before)
        yield edit.change(reason)
    yield from case_changes(before, after, runs)
    yield from _arm_changes(before, after, arms)
    yield from _baseline_changes(before, after, arms)
    yield from _input_changes(before, after, old, new, arms)
    yield from budget_changes(before.spec, after.spec, arms)


def _settings(plan: Plan) -> dict[str, object]:
    """The keys that are not compared separately. A task's `expect` is left out: it shows in its cases."""
    tasks = plan.spec.get("tasks", {}).items()
    worded = {name: rest for name, t in tasks if (rest := {k: v for k, v in t.items() if k != "expect"})}
    settings = {key: value for key, value in plan.spec.items() if key not in _COMPARED_APART}
    return settings | {"tasks": worded}


def _arm_changes(before: Plan, after: Plan, arms: dict[str, str]) -> Iterator[SpecChange]:
    for name, arm in before.arms.items():
        path = f"arms.{name}"
        if name not in arms:
            # Where no subject says whose tool it is, one of several may be a rival.
            others = set(after.arms).difference(after.baselines) & set(arms.values())
            if name in after.absent:  # the corpus on which it loses would no longer count against it
                message = f"{name} no longer runs on this corpus's language"
                yield SpecChange("weakens", "language_removed", path, message, arm.spec)
            elif name not in before.baselines and (before.is_rival(name) if before.subject else others):
                yield SpecChange("weakens", "rival_removed", path, f"rival removed: {name}", arm.spec)
            elif name not in before.baselines:
                yield SpecChange("measurement", "arm_removed", path, f"arm removed: {name}", arm.spec)
            continue
        if (now := arms[name]) != name:
            yield SpecChange("measurement", "arm_renamed", path, f"arm renamed: {name} -> {now}", name, now)
        is_rival = before.is_rival(name) or after.is_rival(now)
        for edit in edits(arm.spec, after.arms[now].spec, arm.schema, ("arms", now)):
            role: Role = "baseline" if name in before.baselines else "rival" if is_rival else "tool"
            yield edit.change(weakening.of_arm(edit, role))
        learnt = sorted(after.arms[now].answers_used - arm.answers_used)
        if learnt and now not in after.baselines:
            message = f"{now} starts to use what its answers are checked against: {', '.join(learnt)}"
            yield SpecChange("weakens", "extra_knowledge", path, message, after=learnt)
    for name, arm in after.arms.items():
        if name not in arms.values() and name not in after.baselines:
            yield SpecChange("measurement", "arm_added", f"arms.{name}", f"arm added: {name}", None, arm.spec)


def _baseline_changes(before: Plan, after: Plan, arms: dict[str, str]) -> Iterator[SpecChange]:
    for name in before.baselines:
        if arms.get(name, name) not in after.baselines:
            yield SpecChange("weakens", "baseline_removed", "baselines", f"baseline removed: {name}", name)
    for name in after.baselines:
        if name not in map(arms.get, before.baselines):
            message = f"baseline added: {name}"
            yield SpecChange("measurement", "baseline_added", "baselines", message, after=name)


def _lines(snapshot: ProjectState, path: Path) -> list[bytes] | None:
    """Returns a file's lines without their ends, which git may convert; None if it cannot be read."""
    try:
        return snapshot.read(path).splitlines()
    except (OSError, ValueError):
        return None


def _input_changes(
    before: Plan, after: Plan, old: ProjectState, new: ProjectState, arms: dict[str, str]
) -> Iterator[SpecChange]:
    """Yields the changes within input files, such as requests or another tool's rankings."""
    names = dict(after.inputs())
    for was, former in before.inputs():
        trail = ("arms", arms.get(str(was[1]), ""), *was[2:]) if was[0] == "arms" else was
        if trail not in names:
            continue
        path, name = dotted(trail), names[trail]
        then, now = _lines(old, before.root / former), _lines(new, after.root / name)
        if then == now:
            continue
        lost, gained = (Counter(then) - Counter(now)).total(), (Counter(now) - Counter(then)).total()
        text = f"{path}: {name}: lines removed: {lost}, added: {gained}"
        if now is None:
            text = f"{path}: {name} is missing, or lies outside the repository"
        if was[0] == "arms" and was[1] in before.baselines:
            yield SpecChange("weakens", "baseline_input_changed", path, f"baseline changed: {text}")
        elif was[0] != "arms" and lost:
            yield SpecChange("weakens", "requests_removed", path, f"requests removed: {text}")
        else:
            yield SpecChange("measurement", "input_changed", path, text)
