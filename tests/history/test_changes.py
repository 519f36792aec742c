"""What changed between two runs: on made-up values for the arithmetic, on measured runs for the causes."""

import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentbench.analysis.history import newest_comparable
from agentbench.measures.registry import measured_run
from agentbench.model import Metric
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import change_between, history_of, run_change, run_plan, tokens_plan

NOISY = Metric("exploration_tokens", "tokens", noisy=True)
RANGE = Metric("rtt_p50_us", "us", compare="range", noisy=True)


def measure(project, plan):
    project.write("specs/p.yaml", plan)
    return run_plan(load_one(project.root, "p"), Progress())


def whats(change):
    return [(cause.what, cause.arm) for cause in change.runs[""].causes]


def test_a_jump_is_split_between_the_baseline_and_the_answer(made):
    (shift,) = change_between(made(base=[12861], tool=[916]), made(base=[51380], tool=[213])).shifts
    assert (round(shift.before), round(shift.after), shift.verdict) == (14, 241, "better")
    split = shift.attribution
    assert (split.baseline.before, split.baseline.after) == pytest.approx((12861, 51380))
    assert (split.arm.before, split.arm.after) == pytest.approx((916, 213))
    assert (split.baseline.factor, split.arm.factor) == pytest.approx((51380 / 12861, 916 / 213))
    assert split.other_cases == pytest.approx(1)


def test_a_ratio_that_rose_because_a_losing_case_now_fails_is_not_credited_to_the_tool(made):
    change = change_between(made(base=[100, 100], tool=[10, 1000]), made(base=[100, 100], tool=[10, None]))
    split = change.shifts[0].attribution
    assert (split.baseline.factor, split.arm.factor, split.other_cases) == pytest.approx((1, 1, 10))
    assert (change.runs[""].lost, change.runs[""].gained) == ({"tool": ["c1"]}, {})


def test_the_factors_always_multiply_to_the_whole_change(made):
    value = st.integers(1, 10**6)

    @given(st.lists(st.tuples(value, value, value, value), min_size=1, max_size=8))
    def holds(rows):
        a, b, c, d = map(list, zip(*rows, strict=True))
        (shift,) = change_between(made(base=a, tool=b), made(base=c, tool=d)).shifts
        split = shift.attribution
        assert math.isclose(split.baseline.factor * split.arm.factor, shift.after / shift.before)

    holds()


@pytest.mark.parametrize(
    ("factors", "verdict"),
    [
        ([0.5, 0.55, 0.45, 0.5, 0.52, 0.48], "better"),
        ([2, 2.1, 1.9, 2, 2.2, 1.8], "worse"),
        ([1.03] * 6, "no_detectable_change"),  # certain, but within the margin
        ([0.3, 2, 0.4, 1.5, 0.5, 0.6], "no_detectable_change"),  # large, but uncertain
        ([0.1] * 5, "no_detectable_change"),  # too few for an interval
    ],
)
def test_a_noisy_figure_moves_only_when_its_whole_interval_is_beyond_the_margin(made, factors, verdict):
    flat = [1000] * len(factors)
    change = change_between(
        made(NOISY, base=flat, tool=flat), made(NOISY, base=flat, tool=[1000 * f for f in factors])
    )
    assert change.runs[""].move("tool", NOISY.name).verdict == change.shifts[0].verdict == verdict


def test_noise_alone_is_rarely_called_a_change(made):
    noise = random.Random(1)
    runs = [made(NOISY, tool=[1000 * noise.lognormvariate(0, 0.3) for _ in range(12)]) for _ in range(200)]
    assert len(list(history_of(*runs).updates())) <= 10


def test_ranges_must_be_apart_to_show_a_change(made):
    before = made(RANGE, tool=[[10, 12], [10, 12], [100, 101]])
    change = change_between(before, made(RANGE, tool=[[11, 30], [20, 22], [102, 103]]))
    assert [move.verdict for move in change.runs[""].moves] == [
        "no_detectable_change",
        "worse",
        "no_detectable_change",
    ]
    assert change_between(made(RANGE, tool=[10]), made(RANGE, tool=[99])).unchanged


def test_cases_that_cancel_out_are_still_a_change(made):
    assert not change_between(made(tool=[10, 20]), made(tool=[20, 10])).unchanged


def test_times_from_another_machine_are_not_compared(made):
    here, there = (
        {"platform": {"system": "Linux", "release": "6", "machine": "x86_64", "cpus": n}} for n in (2, 64)
    )
    assert not run_change(made(RANGE, None, here, tool=[1]), made(RANGE, None, there, tool=[1])).comparable()
    assert change_between(made(None, None, here, tool=[1]), made(None, None, there, tool=[1])).unchanged


def test_another_model_is_named(made):
    change = change_between(*(made(NOISY, conditions={"model": model}, tool=[1]) for model in "ab"))
    assert [(cause.what, cause.names) for cause in change.runs[""].causes] == [("conditions", ("model",))]


def test_a_new_strongest_baseline_breaks_the_series_and_both_figures_are_against_it(made):
    change = change_between(
        made(base1=[100], base2=[200], tool=[10]), made(base1=[100], base2=[50], tool=[10])
    )
    assert change.breaks("tool")
    shift = change.shifts[0]
    assert (shift.baseline, shift.before, shift.after) == ("base2", pytest.approx(20), pytest.approx(5))


def test_unchanged_runs_fold_into_the_update_before_them(made):
    runs = [made(base=[100], tool=[value]) for value in (10, 10, 5, 5, 5, 10)]
    updates = list(history_of(*runs).updates())
    assert [update.rounds for update in updates] == [range(5, 6), range(2, 5), range(2)]
    assert updates[-1].change is None


def test_the_previous_comparable_run_passes_over_other_cases_and_incomplete_runs(made):
    runs = [made(tool=[1, 2]), made(tool=[1, 2]), made(keys={"x": "other"}, tool=[1]), made(tool=[1, 2])]
    runs[1].parts[0].observations.pop()
    known = list(map(measured_run, runs))
    assert newest_comparable(known[:3], known[3], "tool").earlier is runs[0]
    assert newest_comparable(known[:2], known[2]) is None


def test_rewording_and_renaming_keep_the_series(project):
    plan = tokens_plan()
    before = measure(project, plan)
    plan["title"] = "Reworded"
    plan["cases"][0] |= {"id": "renamed", "title": "Reworded"}
    plan["cases"].reverse()
    change = change_between(before, measure(project, plan))
    assert change.runs[""].matched("skilled") == {"discount": "discount", "renamed": "gross"}
    assert change.unchanged


def test_a_changed_expectation_breaks_the_series_and_leaves_its_case_out(project):
    plan = tokens_plan()
    before = measure(project, plan)
    plan["cases"][0]["expect"] = {"contains": ["RATE"]}
    change = change_between(before, measure(project, plan))
    assert [(c.what, c.names, c.breaks) for c in change.runs[""].causes] == [
        ("cases_edited", ("gross",), True)
    ]
    assert list(change.runs[""].matched("skilled")) == ["discount"]


def test_a_changed_step_breaks_only_its_own_arm_and_only_if_a_case_takes_it(project):
    plan = tokens_plan()
    steps = {"read_one_function": [{"cat": "{{ file }}"}], "find_callers": [{"grep": "a"}]}
    plan["arms"]["own"] = {"steps": steps}
    before = measure(project, plan)
    steps["find_callers"] = [{"grep": "b"}]
    assert change_between(before, measure(project, plan)).unchanged
    steps["read_one_function"].append({"grep": "{{ symbol }}"})
    change = change_between(before, measure(project, plan))
    assert whats(change) == [("steps", "own")]
    assert (change.breaks("own"), change.runs[""].comparable("own")) == (True, False)
    assert (change.breaks("skilled", "naive"), change.runs[""].comparable("skilled")) == (False, True)


def test_another_tokenizer_leaves_nothing_to_compare(made):
    before, after = (
        made(provenance={"tokenizer": {"name": name, "source": "counted"}}, tool=[n])
        for name, n in [("a", 1), ("b", 2)]
    )
    change = change_between(before, after)
    assert (whats(change), change.breaks(), change.runs[""].moves) == ([("tokenizer", None)], True, [])


def test_the_corpus_a_pinned_tool_and_an_unpinned_one_are_told_apart(project):
    plan = tokens_plan()
    step = {"read_one_function": [{"run": ["cat", "{{ file }}", "{{ project }}/extra.txt"]}]}
    plan["arms"] |= {"pinned": {"files": ["../extra.txt"], "steps": step}, "loose": {"steps": step}}
    project.write("extra.txt", "a")
    first = measure(project, plan)
    project.write("extra.txt", "a much longer ending")
    second = measure(project, plan)
    assert whats(change_between(first, second)) == [("tool", "pinned"), ("unrecorded", "loose")]
    with (project.root / "code/shop/prices.py").open("a", encoding="utf-8") as file:
        file.write("\nMORE = 1\n")
    change = change_between(second, measure(project, plan))
    assert (whats(change), change.breaks()) == ([("corpus", None)], False)
