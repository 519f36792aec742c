"""Changes to a plan's budgets."""

from collections.abc import Iterator

from agentbench.analysis.budgets import Budget, budgets_of
from agentbench.model import Spec
from agentbench.spec.edits import SpecChange


def budget_changes(before: Spec, after: Spec, arms: dict[str, str]) -> Iterator[SpecChange]:
    """Yields the budgets that were added, removed or changed. `arms` maps old names to new ones."""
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
                message = f"budget added: {budget}"
                yield SpecChange("wording", "budget_added", "budgets", message, after=str(budget))


def _alike(one: Budget, other: Budget) -> bool:
    return (one.arm, one.metric, one.bound) == (other.arm, other.metric, other.bound)


def _covers(new: Budget, old: Budget) -> bool:
    """Whether whatever fails the old budget fails the new one."""
    same_cases = new.task == old.task or (new.task is None and new.per_case)
    tight = new.amount >= old.amount if old.bound == "at_least" else new.amount <= old.amount
    comparable = new.percent == old.percent or new.amount == 0
    scope = same_cases and new.baseline == old.baseline and new.per_case >= old.per_case
    return _alike(new, old) and scope and comparable and tight
