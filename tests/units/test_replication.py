"""How often fresh cases fail an honest tool, and how often one that was flattered. Every run is seeded."""

import random

import pytest

from agentbench.analysis.replication import Sample, clearly_worse
from agentbench.analysis.totals import Costs, Estimate, estimate


def sample(chance, cases, spread, missing, saving=1.2):
    """Cases of very different sizes, on each of which a miss is charged with the baseline's cost."""
    rows, missed = [], 0
    for _ in range(cases):
        size, miss = chance.lognormvariate(5.5, 1), chance.random() < missing
        theirs, ours = (size * chance.lognormvariate(0, spread) for _ in range(2))
        rows.append(Costs(theirs, ours / saving + theirs * miss))
        missed += miss
    return Sample(estimate(rows), missed, cases)


def failing(checks, claimed, fresh):
    chance = random.Random(1)
    pairs = ((sample(chance, *claimed), sample(chance, *fresh)) for _ in range(checks))
    return sum(bool(clearly_worse(*pair)) for pair in pairs) / checks


@pytest.mark.parametrize("tool", [(12, 0.5, 0.1), (40, 0.1, 0), (40, 0.7, 0.03), (120, 0.1, 0.3)])
def test_an_honest_tool_fails_at_most_5_percent_of_checks(tool):
    assert failing(400, tool, tool) <= 0.05


@pytest.mark.parametrize("fresh", [(120, 0.2, 0.2), (120, 0.2, 0.02, 1)])
def test_a_tool_that_misses_more_or_loses_its_saving_mostly_fails(fresh):
    assert failing(50, (120, 0.2, 0.02), fresh) >= 0.8


def test_misses_are_judged_by_fishers_exact_test_and_several_tools_share_the_chance():
    clean = Sample(Estimate(), 0, 120)
    assert clearly_worse(clean, Sample(Estimate(), 5, 120)) == []  # one in 33
    assert clearly_worse(clean, Sample(Estimate(), 6, 120)) == ["misses"]  # one in 68
    assert clearly_worse(clean, Sample(Estimate(), 6, 120), tools=2) == []
    assert clearly_worse(Sample(Estimate(), 60, 120), clean) == []
