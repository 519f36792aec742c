"""Every sample gives what its script did, as far as its format can tell, and None for the rest."""

import hashlib
import json
from collections import Counter

import pytest

from agentbench.transcripts.reading import read_transcript

ROOT = "/srv/shop"
HOOKS = "version input cached cache_writes output exploration time"
CODEX_STREAM = "version model exploration time"
# The file, its format, and what it cannot give.
SAMPLES = [
    ("claude-code/mcp/disk.jsonl", "claude-code", ""),
    ("claude-code/mcp/stream.jsonl", "claude-code-stream", "exploration"),
    ("claude-code/mcp/hooks.jsonl", "hooks", HOOKS),
    ("claude-code/subagent/disk.jsonl", "claude-code", ""),
    ("claude-code/subagent/stream.jsonl", "claude-code-stream", "exploration"),
    ("claude-code/subagent/hooks.jsonl", "hooks", HOOKS),
    ("codex/mcp/disk.jsonl", "codex", ""),
    ("codex/mcp/stream.jsonl", "codex-stream", CODEX_STREAM),
    ("codex/mcp/hooks.jsonl", "hooks", HOOKS),
    ("codex/codemode/disk.jsonl", "codex", ""),
    ("codex/codemode/stream.jsonl", "codex-stream", CODEX_STREAM),
    ("codex/codemode/hooks.jsonl", "hooks", HOOKS),
    ("codex/legacy/disk.jsonl", "codex", "cache_writes"),
    ("codex/legacy/stream.jsonl", "codex-stream", CODEX_STREAM + " cache_writes"),
    ("gemini-cli/mcp/disk.jsonl", "gemini-cli", "version cache_writes"),
    ("gemini-cli/mcp/stream.jsonl", "gemini-cli-stream", "version cache_writes exploration"),
    ("opencode/mcp/export.json", "opencode", ""),
    ("opencode/mcp/stream.jsonl", "opencode-stream", "version model"),
    ("mini-swe-agent/short/run.traj.json", "mini-swe-agent", "cache_writes"),
    ("harbor/claude-code-subagent/agent/trajectory.json", "atif", ""),
    ("harbor/codex-codemode/agent/trajectory.json", "atif", "exploration read before edited"),
    ("harbor/mini-swe-agent-short/agent/trajectory.json", "atif", "cache_writes exploration"),
]
NAMES = [name for name, _, _ in SAMPLES]
# Two streams list parallel calls in another order, and Codex's has no working folders.
FIRST_TWO_READS = {
    "codex/legacy/stream.jsonl": ["rates.py", "src/membership/upgrade.py"],
    "opencode/mcp/stream.jsonl": ["docs/marketing.md", "src/membership/upgrade.py"],
}


def script_of(samples, name):
    return json.loads(samples.joinpath(*name.split("/")[:2], "expected.json").read_bytes())


@pytest.mark.parametrize(("name", "format_name", "absent"), SAMPLES, ids=NAMES)
def test_a_sample_gives_its_scripts_values_and_nothing_it_cannot_know(samples, name, format_name, absent):
    script = script_of(samples, name)
    totals, before = script["tokens_total"], script["tokens_before_first_edit"]
    first = FIRST_TWO_READS.get(name, [])
    expected = {
        "agent": script["agent"],
        "version": script["version"],
        "model": (script["model"],),
        "input": totals["input_total"],
        "cached": totals["cache_read"],
        "cache_writes": totals["cache_write"],
        "output": totals["output"],
        "exploration": before["input_total"] + before["output"],
        "read": (*first, *script["files_read"][len(first) :]),
        "before": (*first, *script["files_read_before_first_edit"][len(first) :]),
        "edited": script["files_edited"],
        "time": True,
    }
    found = read_transcript(samples / name, ROOT)
    assert {
        "agent": found.agent,
        "version": found.version,
        "model": found.models or None,
        **found.tokens._asdict(),
        "exploration": found.exploration_tokens,
        "read": found.files_read,
        "before": found.files_read_before_edit,
        "edited": found.files_edited and sorted(found.files_edited),
        "time": found.started_at and found.duration_ms and 1000 < found.duration_ms < 11000,
    } == expected | dict.fromkeys(absent.split())
    assert (found.format, found.fault) == (format_name, None)
    assert found.sha256 == hashlib.sha256((samples / name).read_bytes()).hexdigest()


@pytest.mark.parametrize("name", NAMES)
def test_each_call_is_counted_once(samples, name):
    script = script_of(samples, name)
    asked, nested = script["tool_calls"], script.get("nested_tool_calls", 0)
    expected = {
        "codex/codemode/disk.jsonl": (asked, nested),
        "codex/codemode/stream.jsonl": (nested, 0),  # the scripts themselves are not shown
        "codex/codemode/hooks.jsonl": (nested, 0),
        "codex/mcp/stream.jsonl": (asked - 1, 0),  # nor is tool_search
        "codex/mcp/hooks.jsonl": (asked - 1, 1),  # the shell hands its patch on
        "codex/mcp/disk.jsonl": (asked, 0),
        "codex/legacy/disk.jsonl": (asked, 0),
    }.get(name, (asked, 0))
    found = read_transcript(samples / name, ROOT)
    calls = Counter(event.nested for event in found.events if event.kind == "call")
    assert (calls[False], calls[True]) == expected
    assert sum(found.tool_calls.values()) == sum(expected)
    if "hidden_calls" not in found.gaps:
        mcp_name = "navi_context" if name.startswith("opencode") else "mcp__navi__context"
        assert found.tool_calls.get(mcp_name, 0) == len(script["mcp_calls"])


@pytest.mark.parametrize("name", [n for n, _, absent in SAMPLES if "exploration" not in absent])
def test_each_response_has_its_own_tokens(samples, name):
    used = [e.tokens for e in read_transcript(samples / name, ROOT).events if e.kind == "response"]
    assert [(tokens.input, tokens.output) for tokens in used] == [
        (sum(row[:3]), row[3]) for row in script_of(samples, name)["usage_per_response"]
    ]


@pytest.mark.parametrize("name", NAMES)
def test_what_is_kept_has_no_code_prompt_command_or_absolute_path(samples, name):
    found = read_transcript(samples / name, ROOT)
    kept = json.dumps([event.as_json() for event in found.events]) + repr(found)
    assert len(found.events) >= 3
    assert [word for word in ("PRICE", "Lower the", "cat ", "/srv", "/home") if word in kept] == []


def test_no_sample_is_left_out(samples):
    files = {path.relative_to(samples).as_posix() for path in samples.rglob("*.json*")}
    others = ("expected.json", "result.json", "/subagents/")
    assert {name for name in files if not any(other in name for other in others)} == set(NAMES)
