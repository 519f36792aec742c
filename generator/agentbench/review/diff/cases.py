"""Changes to a plan's cases, with how the tools were doing on those that go."""

from collections.abc import Iterator
from dataclasses import replace

from agentbench.analysis.budgets import figure
from agentbench.analysis.gate import outcomes
from agentbench.measures.registry import measure_named
from agentbench.model import Run
from agentbench.spec import schema as schemas
from agentbench.spec.edits import SpecChange, edits, renames
from agentbench.spec.plan import Case, Plan


def case_changes(before: Plan, after: Plan, runs: list[Run]) -> Iterator[SpecChange]:
    """Yields the changes to a plan's cases. `runs` are the old side's, oldest first."""
    old, new = ({case.id: case for case in plan.cases} for plan in (before, after))
    names = renames(*({name: case.key for name, case in side.items()} for side in (old, new)))
    measured = [(run, {case.key: case.id for case in run.header.cases}) for run in reversed(runs)]
    subject_of = measure_named(after.measure).subject_of
    moved = {name: new[names[name]] for name in names if _only_line_moved(old[name], new[names[name]])}
    if folded := len(moved) > 1:
        was, now = ({name: side[name].fields["line"] for name in moved} for side in (old, moved))
        yield SpecChange("measurement", "lines_moved", "cases", f"{len(moved)} cases: line moved", was, now)
    for name, case in old.items():
        path = f"cases.{name}"
        if name not in names:
            removed = SpecChange("weakens", "case_removed", path, f"case removed: {name}", case.fields)
            yield _told(removed, case, measured)
            continue
        if names[name] != name:
            message = f"case renamed: {name} -> {names[name]}"
            yield SpecChange("measurement", "case_renamed", path, message, name, names[name])
        replaced = subject_of(case.fields) != subject_of({**new[names[name]].fields, "id": name})
        for change in _edited(before, case, after, new[names[name]]):
            if folded and name in moved and change.kind != "wording":
                continue
            told = _told(change, case, measured) if change.kind != "wording" else change
            if told.losing and replaced and told.kind != "weakens":
                told = replace(told, kind="weakens", code="case_replaced")
            yield told if told.losing else change
    kept = set(names.values())
    for name, case in new.items():
        if name not in kept:
            message = f"case added: {name}"
            yield SpecChange("measurement", "case_added", f"cases.{name}", message, after=case.fields)
    if list(names.values()) != [name for name in new if name in kept]:
        yield SpecChange("measurement", "cases_reordered", "cases", "cases reordered")


def _only_line_moved(old: Case, new: Case) -> bool:
    if not ("line" in old.fields and "line" in new.fields) or old.key == new.key:
        return False
    return old.key == replace(new, fields={**new.fields, "line": old.fields["line"]}).key


def _edited(before: Plan, old: Case, after: Plan, new: Case) -> Iterator[SpecChange]:
    schema = schemas.child(schemas.child(after.schema, "cases"), 0)
    was, now = before.spec["cases"][old.index] | {"id": new.id}, after.spec["cases"][new.index]
    for edit in edits(was, now, schema, ("cases", new.id)):
        yield edit.change(measure_named(after.measure).weakens(edit, before))


def _told(change: SpecChange, case: Case, measured: list[tuple[Run, dict[str, str]]]) -> SpecChange:
    """Adds how the tools did on a case, in the first run that has it. Each comes with its cases by key."""
    for run, by_key in measured:
        # A run of an earlier wording of the case still says how the tool did.
        if standings := list(_standings(run, by_key.get(case.key, case.id))):
            losses = [text for lost, text in standings if lost]
            verdict = "the tool was losing it" if losses else "the tool was not losing it"
            said = "; ".join(losses or [text for _, text in standings])
            return replace(change, message=f"{change.message} ({verdict}: {said})", losing=bool(losses))
    return replace(change, message=f"{change.message} (no stored run says how the tool did on it)")


def _standings(run: Run, case: str) -> Iterator[tuple[bool, str]]:
    header, metric = run.header, run.header.metrics[0]
    sign = 1 if metric.better == "lower" else -1
    planned = {arm: cases[case] for arm, cases in outcomes(run).items() if case in cases}
    found = {arm: outcome for arm, outcome in planned.items() if outcome.repeats}
    passed = {arm: outcome.value(metric) for arm, outcome in found.items() if outcome.passed}
    values = {arm: value for arm, value in passed.items() if value is not None}
    rivals = [arm for arm in header.baselines if arm in values]
    best = min(rivals, key=lambda arm: sign * values[arm], default=None)
    for arm, outcome in found.items():
        if arm in header.baselines:
            continue
        if not outcome.passed:
            yield True, f"{arm} did not pass, {str(outcome.failure).replace('_', ' ')}"
        elif best and arm in values:
            ours, theirs = (figure(values[side]) for side in (arm, best))
            lost = sign * values[arm] > sign * values[best]
            yield lost, f"{metric.name} {ours} for {arm}, {theirs} for {best}"
        else:
            yield False, f"{arm} passed"
