import pytest

from agentbench.measures.registry import measured_run
from agentbench.model import CaseInfo, Gate
from figures_support import made_run
from support import result_of


def summary(baselines=("base",), unchecked=(), gate=None, **arms):
    cases = [CaseInfo(str(n), str(n), checked=n not in unchecked) for n in range(len(arms[baselines[0]]))]
    return measured_run(made_run(arms, baselines, cases, gate=gate or Gate()))


def codes(found):
    return [limitation.code for limitation in result_of(found.run).limitations]


@pytest.mark.parametrize(
    ("base", "tool", "figures", "lowest", "losses"),
    [
        ([12861, 146, 16430, 17809], [916, 373, 2729, 4798], (4.9, 6.0, 3.3), 0.39, 1),
        ([51380, 219, 145386, 130262], [213, 217, 755, 4530], (110.7, 115.9, 34.1), 1.01, 0),
    ],
)
def test_four_pairs_give_their_figures_with_no_interval_and_no_p90(base, tool, figures, lowest, losses):
    found = summary(base=base, tool=tool)
    comparison = found.comparisons[0].to_json()
    ratio = comparison["ratio"]
    assert tuple(round(ratio[name], 1) for name in ("median", "mean", "geomean")) == figures
    assert (round(ratio["min"], 2), comparison["losses"]) == (lowest, losses)
    assert (ratio["interval"], ratio["p90"], ratio["p90_needs"]) == (None, None, 29)
    assert comparison["reduction"] == pytest.approx(1 - sum(tool) / sum(base))
    assert codes(found) == ["few_cases"]


def test_a_saving_counts_only_where_both_sides_pass():
    found = summary(
        base=[100, 100, "wrong", 100, 100, 100], tool=[50, "wrong", 1, "error", "unsupported", "not_started"]
    )
    comparison = found.main_comparisons["tool"].to_json()
    assert comparison["excluded"] == {"wrong": 2, "error": 1, "unsupported": 1, "not_started": 1}
    assert (comparison["pairs"], comparison["eligible"], comparison["excluded_for_low_quality"]) == (6, 1, 2)
    assert comparison["ratio"]["geomean"] == pytest.approx(2)
    assert codes(found)[:2] == ["incomplete", "exclusions"]


def test_all_repeats_must_pass_and_the_median_is_the_value():
    found = summary(base=[[90] * 3] * 2, tool=[[10, 30, 900], [10, "wrong", 10]])
    assert [pair.ratio for pair in found.main_comparisons["tool"].pairs] == [3, None]


def test_under_a_majority_gate_unknown_fails_and_only_passing_repeats_count():
    def trial(tokens, **metrics):
        return {"metrics": {"tokens": tokens, **metrics}}

    good = trial(10, success=1, recall=1)
    tool = [
        [good, good, trial(1, success=0, recall=1)],
        [good, trial(1, recall=1), trial(1, recall=1)],
        [trial(1, success=1, recall=0.9)] * 3,
    ]
    found = summary(base=[[good] * 3] * 3, tool=tool, gate=Gate(0.95, success=True, majority=True))
    assert [(pair.ratio, pair.excluded) for pair in found.main_comparisons["tool"].pairs] == [
        (1, None),
        (None, "unknown"),
        (None, "low_recall"),
    ]


def test_a_zero_leaves_the_ratios_and_stays_in_the_totals():
    found = summary(base=[100, 100], tool=[50, 0])
    ratio = found.main_comparisons["tool"].ratio
    assert (ratio.median, ratio.of_totals, ratio.zeros) == (2, 4, 1)


def test_unchecked_cases_count_only_where_none_is_checked():
    assert summary(base=[4, 4], tool=[2, 1], unchecked=[1]).main_comparisons["tool"].excluded == {
        "unchecked": 1
    }
    found = summary(base=[4, 4], tool=[2, 1], unchecked=[0, 1])
    assert (len(found.main_comparisons["tool"].eligible), "unchecked" in codes(found)) == (2, True)


def test_sources_are_never_mixed_in_a_pair():
    sides = {
        arm: [{"metrics": {"tokens": 5}, "sources": {"tokens": source}}]
        for arm, source in (("base", "typed"), ("tool", "provider"))
    }
    assert summary(**sides).main_comparisons["tool"].excluded == {"mixed_sources": 1}


def test_the_headline_is_against_the_strongest_baseline_with_enough_cases():
    arms = {
        "weak": [900] * 8,
        "strong": [20] * 6 + ["wrong"] * 2,
        "rare": [1] * 5 + ["wrong"] * 3,
        "tool": [10] * 8,
    }
    assert summary(("weak", "strong", "rare"), **arms).main_comparisons["tool"].baseline == "strong"
    assert (
        summary(("strong", "weak"), weak=[900, 900], strong=[20, "wrong"], tool=[10, 10])
        .main_comparisons["tool"]
        .baseline
        == "weak"
    )


@pytest.mark.parametrize(
    ("tool", "verdict"),
    [
        ([5, 20] * 3, "no_clear_difference"),
        ([10] * 6, "no_clear_difference"),
        ([4, 5] * 3, "better"),
        ([20, 25] * 3, "worse"),
    ],
)
def test_an_interval_that_includes_one_is_no_clear_difference(tool, verdict):
    assert summary(base=[10] * 6, tool=tool).main_comparisons["tool"].verdict == verdict


@pytest.mark.parametrize(("wrong", "held"), [(10, []), (11, ["fails_more"])])
def test_failures_within_the_allowance_do_not_hold_a_saving_back(wrong, held):
    tool = ["wrong"] * wrong + [10] * (200 - wrong)
    claim = result_of(summary(("base",), base=[100 + n for n in range(200)], tool=tool).run).claims["tool"]
    assert (claim.grade == "unproven", [reason.code for reason in claim.reasons]) == (bool(held), held)


def test_too_few_cases_for_an_interval_is_the_only_reason_given():
    claim = result_of(summary(("base",), base=[80, 90, 100], tool=[10, 10, 11]).run).claims["tool"]
    assert [reason.code for reason in claim.reasons] == ["few_cases"]


def test_a_tool_without_steps_stands_against_the_cheapest_baseline_and_has_no_verdict():
    costs = {"weak": [900] * 8, "strong": [20] * 8, "tool": ["unsupported"] * 8}
    found = result_of(summary(("weak", "strong"), **costs).run).claims["tool"].paired
    assert (found.baseline, found.verdict) == ("strong", "none")
