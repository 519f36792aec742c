"""The tasks that the advice asks for find a saving about four times in five, by the claim's own interval."""

import math
import random

import pytest

from agentbench.analysis.totals import Costs, estimate
from agentbench.measures.agent.power import power


@pytest.mark.parametrize("repeats", [1, 3])
def test_the_advised_tasks_detect_the_saving(repeats):
    draw, tasks = random.Random(repeats), power(20, repeats, 1).tasks_needed[0.2]

    def cost(change, spread):
        effect = draw.gauss(-(spread**2) / 2, spread)
        return change * sum(math.exp(effect + draw.gauss(0, 0.38)) for _ in range(repeats))

    detected = sum(
        estimate([Costs(cost(1, 0), cost(0.8, 0.2)) for _ in range(tasks)]).above_one for _ in range(300)
    )
    assert 0.72 < detected / 300 < 0.88
    assert power(tasks, repeats, 1).detectable == pytest.approx(0.2, abs=0.005)


def test_more_tools_need_more_tasks_and_very_few_tasks_detect_nothing():
    assert power(20, 1, 12).tasks_needed[0.1] > 1.5 * power(20, 1, 1).tasks_needed[0.1]
    assert power(5, 10, 1).detectable is None
