"""What a run's observations add up to: means, curves of recall, and the controls against the baseline."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import Literal, cast

from agentbench.analysis.gate import mean_of, outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.measures.retrieval.cost import spent
from agentbench.measures.retrieval.plan import Control, FoundFiles
from agentbench.model import Run
from agentbench.pricing.session import Session


@dataclass(frozen=True)
class Curve:
    """Mean recall, as a staircase: it rises to `recalls[i]` at `costs[i]`."""

    costs: list[int]
    recalls: list[float]

    def at(self, cost: float) -> float:
        steps = bisect_right(self.costs, cost)
        return self.recalls[steps - 1] if steps else 0.0


def curve(run: Run, arm: str, along: Literal["rank", "tokens"]) -> Curve | None:
    """An arm's mean recall by rank or by tokens read. None for an arm that ranks nothing.

    It covers the same cases as the arm's recall, each with the same weight.
    Along tokens, candidates are read whole and in order, until the next one no longer fits the budget.
    """
    recall = run.header.metric("recall")
    scored = [case for case in outcomes(run)[arm].values() if case.values(recall)]
    if not any(FoundFiles.of(found).hits is not None for case in scored for found in case.repeats):
        return None
    gains: dict[int, float] = {}
    for case in scored:
        for ranking in map(FoundFiles.of, case.repeats):
            expected = len(ranking.hits or ()) + len(ranking.missed_files or ())
            for rank, tokens in ranking.hits or ():
                cost = rank if along == "rank" else tokens
                gains[cost] = gains.get(cost, 0) + 1 / (expected * len(case.values(recall)) * len(scored))
    costs = sorted(gains)
    # Rounded, or a recall of 1 would come out a hair below it.
    return Curve(costs, [round(total, 12) for total in accumulate(gains[cost] for cost in costs)])


def values(run: Run, arm: str, metric: str) -> list[float]:
    """A metric's mean for each case that has it, whether or not the arm passed the case."""
    cases = outcomes(run)[arm].values()
    observed = ([o.metrics[metric] for o in case.repeats if metric in o.metrics] for case in cases)
    return [fmean(repeats) for repeats in observed if repeats]


def mean(run: Run, arm: str, metric: str) -> float | None:
    if (declared := run.header.metric(metric)).zero_on_fault:
        return mean_of(outcomes(run)[arm].values(), declared)
    return fmean(found) if (found := values(run, arm, metric)) else None


def missed_files(run: Run, case: str, arm: str) -> list[str]:
    """The expected files that any repeat of the case missed."""
    repeats = outcomes(run)[arm][case].repeats
    return sorted({name for found in repeats for name in FoundFiles.of(found).missed_files or ()})


def controls(run: Run) -> dict[str, Control]:
    return cast(dict[str, Control], run.facts.get("controls", {}))


def control_ratios(measured: MeasuredRun, baseline: str) -> dict[str, float]:
    """Returns the baseline's cost over that of each control."""
    price = spent(measured.run, Session())
    costs = [price(attempt) for attempt in measured.run.observations if attempt.arm == baseline]
    return {name: fmean(costs) / control["cost"] for name, control in controls(measured.run).items() if costs}


def matching_controls(measured: MeasuredRun, baseline: str) -> list[str]:
    return [name for name, ratio in control_ratios(measured, baseline).items() if ratio > 1 - 1e-9]
