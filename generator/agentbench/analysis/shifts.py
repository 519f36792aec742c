"""How a tool's claim moved between two rounds, and which side moved it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from agentbench.analysis.moves import Movement, noisy_movement
from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.statistics import clearly_lower, geomean
from agentbench.analysis.totals import Costs
from agentbench.model import Metric

Matched = Mapping[str, Mapping[str, str]]  # by corpus, the earlier id of each later case


@dataclass(frozen=True)
class Side:
    """One side of a ratio: its geometric mean over the cases that count in both rounds."""

    before: float
    after: float
    factor: float  # by which this side alone multiplied the ratio


@dataclass(frozen=True)
class Attribution:
    """Splits a ratio's change into three factors, which multiply to the ratio after over before."""

    cases: int
    baseline: Side
    arm: Side
    other_cases: float  # from cases that count in only one of the rounds


@dataclass(frozen=True)
class Shift:
    """A tool's claim in both rounds. `before` and `after` are the typical case."""

    arm: str
    baseline: str
    metric: Metric
    before: float | None
    after: float | None
    verdict: Movement  # of the cost; more failures are always `worse`
    attribution: Attribution | None  # of the typical case
    total: tuple[float | None, float | None]  # before and after; None where it passed no case
    cost: tuple[float | None, float | None]  # likewise, of the cost that the grade goes by
    failed: tuple[int, int]  # of the cases that count in both rounds
    regression: bool  # it fails more of those


def shift(was: PairedCosts, now: PairedCosts, matched: Matched) -> Shift:
    steps, failed, ratios, passed = [], [0, 0], [], []
    for corpus in (corpus for corpus in now.measured if corpus in was.measured):
        earlier, later, ids = was.measured[corpus], now.measured[corpus], matched[corpus]
        known = {pair.case.id: pair for pair in earlier.counted}
        for old, new in ((known[ids[p.case.id]], p) for p in later.counted if ids.get(p.case.id) in known):
            steps.append(new.arm.passed - old.arm.passed)
            failed = [failed[0] + bool(old.arm.failure), failed[1] + bool(new.arm.failure)]
            ratios.append((earlier.costs(old, was.cost_metric), later.costs(new, now.cost_metric)))
        both = ((earlier.both_passed.get(ids.get(case, "")), row) for case, row in later.both_passed.items())
        passed.append([(old_row, row) for old_row, row in both if old_row])
    regression = clearly_lower(steps) if now.cost_metric.noisy else sum(steps) < 0
    typical = was.typical.ratio, now.typical.ratio
    return Shift(
        now.arm,
        now.baseline,
        now.counted_metric,
        *typical,
        "worse" if regression else _movement(was, now, ratios),
        _attribution([cases for cases in passed if cases], *typical),
        (was.ratio(was.counted_metric), now.ratio(now.counted_metric)),
        (was.figure, now.figure),
        (failed[0], failed[1]),
        regression,
    )


def _movement(was: PairedCosts, now: PairedCosts, cases: Sequence[tuple[Costs, Costs]]) -> Movement:
    if not (before := was.figure) or not (after := now.figure):
        totals = (side.ratio(side.counted_metric) for side in (was, now))
        return "unchanged" if was.figure == now.figure and len({*totals}) == 1 else "mixed"
    if now.cost_metric.noisy:
        values = [
            (old.arm / old.baseline, new.arm / new.baseline)
            for old, new in cases
            if old.baseline and new.baseline
        ]
        return noisy_movement(Metric("", "count"), values)  # turned over, a ratio is better where it is lower
    if math.isclose(before, after):
        return "unchanged" if math.isclose(was.typical.ratio or 0, now.typical.ratio or 0) else "mixed"
    return "better" if after > before else "worse"


def _attribution(
    corpora: Sequence[Sequence[tuple[Costs, Costs]]], before: float | None, after: float | None
) -> Attribution | None:
    """Splits a ratio's change by side. It is exact: a geomean of ratios is the ratio of the geomeans."""
    if not (corpora and before and after):
        return None

    def ends(side: str) -> list[float]:
        means = (
            [geomean([getattr(rows[end], side) for rows in cases]) for cases in corpora] for end in (0, 1)
        )
        return [geomean(by_corpus) for by_corpus in means]

    theirs, ours = ends("baseline"), ends("arm")
    baseline, arm = (
        Side(theirs[0], theirs[1], theirs[1] / theirs[0]),
        Side(ours[0], ours[1], ours[0] / ours[1]),
    )
    return Attribution(sum(map(len, corpora)), baseline, arm, after / before / baseline.factor / arm.factor)
