import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from agentbench.errors import UserError
from agentbench.project.load import load_project

FILE = "src/membership/upgrade.py"
FIXED_ONCE = ["sh", "-c", f'test "$(grep -c FIXED {FILE})" = 1 && test -z "$ARM"']


def solving(shop):
    return [*(("read", name) for name in shop.expected), ("edit", FILE)]


def logged(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


def one_trial(shop, *actions, plan=None, **keys):
    shop.plan(
        arms={"baseline": {}, "navi": shop.agent(*actions, **keys)}, **{"accept": FIXED_ONCE} | (plan or {})
    )
    [trial] = shop.launch().observations
    return trial


def test_arms_alternate_and_each_trial_has_its_own_copy_outside_the_project(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("USERS_OWN", "1")
    log = tmp_path / "log"
    arms = {a: shop.agent(("log", str(log)), *solving(shop), env={"ARM": a}) for a in ("baseline", "navi")}
    shop.plan(["a", "b"], arms=arms, repeats=2, accept=FIXED_ONCE)
    shop.launch()
    seen = logged(log)
    assert " ".join(row["task"][-1] + row["env"]["ARM"][0] for row in seen) == "ab an bn bb an ab bb bn"
    assert len({row["cwd"] for row in seen}) == 8
    assert not any(Path(r["cwd"]).exists() or Path(r["cwd"]).is_relative_to(shop.project.root) for r in seen)
    assert not any("USERS_OWN" in row["env"] for row in seen)
    assert {(t.status, t.metrics["success"], t.metrics["exploration_tokens"]) for t in shop.trials} == {
        ("ok", 1, 330)
    }
    assert (shop.project.root / "code" / FILE).read_bytes() == b"PRICE = 100\n"
    assert "order_not_alternated" not in shop.limitations
    assert b"PRIVATE CODE" not in shop.stored_bytes()


def test_recall_counts_reads_mapped_tool_calls_and_edits(shop):
    actions = [
        ("source", shop.expected[1]),
        ("read", "shop/cart.py"),
        ("edit", FILE),
        ("read", "shop/prices.py"),
    ]
    trial = one_trial(shop, *actions, reads={"mcp__navi__source": "file"}, uses=["mcp__navi__*"])
    names = ("recall", "irrelevant_reads", "irrelevant_read_ratio", "files_read_before_edit")
    assert [trial.metrics[name] for name in names] == [2 / 3, 2, 2 / 3, 2]
    assert (trial.details["missed_files"], trial.flags) == (["tests/test_upgrade.py"], [])


def test_only_accept_decides_success(shop):
    assert one_trial(shop, ("read", FILE)).metrics["success"] == 0
    assert "success" not in one_trial(shop, *solving(shop), plan={"accept": None}).metrics
    own = [
        {"id": "a", "task": "t", "word": "PRICE", "accept": ["grep", "{{ word }}", "{{ corpus }}/" + FILE]}
    ]
    assert one_trial(shop, ("read", FILE), plan={"cases": own}).metrics["success"] == 1


@pytest.mark.parametrize(
    ("actions", "keys", "reason"),
    [
        ([("edit", FILE), ("exit", 3)], {}, "the agent exited with status 3"),
        ([], {}, "no transcript: the agent wrote nothing that matches"),
        ([], {"run": ["no-such-agent"]}, "cannot start no-such-agent"),
        ([], {"setup": [{"run": ["false"]}]}, "`setup` failed"),
        ([("edit", FILE)], {"plan": {"accept": ["no-such-test"]}}, "`accept`: cannot start no-such-test"),
    ],
)
def test_a_fault_of_the_harness_is_an_error_and_no_failed_task(shop, actions, keys, reason):
    trial = one_trial(shop, *actions, **keys)
    assert (trial.status, trial.metrics.get("success")) == ("error", None)
    assert reason in trial.reason
    assert b"PRIVATE CODE" not in shop.stored_bytes()


def test_an_exit_status_that_the_arm_allows_is_no_error(shop):
    assert one_trial(shop, ("edit", FILE), ("exit", 1), exit_codes=[0, 1]).metrics["success"] == 1


def test_an_agent_that_hangs_is_ended_and_has_failed_with_what_it_spent(shop):
    trial = one_trial(shop, ("edit", FILE), ("hang_if", FILE), timeout=3)
    assert (trial.status, trial.metrics["success"], trial.metrics["input_tokens"]) == ("timeout", 0, 100)


def test_a_time_out_that_the_provider_caused_is_an_error(shop):
    hang = [
        "sh",
        "-c",
        'cat "$0"; echo \'{"type": "error"}\'; sleep 600',
        str(shop.samples / "codex/mcp/stream.jsonl"),
    ]
    shop.plan(arms={"baseline": {"run": hang, "timeout": 2}})
    [trial] = shop.launch().observations
    assert (trial.status, trial.metrics.get("success")) == ("error", None)


def test_an_edit_that_the_transcript_lacks_is_found_on_disk(shop):
    trial = one_trial(shop, ("read", shop.expected[1]), ("edit_unseen", FILE))
    assert (trial.details["files_edited"], trial.flags) == ([FILE], ["transcript_gaps"])


def test_subagents_files_that_the_glob_matches_are_part_of_the_one_session(shop):
    copy = ["cp", "-r", str(shop.samples / "claude-code/subagent"), "{{ home }}/out"]
    trial = one_trial(shop, run=copy, transcript="~/out/disk**/**/*.jsonl")
    assert trial.status == "ok"
    trial = one_trial(shop, run=copy, transcript="~/out/**/*.jsonl")
    assert "matches 3 sessions, not one: disk.jsonl, hooks.jsonl, stream.jsonl" in trial.reason


def test_without_a_glob_standard_output_is_the_transcript(shop):
    shop.plan(
        arms={
            "baseline": {"run": ["true"]},
            "navi": {"run": ["cat", str(shop.samples / "codex/mcp/stream.jsonl")]},
        }
    )
    silent, streamed = shop.launch().observations
    assert (silent.status, silent.flags, streamed.metrics["input_tokens"]) == (
        "ok",
        ["transcript_gaps"],
        21845,
    )


def test_an_inherited_homes_earlier_sessions_are_not_the_trials(shop, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home [1]"))
    shop.plan(arms={"baseline": {}, "navi": shop.agent(("read", FILE), home="inherit")}, repeats=2)
    assert [(t.status, t.metrics["input_tokens"]) for t in shop.launch().observations] == [("ok", 100)] * 2


def test_indexing_is_timed_apart_from_the_agent(shop):
    steps = {"setup": [{"run": ["cp", FILE, "index"]}], "incremental": [{"run": ["rm", "index"]}]}
    trial = one_trial(shop, ("edit", FILE), **steps)
    assert {"index_ms", "incremental_index_ms"} <= trial.metrics.keys()
    trial = one_trial(shop, ("edit", FILE), incremental=steps["incremental"])
    assert (trial.metrics["success"], trial.flags) == (1, ["update_failed"])


@pytest.mark.parametrize("kind", ["path", "git"])
def test_a_case_starts_from_its_own_revision(shop, kind):
    old = shop.project.commit()
    shop.project.write(f"code/{FILE}", "PRICE = 1\n")
    new = shop.project.commit()
    corpus, file = (
        ({"path": "../code"}, FILE) if kind == "path" else ({"git": "..", "rev": new}, f"code/{FILE}")
    )
    cases = [{"id": "old", "task": "t", "rev": old}, {"id": "new", "task": "t"}]
    arms = {"baseline": {"run": ["test", "!", "-e", "specs"]}}
    shop.plan(corpus=corpus, cases=cases, arms=arms, accept=["grep", "100", file])
    found = [
        (t.status, t.metrics["success"], t.conditions["code_version"]) for t in shop.launch().observations
    ]
    assert found == [("ok", 1, old), ("ok", 0, new)]


def test_a_bad_revision_or_a_scratch_folder_in_the_project_costs_no_trial(shop, tmp_path, monkeypatch):
    shop.project.commit()
    arms = {"baseline": shop.agent(("log", str(tmp_path / "log")))}
    shop.plan(cases=[{"id": "a", "task": "t"}, {"id": "b", "task": "t", "rev": "v9"}], arms=arms)
    with pytest.raises(UserError, match=r"case 'b'.*no such revision"):
        shop.launch()
    monkeypatch.setattr(tempfile, "tempdir", str(shop.project.root))
    with pytest.raises(UserError, match="set TMPDIR"):
        shop.launch()
    assert not logged(tmp_path / "log")


def test_launched_and_recorded_arms_meet_in_one_run_in_either_order(shop):
    shop.plan(arms={"baseline": {}, "navi": shop.agent(*solving(shop))}, accept=FIXED_ONCE)
    shop.typed("baseline", 1)
    assert shop.launch().complete
    assert not shop.launch().complete  # launching again starts a new run
    shop.typed("baseline", 1)
    assert [run.complete for run in shop.runs] == [True, True]
    assert "code_version" not in shop.differing


def test_run_leaves_a_plan_with_nothing_to_launch_as_it_is(shop):
    shop.typed("baseline", 1)
    assert shop.launch() is None
    assert len(shop.trials) == 1


def test_no_agent_is_launched_unless_its_plan_is_named_and_a_killed_run_resumes(shop, tmp_path):
    log, hang = tmp_path / "log", tmp_path / "hang"
    hang.touch()
    arms = {"baseline": shop.agent(("log", str(log)), ("edit", FILE))}
    arms["navi"] = shop.agent(("log", str(log)), ("hang_if", str(hang)), ("edit", FILE))
    shop.plan(arms=arms, accept=FIXED_ONCE)
    assert "not measured unless it is named" in shop.project("run").stderr
    assert not log.exists()
    child = subprocess.Popen([sys.executable, "-m", "agentbench", "run", "shop"], stderr=subprocess.DEVNULL)
    while len(logged(log)) < 2 and child.poll() is None:
        time.sleep(0.05)
    child.terminate()
    assert child.wait() == 143
    hang.unlink()
    assert shop.launch(resume=True).complete
    assert len(logged(log)) == 3


def test_mistakes_in_a_plan_are_named_with_their_places(shop):
    cases = [{"id": "a", "task": "t", "expected_files": ["../x"]}, {"id": "b", "task": "t"}]
    arms = {"baseline": {"setup": [{"run": ["x"]}]}, "navi": {"run": ["x"]}}
    shop.plan(corpus=None, cases=cases, arms=arms, accept=["{{ pyton }}"])
    with pytest.raises(UserError) as raised:
        load_project(shop.project.root)
    assert sorted(problem.message for problem in raised.value.problems) == [
        "'../x' lies outside the corpus",
        "`run` needs the plan's `corpus`",
        "`setup` needs `run`",
        "unknown placeholder 'pyton'; did you mean 'python'?",
    ]
    assert all(str(problem).startswith("specs/shop.yaml:") for problem in raised.value.problems)
