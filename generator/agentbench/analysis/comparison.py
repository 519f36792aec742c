"""Compares an arm with a baseline, case by case, on the cases that pass the gate."""

from collections import Counter
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import fmean, median
from typing import Literal

from agentbench.analysis import statistics
from agentbench.analysis.gate import LOW_QUALITY, Outcome, counted_cases, outcomes
from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.statistics import Interval, Verdict, range_verdict, verdict_of
from agentbench.analysis.totals import typical
from agentbench.model import Metric, Run

Blame = Literal["baseline", "arm", "both"]


@dataclass(frozen=True)
class Pair:
    case: str
    baseline: float | None
    arm: float | None
    excluded: str | None = None  # the reason
    blame: Blame | None = None  # who did not pass

    @property
    def ratio(self) -> float | None:
        """Baseline over arm. None if the pair is excluded or has a zero, which a log scale cannot hold."""
        return self.baseline / self.arm if self.baseline and self.arm and not self.excluded else None


@dataclass(frozen=True)
class Ratio:
    """Baseline over arm: above 1, the arm needs less."""

    median: float | None
    mean: float | None
    geomean: float | None
    of_totals: float | None
    interval: Interval | None  # of the geometric mean
    min: float | None
    max: float | None
    p90: float | None
    p90_needs: int
    zeros: int


@dataclass(frozen=True)
class Difference:
    """Arm minus baseline."""

    baseline: float
    arm: float
    mean: float
    interval: Interval | None
    p_value: float


@dataclass(frozen=True)
class Ranges:
    """Lowest and highest repeat of one case. Ranges that overlap show no change."""

    case: str
    baseline: Interval
    arm: Interval
    verdict: Verdict


@dataclass(frozen=True)
class Comparison:
    baseline: str
    arm: str
    metric: Metric
    task: str | None
    pairs: list[Pair]
    sources: list[str]
    ranges: list[Ranges]
    paired: PairedCosts | None  # the claim's figures, where they count this metric

    @cached_property
    def eligible(self) -> list[Pair]:
        return [pair for pair in self.pairs if not pair.excluded]

    @cached_property
    def excluded(self) -> dict[str, int]:
        return dict(sorted(Counter(pair.excluded for pair in self.pairs if pair.excluded).items()))

    @property
    def has_values(self) -> bool:
        """Whether anything is known of the metric, on either side."""
        return bool(self.paired) or any(
            pair.baseline is not None or pair.arm is not None for pair in self.pairs
        )

    @property
    def excluded_for_low_quality(self) -> int:
        return sum(self.excluded.get(reason, 0) for reason in LOW_QUALITY)

    @cached_property
    def _values(self) -> list[tuple[float, float]]:
        return [(pair.baseline or 0, pair.arm or 0) for pair in self.eligible]

    @property
    def totals(self) -> tuple[float, float]:
        """The baseline's total and the arm's, over the eligible pairs."""
        return sum(baseline for baseline, _ in self._values), sum(arm for _, arm in self._values)

    @property
    def means(self) -> tuple[float, float]:
        """The baseline's mean and the arm's, over the eligible pairs; 0 where there are none."""
        baseline, arm = (total / (len(self.eligible) or 1) for total in self.totals)
        return baseline, arm

    @property
    def lost(self) -> list[Pair]:
        """The eligible pairs in which the arm did worse than the baseline, worst first."""
        sign = 1 if self.metric.better == "lower" else -1
        lost = (pair for pair in self.eligible if sign * ((pair.arm or 0) - (pair.baseline or 0)) > 0)
        return sorted(lost, key=lambda pair: sign * (pair.ratio or 0))

    @property
    def losses(self) -> int:
        return len(self.lost)

    @cached_property
    def ratio(self) -> Ratio | None:
        if self.metric.compare != "ratio" or not self.eligible:
            return None
        ratios = [ratio for pair in self.eligible if (ratio := pair.ratio)]
        baseline, arm = self.totals
        usual = self.paired.typical if self.paired else typical(ratios)
        return Ratio(
            median=median(ratios) if ratios else None,
            mean=fmean(ratios) if ratios else None,
            geomean=usual.ratio,
            of_totals=baseline / arm if arm else None,
            interval=usual.interval,
            min=min(ratios, default=None),
            max=max(ratios, default=None),
            p90=statistics.percentile(ratios, 90),
            p90_needs=statistics.samples_needed(90),
            zeros=len(self.eligible) - len(ratios),
        )

    @property
    def reduction(self) -> float | None:
        baseline, arm = self.totals
        return 1 - arm / baseline if self.ratio and baseline else None

    @property
    def sum_disagrees(self) -> bool:
        """Whether the sum says less and the typical case more, or the reverse."""
        typical = self.ratio and self.ratio.geomean
        return bool(self.reduction and typical and (self.reduction > 0) != (typical > 1))

    @cached_property
    def difference(self) -> Difference | None:
        if self.metric.compare != "difference" or not self.eligible:
            return None
        steps = [arm - baseline for baseline, arm in self._values]
        p_value = statistics.sign_test(sum(step > 0 for step in steps), sum(step < 0 for step in steps))
        return Difference(*self.means, fmean(steps), statistics.mean_interval(steps), p_value)

    @property
    def verdict(self) -> Verdict:
        if self.ranges:
            verdicts = {ranges.verdict for ranges in self.ranges}
            return verdicts.pop() if len(verdicts) == 1 else "no_clear_difference"
        if self.ratio and self.ratio.geomean:
            interval = self.ratio.interval
            return (
                verdict_of((1 - interval[1], 1 - interval[0]), self.metric.better) if interval else "too_few"
            )
        if self.difference:
            interval = self.difference.interval
            return verdict_of(interval, self.metric.better) if interval else "too_few"
        return "none"

    def to_json(self) -> dict[str, object]:
        data = {
            "baseline": self.baseline,
            "arm": self.arm,
            "metric": self.metric.name,
            "pairs": len(self.pairs),
            "eligible": len(self.eligible),
            "excluded": self.excluded,
            "excluded_for_low_quality": self.excluded_for_low_quality,
            "ratio": asdict(self.ratio) if self.ratio else None,
            "reduction": self.reduction,
            "losses": self.losses,
            "verdict": self.verdict,
            "sources": self.sources,
        }
        if self.task:
            data["task"] = self.task
        if self.metric.compare == "difference":
            data["difference"] = asdict(self.difference) if self.difference else None
        if self.metric.compare == "range":
            data["ranges"] = [asdict(ranges) for ranges in self.ranges]
        return data


def compare(
    run: Run,
    baseline: str,
    arm: str,
    metric: Metric,
    task: str | None = None,
    paired: PairedCosts | None = None,
) -> Comparison:
    theirs, ours = outcomes(run)[baseline], outcomes(run)[arm]
    counted = set(counted_cases(run))
    cases = [case.id for case in run.header.cases if task in (None, case.task)]
    pairs = [_pair(case, theirs[case], ours[case], metric, case in counted) for case in cases]
    eligible = [pair.case for pair in pairs if not pair.excluded]
    sources = sorted({source for case in eligible for source in ours[case].sources(metric)})
    ranged = eligible if metric.compare == "range" else []
    ranges = [_ranges(case, theirs[case], ours[case], metric) for case in ranged]
    return Comparison(baseline, arm, metric, task, pairs, sources, ranges, paired)


def _pair(case: str, baseline: Outcome, arm: Outcome, metric: Metric, counted: bool) -> Pair:
    theirs, ours = baseline.value(metric), arm.value(metric)
    # An ungated metric asks only for a value; the gate then explains why one is missing.
    failures = [
        side.failure if metric.gated or value is None else None
        for side, value in ((arm, ours), (baseline, theirs))
    ]
    if any(failures):
        blame: Blame = "both" if all(failures) else "arm" if failures[0] else "baseline"
        return Pair(case, theirs, ours, failures[0] or failures[1], blame)
    if not counted:
        return Pair(case, theirs, ours, "unchecked")
    if theirs is None or ours is None:
        return Pair(case, theirs, ours, "not_measured")
    if len(baseline.sources(metric) | arm.sources(metric)) > 1:
        return Pair(case, theirs, ours, "mixed_sources")
    return Pair(case, theirs, ours)


def _ranges(case: str, theirs: Outcome, ours: Outcome, metric: Metric) -> Ranges:
    baseline, arm = theirs.values(metric), ours.values(metric)
    verdict = range_verdict(baseline, arm, metric.better)
    return Ranges(case, (min(baseline), max(baseline)), (min(arm), max(arm)), verdict)
