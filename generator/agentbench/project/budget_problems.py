"""Finds budgets that could never be judged, for `validate`."""

from collections.abc import Iterator

from agentbench.analysis.budgets import BOUNDS, DERIVED, RATIOS
from agentbench.errors import suggest
from agentbench.model import BudgetSpec, Metric
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem


def budget_problems(plan: Plan, metrics: list[Metric]) -> Iterator[Problem]:
    for index, budget in enumerate(plan.spec.get("budgets") or ()):
        for key, message in _complaints(budget, plan, metrics):
            yield plan.problem(("budgets", index, key), message)


def _complaints(budget: BudgetSpec, plan: Plan, metrics: list[Metric]) -> Iterator[tuple[str, str]]:
    name, units = budget["metric"], {metric.name: metric.unit for metric in metrics}
    if name not in (known := [*units, *DERIVED]):
        yield "metric", f"unknown metric '{name}'{suggest(name, known) or '; see the reference'}"
        return
    if name in RATIOS and metrics[0].compare != "ratio":
        yield "metric", f"a {plan.measure} plan has no ratio; budget a metric such as {metrics[0].name}"
    elif name in RATIOS and not {budget.get("baseline"), *plan.baselines} - {None, budget["arm"]}:
        yield "metric", "a ratio needs another arm as its baseline; name one in `baselines`"
    elif name in RATIOS and budget.get("baseline") == budget["arm"]:
        yield "baseline", "an arm cannot be its own baseline"
    if name not in RATIOS and "baseline" in budget:
        yield "baseline", "`baseline` goes only with the metric `cost`, `total` or `ratio`"
    if "task" in budget and "tasks" not in plan.schema["properties"]:
        yield "task", f"a {plan.measure} plan has no named tasks"
    if name == "pass_rate" or units.get(name) == "share":
        for bound in BOUNDS:
            if not isinstance(amount := budget.get(bound, 0), str) and amount > 1:
                yield bound, f"{name} is a share from 0 to 1; did you mean {amount / 100:g}?"
