"""The modelled cost of a session, against figures worked out by hand from what a run stores."""

import pytest

from scripted import scripted_plan
from support import measured, tokens_plan
from wording import shown

SHIPPED = ["claude-code", "codex", "gemini-cli", "opencode"]
PRICES = {"cache_read": 0.2, "cache_write": 2, "output": 4}
ASSUMED = {"token_factor": 1, "turns": 10, "context": 1000, "lookups": 3, "prices": PRICES}
# What these make of one token that is kept, written or sent up front, and of one round trip.
KEPT, WRITTEN, UPFRONT, TRIP = 3, 7, 3.8, 200


def session(project, **client):
    """Returns the tool's entry for a client of the project's own, which adds nothing unless told to."""
    project.write("specs/site.yaml", {"session": ASSUMED | {"clients": {"own": {"version": "1"} | client}}})
    found = project.compare("plan")["sessions"]
    assert [entry["client"] for entry in found] == [*SHIPPED, "own"]
    return found[-1]


def lookup(metrics, trips=1):
    return KEPT * metrics["tokens"] + WRITTEN * metrics["request_tokens"] + TRIP * trips


def test_the_parts_follow_the_formula_and_changing_the_assumptions_needs_no_run(project):
    run = measured(project, scripted_plan(project, ["say"]))
    (cat, tool), facts = (found.metrics for found in run.observations), run.arm_facts["tool"]
    before = project.compare("plan")["sessions"][0]
    assert before["assumed"] == {
        "token_factor": 1.2,
        "bill": pytest.approx(1.65 * 80 * 120000 * 0.1),
        "client": None,
        "turns": 80,
        "context": 120000,
        "lookups": 10,
        "prices": {"cache_read": 0.1, "cache_write": 1.25, "output": 5},
    }
    assert (before["baseline_parts"]["round_trips"], before["approximate"]) == (120000, False)

    found = session(project)
    upfront = sum(tool.tokens for tool in facts.definitions.values()) + facts.instruction_tokens
    assert found["parts"] == pytest.approx(
        {
            "definitions": UPFRONT * upfront,
            "round_trips": 3 * TRIP,
            "answers": 3 * KEPT * tool["tokens"],
            "requests": 3 * WRITTEN * tool["request_tokens"],
        }
    )
    theirs, ours = 3 * lookup(cat), 3 * lookup(tool) + UPFRONT * upfront
    assert (found["baseline_cost"], found["arm_cost"]) == pytest.approx((theirs, ours))
    assert found["ratio"] == pytest.approx(theirs / ours)
    saved = lookup(cat) - lookup(tool)
    assert (found["break_even"] - 1) * saved < UPFRONT * upfront <= found["break_even"] * saved
    assert [row["context"] for row in found["by_context"]] == [1000, 20000, 60000, 120000, 200000]

    deferring = session(project, definitions={"upfront": "names", "search_request": 10})
    names = sum(tool.name_tokens for tool in facts.definitions.values()) + facts.instruction_tokens
    search = TRIP + 10 * WRITTEN + KEPT * facts.definitions["ask"].tokens  # `first` is never called
    assert deferring["parts"]["definitions"] == pytest.approx(UPFRONT * names + search)


def test_a_plans_keys_win_over_the_sites_and_leave_its_run_current(project):
    measured(project, plan := tokens_plan())
    project.write("specs/site.yaml", {"session": ASSUMED})
    project.write("specs/plan.yaml", plan | {"session": {"lookups": 7, "prices": {"output": 9}}})
    merged = ASSUMED | {"lookups": 7, "prices": PRICES | {"output": 9}}
    assert project.compare("plan")["sessions"][0]["assumed"].items() >= merged.items()
    assert "unchanged since run" in project("build").stderr
    page = (project.root / "site/pages/en/plan.md").read_text()
    assert shown(page, "lookups.assumed", turns=10, context=1000, count=7)
    project("verify")


def test_a_client_gets_the_form_that_it_forwards_and_a_cut_answer_costs_a_trip(project):
    run = measured(project, scripted_plan(project, ["both"]))
    (step,) = run.observations[1].evidence
    assert session(project)["parts"]["answers"] == pytest.approx(3 * KEPT * step.text.tokens)
    found = session(project, forwards="structured")
    assert found["parts"]["answers"] == pytest.approx(3 * KEPT * step.structured.tokens)

    assert session(project, mcp={"limit": {"characters": 31}})["parts"]["round_trips"] == 3 * TRIP
    cut = session(project, mcp={"limit": {"characters": 10}, "keeps": {"characters": 5}})["parts"]
    assert cut["round_trips"] == 6 * TRIP
    assert cut["answers"] == pytest.approx(3 * KEPT * step.text.tokens * 15 / 31)


def test_a_failed_case_adds_the_baselines_lookup(project):
    run = measured(project, scripted_plan(project, ["say", {"text": "no"}, "crash"]))
    cat, right, _, wrong, *_ = (found.metrics for found in run.observations)
    found = session(project)
    failed = run.observations[-1].details["failed_call"]
    crashed = lookup(failed)
    spent = lookup(right) + lookup(wrong) + crashed + 2 * lookup(cat)
    assert found["arm_cost"] - found["parts"]["definitions"] == pytest.approx(spent)


def test_independent_reads_share_a_trip_and_grep_may_be_granted_as_few_as_the_tool(project):
    plan, cat = tokens_plan(baselines=["wide"]), {"cat": "{{ file }}"}
    needing = [cat | {"capture": {"name": {"regex": r"def (\w+)"}}}, cat]
    steps = {"wide": [{"grep_then_cat": "gross_price"}, cat], "one": [cat, cat], "two": needing}
    plan["arms"] = {name: {"steps": {"read_one_function": some}} for name, some in steps.items()}
    measured(project, plan)
    project.write("specs/site.yaml", {"session": ASSUMED})
    one, two = (entry for entry in project.compare("plan")["sessions"] if entry["client"] == "codex")
    trips = [one["baseline_parts"]["round_trips"], one["parts"]["round_trips"], two["parts"]["round_trips"]]
    assert trips == [6 * TRIP, 3 * TRIP, 6 * TRIP]
    granted = (one["baseline_cost"] - 3 * TRIP) / one["arm_cost"]
    assert (one["ratio_with_equal_trips"], two["ratio_with_equal_trips"]) == pytest.approx(
        (granted, two["ratio"])
    )


def test_smaller_definitions_pay_off_at_once_even_with_longer_answers(project):
    plan = scripted_plan(project, ["say"])
    old = plan["arms"]["tool"]
    wordy = {"ask": [{"run": ["echo", "right", "and then some"]}]}
    measured(project, plan | {"baselines": ["old"], "arms": {"old": old, "tool": {"steps": wordy}}})
    found = session(project, shell={"per_answer": 20})
    ahead = found["baseline_parts"]["definitions"]
    behind = (found["arm_cost"] - found["baseline_cost"] + ahead) / 3
    assert behind > 0
    assert (found["break_even"], found["cheaper_until"]) == (0, ahead // behind)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("turns: 0", "site.yaml:2:"),
        ("context: 120k", "120k"),
        ("lookup: 3", "lookups"),
        ("prices: {output: .nan}", "site.yaml:2:"),
        ("clients: {codex: {version: '1'}}", "a name that no shipped client has"),
        ("clients: {mine: clients/mine.yaml}", "cannot read specs/clients/mine.yaml"),
        ("clients: {mine: {version: '1', mcp: {limit: {words: 3}}}}", "words"),
    ],
)
def test_a_bad_assumption_is_refused_with_its_place(project, written, message):
    project.write("specs/plan.yaml", tokens_plan())
    project.write("specs/site.yaml", f"session:\n  {written}\n")
    assert message in project("validate", code=2).stderr


def test_a_client_may_be_a_file_and_a_broken_spec_leaves_the_stored_assumptions(project):
    project.write("specs/clients/mine.yaml", "title: My agent\nversion: 1.10\n")
    measured(project, tokens_plan(session={"turns": 5, "clients": {"mine": "clients/mine.yaml"}}))
    project.write("specs/plan.yaml", "measure: [")
    assert "are as stored" in project("compare", "plan").stderr
    found = project.compare("plan")["sessions"][-1]
    assert (found["client"], found["client_version"], found["assumed"]["turns"]) == ("mine", "1.10", 5)
