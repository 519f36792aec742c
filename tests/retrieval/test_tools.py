import json

import pytest

from agentbench.basics.records import as_json
from agentbench.measures.registry import measured_run
from agentbench.measures.retrieval import analysis as retrieval
from agentbench.model import Limitation
from support import CODE, result_of

ONE = [{"id": "tax", "task": "Change the gross price", "expected_files": ["shop/prices.py"]}]


def printing(text, **more):
    return {"tool": {"search": {"run": ["printf", "%s", text], **more}}}


def test_the_navigator_is_asked_scored_and_timed(project, measure):
    arm = {
        "mcp": ["{{ python }}", "-m", "agentbench.examples.navigator", "{{ corpus }}"],
        "ready": {"call": "index_status", "expect": {"json": "ready"}},
        "search": {
            "call": "route",
            "with": {"task": "{{ task }}", "limit": "{{ limit }}"},
            "paths": "files[].path",
        },
        "incremental": {
            "append": "def added(): pass\n",
            "steps": [{"call": "refresh"}],
            "ready": {"call": "source", "with": {"symbol": "added"}, "timeout": 20},
        },
    }
    run = measure({"navigator": arm}, cases=ONE, limit=1)
    found, facts = run.observations[0], as_json(run.arm_facts["navigator"])
    assert found.details["files"] == ["shop/prices.py"]
    assert '"limit":1' in found.evidence[0].request
    assert min(found.metrics["query_ms"], facts["setup_ms"], facts["incremental_ms"]) > 0
    assert facts["incremental_file"] == "shop/prices.py"
    assert json.loads(facts["ready"])["ready"]
    assert (project.root / "code/shop/prices.py").read_text(encoding="utf-8") == CODE["shop/prices.py"]


def test_a_failed_update_keeps_the_scores_and_gives_no_time(measure):
    arms = printing("shop/prices.py")
    arms["tool"]["incremental"] = {"steps": [{"run": ["false"]}]}
    run = measure(arms, cases=ONE)
    assert run.observations[0].metrics["recall"] == 1
    facts = run.arm_facts["tool"]
    assert facts.incremental_ms is None
    assert facts.incremental_error == str(facts.incremental_why) == "false exited with status 1"
    assert "update_failed" in [item.code for item in run.header.limitations]


def test_without_paths_the_mentions_count_in_order(measure):
    text = "See {{ corpus }}/shop/cart.py:3, other/shop/prices.py, then ./shop/prices.py and shop/cart.py."
    assert measure(printing(text), cases=ONE).observations[0].details["files"] == [
        "shop/cart.py",
        "shop/prices.py",
    ]


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        ('["{{ corpus }}/shop/prices.py", "shop/prices.py:4-5"]', "@"),
        ('{"best": "file://{{ corpus }}/shop/pric%65s.py#L4"}', "best"),
        ('{"path": "shop/prices.py"}\n{"path": "./shop/prices.py"}\n', "[].path"),
    ],
)
def test_paths_are_understood_however_they_are_written(measure, text, paths):
    found = measure(printing(text, paths=paths), cases=ONE).observations[0]
    assert found.details["files"] == ["shop/prices.py"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("shop/prices.py", "not JSON"),
        ('{"hits": []}', "finds nothing"),
        ('{"files": [{"a": 1}]}', "of strings"),
    ],
)
def test_paths_that_do_not_fit_are_an_error_and_not_a_recall_of_zero(measure, text, reason):
    found = measure(printing(text, paths="files"), cases=ONE).observations[0]
    assert (found.status, found.metrics, len(found.evidence)) == ("error", {}, 1)
    assert reason in found.reason


def test_an_empty_answer_scores_zero_and_says_so(measure):
    found = measure(printing('{"files": []}', paths="files"), cases=ONE).observations[0]
    assert (found.status, found.metrics["recall"], found.flags) == ("ok", 0, ["no_candidates"])


def test_a_hang_is_a_timeout(measure):
    found = measure({"tool": {"search": {"run": ["sleep", "60"], "timeout": 0.1}}}, cases=ONE).observations[0]
    assert (found.status, found.metrics) == ("timeout", {})


def test_digest_evidence_stores_no_code_given_in_place_of_a_path(project, measure):
    project.write("code/answer.json", ["private_code()"])
    arms = {"tool": {"search": {"run": ["cat", "answer.json"], "paths": "@"}}}
    run = measure(arms, cases=ONE, evidence="digest")
    assert run.observations[0].metrics["candidates"] == 1
    assert not any(b"private_code" in path.read_bytes() for path in run.parts[0].folder.rglob("*.*"))


def test_try_shows_the_candidates_and_the_misses(project, write_plan):
    write_plan(printing("shop/cart.py"))
    shown = project("try", "find", "--case", "cart", "--arm", "tool", code=None).stdout
    assert "1  shop/cart.py  (expected)" in shown
    assert "shop/prices.py  (MISSED)" in shown


def test_a_failed_search_scores_zero_for_a_tool_and_is_left_out_for_a_baseline(project, measure):
    cases = [ONE[0] | {"id": task, "task": task} for task in ("RATE", "nothing", "nowhere", "never")]
    grep = {"search": {"run": ["grep", "-rl", "{{ task }}", "."]}}
    arms = {"scan": {"use": "full-scan"}, "base": grep, "tool": grep}
    budgets = [{"arm": "tool", "metric": "recall", "at_least": 0.9}]
    run = measure(arms, cases=cases, baselines=["scan", "base"], budgets=budgets)
    assert [found.metrics for found in run.faults] == [{}] * 6
    assert [retrieval.mean(run, arm, "recall") for arm in arms] == [1, 1, 0.25]
    assert retrieval.curve(run, "tool", "rank").at(12) == 0.25
    summary = measured_run(run)
    assert summary.comparison("scan", "tool", "recall").difference.mean == -0.75
    assert summary.comparison("base", "tool", "recall").excluded == {"error": 3}
    assert Limitation("scored_zero", {"arm": "tool", "count": 3, "total": 4}) in result_of(run).limitations
    assert "FAIL: tool recall at_least 0.9: 0.25" in project("check", code=1).stdout
