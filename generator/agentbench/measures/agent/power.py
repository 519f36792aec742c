"""What saving a plan's tasks and repeats can detect, and how many tasks a given saving needs.

To detect a saving is to see it clearly four times in five.
"""

import math
from dataclasses import dataclass
from statistics import fmean, median, variance

from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.sample_size import BETWEEN_TASKS, published_variance, tasks_needed, terms
from agentbench.analysis.statistics import MIN_FOR_INTERVAL, t_critical
from agentbench.measures.agent.claims import cost_in, trials_by_case, trials_of

SAVINGS = (0.05, 0.1, 0.2)


@dataclass(frozen=True)
class Power:
    tasks: int
    repeats: int
    detectable: float | None  # the least saving; None where the tasks are too few for an interval
    tasks_needed: dict[float, int]  # by saving, with as many repeats
    own_spread: bool  # the run's, and not that of published trials


def power(tasks: int, repeats: int, tools: int, measured: MeasuredRun | None = None) -> Power:
    """Returns what a design can detect. Several tools need more, as each must then be clearer of chance."""
    own = _variance_of(measured, repeats) if measured else None
    of_a_task = published_variance(repeats) if own is None else own
    scale, extra = terms(of_a_task, tools)
    enough = tasks >= max(MIN_FOR_INTERVAL, extra + 1)
    needed = {saving: tasks_needed(saving, of_a_task, tools) for saving in SAVINGS}
    detectable = 1 - math.exp(-math.sqrt(scale / (tasks - extra))) if enough else None
    return Power(tasks, repeats, detectable, needed, own is not None)


def power_of(measured: MeasuredRun) -> Power:
    """Returns what a run can detect, with the trials that it has."""
    return power(len(measured.run.header.cases), _repeats(measured), len(measured.tools), measured)


def _repeats(measured: MeasuredRun) -> int:
    header = measured.run.header
    trials = median(len(trials_of(measured, arm)) for arm in header.arms)
    return max(1, round(trials / len(header.cases)))


def _variance_of(measured: MeasuredRun, repeats: int) -> float | None:
    """Returns the variance of one task with so many repeats, by the width of the run's intervals."""
    variances, done = [], _repeats(measured)
    for pairs in measured.claimed.values():
        if ends := pairs.estimate(measured.table.cost).interval:
            count = len(pairs.distinct)
            whole = count * (math.log(ends[1] / ends[0]) / 2 / t_critical(count - 1)) ** 2
            # Other repeats change only the part that lies between them. One trial a task does not show it.
            between_repeats = (
                min(whole, sum(_between_repeats(measured, arm) for arm in (pairs.baseline, pairs.arm)) / done)
                if done > 1
                else whole * (1 - BETWEEN_TASKS**2 / published_variance(1))
            )
            variances.append(whole + between_repeats * (done / repeats - 1))
    return median(variances) if variances else None


def _between_repeats(measured: MeasuredRun, arm: str) -> float:
    """Returns the mean variance of a task's trials, over the square of the mean task's cost."""
    cost = cost_in(measured.table.cost, measured, arm)
    costs = ([*filter(None, map(cost, trials))] for trials in trials_by_case(measured, arm).values())
    repeated = [values for values in costs if len(values) > 1]
    return fmean(map(variance, repeated)) / fmean(map(fmean, repeated)) ** 2 if repeated else 0
