"""How many tasks a real agent must do to show a saving. docs/agent.md gives the source of the spread."""

import math
from statistics import NormalDist

from agentbench.analysis.limitations import FEW_CASES

# Standard deviations of the logarithm of cost, in published trials.
_BETWEEN_REPEATS = 0.38
BETWEEN_TASKS = 0.2  # of a tool's effect
_POWER = 0.8


def published_variance(repeats: int) -> float:
    return 2 * _BETWEEN_REPEATS**2 / repeats + BETWEEN_TASKS**2


def terms(variance: float, tools: int) -> tuple[float, float]:
    """Returns the tasks for a log ratio of 1, and those that it costs to estimate the spread as well."""
    clear = NormalDist().inv_cdf(1 - 0.025 / max(1, tools))
    return (clear + NormalDist().inv_cdf(_POWER)) ** 2 * variance, clear**2 / 2


def tasks_needed(saving: float, variance: float, tools: int = 1) -> int:
    """Returns the tasks with which a saving is clear four times in five. `variance` is that of one."""
    scale, extra = terms(variance, tools)
    return max(FEW_CASES, math.ceil(scale / math.log(1 - saving) ** 2 + extra))


def trials_to_confirm(saving: float) -> int | None:
    """Returns the trials, half with a tool and half without, that would show it; to two digits."""
    return int(float(f"{2 * tasks_needed(saving, published_variance(1)):.2g}")) if 0 < saving < 1 else None
