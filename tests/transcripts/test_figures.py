"""The definitions, on runs that the samples do not cover."""

import json
import shutil

import pytest

from agentbench.errors import UserError
from agentbench.transcripts.events import Usage
from agentbench.transcripts.harbor import read_job
from agentbench.transcripts.reading import read_transcript


def claude(*calls, cwd="/srv/shop"):
    """One response of 110 tokens for each (tool, arguments) or (tool, arguments, error)."""
    rows = []
    for number, (name, arguments, *error) in enumerate(calls):
        block = {"type": "tool_use", "id": f"t{number}", "name": name, "input": arguments}
        message = {
            "id": f"m{number}",
            "content": [block],
            "usage": {"input_tokens": 100, "output_tokens": 10},
        }
        result = {"tool_use_id": f"t{number}", "is_error": bool(error), "content": "".join(error)}
        rows.append({"type": "assistant", "cwd": cwd, "message": message})
        rows.append({"type": "user", "cwd": cwd, "message": {"content": [result]}})
    return rows


def read(path):
    return "Read", {"file_path": path}


def edit(path):
    return "Edit", {"file_path": path}


def test_the_first_edit_is_the_first_successful_one_in_the_repository(write):
    calls = [read("a"), (*edit("a"), "no match"), edit("/tmp/try.py"), read("b"), edit("b"), read("c")]
    found = read_transcript(write(claude(*calls)))
    assert (found.exploration_tokens, found.files_read_before_edit) == (440, ("a", "b"))
    assert found.files_edited == ("b",)


def test_without_an_edit_nothing_is_before_the_edit(write):
    found = read_transcript(write(claude(read("a"))))
    assert (found.exploration_tokens, found.files_read_before_edit, found.files_edited) == (None, None, ())


def test_an_edit_stands_when_the_tests_after_it_fail_but_not_when_it_is_denied(write):
    command = ("Bash", {"command": "cat a && sed -i s/x/y/ b && cat c && pytest"})
    found = read_transcript(write(claude((*command, "denied"), (*command, "Exit code 1\nFAILED"))))
    assert (found.exploration_tokens, found.files_read_before_edit, found.files_edited) == (
        110,
        ("a",),
        ("b",),
    )


def test_a_call_without_a_result_has_done_nothing(write):
    found = read_transcript(write(claude(edit("a"))[:1]))
    assert (found.files_edited, found.tool_calls) == ((), {"Edit": 1})


def test_mapped_tools_read_the_files_that_they_name(write):
    path = write(
        claude(
            ("mcp__navi__source", {"file": "/srv/shop/a"}),
            ("mcp__navi__source", {"file": "failed"}, "no such symbol"),
            ("mcp__index__many", {"names": ["b", "c"]}),
        )
    )
    assert read_transcript(path).files_read == ()
    reads = {"mcp__navi__source": "file", "mcp__index__*": "names"}
    assert read_transcript(path, reads=reads).files_read == ("a", "b", "c")


@pytest.mark.parametrize(
    ("cwd", "root", "path", "expected"),
    [
        ("/srv/shop/src", "/srv/shop", "a", ("src/a",)),
        ("/srv", "/srv/shop", "shop/a", ("a",)),
        ("/srv", "/srv/another/copy", "a", ("a",)),
        ("/srv/shop", "/another/copy", "/srv/shop/a", ("a",)),
        ("/srv/shop", None, "/srv/shop2/a", ()),
        ("/srv/shop", None, "../a", ()),
        ("/srv/shop", None, "~/a", ()),
        ("/srv/shop", None, "/srv/shop/~a", ("~a",)),
        ("c:\\shop", None, "C:\\shop\\src\\a", ("src/a",)),
        ("C:\\shop", None, "src\\a", ("src/a",)),
        (None, None, "src/a", ("src/a",)),
        (None, None, "/srv/shop/a", None),
    ],
)
def test_paths_are_relative_to_the_repository(write, cwd, root, path, expected):
    assert read_transcript(write(claude(read(path), cwd=cwd)), root).files_read == expected


def test_a_shell_that_stays_open_keeps_its_folder(write):
    rows = claude(("Bash", {"command": "cd src"}), ("Bash", {"command": "cat a *.py"}), cwd=None)
    found = read_transcript(write([{"type": "system", "subtype": "init", "cwd": "/srv/shop"}, *rows]))
    assert (found.files_read, found.gaps) == (("src/a",), ("unresolved_paths",))


def test_a_subagent_without_its_file_leaves_only_the_stated_totals(rows_of, write):
    found = read_transcript(write(rows_of("claude-code/subagent/disk.jsonl")))
    assert (found.files_read, found.exploration_tokens) == (None, None)
    assert found.gaps == ("missing_subagents", "totals_differ")
    assert found.tokens == Usage(18200, 12000, 1142, 325)


def test_a_forked_codex_rollout_does_not_count_its_parents_tokens(rows_of, write):
    rows = rows_of("codex/legacy/disk.jsonl")
    for row in rows:
        if info := row["payload"].get("info"):
            info["total_token_usage"]["input_tokens"] += 1_000_000
    assert read_transcript(write(rows)).tokens.input == 26457


@pytest.mark.parametrize(
    ("name", "ending", "fault"),
    [
        ("claude-code/mcp/disk.jsonl", {**claude(read("a"))[0], "isApiErrorMessage": True}, "provider_error"),
        (
            "claude-code/mcp/stream.jsonl",
            {"type": "result", "subtype": "error_during_execution"},
            "harness_error",
        ),
        (
            "claude-code/mcp/stream.jsonl",
            {"type": "result", "subtype": "error_max_turns", "is_error": True},
            None,
        ),
        ("codex/mcp/disk.jsonl", {"type": "event_msg", "payload": {"type": "error"}}, "provider_error"),
        ("codex/mcp/stream.jsonl", {"type": "turn.failed"}, "provider_error"),
        ("gemini-cli/mcp/stream.jsonl", {"type": "result", "status": "error"}, "provider_error"),
        ("opencode/mcp/stream.jsonl", {"type": "error", "error": {"name": "APIError"}}, "provider_error"),
    ],
)
def test_a_fault_counts_unless_the_agent_got_past_it(rows_of, write, name, ending, fault):
    first, *rest = rows_of(name)
    assert read_transcript(write([first, *rest, ending])).fault == fault
    if ending["type"] != "result":
        assert read_transcript(write([first, ending, *rest])).fault is None


@pytest.mark.parametrize(
    ("status", "fault"),
    [("LimitsExceeded", None), ("RateLimitError", "provider_error"), ("OSError", "harness_error")],
)
def test_mini_swe_agents_exceptions_are_faults(write, status, fault):
    document = {"info": {"mini_version": "2", "exit_status": status}, "messages": []}
    assert read_transcript(write(document)).fault == fault


def test_a_bare_list_of_messages_gives_files_but_no_tokens(tmp_path):
    messages = []
    for command, code in [("cat a", 0), ("cat b", 1), ("echo > a", 0)]:
        messages.append({"role": "assistant", "content": f"Next:\n```bash\n{command}\n```"})
        messages.append({"role": "user", "content": f"<returncode>{code}</returncode>"})
    (tmp_path / "run").write_text(json.dumps(messages), encoding="utf-8")
    found = read_transcript(tmp_path / "run")
    assert (found.files_read, found.files_edited) == (("a",), ("a",))
    assert (found.tokens, found.exploration_tokens) == (Usage(), None)


def step(keys, *references, **more):
    return {
        "source": "agent",
        "tool_calls": [{"function_name": "bash_command", "arguments": {"keystrokes": keys + "\n"}}],
        "observation": {"results": [{"content": "", "subagent_trajectory_ref": references}]},
        "metrics": {"prompt_tokens": 100, "completion_tokens": 10},
        **more,
    }


def atif(*steps, **more):
    return {"schema_version": "ATIF-v1.7", "steps": steps, **more}


def test_atif_follows_subagents_and_continuations_once(write):
    write(atif(step("cat c")), "sub/c.json")
    copied = step("cat a", is_copied_context=True)
    write(atif(copied, step("cd src"), step("echo > d"), continued_trajectory_ref="transcript"), "next.json")
    main = atif(
        step("cat a", {"trajectory_id": "b"}),
        step("ls", {"trajectory_path": "sub/c.json"}),
        subagent_trajectories=[atif(step("cat b"), trajectory_id="b")],
        continued_trajectory_ref="next.json",
    )
    found = read_transcript(write(main))
    assert (found.files_read, found.files_edited) == (("a", "b", "c"), ("src/d",))
    assert (found.tokens.input, found.exploration_tokens, len(found.companion_sha256)) == (600, 550, 2)


@pytest.mark.parametrize("reference", ["../other.json", "{outside}", "link.json"])
def test_an_atif_reference_may_not_leave_its_folder(write, reference):
    outside = write(atif(step("cat a")), "other.json")
    path = write(atif(step("ls", {"trajectory_path": reference.format(outside=outside)})), "agent/main.json")
    (path.parent / "link.json").symlink_to(outside)
    with pytest.raises(UserError, match=r"main.json: the reference .* leaves the transcript's folder"):
        read_transcript(path)


def test_a_harbor_job_gives_each_trial_with_its_reward(samples):
    trials = list(read_job(samples / "harbor"))
    assert [(t.trial_name, t.agent, t.tokens.input, t.transcript.tokens.input) for t in trials] == [
        ("claude-code-subagent", "claude-code", 18200, 18200),
        ("codex-codemode", "codex", 17834, 17834),
        ("mini-swe-agent-short", "mini-swe-agent", 10134, 10134),
    ]
    trial = trials[1]
    assert (trial.task_name, trial.model, trial.duration_ms) == ("membership-upgrade", "gpt-6.2-sol", 2032)
    assert (trial.rewards, trial.exception) == ({"reward": 1.0}, None)
    assert list(read_job(samples / "harbor/codex-codemode")) == [trial]


def test_harbor_trials_that_went_wrong_are_not_dropped(write, tmp_path):
    write({"n_total_trials": 3}, "result.json")
    write({"task_name": "t", "exception_info": {"exception_type": "AgentTimeoutError"}}, "a/result.json")
    write({"task": {"path": "tasks/t"}}, "b/config.json")
    write({"task_name": "t", "verifier_result": {"rewards": {"reward": 0}}}, "c/result.json")
    write({"not": "a trajectory"}, "c/agent/trajectory.json")
    trials = list(read_job(tmp_path))
    assert [(t.task_name, t.exception, t.rewards, t.tokens, t.transcript) for t in trials] == [
        ("t", "AgentTimeoutError", {}, Usage(), None),
        ("t", "Unfinished", {}, Usage(), None),
        ("t", None, {"reward": 0}, Usage(), None),
    ]
    assert "trajectory.json:1: not a transcript" in trials[2].transcript_error


def test_a_harbor_trial_of_several_steps_is_their_sum(write, tmp_path):
    write({"task_name": "t", "step_results": [{"agent_result": {"n_input_tokens": 5}}] * 2}, "result.json")
    assert next(read_job(tmp_path)).tokens == Usage(input=10)


def test_codexs_own_file_shows_what_harbors_conversion_hides(samples, rows_of, write, tmp_path):
    shutil.copytree(samples / "harbor/codex-codemode", tmp_path, dirs_exist_ok=True)
    write(rows_of("codex/codemode/disk.jsonl"), "agent/sessions/2026/rollout-1.jsonl")
    assert next(read_job(tmp_path)).transcript.exploration_tokens == 6092


def test_a_folder_without_trials_is_refused(tmp_path):
    with pytest.raises(UserError, match="no Harbor trials"):
        list(read_job(tmp_path))
