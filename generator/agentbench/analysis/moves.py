"""How far a figure moved between two runs, and whether noise could explain it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.standing import Standing
from agentbench.analysis.statistics import Interval, clearly_lower, geomean, geomean_interval, mean_interval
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


@dataclass(frozen=True)
class Side:
    """One side of a ratio: its geometric mean over the cases that count in both runs."""

    before: float
    after: float
    factor: float  # by which this side alone multiplied the ratio


@dataclass(frozen=True)
class Attribution:
    """Splits a ratio's change into three factors, which multiply to the ratio after over before."""

    cases: int
    baseline: Side
    arm: Side
    other_cases: float  # from cases that count in only one of the runs


@dataclass(frozen=True)
class Shift:
    """A tool's claim in both runs, against the same baseline. `before` and `after` are the typical case."""

    arm: str
    baseline: str
    metric: Metric
    before: float | None
    after: float | None
    verdict: Movement  # of the total; more failures are always `worse`
    attribution: Attribution | None  # of the typical case
    total: tuple[float | None, float | None]  # before and after; None where it passed no case
    failed: tuple[int, int]  # of the cases that count in both runs
    regression: bool  # it fails more of those


def _typical(comparison: Comparison) -> float | None:
    if comparison.ratio:
        return comparison.ratio.geomean
    return comparison.difference.mean if comparison.difference else None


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


def shift(
    earlier: Comparison, later: Comparison, was: Standing, now: Standing, matched: dict[str, str]
) -> Shift:
    """Compares a tool's claims. `matched` gives the earlier id of each later case."""
    known = {charge.case.id: charge for charge in was.charges}
    both = [(known[matched[c.case.id]], c) for c in now.charges if matched.get(c.case.id) in known]
    steps = [new.passed[1] - old.passed[1] for old, new in both]
    regression = clearly_lower(steps) if now.metric.noisy else sum(steps) < 0
    failed = sum(bool(old.failure) for old, _ in both), sum(bool(new.failure) for _, new in both)
    total = before, after = was.figure, now.figure
    typical = _typical(earlier), _typical(later)
    verdict: Movement
    if regression:
        verdict = "worse"
    elif not before or not after:
        verdict = "unchanged" if before == after else "mixed"
    elif now.metric.noisy:
        # Turned over, to arm over baseline, a ratio has the metric's own better direction.
        values = [(o.arm / o.baseline, n.arm / n.baseline) for o, n in both if o.baseline and n.baseline]
        verdict = _beyond_margin(now.metric, _change(now.metric, values) if values else None)
    elif math.isclose(before, after):
        verdict = "unchanged" if math.isclose(typical[0] or 0, typical[1] or 0) else "mixed"
    else:
        verdict = "better" if after > before else "worse"
    split = _split(earlier, later, matched)
    return Shift(later.arm, later.baseline, later.metric, *typical, verdict, split, total, failed, regression)


def _split(earlier: Comparison, later: Comparison, matched: dict[str, str]) -> Attribution | None:
    known = {pair.case: pair for pair in earlier.pairs if pair.ratio}
    both = [(known[matched[p.case]], p) for p in later.pairs if p.ratio and matched.get(p.case) in known]
    before, after = _typical(earlier), _typical(later)
    if not (later.ratio and both and before and after):
        return None
    theirs = [(old.baseline or 0, new.baseline or 0) for old, new in both]
    return _attribute(theirs, [(old.arm or 0, new.arm or 0) for old, new in both], after / before)


def _attribute(theirs: Values, ours: Values, whole: float) -> Attribution:
    """Splits a ratio's change by side. It is exact: a geomean of ratios is the ratio of the geomeans."""
    before, after = (geomean(side) for side in zip(*theirs, strict=True))
    baseline = Side(before, after, after / before)
    before, after = (geomean(side) for side in zip(*ours, strict=True))
    arm = Side(before, after, before / after)
    return Attribution(len(ours), baseline, arm, whole / baseline.factor / arm.factor)
