"""What the model takes from a client's own tools: its search, and its way to find deferred definitions."""

import pytest

from scripted import scripted_plan
from support import measured, tokens_plan

# A token that is kept costs 1, a round trip 1,000, and nothing else costs anything more.
PRICES = {"cache_read": 1e-6, "cache_write": 1, "output": 0}
ASSUMED = {"token_factor": 1, "turns": 1, "context": 10**9, "lookups": 1, "prices": PRICES}
FIND = {"grep": "{{ symbol }}", "definition": True}
READ = {"read_definition": "{{ symbol }}"}


def parts(project, **client):
    """Returns each arm's parts with a client that adds nothing unless told to."""
    project.write("specs/site.yaml", {"session": ASSUMED | {"clients": {"own": {"version": "1"} | client}}})
    found = (entry for entry in project.compare("plan")["sessions"] if entry["client"] == "own")
    return {entry["arm"]: {k: round(v) for k, v in entry["parts"].items()} for entry in found}


def measure(project, **arms):
    """Returns each arm's evidence for one case."""
    plan, arms = tokens_plan(baselines=["cat"]), {"cat": [{"cat": "{{ file }}"}]} | arms
    plan["arms"] = {name: {"steps": {"read_one_function": steps}} for name, steps in arms.items()}
    run = measured(project, plan | {"cases": plan["cases"][:1]})
    return {found.arm: found.evidence for found in run.observations}


def test_a_search_that_shows_the_definition_spares_the_read_and_its_trip(project):
    steps = measure(project, skilled=[FIND, READ], whole=[FIND, {"cat": "{{ file }}"}])
    (found, read), (_, whole) = steps["skilled"], steps["whole"]
    assert found.text.lines == 1
    enough = read.text.lines - 1

    shown = parts(project, search={"around": [enough], "per_line_around": 7})
    assert (shown["skilled"]["round_trips"], shown["skilled"]["answers"]) == (
        1000,
        found.tokens + 14 * enough,
    )
    assert shown["skilled"]["requests"] == found.request_tokens
    assert shown["whole"]["answers"] == found.tokens + 14 * enough + whole.tokens  # it starts elsewhere

    short = parts(project, search={"around": [enough - 1], "per_line_around": 7})["skilled"]
    assert (short["round_trips"], short["answers"]) == (2000, found.tokens + 14 * (enough - 1) + read.tokens)


def test_a_search_adds_lines_only_to_few_matches_and_never_costs_less_than_nothing(project):
    found, read = measure(project, many=[{"grep": "{{ symbol }}"}, READ])["many"]
    assert (matches := found.text.lines) > 1
    plain = found.tokens + read.tokens

    def answers(**search):
        return parts(project, search=search)["many"]["answers"]

    assert answers(around=[50] * (matches - 1), per_line_around=7) == plain
    assert answers(around=[50] * (matches - 1) + [1], per_line_around=7) == plain + 14 * matches
    assert (answers(per_line=-2), answers(per_line=-999)) == (plain - 2 * matches, read.tokens)


def test_a_grep_with_context_goes_to_the_shell(project):
    steps = measure(project, wide=[FIND | {"context": 9}], narrow=[FIND, READ])
    found = parts(project, shell={"per_answer": 100}, search={"per_answer": 5000}, read={})
    added = {arm: found[arm]["answers"] - sum(step.tokens for step in steps[arm]) for arm in found}
    assert added == {"wide": 100, "narrow": 5000}


def test_a_search_for_definitions_may_bring_in_tools_that_are_not_called(project):
    tools = measured(project, scripted_plan(project, ["say"])).arm_facts["tool"].definitions
    others = [tool.tokens for name, tool in tools.items() if name != "ask"]

    def definitions(most):
        return parts(project, definitions={"upfront": "server", "search_finds": most})["tool"]["definitions"]

    called = definitions(0)
    assert definitions(1) == called
    assert definitions(2) - called == pytest.approx(sum(others) / len(others), abs=1)
    assert definitions(99) - called == sum(others) > 0
