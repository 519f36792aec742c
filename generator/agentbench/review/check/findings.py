"""What `check` found, in words."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Literal

from agentbench.analysis.budget_verdicts import BudgetReading, BudgetVerdict
from agentbench.analysis.budgets import Budget, figure

Level = Literal["fail", "note", "pass"]
_LISTED = 10


@dataclass(frozen=True)
class Finding:
    level: Level
    code: str
    message: str
    details: list[str] = field(default_factory=list)
    data: dict[str, object] = field(default_factory=dict)  # the figures, all of them, for JSON


@dataclass
class PlanCheck:
    plan: str
    run: str | None  # None where there is none, or it was measured for this check alone
    findings: list[Finding]


@dataclass
class ProjectCheck:
    against: str | None
    plans: list[PlanCheck]
    claims: list[Finding]

    @property
    def failures(self) -> int:
        findings = [*self.claims, *(finding for plan in self.plans for finding in plan.findings)]
        return sum(finding.level == "fail" for finding in findings)

    @property
    def passed(self) -> bool:
        return not self.failures

    def to_json(self) -> dict[str, object]:
        return {"passed": self.passed, **asdict(self)}


def some(items: Iterable[str], kind: str = "") -> list[str]:
    """Lists the first few items, and says how many more there are."""
    lines = list(items)
    return lines[:_LISTED] + [f"and {len(lines) - _LISTED} more{kind}"] * (len(lines) > _LISTED)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def of_verdict(verdict: BudgetVerdict, against: str) -> Finding:
    """Puts a budget's verdict in words. `against` names the run compared with, or says why there is none."""
    budget, data = verdict.budget, asdict(verdict)
    if verdict.status == "no_value":
        cause = "no case that it covers passed the gate with that metric"
        return Finding("fail", "no_value", f"{budget}: nothing to hold to it; {cause}", data=data)
    if verdict.status == "not_compared":
        message = f"{budget}: NOT CHECKED, nothing to compare with ({against})"
        return Finding("note", "not_compared", message, data=data)
    said = [_summary(verdict, verdict.summary, against)] if verdict.summary else []
    if budget.per_case and verdict.cases:
        said.insert(0, f"{len(verdict.cases):,} of {counted(verdict.counted, 'case')} past the limit")
    if verdict.lost:
        said.insert(0, f"{counted(len(verdict.lost), 'case')} passed before and no longer")
    details = [
        *some((f"case {case} is now {why}" for case, why in verdict.lost.items()), " lost"),
        *some((f"case {case.name}: {_moved(case, budget)}" for case in verdict.cases), " cases"),
        *some((f"JSON field {item.name}: {_grown(item)}" for item in verdict.fields), " fields"),
    ]
    if left_out := [case for case in verdict.uncounted if case not in verdict.lost]:
        why = (
            "new, changed or not passed in both runs" if budget.relative else "not passed, or without a value"
        )
        details.append(f"not counted ({why}): {', '.join(some(left_out))}")
    message = f"{budget}: {'; '.join(said)}"
    if verdict.status == "within_noise":
        message += "; no detectable change beyond the limit"
        return Finding("note", "within_noise", message, details, data)
    return Finding("pass" if verdict.status == "holds" else "fail", "budget", message, details, data)


def _summary(verdict: BudgetVerdict, whole: BudgetReading, against: str) -> str:
    budget = verdict.budget
    kinds = {"ratio": f"against {verdict.baseline}, geometric mean", "pass_rate": "share"}
    kinds["total"] = f"against {verdict.baseline}, ratio of the totals"
    kind = kinds.get(budget.metric, "mean")
    basis = f"{kind} of {counted(verdict.counted, 'case')}" + f", compared with {against}" * budget.relative
    return f"{_moved(whole, budget, whole=True)}; {basis}"


def _moved(item: BudgetReading, budget: Budget, whole: bool = False) -> str:
    text = figure(item.after)
    if item.before is not None:
        step = item.after - item.before
        share = f", {step / abs(item.before):+.1%}" if item.before else ""
        text = f"{figure(item.before)} -> {text} ({'+' * (step >= 0)}{figure(step)}{share})"
    limited = whole != budget.per_case  # whether the limit is on this figure
    return text + f", {figure(item.beyond)} past the limit" * (limited and item.beyond > 0)


def _grown(item: BudgetReading) -> str:
    if item.before is None:
        return f"new, {figure(item.after)} tokens in all"
    return f"{figure(item.before)} -> {figure(item.after)} tokens in all"
