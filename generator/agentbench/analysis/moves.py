"""How far a figure moved between two runs, and whether noise could explain it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal

from agentbench.analysis.statistics import Interval, geomean_interval, mean_interval
from agentbench.model import Metric

MARGIN = 0.05  # a noisy figure has moved only if its whole interval is further than this from no change
Movement = Literal["better", "worse", "mixed", "unchanged", "no_detectable_change"]
STILL: tuple[Movement, ...] = ("unchanged", "no_detectable_change")
Values = Sequence[tuple[float, float]]  # before and after, a case at a time


@dataclass(frozen=True)
class Move:
    """One arm's metric: the mean over the cases that have it in both runs, or one case's median."""

    arm: str
    metric: Metric
    before: float
    after: float
    cases: int
    verdict: Movement
    interval: Interval | None = None  # of a noisy change, as a share of `before`; for a share, in points
    case: str | None = None  # for metrics that are compared by range


def _direction(metric: Metric, rose: bool) -> Movement:
    return "better" if rose == (metric.better == "higher") else "worse"


def _beyond_margin(metric: Metric, change: Interval | None) -> Movement:
    if change and (change[0] > MARGIN or change[1] < -MARGIN):
        return _direction(metric, change[0] > 0)
    return "no_detectable_change"


def _change(metric: Metric, values: Values) -> Interval | None:
    if metric.compare == "ratio" and all(before > 0 and after > 0 for before, after in values):
        factors = geomean_interval([after / before for before, after in values])
        return factors and (factors[0] - 1, factors[1] - 1)
    scale = 1 if metric.unit == "share" else abs(fmean([before for before, _ in values])) or 1
    return mean_interval([(after - before) / scale for before, after in values])


def noisy_movement(metric: Metric, values: Values) -> Movement:
    return _beyond_margin(metric, _change(metric, values) if values else None)


def paired_move(arm: str, metric: Metric, values: Values) -> Move:
    before, after = (fmean(side) for side in zip(*values, strict=True))
    if metric.noisy:
        change = _change(metric, values)
        return Move(arm, metric, before, after, len(values), _beyond_margin(metric, change), change)
    verdict: Movement = "unchanged" if all(old == new for old, new in values) else "mixed"
    if not math.isclose(before, after):
        verdict = _direction(metric, after > before)
    return Move(arm, metric, before, after, len(values), verdict)


def range_move(arm: str, metric: Metric, case: str, old: Sequence[float], new: Sequence[float]) -> Move:
    """How one case's median moved. A single repeat has no range, and so shows no change."""
    before, change = median(old), None
    if min(len(old), len(new)) > 1:
        change = ((min(new) - max(old)) / (before or 1), (max(new) - min(old)) / (before or 1))
    return Move(arm, metric, before, median(new), 1, _beyond_margin(metric, change), change, case)
