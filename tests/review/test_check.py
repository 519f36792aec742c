"""`check` on real runs."""

import json
import shutil

import pytest

from agentbench.errors import UserError
from agentbench.harness.tokenizer import Tokenizer
from agentbench.runner.run import Shard

NO_GROWTH = {"arm": "tool", "metric": "tokens", "max_increase": "5%"}


def findings(check, level):
    return [f for plan in check.plans for f in plan.findings if f.level == level and f.code != "no_budgets"]


def failures(check):
    return [finding.code for finding in (*findings(check, "fail"), *check.claims)]


def test_it_says_what_failed_by_how_much_and_which_cases_and_fields_grew(repository):
    repository.save(budgets=[NO_GROWTH, {"arm": "tool", "metric": "pass_rate", "at_least": 1}])
    repository.costly_tool()
    repository.measure()
    before, after = (
        sum(o.metrics["tokens"] for o in run.observations if o.arm == "tool") / 2
        for run in repository.stored("read").runs
    )
    text = repository("check", code=1).stdout
    assert f"FAIL: tool tokens max_increase 5%: {before:g} -> {after:g} " in text
    assert f"{after - before * 1.05:.4g} past the limit" in text
    assert "    case gross: " in text
    assert "    JSON field notes[].hint: new, " in text
    assert "JSON field source" not in text
    assert "ok: tool pass_rate at_least 1" in text
    data = json.loads(repository("check", "--json", code=1).stdout)
    [failed] = [finding for finding in data["plans"][0]["findings"] if finding["level"] == "fail"]
    assert (data["passed"], failed["data"]["summary"]["after"]) == (False, after)


def test_having_nothing_to_compare_with_is_said_aloud(repository):
    repository.save(budgets=[NO_GROWTH])
    text = repository("check").stdout
    assert "NOT CHECKED, nothing to compare with (there is no earlier run)" in text
    assert text.endswith("Passed. Budgets with nothing to compare with: 1.\n")
    assert "nothing was measured since HEAD" in findings(repository.check(against="HEAD"), "note")[0].message


def test_a_run_by_other_steps_is_passed_over_for_a_comparable_one(repository):
    first = repository.stored("read").current
    repository.save(budgets=[NO_GROWTH])
    step = repository.spec["arms"]["tool"]["steps"]["read_one_function"][0]
    step["run"].insert(1, "-B")
    repository.save()
    repository.measure()
    assert "comparable; what differs: steps" in findings(repository.check(), "note")[0].message
    step["run"].remove("-B")
    repository.save()
    repository.measure()
    assert f"compared with run {first.id}" in findings(repository.check(), "pass")[-1].message


def test_against_a_revision_it_catches_what_crept_in_over_several_runs(repository):
    repository.save(budgets=[NO_GROWTH])
    repository.costly_tool()
    repository.measure()
    repository.measure()
    assert repository.check().passed
    repository.git("mv", "specs/read.yaml", "specs/tokens.yaml")
    (repository.root / "results/read").rename(repository.root / "results/tokens")
    assert failures(repository.check(against="HEAD")) == ["budget"]
    assert "no earlier run at HEAD~1" in findings(repository.check(against="HEAD~1"), "note")[0].message


def test_a_case_that_was_ok_and_no_longer_is_fails(repository):
    repository.save(budgets=[NO_GROWTH])
    repository.tool('answer = {} if symbol == "discounted" else answer')
    repository.measure()
    [failed] = findings(repository.check(), "fail")
    assert failed.details[0].startswith("case discount is now wrong: ")


def test_results_are_stale_after_a_change_to_what_was_measured_but_not_to_wording(repository):
    repository.save(title="Other", budgets=[{"arm": "tool", "metric": "calls", "at_most": 1}])
    assert repository.check().passed
    for change, cause in [
        (lambda: repository.tool("# a comment"), "the files of tool changed"),
        (lambda: repository.write("code/new.py", "x = 1\n"), "the corpus changed"),
        (lambda: repository.save(repeats=2), "its spec changed"),
    ]:
        change()
        assert cause in findings(repository.check(), "fail")[0].message


def test_a_manual_plan_is_not_failed_for_a_newer_tool(repository):
    repository.save(manual=True)
    repository.costly_tool()
    check = repository.check()
    assert (check.passed, [note.code for note in findings(check, "note")]) == (
        True,
        ["stale", "grade", "grade"],
    )


def test_a_plan_without_a_run_or_with_a_damaged_one_fails(repository):
    next((repository.root / "results/read").glob("*/observations.jsonl")).write_bytes(b"")
    assert failures(repository.check()) == ["no_run", "damaged"]


def test_a_missing_shard_is_incomplete_until_its_folder_is_copied_in(repository, tmp_path):
    second = repository.measure(shard=Shard(2, 2), run_id="ci").parts[0].folder
    elsewhere = shutil.move(second, tmp_path)
    repository.measure(shard=Shard(1, 2), run_id="ci")
    [failed] = findings(repository.check(), "fail")
    assert (failed.code, failed.details) == ("incomplete", ["missing shards: 2/2", "cases: discount"])
    shutil.move(elsewhere, second)
    assert repository.check().passed


def test_estimated_tokens_fail(repository, monkeypatch):

    monkeypatch.setattr("agentbench.runner.prepare.load_tokenizer", lambda _: Tokenizer(None))
    repository.measure()
    assert failures(repository.check()) == ["estimated_tokens"]


def test_some_errors_are_a_result_and_nothing_but_errors_is_a_failure(repository):
    repository.tool('assert symbol == "discounted"')
    repository.measure()
    assert [note.code for note in findings(repository.check(), "note")] == ["errors", "grade", "grade"]
    repository.tool("sys.exit(3)")
    repository.measure()
    assert failures(repository.check()) == ["errors"]


def test_a_claim_that_is_out_of_date_fails(repository):
    repository.write("README.md", "<!-- agentbench:read -->\n1000 times fewer\n<!-- /agentbench -->\n")
    repository.write("specs/site.yaml", {"claims": ["../README.md"]})
    assert failures(repository.check()) == ["claim"]


def test_retrieval_and_resident_plans_are_held_to_their_budgets(repository, other_plans):
    budgets = {
        "retrieval": [
            {"arm": "bm25", "metric": "recall", "at_least": 0.5},
            {"arm": "earlier", "metric": "recall", "max_decrease": 0},
        ],
        "resident": [{"arm": "helper", "metric": "peak_rss_bytes", "max_increase": "50%", "per": "case"}],
    }
    for name in budgets:
        repository.write(f"specs/{name}.yaml", other_plans[name] | {"budgets": budgets[name]})
        repository.measure(name)
    assert failures(repository.check()) == []
    repository.write("specs/inputs/earlier.trec", "price Q0 shop/cart.py 1 1.0 earlier\n")
    assert "earlier.trec changed" in findings(repository.check(), "fail")[0].message
    helper = repository.top / "helper.py"
    helper.write_bytes(b"kept = b'x' * 60_000_000\n" + helper.read_bytes())
    for name in budgets:
        repository.measure(name)
    memory, recall = findings(repository.check(), "fail")
    assert "2 of 2 cases past the limit" in memory.message
    assert recall.details[0] == "case price is now low recall"


def test_recorded_agent_trials_are_held_to_their_budgets(repository, other_plans):
    plan = other_plans["agent"] | {"repeats": 1, "cases": other_plans["agent"]["cases"][:1]}
    del plan["accept"]
    repository.write(
        "specs/agent.yaml", plan | {"budgets": [{"arm": "helped", "metric": "ratio", "at_least": 5}]}
    )
    for arm, tokens, expected in (("plain", 4000, ["incomplete", "no_value"]), ("helped", 1000, ["budget"])):
        typed = ("--read", "shop/prices.py", "--exploration-tokens", tokens, "--status", "success")
        repository("record", "agent", "--case", "price", "--arm", arm, *typed)
        assert failures(repository.check("agent")) == expected
    assert ": 4, 1 past the limit" in findings(repository.check("agent"), "fail")[0].message


def test_both_tools_are_measured_on_todays_corpus_and_cases_and_nothing_is_stored(repository):
    repository.save(budgets=[NO_GROWTH | {"max_increase": 0}])
    longer = "def gross_price(net):\n    # " + "word " * 50 + "\n    return round(net * (1 + RATE), 2)\n"
    repository.write("code/shop/taxes.py", longer)
    repository.spec["cases"][0] |= {"id": "new", "file": "shop/taxes.py"}
    repository.save()
    status = repository.git("status", "--porcelain")
    [budget] = findings(repository.check(against="HEAD", measure=True), "pass")
    assert budget.data["counted"] == 2
    assert budget.data["summary"]["before"] == budget.data["summary"]["after"] > 40
    assert repository.git("status", "--porcelain") == status
    assert len(repository.git("worktree", "list").splitlines()) == 1


def test_the_earlier_tool_is_built_and_started_as_it_was_then(repository):
    arm = repository.spec["arms"]["tool"]
    arm["build"] = [{"run": ["cp", "../tool.py", "../built.py"]}]
    command = arm["steps"]["read_one_function"][0]["run"]
    command[2] = "{{ project }}/../built.py"
    repository.save(budgets=[NO_GROWTH])
    repository.commit()
    repository.costly_tool()
    (repository.top / "tool.py").rename(repository.top / "moved.py")
    arm |= {"build": [{"run": ["cp", "../moved.py", "../built.py"]}], "files": ["../../moved.py"]}
    repository.save()
    assert failures(repository.check(against="HEAD", measure=True)) == ["budget"]


def test_a_tool_that_is_older_than_its_benchmark_is_still_compared(unborn):
    unborn.git("add", "../tool.py")
    unborn.git("commit", "-m", "The tool alone")
    unborn.costly_tool()
    unborn.save(budgets=[NO_GROWTH])
    assert failures(unborn.check(against="HEAD", measure=True)) == ["budget"]


def test_without_an_earlier_tool_there_is_nothing_to_compare_with(unborn):
    unborn.save(budgets=[NO_GROWTH])
    assert "no earlier commit" in findings(unborn.check(against="HEAD", measure=True), "note")[0].message
    unborn.git("commit", "--allow-empty", "-m", "Start")
    check = unborn.check(against="HEAD", measure=True)
    assert check.passed
    assert "at HEAD, tool passed no case" in findings(check, "note")[0].message


def test_it_says_when_both_sides_ran_the_same_installed_program(repository):
    repository.spec["arms"]["tool"]["steps"]["read_one_function"] = [{"run": ["cat", "{{ file }}"]}]
    repository.save()
    notes = findings(repository.check(against="HEAD", measure=True), "note")
    assert "same_program" in [note.code for note in notes]


def test_the_other_measures_can_be_measured_on_both_sides(repository, other_plans):
    budgets = {
        "retrieval": {"arm": "earlier", "metric": "recall", "max_decrease": 0},
        "resident": {"arm": "helper", "metric": "requests_validated", "max_decrease": 0},
    }
    repository.commit()
    repository.write("specs/inputs/requests.jsonl", '{"n": 7}\n{"n": 8}\n')
    for name, budget in budgets.items():
        repository.write(f"specs/{name}.yaml", other_plans[name] | {"budgets": [budget]})
    check = repository.check(against="HEAD", measure=True)
    assert [finding.data["counted"] for finding in findings(check, "pass")] == [2, 2]
    assert [note.code for note in check.plans[0].findings] == ["no_run"]  # the agent plan is not launched


def test_a_bad_call_is_refused(repository):
    assert "--measure needs --against" in repository("check", "--measure", code=2).stderr
    with pytest.raises(UserError, match="no revision 'nowhere'"):
        repository.check(against="nowhere")
    with pytest.raises(UserError, match="did you mean 'read'"):
        repository.check("raed")
