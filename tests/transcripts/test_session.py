"""`agentbench session`: what reads and searches cost in a user's own transcripts."""

import json
import random
import shutil

import pytest
import yaml

from support import REPOSITORY, agentbench, in_process, measured, tokens_plan

READ = ("Read", {"file_path": "/srv/shop/a.py"})
EDIT = ("Edit", {"file_path": "/srv/shop/a.py"})
TEST = ("Bash", {"command": "pytest | tail -5"})


def turns(*steps, first=1000, agent=None, day=1):
    """Claude Code's rows, with a warm cache, for steps of (calls, output, growth of the context)."""
    rows, cached, new = [], 0, first
    for index, (calls, output, growth) in enumerate(steps):
        key = f"{agent}-{index}"
        usage = {"input_tokens": 0, "cache_read_input_tokens": cached, "cache_creation_input_tokens": new}
        content = [
            {"type": "tool_use", "id": f"{key}-{n}", "name": name, "input": arguments}
            for n, (name, arguments) in enumerate(calls)
        ]
        message = {"id": key, "content": content, "usage": usage | {"output_tokens": output}}
        row = {"type": "assistant", "timestamp": f"2026-01-{day:02}T10:{index:02}:00Z", "message": message}
        rows.append(row | {"isSidechain": bool(agent), "agentId": agent})
        cached, new = (cached + new, growth) if growth >= 0 else (0, cached + new + growth)
    return rows


WORKED = ([READ], 20, 500), ([EDIT], 100, 200), ([TEST], 30, 300), ([], 50, 0)


def figures(*arguments):
    return json.loads(in_process("session", *arguments, "--json").stdout)


def costs(found):
    return {name: pytest.approx(share * found["cost"]) for name, share in found["parts"].items() if share}


def test_the_manuals_worked_example(write):
    found = json.loads(agentbench("session", write(turns(*WORKED)), "--json").stdout)
    assert found["cost"] == 1350 + 1225 + 550 + 795
    assert costs(found) == {
        "requests": 20 * 5,
        "round_trips": 1000 * 0.1,
        "answers": 500 * (1.25 + 0.1 + 0.1),
    }
    assert found["share"] == pytest.approx(925 / 3920)
    prices = {"cache_read": 0.1, "cache_write": 1.25, "output": 5}
    block = {"turns": 4, "context": 1550, "lookups": 0, "bill": 3920, "token_factor": 1.2}
    assert found["session"] == block | {"client": "claude-code", "prices": prices}
    # The tests have their request, their answer, and the rest of the context that comes with it.
    split = {"whole_files": 925, "ranges": 0, "searches": 0, "tests": 150 + 375 + 120}
    assert {kind: share * 3920 for kind, share in found["split"].items()} == pytest.approx(
        split | {"rest": 3920 - 925 - 645}
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_share_is_what_the_same_session_would_save_without_its_lookups(write, seed):
    def bill(steps):
        usages = [row["message"]["usage"].values() for row in turns(*steps)]
        return sum(0.05 * cached + 2 * new + 8 * output for _, cached, new, output in usages)

    draw = random.Random(seed)
    kinds = [READ], [READ, READ], [EDIT], [TEST], []
    steps = [(draw.choice(kinds), draw.randint(1, 300), draw.randint(300, 5000)) for _ in range(30)]
    steps.append(([], 10, 0))
    found = figures(
        write(turns(*steps)), "--cache-read-price", 0.05, "--cache-write-price", 2, "--output-price", 8
    )
    assert found["share"] == pytest.approx(1 - bill([s for s in steps if READ not in s[0]]) / bill(steps))
    assert sum(found["split"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("call", "kind", "lookups"),
    [
        ("cd src && rg -n price | head -20", "searches", 1),
        ("grep -rn -A 20 --include '*.go' 'func.*Price(' .", "searches", 1),
        (r"grep -rn 'def price\|class Cart' src", "searches", 1),
        ("git grep price", "searches", 1),
        ("cat a.py | grep price", "searches", 1),
        ("grep -r 'no such order' .", "searches", 0),
        ("bash -lc 'find . -name price'", "searches", 0),
        ("cat a.py", "whole_files", 0),
        ("sed -n 1,20p a.py", "ranges", 0),
        ("nl -ba a.py | sed -n 1,20p", "ranges", 0),
        ("pytest 2>&1 | grep FAILED", "tests", 0),
        ("uv run python -m pytest -q", "tests", 0),
        ("go test ./...", "tests", 0),
        ("npm run test:unit", "tests", 0),
        ("sed -i s/a/b/ a.py", "rest", 0),
        ("cat > a.py <<EOF\ngrep x\nEOF", "rest", 0),
        ("git commit -m test", "rest", 0),
        (("PowerShell", {"command": "Select-String price a.py"}), "searches", 1),
        (("Grep", {"pattern": r"func \(c \*Cart\) Price\(|\bTotal\b"}), "searches", 1),
        (("Grep", {"pattern": "out of stock"}), "searches", 0),
        (("Glob", {"pattern": "*.py"}), "searches", 0),
        (READ, "whole_files", 0),
        (("Read", READ[1] | {"offset": 10, "limit": 40}), "ranges", 0),
        (("mcp__index__find_callers", {}), "searches", 1),
        (("mcp__index__outline", {}), "searches", 0),
        (("WebSearch", {"query": "price"}), "rest", 0),
        (("TodoWrite", {}), "rest", 0),
        (("mcp__tracker__create_issue", {"name": "price"}), "rest", 0),
    ],
)
def test_what_a_call_is_for(write, call, kind, lookups):
    call = ("Bash", {"command": call}) if isinstance(call, str) else call
    found = figures(write(turns(([call], 10, 100), ([], 10, 0))))
    assert {name for name, share in found["split"].items() if share} == {kind, "rest"}
    assert (found["session"]["lookups"], bool(found["share"])) == (lookups, kind not in ("tests", "rest"))


def test_writes_that_are_kept_for_an_hour_cost_twice_the_input(write):
    rows = turns(([READ], 0, 3000), ([], 0, 0))
    rows[1]["message"]["usage"]["cache_creation"] = {"ephemeral_1h_input_tokens": 3000}
    found = figures(write(rows))
    assert found["cost"] == 1000 * 1.25 + 1000 * 0.1 + 3000 * 2
    assert found["session"]["prices"]["cache_write"] == pytest.approx((1250 + 6000) / 4000, abs=0.001)


def test_the_token_factor_is_what_answers_were_billed_over_our_count(write):
    rows = turns(([READ], 20, 20 + 1500), ([READ], 20, 20 + 1500), ([READ], 20, 20 + 2500), ([], 10, 0))
    answers = [
        {"type": "tool_result", "tool_use_id": f"None-{turn}-0", "content": " word" * 1000}
        for turn in range(3)
    ]
    found = figures(write([*rows, {"type": "user", "message": {"content": answers}}]))
    assert found["session"]["token_factor"] == 1.5  # the third came with a prompt


def test_a_subagents_stray_file_is_no_session(write, tmp_path):
    write(turns(*WORKED), "one.jsonl")
    write(turns(([READ], 20, 500), ([], 60, 0), first=400, agent="a"), "agent-a.jsonl")
    write(turns(([], 60, 0), first=300, agent="b"), "gone/subagents/agent-b.jsonl")
    assert figures(tmp_path) == figures(tmp_path / "one.jsonl") | {"skipped": 2}


def test_a_turn_that_also_edits_would_be_followed_by_another_anyway(write):
    found = figures(write(turns(([READ, EDIT], 20, 500), ([], 50, 0))))
    assert costs(found) == {"requests": 100, "answers": 625}
    assert found["estimates"] == {"mixed": 1}


def test_answers_shrink_with_the_context(write):
    # 1,000 tokens, then 6,000, then 1,200 written anew, of which 200 can be the answer's, and read once more.
    found = figures(write(turns(([READ], 20, 5000), ([EDIT], 20, -4800), ([EDIT], 20, 50), ([], 20, 0))))
    assert costs(found)["answers"] == 5000 * 1.25 + 200 * 1.25 + 200 * 0.1
    assert found["estimates"] == {"shrunk": 1}


def test_a_subagent_that_only_looks_counts_whole_and_once(write, tmp_path):
    write(turns(([("Agent", {})], 40, 300), ([], 10, 0)), "one.jsonl")
    write(turns(([READ], 20, 500), ([], 60, 0), first=400, agent="a"), "one/subagents/agent-a.jsonl")
    found = figures(tmp_path)
    subagent = (400 * 1.25 + 100) + (40 + 625 + 300)
    assert costs(found) == {"subagents": subagent, "requests": 200, "answers": 375, "round_trips": 100}
    assert (found["sessions"], found["skipped"]) == ({"claude-code": 1}, 0)
    assert figures(*sorted(tmp_path.rglob("*.jsonl"), key=lambda path: path.name)) == found


def test_turns_and_lookups_are_per_session_and_the_context_per_turn(write, tmp_path):
    write(turns(*WORKED), "a.jsonl")
    write(turns(*[([("Grep", {"pattern": "price"})], 10, 1000)] * 7, ([], 10, 0), day=2), "B.JSONL")
    write(turns(*WORKED[:2]), "0/a.jsonl")  # copied while the session went on
    done = agentbench("session", tmp_path, "--json")
    found, said = json.loads(done.stdout), done.stderr.splitlines()
    assert list(found["session"].values())[:3] == [6, round((6200 + 36_000) / 12), 3.5]
    assert said == [f"skipped {tmp_path}/0/a.jsonl: the same session as {tmp_path}/a.jsonl"]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("claude-code/mcp/disk.jsonl", 6),
        ("claude-code/mcp/stream.jsonl", 6),
        ("claude-code/subagent/disk.jsonl", 7),
        ("claude-code/subagent/stream.jsonl", 6),
        ("codex/codemode/disk.jsonl", 4),
        ("codex/legacy/disk.jsonl", 6),
        ("codex/mcp/disk.jsonl", 5),
        ("gemini-cli/mcp/disk.jsonl", 6),
        ("mini-swe-agent/short/run.traj.json", 4),
        ("opencode/mcp/export.json", 6),
        ("opencode/mcp/stream.jsonl", 6),
        ("harbor/claude-code-subagent/agent/trajectory.json", 7),
        ("harbor/codex-codemode/agent/trajectory.json", 4),
    ],
)
def test_each_format_gives_the_bill_of_the_models_script(samples, name, count):
    script = json.loads(samples.joinpath(*name.split("/")[:2], "expected.json").read_bytes())["tokens_total"]
    written = script["cache_write"] or 0
    found = figures(samples / name)
    assert found["cost"] == pytest.approx(
        script["input_total"] - 0.9 * script["cache_read"] + 0.25 * written + 5 * script["output"]
    )
    assert found["session"]["turns"] == count
    assert sum(found["split"].values()) == pytest.approx(1)
    assert found["session"]["prices"]["cache_write"] == (1.25 if written else 1)
    assert 0 < found["share"] < 1


def test_a_stream_bounds_the_share_less_tightly_and_yields_to_the_sessions_own_file(samples):
    own, stream = (samples / f"claude-code/subagent/{name}.jsonl" for name in ("disk", "stream"))
    assert figures(stream)["share"] > figures(own)["share"]
    assert figures(stream, own) == figures(own) | {"skipped": 1}


def test_hook_events_lead_to_their_transcript(write):
    own = write(turns(*WORKED))
    events = write([{"hook_event_name": "Stop", "transcript_path": str(own)}], "events")
    assert figures(events) == figures(own)
    own.unlink()
    assert "hook events have no token counts" in agentbench("session", events, code=2).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"SECRET words\n", "not valid JSON"),
        (b"\xff\x00\x89SECRET\x00\x01", "not valid JSON"),
        (b'{"messages": [\n"a" SECRET', ":2: not valid JSON"),
        (b'{"name": "SECRET"}', "not a transcript in a known format"),
        (b'{"type": "user", "message": {"content": "SECRET"}}', "no turn in it has token counts"),
        (b'{"type": "thread.started"}', "give the files in ~/.codex/sessions"),
        (b'{"type": "init", "model": "SECRET"}', "give the files in ~/.gemini/tmp"),
    ],
)
def test_a_useless_file_is_refused_without_being_quoted(tmp_path, content, message):
    (path := tmp_path / "a.jsonl").write_bytes(content)
    refusal = agentbench("session", path, code=2).stderr
    assert message in refusal
    assert str(path) in refusal
    assert "SECRET" not in refusal


def test_damage_is_reported_and_the_rest_counts(write, tmp_path):
    path = write(turns(*WORKED), "a.jsonl")
    path.write_text(path.read_text() + '{"type": "user", "message": {"content": "SECRET')
    for number in range(12):
        write({"name": "SECRET"}, f"other/{number}.json")
    done = agentbench("session", tmp_path)
    assert "at most 24%" in done.stdout
    assert "Skipped 12 files" in done.stdout
    assert "sessions whose last line is cut off: 1" in done.stdout
    assert "skipped 2 more" in done.stderr
    assert "SECRET" not in done.stdout + done.stderr
    assert "every file was skipped" in agentbench("session", tmp_path / "other", code=2).stderr


def test_mistakes_in_the_call(write, tmp_path):
    assert "no file there ends in .jsonl" in agentbench("session", tmp_path, code=2).stderr
    assert "does not exist" in agentbench("session", tmp_path / "none", code=2).stderr
    for price in ("0", "nan", "3"):
        done = agentbench("session", write(turns(*WORKED)), "--cache-read-price", price, code=2)
        assert "a multiple of the price of input" in done.stderr


def test_it_writes_nothing_and_prints_no_text_of_a_transcript(samples, tmp_path):
    shutil.copytree(samples, tmp_path / "transcripts")
    names = ("HOME", "TMPDIR", "AGENTBENCH_CACHE_DIR", "AGENTBENCH_STATE_DIR")
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    done = agentbench(
        "session", ".", "--output-price", 8, cwd=tmp_path, env=dict.fromkeys(names, str(tmp_path))
    )
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
    for word in ("membership", "PRICE", "/srv/shop", "navi"):
        assert word not in done.stdout + done.stderr
    assert yaml.safe_load(done.stdout[done.stdout.index("\nsession:") :])["session"]["prices"]["output"] == 8


def test_the_block_can_be_pasted_into_a_plan(samples, project):
    printed = agentbench("session", samples / "codex/legacy/disk.jsonl").stdout
    block = printed[printed.index("\nsession:") :]
    measured(project, yaml.safe_dump(tokens_plan()) + block)
    assert project.compare("plan")["sessions"][0]["assumed"] == yaml.safe_load(block)["session"]


def test_the_manual_shows_the_real_output(samples):
    shown = agentbench("session", samples / "claude-code/mcp/disk.jsonl").stdout
    assert "session:" in shown
    assert shown in (REPOSITORY / "docs/own-sessions.md").read_text(encoding="utf-8")
