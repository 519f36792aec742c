"""What each kind of edit to a spec is said to mean."""

import json

import pytest
import yaml

from agentbench.project.load import load_one

GONE = object()


def edit(spec, path, value):
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        spec = spec[step]
    if value is GONE:
        del spec[last]
    else:
        spec[last] = value


def test_moving_parts_to_files_reordering_keys_and_reformatting_is_no_change(repository):
    spec = repository.spec
    repository.write("specs/cases/all.jsonl", "".join(json.dumps(case) + "\n" for case in spec["cases"]))
    repository.write("specs/arms/tool.yaml", spec["arms"]["tool"] | {"files": ["../../../tool.py"]})
    repository.write("specs/corpora/shop.json", {"path": "../../code"})
    moved = spec | {"cases": "cases/all.jsonl", "corpus": "corpora/shop.json", "repeats": 1}
    moved["arms"] = spec["arms"] | {"tool": "arms/tool.yaml"}
    repository.write("specs/read.yaml", "# A comment\n" + yaml.safe_dump(moved, default_flow_style=True))
    assert repository("diff", "HEAD", "--fail-on", "weakens").stdout.endswith("\nNo change.\n")


def test_an_edit_to_a_shared_part_shows_under_each_plan_that_uses_it(repository):
    cases = repository.spec["cases"]
    repository.write("specs/alone.yaml", repository.spec)
    repository.write("specs/cases/shared.yaml", cases)
    repository.save(cases="cases/shared.yaml")
    repository.write("specs/second.yaml", repository.spec)
    repository.commit()
    repository.write("specs/cases/shared.yaml", cases[:1])
    found = {plan.name: [change.code for change in plan.changes] for plan in repository.diff().plans}
    assert found == {"read": ["case_removed"], "second": ["case_removed"]}


BODY = "round(net * (1 + RATE), 2)"
TOKENS = [
    ("title", {"en": "Reading", "ko": "읽기"}, "wording", "changed"),
    ("cases.0.title", "Gross", "wording", "changed"),
    ("arms.naive.title", "Whole files", "wording", "changed"),
    ("tasks", {"read_one_function": {"title": "Read"}}, "wording", "changed"),
    ("tokenizer", "o200k_base", "measurement", "changed"),
    ("corpus.exclude", ["tests/"], "measurement", "changed"),
    ("repeats", 5, "measurement", "changed"),
    ("cases.0.id", "renamed", "measurement", "case_renamed"),
    ("cases.0.parent", None, "measurement", "changed"),
    ("cases.0.expect.contains", [BODY, "def"], "measurement", "changed"),
    ("cases.0.expect.contains", [f"return {BODY}"], "measurement", "changed"),
    ("cases.0.expect.json", "source && name", "measurement", "changed"),
    ("arms.tool.timeout", 5, "measurement", "changed"),
    ("baselines", ["naive", "skilled"], "measurement", "baseline_added"),
    ("cases.1", GONE, "weakens", "case_removed"),
    ("cases.1.expect", GONE, "weakens", "expectation_removed"),
    ("cases.0.expect.contains", ["round("], "weakens", "expectation_removed"),
    ("cases.0.expect.json", "source || name", "weakens", "expectation_removed"),
    ("cases.0.expect.files", GONE, "weakens", "expected_file_removed"),
    ("arms.skilled", GONE, "weakens", "rival_removed"),
    ("baselines", [], "weakens", "baseline_removed"),
    ("arms.naive.steps", {"read_one_function": [{"cat": "shop/cart.py"}]}, "weakens", "baseline_changed"),
    ("arms.tool.errors", GONE, "weakens", "error_pattern_removed"),
    ("repeats", 2, "weakens", "fewer_repeats"),
]


@pytest.mark.parametrize(("path", "value", "kind", "code"), TOKENS)
def test_an_edit_is_wording_exactly_when_it_leaves_results_valid(repository, path, value, kind, code):
    repository.spec["cases"][0]["expect"] |= {"json": "source", "files": ["shop/prices.py"]}
    repository.spec["arms"]["tool"]["errors"] = ["^Failed"]
    repository.spec["arms"]["naive"]["title"] = "Naive"  # or its shipped title would come and go
    repository.save(repeats=3)
    repository.commit()
    before = load_one(repository.root, "read").spec_digest
    edit(repository.spec, path, value)
    repository.save()
    assert repository.changes() == [(kind, code)]
    assert (load_one(repository.root, "read").spec_digest == before) == (kind == "wording")


OTHERS = [
    ("retrieval", "cases.1.expected_files", ["shop/cart.py"], "weakens", "expected_file_removed"),
    ("retrieval", "cases.0.expected_files", ["shop/prices.py", "shop/cart.py"], "measurement", "changed"),
    ("retrieval", "min_recall", 0.5, "weakens", "gate_loosened"),
    ("retrieval", "min_recall", 1, "measurement", "changed"),
    ("retrieval", "limit", 3, "measurement", "changed"),
    ("retrieval", "arms.full-scan.use", "filename-search", "weakens", "baseline_changed"),
    ("retrieval", "labels", "A model", "wording", "changed"),
    ("agent", "accept", ["true"], "weakens", "acceptance_test_changed"),
    ("agent", "accept", GONE, "weakens", "acceptance_test_changed"),
    ("agent", "cases.0.accept", ["true"], "weakens", "acceptance_test_changed"),
    ("agent", "repeats", GONE, "weakens", "fewer_repeats"),
    ("agent", "min_recall", 0, "weakens", "gate_loosened"),
    ("agent", "cases.0.task", "Change the rate", "measurement", "changed"),
    ("resident", "expect.exchange", GONE, "weakens", "expectation_removed"),
    ("resident", "workloads", ["same"], "weakens", "workload_removed"),
    ("resident", "select", "n > `1`", "weakens", "requests_narrowed"),
    ("resident", "timed", 2, "weakens", "fewer_timed_requests"),
    ("resident", "warmup", 5, "measurement", "changed"),
]


@pytest.mark.parametrize(("plan", "path", "value", "kind", "code"), OTHERS)
def test_the_other_measures_follow_the_same_rules(repository, other_plans, plan, path, value, kind, code):
    repository.commit()
    edit(other_plans[plan], path, value)
    repository.write(f"specs/{plan}.yaml", other_plans[plan])
    assert repository.changes() == [(kind, code)]


@pytest.mark.usefixtures("other_plans")
def test_input_files_are_compared_by_their_content(repository):
    repository.commit()
    repository.write("specs/inputs/requests.jsonl", '{"n": 1}\n{"n": 2}\n{"n": 3}\n{"n": 4}\n')
    assert repository.changes() == [("measurement", "input_changed")]
    repository.write("specs/inputs/requests.jsonl", '{"n": 1}\n')
    repository.write("specs/inputs/earlier.trec", "price Q0 shop/cart.py 1 1.0 earlier\n")
    assert repository.changes() == [("weakens", "requests_removed"), ("weakens", "baseline_input_changed")]


def test_an_expectation_taken_from_a_task_shows_on_each_of_its_cases(repository):
    repository.save(tasks={"read_one_function": {"expect": {"contains": ["def {{ symbol }}"]}}})
    repository.commit()
    repository.save(tasks={})
    [plan] = repository.diff().plans
    assert [change.message.partition(" (")[0] for change in plan.changes] == [
        'expectation removed: cases.gross.expect.contains: removed "def gross_price"',
        'expectation removed: cases.discount.expect.contains: removed "def discounted"',
    ]


def test_renaming_a_baseline_or_reordering_cases_goes_stale_without_weakening(repository):
    budget = {"arm": "tool", "metric": "ratio", "at_least": 1}
    repository.spec["arms"]["naive"]["title"] = "Naive"
    repository.save(budgets=[budget | {"baseline": "naive"}])
    repository.commit()
    repository.spec["arms"]["plain"] = repository.spec["arms"].pop("naive")
    cases = repository.spec["cases"][::-1]
    repository.save(baselines=["plain"], cases=cases, budgets=[budget | {"baseline": "plain"}])
    assert repository.changes() == [("measurement", "cases_reordered"), ("measurement", "arm_renamed")]
    assert repository.diff().plans[0].stale


@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        ({"at_most": 100}, {"at_most": 101}, "budget_loosened"),
        ({"at_most": 100}, {"at_most": 99}, "budget_tightened"),
        ({"at_least": 2}, {"at_least": 1}, "budget_loosened"),
        ({"max_increase": "5%"}, {"max_increase": "10 %"}, "budget_loosened"),
        ({"max_increase": "5%"}, {"max_increase": 4}, "budget_loosened"),
        ({"max_increase": "5%"}, {"max_increase": 0}, "budget_tightened"),
        ({"at_most": 100, "per": "case"}, {"at_most": 100}, "budget_loosened"),
        ({"at_most": 100}, {"at_most": 100, "task": "find_callers"}, "budget_loosened"),
        ({"at_most": 100, "max_increase": 1}, {"at_most": 100}, "budget_removed"),
        ({"at_most": 100}, {"at_most": 100, "max_increase": 1}, "budget_added"),
    ],
)
def test_a_budget_weakens_unless_it_is_provably_as_strict(repository, before, after, code):
    repository.save(budgets=[{"arm": "tool", "metric": "tokens", **before}])
    repository.commit()
    repository.save(budgets=[{"arm": "tool", "metric": "tokens", **after}])
    kind = "weakens" if code in ("budget_loosened", "budget_removed") else "wording"
    assert repository.changes() == [(kind, code)]
    assert not repository.diff().plans[0].stale


def test_making_a_budgeted_plan_manual_weakens_it(repository):
    repository.save(budgets=[{"arm": "tool", "metric": "tokens", "max_increase": 0}])
    repository.commit()
    repository.save(manual=True)
    assert repository.changes() == [("weakens", "no_longer_measured")]


@pytest.mark.parametrize(
    ("more", "losing", "said"),
    [
        ("", False, "the tool was not losing it: tokens"),
        ('answer["pad"] = "word " * 200', True, "the tool was losing it: tokens 2"),
        ("answer = {}", True, "the tool was losing it: tool did not pass, wrong"),
    ],
)
def test_a_removed_case_says_whether_the_tool_was_losing_it(repository, more, losing, said):
    del repository.spec["arms"]["skilled"]
    repository.save()
    repository.tool(more)
    repository.measure()
    repository.commit()
    repository.save(cases=repository.spec["cases"][:1])
    [change] = repository.diff().plans[0].changes
    assert change.losing is losing
    assert change.message.startswith(f"case removed: discount ({said}")


def test_a_removed_case_that_was_never_measured_says_so(unborn):
    unborn.commit()
    unborn.save(cases=unborn.spec["cases"][:1])
    [change] = unborn.diff().plans[0].changes
    assert change.losing is None
    assert "no stored run says" in change.message


def test_new_and_changed_commands_are_called_out_in_full(repository):
    arm = repository.spec["arms"]["tool"]
    arm["steps"]["read_one_function"][0]["run"].append("x" * 300 + "--last")
    arm |= {"build": [{"run": ["sh", "-c", "make all"]}], "pass_env": ["DEPLOY_KEY"], "home": "inherit"}
    repository.save()
    commands = {command.path: command.message for command in repository.diff().plans[0].commands}
    assert "--last (was: " in commands.pop("arms.tool.steps.read_one_function[0].run")
    assert sorted(commands.values()) == [
        "arms.tool.build[0].run: sh -c 'make all' (new)",
        'arms.tool.home: "inherit" (new)',
        "arms.tool.pass_env: DEPLOY_KEY (new)",
    ]


def test_a_case_that_fills_a_command_with_new_values_is_called_out(repository):
    repository.spec["cases"][0]["symbol"] = "--other"
    repository.save()
    [command] = repository.diff().plans[0].commands
    assert command.message.endswith("(gets new values from 1 case)")


def test_a_change_to_the_site_is_wording(repository):
    repository.write("specs/site.yaml", {"languages": ["en", "vi"]})
    assert [(c.kind, c.message) for c in repository.diff().site] == [
        ("wording", 'site.languages: added "vi"')
    ]


def test_cases_whose_lines_moved_are_one_row(repository):
    cases = repository.spec["cases"]
    repository.save(cases=[case | {"line": 4} for case in cases])
    repository.commit()
    repository.save(cases=[case | {"line": 6} for case in cases])
    [change] = repository.diff().plans[0].changes
    assert (change.message, change.after) == ("2 cases: line moved", {"gross": 6, "discount": 6})
    repository.save(cases=[case | {"line": 6, "expect": {"contains": ["def"]}} for case in cases])
    assert repository.changes().count(("weakens", "expectation_removed")) == 2
