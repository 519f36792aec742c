"""Tells which plans are timed. No job runs beside those, and none of their arms is carried over."""

from agentbench.analysis.budgets import budgets_of
from agentbench.measures.registry import measure_named
from agentbench.spec.plan import Plan


def why_timed(plan: Plan) -> str:
    """Says what the plan judges by that differs from run to run; empty where its figures are exact."""
    noisy = {metric.name: metric for metric in measure_named(plan.measure).metrics(plan) if metric.noisy}
    if any(metric.compare != "none" for metric in noisy.values()):
        return f"the {plan.measure} measure is timed"
    budgeted = [budget.metric for budget in budgets_of(plan.spec) if budget.metric in noisy]
    return f"it has a budget on {budgeted[0]}, which is timed" if budgeted else ""
