"""The arithmetic of budgets, on runs with known figures."""

import pytest

from agentbench.analysis.budget_verdicts import Reference, judge
from agentbench.analysis.budgets import budgets_of
from agentbench.measures.registry import measured_run
from agentbench.model import CaseInfo, Metric
from figures_support import made_run


def run_of(tool, noisy=False, **baselines):
    cases = [CaseInfo(f"c{i}", f"key{i}", "even" if i % 2 == 0 else "odd") for i in range(len(tool))]
    return made_run({**baselines, "tool": tool}, baselines, cases, Metric("tokens", "tokens", noisy=noisy))


def verdict(run, before=None, metric="tokens", **bounds):
    [budget] = budgets_of({"budgets": [{"arm": "tool", "metric": metric, **bounds}]})
    return judge(
        budget,
        measured_run(run),
        before and Reference(measured_run(before), {case.id: case.id for case in before.header.cases}),
    )


@pytest.mark.parametrize(
    ("bounds", "status", "beyond"),
    [
        ({"at_most": 200}, "holds", 0),
        ({"at_most": 150}, "fails", 50),
        ({"at_least": 201}, "fails", 1),
        ({"at_most": 100, "task": "even"}, "holds", 0),
        ({"at_most": 100, "task": "odd"}, "fails", 200),
    ],
)
def test_a_limit_is_on_the_mean_of_the_cases_that_passed(bounds, status, beyond):
    found = verdict(run_of([100, 300, None]), **bounds)
    assert (found.status, found.summary.beyond) == (status, beyond)


def test_per_case_names_each_case_past_the_limit_worst_first():
    found = verdict(run_of([210, 10, 300, 10]), at_most=200, per="case")
    assert [(case.name, case.beyond) for case in found.cases] == [("c2", 100), ("c0", 10)]
    assert found.status == "fails"


def test_a_budget_with_no_value_to_judge_does_not_pass():
    assert verdict(run_of([None, None]), at_most=200).status == "no_value"
    assert verdict(run_of([1]), at_most=200, task="odd").status == "no_value"


@pytest.mark.parametrize(
    ("after", "bounds", "status"),
    [
        ([110, 220], {"max_increase": "10%"}, "holds"),
        ([110, 221], {"max_increase": "10%"}, "fails"),
        ([120, 200], {"max_increase": "10%"}, "holds"),
        ([120, 200], {"max_increase": "10%", "per": "case"}, "fails"),
        ([105, 205], {"max_increase": 5}, "holds"),
        ([105, 206], {"max_increase": 5}, "fails"),
        ([10, 20], {"max_increase": 0}, "holds"),
        ([90, 179], {"max_decrease": "10%"}, "fails"),
        ([100, 200, 9000], {"max_increase": 0}, "holds"),
    ],
)
def test_a_change_is_taken_over_the_cases_of_both_runs(after, bounds, status):
    assert verdict(run_of(after), run_of([100, 200]), **bounds).status == status


def test_any_rise_from_zero_breaks_a_percentage():
    assert verdict(run_of([1]), run_of([0]), max_increase="50%").status == "fails"


def test_a_case_that_no_longer_passes_fails_although_the_cost_fell():
    found = verdict(run_of([50, None, None]), run_of([100, 200, None]), max_increase="5%")
    assert (found.status, found.lost) == ("fails", {"c1": "wrong"})
    assert verdict(run_of([None]), run_of([100]), max_increase="5%").status == "fails"


def test_a_ratio_is_against_the_strongest_baseline_unless_one_is_named():
    run = run_of([10, 10], weak=[1000, 1000], strong=[20, 80])
    found = verdict(run, metric="ratio", at_least=5)
    assert (found.status, found.baseline, found.summary.after) == ("fails", "strong", pytest.approx(4))
    assert verdict(run, metric="ratio", at_least=100, baseline="weak").status == "holds"
    worse = run_of([10, 20], weak=[1000, 1000], strong=[20, 80])
    assert [case.name for case in verdict(worse, run, metric="ratio", max_decrease="5%").cases] == ["c1"]


def test_a_pass_rate_counts_every_case():
    run = run_of([1, 1, 1, None])
    assert verdict(run, metric="pass_rate", at_least=0.75).status == "holds"
    assert [case.name for case in verdict(run, metric="pass_rate", at_least=0.8).cases] == ["c3"]


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        ([100] * 6, [40, 200, 60, 180, 90, 130], "within_noise"),
        ([100] * 6, [120, 125, 118, 122, 130, 121], "fails"),
        ([(90, 100, 130)], [(110, 120, 125)], "within_noise"),
        ([(90, 100, 104)], [(110, 120, 125)], "fails"),
    ],
)
def test_a_noisy_metric_fails_only_where_noise_cannot_explain_it(before, after, status):
    assert verdict(run_of(after, noisy=True), run_of(before, noisy=True), max_increase="5%").status == status
    assert verdict(run_of(after), run_of(before), max_increase="5%").status == "fails"
