"""A plan's budgets, one bound at a time."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from agentbench.model import Spec

Bound = Literal["at_least", "at_most", "max_increase", "max_decrease"]
BOUNDS: tuple[Bound, ...] = get_args(Bound)
RATIOS = (
    "cost",
    "total",
    "ratio",
)  # against a baseline: of the costs, of the counts, and of the typical case
DERIVED = (*RATIOS, "pass_rate")  # what can be budgeted beside a measure's own metrics


def figure(value: float) -> str:
    return f"{value:,.1f}".removesuffix(".0") if abs(value) >= 100 else f"{value:.4g}"


@dataclass(frozen=True)
class Budget:
    """One bound on one metric of an arm. An entry of `budgets` with several bounds gives several."""

    arm: str
    metric: str
    bound: Bound
    amount: float
    percent: bool = False
    task: str | None = None
    baseline: str | None = None
    per_case: bool = False

    @property
    def relative(self) -> bool:
        return self.bound in ("max_increase", "max_decrease")

    def renamed(self, arms: dict[str, str]) -> Self:
        baseline = self.baseline and arms.get(self.baseline, self.baseline)
        return replace(self, arm=arms.get(self.arm, self.arm), baseline=baseline)

    def beyond(self, before: float, after: float) -> float:
        """How far past the limit `after` lies; not above 0 where it holds."""
        allowed = abs(before) * self.amount / 100 if self.percent else self.amount
        rising = self.bound in ("at_most", "max_increase")
        limit = before + (allowed if rising else -allowed) if self.relative else self.amount
        if math.isclose(after, limit, abs_tol=1e-12):  # rounding must not fail a budget that is just met
            return 0
        return after - limit if rising else limit - after

    def __str__(self) -> str:
        scope = [f" against {self.baseline}" * bool(self.baseline), f" on {self.task}" * bool(self.task)]
        limit = f"{self.bound} {self.amount:.12g}{'%' * self.percent}{' per case' * self.per_case}"
        return f"{self.arm} {self.metric}{''.join(scope)} {limit}"


def budgets_of(spec: Spec) -> list[Budget]:
    return [
        Budget(
            entry["arm"],
            entry["metric"],
            bound,
            float(str(entry[bound]).rstrip("%")),
            isinstance(entry[bound], str),
            entry.get("task"),
            entry.get("baseline"),
            "per" in entry,
        )
        for entry in spec.get("budgets", ())
        for bound in BOUNDS
        if bound in entry
    ]
