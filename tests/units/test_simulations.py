"""How often chance alone earns a grade, and how often a real saving does. Every simulation is seeded."""

import math
import random
from pathlib import Path

import pytest

from agentbench.analysis.totals import estimate, pool
from agentbench.model import CaseInfo, Gate, Header, Metric, Observation, Part, Provenance, Run
from agentbench.project.init import STARTER_CASES
from support import result_of

TOKENS = Metric("tokens", "tokens")


def run_of(arms, metric=TOKENS, started="1"):
    """A run of a measure with no rules of its own. Arms whose name starts with `base` are baselines."""
    cases = [CaseInfo(f"c{n}", f"k{n}") for n in range(len(next(iter(arms.values()))))]
    found = [
        Observation(case.id, arm, 1, "ok", metrics={metric.name: value})
        for arm, values in arms.items()
        for case, value in zip(cases, values, strict=True)
    ]
    names, baselines = dict.fromkeys(arms, ""), [arm for arm in arms if arm.startswith("base")]
    header = Header(
        "p",
        started,
        "plain",
        1,
        {},
        "",
        "",
        cases,
        names,
        baselines,
        1,
        [metric],
        Gate(),
        Provenance(),
        started,
    )
    return Run([Part(Path(), header, found, {})])


def simulated(chance, tools, saving=1, spread=0.7):
    """Forty cases of very different sizes, on which the log of a ratio has the deviation `spread`."""
    sizes = [chance.lognormvariate(5.5, 1) for _ in range(40)]
    factors = {"base": 1} | {f"tool{n}": 1 / saving for n in range(tools)}
    return {
        arm: [size * factor * chance.lognormvariate(0, spread / math.sqrt(2)) for size in sizes]
        for arm, factor in factors.items()
    }


def lookups(chance, cases, tools=1, cheaper=0):
    """Priced lookups, as skewed as real ones: one to three round trips, and answers of very different sizes.

    The log of a case's ratio has a deviation of 0.5. Real tools have shown up to 0.43.
    """

    def cost(size):
        trips = chance.choices((1, 2, 3), (65, 30, 5))[0]
        return 12_000 * trips + 6.3 * min(size * chance.lognormvariate(0, 0.7), 20_000)

    sizes = [chance.lognormvariate(5.7, 1) for _ in range(cases)]
    factors = {"base": 1} | {f"tool{n}": 1 - cheaper for n in range(tools)}
    return {arm: [factor * cost(size) for size in sizes] for arm, factor in factors.items()}


def grades(run, earlier=()):
    return [claim.grade for claim in result_of(run, earlier).claims.values()]


@pytest.mark.parametrize(("tools", "plans"), [(1, 600), (20, 100)])
def test_a_tool_equal_to_its_baseline_is_supported_in_at_most_4_percent_of_plans(tools, plans):
    chance = random.Random(1)
    assert sum("supported" in grades(run_of(simulated(chance, tools))) for _ in range(plans)) <= 0.04 * plans


@pytest.mark.parametrize(("tools", "plans"), [(1, 600), (20, 100)])
def test_lookups_that_cost_the_same_are_supported_in_at_most_4_percent_of_plans(tools, plans):
    chance = random.Random(8)
    assert (
        sum("supported" in grades(run_of(lookups(chance, 40, tools))) for _ in range(plans)) <= 0.04 * plans
    )


def test_a_tool_that_is_15_percent_cheaper_is_supported_in_four_of_five_plans_that_init_draws():
    chance = random.Random(9)
    claims = [result_of(run_of(lookups(chance, STARTER_CASES, 1, 0.15))).claims["tool0"] for _ in range(300)]
    assert sum(claim.grade == "supported" for claim in claims) >= 0.8 * len(claims)
    intervals = [claim.to_json()["cost"]["interval"] for claim in claims]
    assert sum(low < 1 / 0.85 < high for low, high in intervals) >= 0.92 * len(claims)


def test_the_best_of_twenty_arms_is_not_supported_even_when_the_others_are_removed():
    chance = random.Random(3)
    for _ in range(100):
        arms = simulated(chance, 20)
        for best in (arm for arm in arms if arm != "base"):
            alone = run_of({name: arms[name] for name in ("base", best)}, started="2")
            if grades(alone) == ["supported"]:
                for summary in (result_of(run_of(arms)), result_of(alone, [run_of(arms)])):
                    assert [reason.code for reason in summary.claims[best].reasons] == ["several_tools"]
                return
    pytest.fail("no arm was lucky")


def test_the_interval_of_the_total_covers_the_true_ratio():
    chance, covered = random.Random(4), 0
    for _ in range(500):
        low, high = estimate(
            [(b, c, 1, 1) for b, c in zip(*simulated(chance, 1, 2).values(), strict=True)]
        ).interval
        covered += low < 2 < high
    assert 0.92 <= covered / 500 <= 0.99


def test_the_interval_covers_less_where_a_tool_has_rare_blow_ups():
    chance, covered = random.Random(7), 0
    for _ in range(500):
        costs = zip(*simulated(chance, 1, 3, 0.5).values(), strict=True)
        low, high = estimate([(b, c * (8 if chance.random() < 0.1 else 1), 1, 1) for b, c in costs]).interval
        covered += low < 3 / 1.7 < high
    assert 0.8 <= covered / 500 <= 0.9


def test_the_pooled_interval_covers_the_true_ratio_of_its_corpora():
    chance, covered = random.Random(6), 0
    for _ in range(200):
        samples = (zip(*simulated(chance, 1, saving).values(), strict=True) for saving in (1, 2, 4))
        low, high = pool([estimate([(b, c, 1, 1) for b, c in sample]) for sample in samples], 40).interval
        covered += low < 2 < high
    assert 0.92 <= covered / 200 <= 0.995


def test_the_interval_depends_on_the_data_alone():
    rows = [(b, c, 1, 1) for b, c in zip(*simulated(random.Random(5), 1).values(), strict=True)]
    assert estimate(rows) == estimate(rows[::-1])
    assert estimate(rows[:5]).interval is None
    assert estimate([(2 * n, n, 1, 1) for n in range(1, 9)]).interval == (2, 2)
    assert estimate([(5, 0, 1, 1)] * 8).ratio is None


def test_the_strongest_baseline_is_the_highest_where_higher_is_better():
    arms = {"base1": [10] * 8, "base2": [40] * 8, "tool": [20] * 8}
    higher, lower = (
        result_of(run_of(arms, Metric("x", "count", better))).claims["tool"] for better in ("higher", "lower")
    )
    assert (higher.baseline, higher.figure, higher.grade) == ("base2", 0.5, "worse")
    assert (lower.baseline, lower.figure, lower.grade) == ("base1", 0.5, "worse")
