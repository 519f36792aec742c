"""Which edits make a benchmark easier to win. What cannot be shown to be as strict counts as weaker."""

from collections.abc import Iterator
from typing import Any

from agentbench.analysis.budgets import Budget, budgets_of
from agentbench.model import Json
from agentbench.review.diff.changes import Edit, SpecChange

_FLOORS = {"repeats": "fewer repeats", "timed": "fewer timed requests", "min_recall": "gate loosened"}


def of_setting(edit: Edit) -> str:
    """Why an edit to a plan's or a case's own key weakens; empty if it does not."""
    key = edit.trail[0]
    if key in _FLOORS and None not in (edit.before, edit.after) and edit.after < edit.before:
        return _FLOORS[str(key)]
    if key == "expect" and not _still_demanded(edit):
        return "expected file removed" if edit.trail[-1] == "files" else "expectation removed"
    if key == "expected_files" and set(edit.before or ()) - set(edit.after or ()):
        return "expected file removed"
    if key == "accept" and edit.before is not None:
        return "acceptance test changed"
    if key == "workloads" and edit.lost:
        return "workload removed"
    if key == "select" and edit.after is not None:
        return "requests narrowed"
    return ""


def of_arm(edit: Edit, baseline: bool) -> str:
    if edit.prose:
        return ""
    if baseline:
        return "baseline changed"
    key = edit.trail[2]
    if key == "errors" and edit.lost:
        return "error pattern removed"
    return "expectation removed" if key == "expect" and not _still_demanded(edit) else ""


def _still_demanded(edit: Edit) -> bool:
    before, after = edit.before, edit.after
    if not before:
        return True
    if isinstance(before, list):
        return all(any(_implies(edit.trail[-1], new, old) for new in after or ()) for old in before)
    return isinstance(after, str) and _terms(str(before)) <= _terms(after)


def _implies(check: str | int, new: Any, old: Any) -> bool:
    if check == "contains":
        return old in new
    return new in old if check == "absent" else bool(new == old)


def _terms(expression: str) -> set[str]:
    """The parts of a JMESPath expression that `&&` joins."""
    import jmespath

    def terms(node: Any) -> set[str]:
        return (
            set().union(*map(terms, node["children"])) if node["type"] == "and_expression" else {repr(node)}
        )

    try:
        return terms(jmespath.compile(expression).parsed)
    except (ValueError, RecursionError):  # a placeholder in it
        return {expression}


def budget_changes(before: Json, after: Json, arms: dict[str, str]) -> Iterator[SpecChange]:
    """`arms` maps old names to new ones."""
    old, new = [budget.renamed(arms) for budget in budgets_of(before)], budgets_of(after)
    explained = set(old)
    for budget in old:
        if any(_covers(other, budget) for other in new):
            continue
        successor = next((other for other in new if other not in explained and _alike(other, budget)), None)
        if successor:
            explained.add(successor)
            message = f"budget loosened: {budget} -> {successor}"
            yield SpecChange("weakens", "budget_loosened", "budgets", message, str(budget), str(successor))
        else:
            yield SpecChange("weakens", "budget_removed", "budgets", f"budget removed: {budget}", str(budget))
    for budget in new:
        if budget not in explained:
            former = next((other for other in old if other not in new and _covers(budget, other)), None)
            if former:
                message = f"budget tightened: {former} -> {budget}"
                yield SpecChange("wording", "budget_tightened", "budgets", message, str(former), str(budget))
            else:
                yield SpecChange(
                    "wording", "budget_added", "budgets", f"budget added: {budget}", None, str(budget)
                )


def _alike(one: Budget, other: Budget) -> bool:
    return (one.arm, one.metric, one.bound) == (other.arm, other.metric, other.bound)


def _covers(new: Budget, old: Budget) -> bool:
    """Whether whatever fails the old budget fails the new one."""
    same_cases = new.task == old.task or (new.task is None and new.per_case)
    tight = new.amount >= old.amount if old.bound == "at_least" else new.amount <= old.amount
    comparable = new.percent == old.percent or new.amount == 0
    scope = same_cases and new.baseline == old.baseline and new.per_case >= old.per_case
    return _alike(new, old) and scope and comparable and tight
