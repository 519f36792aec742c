"""The ratio of two totals, with its interval. numpy is imported only when an interval is asked for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from zlib import crc32

from agentbench.analysis.statistics import MIN_FOR_INTERVAL, Interval, geomean, t_critical, t_p_value

# One distinct case: the baseline's cost, the arm's, and the share of the case that each solved.
Row = tuple[float, float, float, float]

_SIGNS = (1, -1, -1, 1)
_RESAMPLES = 2000
_MOST_DRAWS = 2_000_000  # larger samples get fewer resamples, as Student's t is then the wider bound
_FEWEST_RESAMPLES = 200
_WIDEST = math.log(1000)  # beyond it, one or two cases hold the whole total: too few for an interval


@dataclass(frozen=True)
class Estimate:
    """A ratio in which above 1 means that the arm needs less."""

    ratio: float | None = None
    interval: Interval | None = None
    p_value: float = 1

    @property
    def above_one(self) -> bool:
        return bool(self.interval and self.interval[0] > 1 + 1e-9)  # rounding must not make a finding

    @property
    def below_one(self) -> bool:
        return bool(self.interval and self.interval[1] < 1 - 1e-9)

    @property
    def inverse(self) -> "Estimate":
        ends = self.interval and (1 / self.interval[1], 1 / self.interval[0])
        return Estimate(self.ratio and 1 / self.ratio, ends, self.p_value)


EVEN = Estimate(1, (1, 1))


def mean_row(rows: Sequence[Row]) -> Row:
    if len(rows) == 1:
        return rows[0]
    theirs, ours, their_share, our_share = map(fmean, zip(*rows, strict=True))
    return theirs, ours, their_share, our_share


def ratio_of(rows: Sequence[Row]) -> float | None:
    """Returns the baseline's cost a solved case over the arm's; None where a total is 0."""
    sums = [math.fsum(column) for column in zip(*rows, strict=True)]
    return sums[0] / sums[1] * sums[3] / sums[2] if sums and min(sums) > 0 else None


def estimate(rows: Sequence[Row]) -> Estimate:
    """Returns that ratio with the wider of two 95% intervals: a studentised bootstrap's and a jackknife's.

    Costs are skewed, and there a plain t interval or a percentile bootstrap covers far less than 95%.
    """
    if not (ratio := ratio_of(rows)) or len(rows) < MIN_FOR_INTERVAL:
        return Estimate(ratio)
    import numpy as np

    data, count, signs = np.array(sorted(rows), dtype=float), len(rows), np.array(_SIGNS)
    # Seeded from the data, with a generator that numpy keeps stable, so that pages never change.
    generator = np.random.RandomState(crc32(" ".join(f"{value:.9g}" for value in data.flat).encode()))
    resamples = max(_FEWEST_RESAMPLES, min(_RESAMPLES, _MOST_DRAWS // count))
    picks = np.vstack([np.arange(count), generator.randint(count, size=(resamples, count))])
    logs, influence = np.zeros(len(picks)), np.zeros(picks.shape)
    with np.errstate(divide="ignore", invalid="ignore"):
        for column, sign in zip(data.T, signs, strict=True):
            if np.ptp(column):
                drawn = column[picks]
                means = drawn.mean(axis=1, keepdims=True)
                logs += sign * np.log(means[:, 0])
                influence += sign * drawn / means
        errors = influence.std(axis=1, ddof=1) / math.sqrt(count)
        if errors[0] < 1e-12:  # every case has the same ratio
            return Estimate(ratio, (ratio, ratio), float(math.isclose(ratio, 1)))
        # A resample without any spread has no t; where few cases differ, the jackknife alone speaks.
        usable = errors[1:] > 1e-12
        spread = np.abs(logs[1:] - logs[0])[usable] / errors[1:][usable] * errors[0]
        jackknife = float((np.log(data.sum(axis=0) - data) @ signs).std() * math.sqrt(count - 1))
    margin = max(t_critical(count - 1) * jackknife, float(np.quantile(spread, 0.95)))
    if not margin < _WIDEST:
        return Estimate(ratio)
    size = abs(math.log(ratio))
    p_value = max(t_p_value(size / jackknife, count - 1), float((spread >= size).mean()))
    return Estimate(ratio, (ratio / math.exp(margin), ratio * math.exp(margin)), p_value)


def pool(estimates: Sequence[Estimate], fewest: int) -> Estimate:
    """Returns the geometric mean of independent ratios, with a 95% interval for these very samples.

    Their margins add as errors do. `fewest` is the number of cases in the smallest sample.
    """
    ratios = [found.ratio for found in estimates if found.ratio]
    if not ratios or len(ratios) < len(estimates):
        return Estimate()
    if len(estimates) == 1:
        return estimates[0]
    ratio = geomean(ratios)
    margins = [math.log(ends[1] / ends[0]) / 2 for found in estimates if (ends := found.interval)]
    if len(margins) < len(estimates):
        return Estimate(ratio)
    if (margin := math.hypot(*margins) / len(margins)) < 1e-12:
        return Estimate(ratio, (ratio, ratio), float(math.isclose(ratio, 1)))
    freedom = max(fewest, MIN_FOR_INTERVAL) - 1
    p_value = t_p_value(math.log(ratio) / margin * t_critical(freedom), freedom)
    return Estimate(ratio, (ratio / math.exp(margin), ratio * math.exp(margin)), p_value)
