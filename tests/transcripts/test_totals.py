"""Tokens that are not the trial's, that are written in another place, or that are missing."""

import json
from datetime import UTC, datetime

import pytest

from agentbench.transcripts.events import Usage
from agentbench.transcripts.files import zstd
from agentbench.transcripts.harbor import read_job
from agentbench.transcripts.reading import read_transcript

EPOCH = 1_790_000_000
PATCH = "*** Begin Patch\n*** Update File: a\n*** End Patch"


def at(second):
    return datetime.fromtimestamp(EPOCH + second, UTC).isoformat()


def uuid7(second):
    digits = f"{round((EPOCH + second) * 1000):012x}"
    return f"{digits[:8]}-{digits[8:]}-7000-8000-000000000000"


def counts(sent, output=0):
    return {"input_tokens": sent, "output_tokens": output}


def totals(found):
    return found.tokens.input, found.tokens.output, found.exploration_tokens


def bounds(found):
    return found.least_tokens.input, found.least_tokens.output, found.least_exploration_tokens


def row(second, kind, **payload):
    return {"timestamp": at(second), "type": kind, "payload": payload}


def meta(thread="main", second=0, **more):
    return row(second, "session_meta", id=thread, cwd="/srv/shop", **more)


def call(second, name, given, output="Exit code: 0"):
    key = f"{second} {given}"
    asked = row(second, "response_item", type="custom_tool_call", name=name, call_id=key, input=given)
    return [asked, row(second, "response_item", type="custom_tool_call_output", call_id=key, output=output)]


def cat(second, name):
    return call(second, "exec_command", {"cmd": f"cat {name}"})


def count(second, total, last):
    info = {"total_token_usage": counts(total), "last_token_usage": counts(last)}
    return row(second, "event_msg", type="token_count", info=info)


def record(second, total, last):
    used = {"usage": counts(last), "thread_token_usage": counts(total)}
    return row(second, "token_usage_record", response_id=f"r{second}", **used)


def turn(second, name, model="new"):
    return row(second, "turn_context", turn_id=name, model=model)


@pytest.mark.parametrize(
    ("fork", "older", "own", "pause"),
    [("fork", "x", "y", 3), (uuid7(0), uuid7(-90), uuid7(0.002), 0.002)],
    ids=["by a pause", "by the turns' ids"],
)
def test_a_codex_fork_counts_only_its_own_turns(write, fork, older, own, pause):
    copied = [meta("parent"), turn(0, older, "old"), *cat(0, "old"), record(0, 900, 900), count(0, 900, 900)]
    work = [turn(pause, own), *cat(pause, "b"), count(pause, 940, 40), *call(5, "apply_patch", PATCH)]
    found = read_transcript(write([meta(fork, forked_from_id="parent"), *copied, *work, count(5, 990, 50)]))
    assert (totals(found), found.files_read, found.models) == ((90, 0, 40), ("b",), ("new",))
    assert found.gaps == ("forked",)


def test_codexs_compaction_counts_once_and_is_missed_where_it_has_no_record(write):
    start = [meta(), *cat(1, "b"), record(1, 500, 500), count(1, 500, 500)]
    compacted = row(2, "compacted", message="", compaction_response_id="r2")
    end = [*call(3, "apply_patch", PATCH), record(3, 1170, 70), count(3, 570, 70)]
    found = read_transcript(write([*start, record(2, 1100, 600), compacted, count(2, 500, 0), *end]))
    assert (totals(found), found.gaps) == ((1170, 0, 1100), ())
    older = [r for r in [*start, compacted, *end] if r["type"] != "token_usage_record"]
    found = read_transcript(write(older))
    assert (totals(found), bounds(found), found.gaps) == ((None,) * 3, (570, 0, 500), ("lacks_usage",))


def test_codexs_running_total_makes_up_for_a_lost_record(write):
    found = read_transcript(write([meta(), record(1, 10, 10), record(3, 70, 40)]))
    assert (found.tokens.input, found.tokens_difference, found.gaps) == (70, 20, ("totals_differ",))


def test_an_aborted_response_does_not_take_the_next_turns_usage(write):
    aborted = [*cat(1, "b"), row(2, "event_msg", type="turn_aborted")]
    found = read_transcript(write([meta(), *aborted, count(3, 80, 80)]))
    assert (found.tokens.input, found.least_tokens.input, found.gaps) == (None, 80, ("lacks_usage",))


@pytest.mark.parametrize(
    ("reported", "read", "gaps"), [(True, ("b",), ()), (False, None, ("hidden_commands",))]
)
def test_code_mode_is_read_from_the_events_that_end_its_calls(write, reported, read, gaps):
    def patched(key, success):
        return row(2, "event_msg", type="patch_apply_end", call_id=key, success=success, changes={key: {}})

    ran = row(1, "event_msg", type="exec_command_end", call_id="c", command=["cat", "b"], exit_code=0)
    rows = [meta(), *call(1, "exec", "tools.exec_command(x)"), *[ran] * reported, count(1, 30, 30)]
    rows += [
        *call(2, "exec", "tools.apply_patch(y)"),
        patched("no", False),
        patched("a", True),
        count(2, 70, 40),
    ]
    found = read_transcript(write(rows))
    assert (found.files_read, found.files_edited, found.exploration_tokens) == (read, ("a",), 30)
    assert found.gaps == gaps


def test_codex_subagents_are_followed_into_the_next_day_and_into_compressed_files(write):
    spawn = call(1, "spawn_agent", {}, json.dumps({"task_name": "/root/look"}))
    rows = [meta(), *spawn, count(1, 1, 1), *call(9, "apply_patch", PATCH), count(9, 3, 2)]
    main = write(rows, "sessions/2026/09/21/rollout-2026-09-21T23-main.jsonl")
    assert (read_transcript(main).gaps, bounds(read_transcript(main))) == (
        ("missing_subagents",),
        (3, 0, None),
    )
    for second, thread, parent, tokens in [(2, "b", "main", 10), (3, "c", "b", 100), (4, "d", "other", 1000)]:
        rows = [
            meta(thread, second, parent_thread_id=parent),
            *cat(second, thread),
            count(second, tokens, tokens),
        ]
        path = write(rows, f"sessions/2026/09/22/rollout-2026-09-22T00-{thread}.jsonl.zst")
        path.write_bytes(zstd.compress(path.read_bytes()))
    found = read_transcript(main)
    assert (totals(found), found.files_read, found.gaps) == ((113, 0, 111), ("b", "c"), ())


def claude(second, tool, usage, stop="tool_use", **more):
    block = {"type": "tool_use", "id": f"t{second}", "name": tool, "input": {"file_path": f"f{second}"}}
    message = {"id": f"m{second}", "content": [block], "usage": usage, "stop_reason": stop}
    result = {"content": [{"tool_use_id": f"t{second}", "content": "ok"}]}
    common = {"timestamp": at(second), "cwd": "/srv/shop", "sessionId": "own"} | more
    return [common | {"type": "assistant", "message": message}, common | {"type": "user", "message": result}]


def cost(sent, output):
    return {"type": "cost-state", "modelUsage": {"m": {"inputTokens": sent, "outputTokens": output}}}


WORK = [*claude(1, "Read", counts(100, 10)), *claude(2, "Edit", counts(200, 20))]


@pytest.mark.parametrize("mark", [{"forkedFrom": {"sessionId": "old"}}, {"requestSessionId": "old"}])
def test_a_claude_fork_counts_neither_its_parents_rows_nor_the_total_that_it_inherits(write, mark):
    found = read_transcript(write([*claude(-60, "Edit", counts(7000, 70), **mark), *WORK, cost(7300, 100)]))
    assert (totals(found), found.files_edited, found.duration_ms) == ((300, 30, 110), ("f2",), 1000)
    assert found.gaps == ("forked",)


@pytest.mark.parametrize(
    ("kind", "expected", "gaps"),
    [
        ("advisor_message", (5300, 530, 5610), ()),
        ("compaction", (5300, 530, 5610), ()),
        ("oracle", (300, 30, 110), ("unknown_usage",)),
    ],
)
def test_requests_within_a_claude_response_count_once(write, kind, expected, gaps):
    iterations = [{"type": "message", **counts(200, 20)}, {"type": kind, **counts(5000, 500)}]
    edit = claude(2, "Edit", counts(200, 20) | {"iterations": iterations})
    found = read_transcript(write([*WORK[:2], edit[0], *edit]))
    assert (totals(found), found.gaps) == (expected, gaps)


def test_output_that_was_counted_before_the_end_is_a_lower_bound_unless_a_total_is_stated(write):
    rows = [*claude(1, "Read", counts(100, 1), None), *claude(2, "Edit", counts(200, 2), None)]
    found = read_transcript(write(rows))
    assert (totals(found), bounds(found)) == ((300, None, None), (None, 3, 101))
    assert found.gaps == ("placeholder_output",)
    assert totals(read_transcript(write([*rows, cost(300, 90)]))) == (300, 90, None)


@pytest.mark.parametrize(("stated", "used", "difference"), [(300, 300, 0), (450, 450, 150), (250, 300, -50)])
def test_a_stated_total_is_reconciled_and_the_larger_is_used(write, stated, used, difference):
    found = read_transcript(write([*WORK, cost(stated, 30)]))
    assert (found.tokens.input, found.tokens_difference) == (used, difference)
    assert found.gaps == ("totals_differ",) * bool(difference)


def test_one_missing_claude_subagent_of_two_is_noticed(write):
    write(claude(4, "Read", counts(5, 5)), "session/subagents/agent-one.jsonl")
    both = [
        r
        for n, name in enumerate(("one", "two"), 5)
        for r in claude(n, "Agent", counts(1), toolUseResult={"agentId": name})
    ]
    found = read_transcript(write([*WORK, *both], "session.jsonl"))
    assert (found.gaps, found.tokens, found.least_tokens.input) == (("missing_subagents",), Usage(), 307)


def test_a_gemini_checkpoint_adds_only_the_responses_that_no_row_has(write):
    def message(second, tool):
        asked = {"id": f"c{second}", "name": tool, "args": {"file_path": f"f{second}"}, "status": "success"}
        tokens = {"input": 100 * second, "output": second}
        return {
            "id": f"g{second}",
            "timestamp": at(second),
            "type": "gemini",
            "tokens": tokens,
            "toolCalls": [asked],
        }

    edit, words = message(2, "replace"), {"id": "s", "type": "gemini", "content": "Got it."}
    checkpoint = {"$set": {"messages": [message(1, "read_file"), edit, words]}}
    found = read_transcript(write([{"projectHash": "p"}, edit, checkpoint, checkpoint]))
    assert (totals(found), found.files_read, found.gaps) == ((300, 3, 101), ("f1",), ())


def test_an_opencode_fork_leaves_out_the_messages_that_are_older_than_it(write):
    def message(second, sent):
        info = {"role": "assistant", "time": {"created": (EPOCH + second) * 1000}}
        return {"info": info, "parts": [{"type": "step-finish", "tokens": {"input": sent, "output": 1}}]}

    info = {"projectID": "p", "time": {"created": EPOCH * 1000}}
    found = read_transcript(write({"info": info, "messages": [message(-9, 900), message(1, 40)]}))
    assert (found.tokens.input, found.gaps) == (40, ("forked",))


def trajectory(*seconds, **more):
    def step(second):
        calls = [{"function_name": "Read", "arguments": {"file_path": f"f{second}"}}]
        done = {"tool_calls": calls, "observation": {"results": [{"content": ""}]}}
        metrics = {"prompt_tokens": 100 * second, "completion_tokens": second}
        return {"source": "agent", "timestamp": at(second), "metrics": metrics, **done}

    return {"schema_version": "ATIF-v1.7", "steps": list(map(step, seconds)), **more}


@pytest.mark.parametrize(("stated", "exact", "least"), [(900, 900, None), (100, None, 100)])
def test_atifs_totals_stand_in_for_a_missing_file_only_if_they_exceed_the_steps(write, stated, exact, least):
    document = trajectory(1, final_metrics={"total_prompt_tokens": stated, "total_completion_tokens": 1})
    document["steps"][0]["observation"]["results"][0]["subagent_trajectory_ref"] = [
        {"trajectory_path": "gone"}
    ]
    found = read_transcript(write(document))
    assert (found.tokens.input, found.least_tokens.input) == (exact, least)


@pytest.mark.parametrize(
    ("second", "stated"),
    [((2,), 200), ((1, 2), 300), ((1, 2), 200)],
    ids=["new", "resumed", "resumed, own count"],
)
def test_a_harbor_trials_steps_are_read_in_their_order_and_once(write, tmp_path, second, stated):
    results = [
        {"step_name": name, "agent_result": {"n_input_tokens": sent, "n_output_tokens": sent // 100}}
        for name, sent in [("plan", 100), ("build", stated)]
    ]
    write({"task_name": "t", "step_results": results}, "result.json")
    write(trajectory(1), "steps/plan/agent/trajectory.json")
    write(trajectory(*second), "steps/build/agent/trajectory.json")
    found = next(read_job(tmp_path)).transcript
    assert (found.tokens.input, found.tokens.output, found.files_read, found.gaps) == (
        300,
        3,
        ("f1", "f2"),
        (),
    )


@pytest.mark.parametrize(
    ("carried", "gaps"),
    [
        ({"detail": {"usage": {"input_tokens": 5}}}, ("unknown_usage",)),
        ({"tokens": {"input": 5}}, ("unknown_usage",)),
        ({"file_path": "a"}, ("unknown_actions",)),
        ({"text": '{"command": "ls", "total_tokens": 5}', "usage": {"input_tokens": 0}}, ()),
    ],
)
@pytest.mark.parametrize("kind", ["disk", "stream"])
@pytest.mark.parametrize("agent", ["claude-code", "codex", "gemini-cli"])
def test_an_unknown_record_with_usage_or_a_file_action_is_a_gap(rows_of, write, agent, kind, carried, gaps):
    rows = [*rows_of(f"{agent}/mcp/{kind}.jsonl"), {"type": "novelty", **carried}]
    found = read_transcript(write(rows), "/srv/shop")
    assert tuple(gap for gap in found.gaps if gap != "no_workdir") == gaps


def test_unknown_events_parts_and_tools_are_gaps_too(rows_of, write):
    event = row(1, "event_msg", type="file_written", path="a")
    assert read_transcript(write([meta(), event])).gaps == ("unknown_actions",)
    rows = [*rows_of("opencode/mcp/stream.jsonl"), {"part": {"type": "review", "tokens": {"output": 4}}}]
    assert read_transcript(write(rows), "/srv/shop").gaps == ("unknown_usage",)
    assert read_transcript(write(claude(1, "ViewFile", counts(1)))).gaps == ("unknown_actions",)


def test_running_out_of_context_is_no_fault_of_the_providers(write):
    said = {"type": "assistant", "isApiErrorMessage": True, "message": {"content": "Prompt is too long"}}
    error = row(1, "event_msg", type="error", codex_error_info="context_window_exceeded")
    assert [read_transcript(write(rows)).fault for rows in ([*WORK, said], [meta(), error])] == [None, None]


def test_codex_on_windows_reads_through_powershell_but_not_a_file_that_is_missing(write):
    output = "Exit code: 1\nOutput:\ncat : Cannot find path 'C:\\shop\\src\\b' because it does not exist."
    start = row(0, "session_meta", cwd="C:\\shop")
    rows = [start, *call(1, "exec_command", {"cmd": "cat src\\b; type src\\a"}, output)]
    assert read_transcript(write(rows)).files_read == ("src/a",)
