"""What decides that a trial passed, and that it used the tool."""

import pytest

from agentbench.errors import UserError

TOKENS = (0, 100_000, 0, 500)


@pytest.mark.parametrize(
    ("ending", "used"),
    [
        ({}, 1),
        ({"error": "No symbol is named price."}, 1),
        ({"error": "Not now.", "denied": True}, 0),
        ({"error": "Claude requested permissions to use it, but you haven't granted it yet."}, 0),
        ({"error": "<tool_use_error>Error: No such tool available</tool_use_error>"}, 0),
        ({"error": "The user doesn't want to proceed with this tool use."}, 0),
    ],
)
def test_use_is_what_ran(shop, ending, used):
    for arm in ("baseline", "navi"):
        shop.streamed(arm, TOKENS, call="mcp__navi__find", **ending)
    assert shop.trials[1].metrics["tool_used"] == used
    assert shop.limitations.keys() & {"tool_not_used", "baseline_used_tool"} == {
        "baseline_used_tool" if used else "tool_not_used"
    }


def test_a_subagent_that_the_agent_chose_is_no_other_condition(shop):
    shop.streamed("baseline", TOKENS, TOKENS, call="Agent")
    shop.streamed("navi", TOKENS)
    assert not shop.differing


def test_a_question_passes_on_its_success_alone(shop):
    for case, status in zip(shop.questions(3), ("success", "failure", "unknown"), strict=True):
        shop.record("navi", "--status", status, case=case)
    assert (shop.summary.pass_rates["navi"].passed, shop.summary.pass_rates["navi"].cases) == (1, 3)


def test_a_score_decides_success_and_is_judged_anew_when_carried_over(shop):
    ids = shop.questions(2, min_score=7)
    for case, score in zip(ids, (7, 6.5), strict=True):
        shop.record("navi", "--score", score, case=case)
    assert [(t.metrics["score"], t.metrics["success"]) for t in shop.trials] == [(7, 1), (6.5, 0)]
    shop.questions(2, min_score=6)
    shop.command("--carry-over")
    assert [t.metrics["success"] for t in shop.trials] == [1, 1]
    shop.record("baseline", "--score", 2, "--status", "success", case="q0")
    assert "success_disputed" in shop.limitations


@pytest.mark.parametrize(
    ("printed", "status", "figures"),
    [("7.5", "ok", (7.5, 1)), ("3", "ok", (3, 0)), ("fine", "error", (None, None))],
)
def test_accept_can_print_the_score(shop, printed, status, figures):
    accept = ["{{ python }}", "-c", f"print('Judging'); print({printed!r})"]
    shop.plan(min_score=7, accept=accept, arms={"baseline": shop.agent(["read", shop.expected[0]])})
    shop.launch()
    (trial,) = shop.trials
    assert (trial.status, (trial.metrics.get("score"), trial.metrics.get("success"))) == (status, figures)


def test_counts_that_cannot_be_of_one_trial_are_refused(shop):
    with pytest.raises(UserError, match="100 cannot go with 110"):
        shop.record("navi", "--input-tokens", 100, "--cached-tokens", 60, "--cache-write-tokens", 50)
    assert not shop.runs


def test_a_review_is_told_of_a_tool_that_became_passive_and_of_another_threshold(shop):
    shop.questions(1, min_score=7, arms={"baseline": {}, "navi": {}})
    shop.project.git("init")
    shop.project.commit()
    shop.questions(1, min_score=2, arms={"baseline": {}, "navi": {"passive": True}})
    assert "Weakens the benchmark: 2." in shop.project("diff", "HEAD").stdout
