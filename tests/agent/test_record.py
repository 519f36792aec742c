import json
import subprocess
import sys

import click
import pytest

from agentbench.errors import UserError
from agentbench.store.reader import read_evidence
from support import session_file


def test_the_worked_example_gives_its_two_reductions(shop):
    reads = [word for name in shop.expected for word in ("--read", name)]
    for arm, tokens, duration in (("baseline", 10_800, 130_000), ("navi", 3_200, 72_000)):
        figures = ["--exploration-tokens", tokens, "--duration-ms", duration, "--status", "success"]
        shop.project("record", "shop", "--case", "upgrade", "--arm", arm, *reads, *figures)
    report = shop.project.compare("shop")
    found = {c["metric"]: c for c in report["comparisons"]}
    assert round(found["exploration_tokens"]["reduction"], 3) == 0.704
    assert round(found["duration_ms"]["reduction"], 3) == 0.446
    assert found["exploration_tokens"]["sources"] == ["typed"]
    assert {"few_cases", "typed_values", "labels_unknown"} <= {item["code"] for item in report["limitations"]}
    assert report["attempts"]["navi"]["successes"] == 1


@pytest.mark.parametrize(
    ("status", "files", "reason"),
    [("success", 2, "low_recall"), ("unknown", 3, "unknown"), ("failure", 3, "failed")],
)
def test_a_pair_of_low_quality_gives_no_reduction(shop, status, files, reason):
    shop.typed("baseline", 10_800)
    said = shop.typed("navi", 3_200, status=status, read=shop.expected[:files])
    found = shop.summary.main_comparisons["navi"].to_json()
    assert (found["reduction"], found["ratio"], found["excluded"]) == (None, None, {reason: 1})
    assert found["excluded_for_low_quality"] == 1
    assert "counts towards no saving" in said
    assert shop.trials[1].details.get("missed_files", []) == shop.expected[files:]


def test_what_nobody_supplied_stays_unknown(shop):
    shop.record("navi")
    shop.record("navi", "--transcript", shop.samples / "claude-code/mcp/stream.jsonl")  # it says "success"
    assert shop.trials[0].metrics == {}
    assert not {"success", "exploration_tokens"} & shop.trials[1].metrics.keys()


@pytest.mark.parametrize(
    "name",
    [
        *(f"{sample}/disk.jsonl" for sample in ("claude-code/subagent", "codex/codemode", "gemini-cli/mcp")),
        "opencode/mcp/export.json",
        "mini-swe-agent/short/run.traj.json",
    ],
)
def test_a_transcript_gives_its_scripts_figures(shop, name):
    script = json.loads((shop.samples / name).with_name("expected.json").read_bytes())
    shop.record("navi", "--transcript", shop.samples / name, "--root", "/srv/shop")
    before, metrics = script["tokens_before_first_edit"], shop.trials[0].metrics
    found = set(script["required_files"]) & {*script["files_read"], *script["files_edited"]}
    assert metrics["exploration_tokens"] == before["input_total"] + before["output"]
    assert metrics["input_tokens"] == script["tokens_total"]["input_total"]
    assert metrics["irrelevant_reads"] == len(script["irrelevant_reads"])
    assert metrics["files_read_before_edit"] == len(script["files_read_before_first_edit"])
    assert metrics["recall"] == len(found) / 3
    assert ("tool_not_used" in shop.limitations) == (not script["mcp_calls"])


def test_a_flag_wins_is_labelled_and_is_not_paired_with_a_providers_count(shop):
    transcript = ["--transcript", shop.samples / "claude-code/mcp/disk.jsonl", "--status", "success"]
    shop.record("baseline", *transcript)
    shop.record("navi", *transcript, "--exploration-tokens", 0)
    typed = shop.trials[1]
    assert typed.metrics["exploration_tokens"] == 0
    assert (typed.sources["exploration_tokens"], typed.sources["input_tokens"]) == ("typed", "provider")
    assert shop.summary.main_comparisons["navi"].excluded == {"mixed_sources": 1}
    assert shop.limitations["baseline_used_tool"]["arm"] == "baseline"
    assert shop.limitations["transcript_reused"] == {"count": 1}


def test_notes_on_a_trial_are_kept(shop):
    notes = ["--tests-passed", "--reviewer-rejected", "--wrong-relation", "a → b", "--index-ms", 900]
    shop.typed("navi", 1, *notes, "--incremental-index-ms", 40, "--expected", "./src\\payment/service.py")
    [trial] = shop.trials
    assert (trial.details["tests_passed"], trial.details["reviewer_accepted"]) == (True, False)
    assert trial.details["wrong_relations"] == ["a → b"]
    assert [trial.metrics[name] for name in ("index_ms", "incremental_index_ms", "irrelevant_reads")] == [
        900,
        40,
        2,
    ]
    assert trial.flags == ["success_disputed"]


def test_a_fault_is_an_error_and_no_failed_task(shop):
    rows = (shop.samples / "codex/mcp/stream.jsonl").read_text(encoding="utf-8") + '{"type": "turn.failed"}\n'
    shop.record("navi", "--transcript", shop.project.write("t.jsonl", rows), "--status", "failure")
    shop.record("navi", "--error", "out of credit")
    assert [(t.status, t.reason, t.metrics.get("success")) for t in shop.trials] == [
        ("error", "the model's provider failed", None),
        ("error", "out of credit", None),
    ]


def test_each_record_takes_the_next_repeat_and_a_correction_leaves_the_earlier_one(shop):
    shop.typed("navi", 1)
    shop.typed("navi", 3, "--repeat", 3)
    shop.typed("navi", 2)
    assert "corrected" not in shop.limitations
    assert "corrected upgrade, navi, repeat 1" in shop.typed("navi", 10, "--repeat", 1)
    [run] = shop.runs
    assert [t.metrics["exploration_tokens"] for t in run.observations] == [10, 2, 3]
    assert [t.metrics["exploration_tokens"] for t in run.replaced] == [1]
    assert shop.limitations["corrected"] == {"count": 1}


def test_records_from_several_processes_at_once_join_one_run(shop):
    command = [sys.executable, "-m", "agentbench", "record", "shop", "--case", "upgrade", "--arm", "navi"]
    children = [
        subprocess.Popen([*command, "--duration-ms", str(n)], stderr=subprocess.DEVNULL) for n in range(6)
    ]
    assert [child.wait() for child in children] == [0] * 6
    [run] = shop.runs
    assert [t.repeat for t in run.observations] == [1, 2, 3, 4, 5, 6]
    assert sorted(t.metrics["duration_ms"] for t in run.observations) == [0, 1, 2, 3, 4, 5]


def test_a_trial_that_edited_the_corpus_joins_the_run_and_says_so(shop):
    shop.typed("baseline", 2)
    shop.project.write("code/src/membership/upgrade.py", "PRICE = 80\n")
    shop.typed("navi", 1)
    assert len(shop.runs) == 1
    assert shop.limitations["code_unverified"]["arm"] == "navi"


def test_git_tells_a_trials_own_edits_from_a_change_of_the_code(shop):
    shop.plan(corpus={"path": ".."})
    edited = "code/src/membership/upgrade.py"
    shop.project.commit()
    shop.typed("baseline", 2)
    shop.project.commit("Store results")
    shop.project.write(edited, "PRICE = 80\n")
    shop.typed("navi", 1, "--edited", edited)
    assert "code_unverified" not in shop.limitations
    assert not shop.differing
    shop.project.commit("Change the code")
    shop.typed("navi", 1)
    assert shop.differing == {"code_version"}


def test_conditions_that_differ_between_the_arms_are_named(shop):
    shop.record("baseline", "--transcript", shop.samples / "codex/legacy/disk.jsonl", "--permissions", "all")
    shop.record("navi", "--transcript", shop.samples / "codex/mcp/disk.jsonl", "--model", "another")
    assert shop.differing == {"model", "agent_version", "permissions"}


@pytest.mark.parametrize(("second", "flagged"), [(["baseline", "navi"], True), (["navi", "baseline"], False)])
def test_an_arm_that_always_goes_first_is_a_limitation(shop, second, flagged):
    for arm in ("baseline", "navi", *second):
        shop.typed(arm, 1)
    assert ("order_not_alternated" in shop.limitations) == flagged


@pytest.mark.parametrize(
    ("labels", "codes"),
    [
        ({"source": "people"}, ["labels_unconfirmed"]),
        ({"source": "tool", "confirmed": True}, ["labels_from_tool"]),
        ({"source": "people", "confirmed": True}, []),
    ],
)
def test_expected_files_that_nobody_confirmed_are_a_limitation(shop, labels, codes):
    shop.plan(labels=labels)
    shop.typed("navi", 1)
    assert [code for code in shop.limitations if code.startswith("labels")] == codes


def test_a_changed_plan_starts_a_new_run_into_which_unaffected_trials_can_be_carried(shop):
    shop.record("baseline", "--transcript", shop.samples / "codex/mcp/disk.jsonl")
    shop.typed("navi", 1)
    shop.plan(["upgrade", "refund"], arms={"baseline": {}, "navi": {"uses": ["other"]}})
    assert "starts a new run" in shop.typed("baseline", 5)
    assert "carried over 1 of the 2" in shop.command("--carry-over")
    assert "carried over 0" in shop.command("--carry-over")
    old, new = shop.runs
    assert [(t.arm, t.repeat, t.flags) for t in new.observations] == [
        ("baseline", 1, []),
        ("baseline", 2, ["baseline_used_tool", "carried_over"]),
    ]
    assert read_evidence(new.parts[-1], new.observations[1].evidence[1].sha256)
    assert len(old.observations) == 2


def test_a_rebuilt_tool_or_new_run_starts_a_new_run_and_a_new_price_does_not(shop):
    arms = {"baseline": {}, "navi": {"files": ["../tool"]}}
    for tool, price, arguments, runs in (
        ("1", 1, [], 1),
        ("1", 2, [], 1),
        ("2", 2, [], 2),
        ("2", 2, ["--new-run"], 3),
    ):
        shop.project.write("tool", tool)
        shop.plan(arms=arms, prices={"input": price, "cached": 0, "output": 1})
        shop.typed("navi", 1, *arguments)
        assert len(shop.runs) == runs


def test_record_runs_none_of_the_arms_commands(shop, tmp_path):
    touch = ["touch", str(tmp_path / "ran")]
    arm = {"build": [{"run": touch}], "version": {"run": touch}, "setup": [{"run": touch}], "run": touch}
    shop.plan(arms={"baseline": {}, "navi": arm | {"files": ["../not-built"]}}, accept=touch)
    shop.typed("navi", 1)
    assert len(shop.trials) == 1
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("evidence", "kept"), [(None, False), ("full", True)])
def test_a_transcripts_text_is_stored_only_where_the_plan_asks(shop, evidence, kept):
    shop.plan(evidence=evidence)
    shop.record("navi", "--transcript", shop.samples / "claude-code/mcp/disk.jsonl")
    stored = shop.stored_bytes()
    assert (b"PRICE" in stored, b"/srv/shop" in stored) == (kept, kept)
    assert b'"edited":["src/membership/upgrade.py"]' in stored


def test_hook_events_are_recorded_by_session(shop):

    first, *rest = (shop.samples / "claude-code/mcp/hooks.jsonl").read_text(encoding="utf-8").splitlines(True)
    shop.project("hook", stdin=first)
    session = json.loads(first)["session_id"]
    with session_file(session).open("a", encoding="utf-8") as file:
        file.writelines(rest)
    shop.record("navi", "--session", session)
    assert shop.trials[0].metrics["recall"] == 1
    assert "input_tokens" not in shop.trials[0].metrics


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--case", "upgrde"], "no case 'upgrde'; did you mean 'upgrade'"),
        (["--arm", "nav"], "no arm 'nav'"),
        (["--transcript", "nothing.jsonl"], "nothing.jsonl"),
        (["--transcript", "specs/shop.yaml"], "shop.yaml:1"),
        (["--session", "unheard-of"], "no hook events"),
        (["--session", "a", "--transcript", "b"], "exclude each other"),
        (["--read", "../secret"], "no file within the corpus"),
        (["--read", ""], "--read is empty"),
        (["--duration-ms", "-1"], "not in the range"),
        (["--duration-ms", "9" * 400], "too large"),
        (["--input-tokens", "1", "--cached-tokens", "2"], "include the cached"),
        (["--harbor", "."], "--case describes one trial"),
    ],
)
def test_a_bad_call_names_the_cause_and_stores_nothing(shop, arguments, message):
    with pytest.raises((UserError, click.UsageError), match=message):
        shop.record("navi", *arguments)
    assert not (shop.project.root / "results").exists()


def test_a_typed_path_may_be_absolute_and_a_misspelt_one_draws_a_warning(shop):
    said = shop.typed("navi", 1, read=[shop.project.root / "code" / shop.expected[0], "tests/test_upgrad.py"])
    assert shop.trials[0].details["files_read"] == [shop.expected[0], "tests/test_upgrad.py"]
    assert "did you mean 'tests/test_upgrade.py'" in said


def test_trying_one_arm_again_until_it_passes_is_a_limitation(shop):
    shop.typed("baseline", 1000)
    for status in ("failure", "success", "success"):
        shop.typed("navi", 100, status=status)
    assert shop.limitations["extra_trials"] == {"arm": "navi", "count": 1, "usual": 1}
    for _ in range(2):
        shop.typed("baseline", 1000)
    assert "extra_trials" not in shop.limitations


def test_a_failed_build_is_no_trial_to_carry_over(shop):
    arms = {"baseline": {}, "navi": {"build": [{"run": ["false"]}], "run": ["true"]}}
    shop.plan(arms=arms)
    shop.launch()
    shop.plan(arms=arms, min_recall=0.5)
    assert "carried over 0 of" in shop.command("--carry-over")


def test_a_record_leaves_a_launch_under_way_its_slots(shop):
    record = ["record", "shop", "-C", "{{ project }}", "--case", "upgrade", "--arm", "navi"]
    shop.plan(arms={"baseline": {}, "navi": {"run": ["{{ python }}", "-m", "agentbench", *record]}})
    shop.launch()
    assert [(t.repeat, t.details["origin"]) for t in shop.trials] == [(1, "launched"), (2, "recorded")]
    shop.launch()
    assert any("without the trials recorded in" in line for line in shop.said)
