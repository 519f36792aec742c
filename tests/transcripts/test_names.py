"""One spelling in a plan matches a tool however an agent calls it."""

import pytest

from agentbench.measures.agent.transcripts.names import names_tool
from support import read_transcript

CALLED = [
    ("claude-code", "mcp__code-nav__find_symbol"),
    ("codex", "mcp__code_nav__find_symbol"),
    ("gemini-cli", "mcp_code-nav_find_symbol"),
    ("opencode", "code-nav_find_symbol"),
]


@pytest.mark.parametrize("glob", [*(tool for _, tool in CALLED), "mcp__code-nav__*", "mcp_code-nav_[a-f]*"])
def test_each_agents_spelling_matches_every_agents_calls(glob):
    assert [agent for agent, tool in CALLED if not names_tool(glob, tool, agent)] == []


@pytest.mark.parametrize(
    ("glob", "tool", "agent"),
    [
        ("mcp__code__*", "mcp__code-nav__find_symbol", "claude-code"),
        ("mcp__read__*", "read_file", "gemini-cli"),
        ("mcp__*", "apply_patch", "opencode"),
        ("mcp__*", "Read", "claude-code"),
    ],
)
def test_other_tools_are_not_matched(glob, tool, agent):
    assert not names_tool(glob, tool, agent)


@pytest.mark.parametrize(
    ("glob", "command", "output", "matches"),
    [
        ("navi", "cd src && ./bin/navi.exe find x | head", "", True),
        ("navi*", "npx -y @acme/navi@2 find", "", True),
        ("navi find", "timeout 9 uvx --from navi-tools navi find", "", True),
        ("navi", "false || cat $(python3 -m navi.cli where x)", "", True),
        ("mcp__code_nav__*", "bash -lc 'code-nav x'", "", True),
        ("rtk", "rtk git status", "", True),
        ("navi", "grep navi a; echo 'navi x'; command -v navi", "", False),
        ("navi*", "navi find", "bash: line 1: navi: command not found", False),
        ("mcp__git__*", "git log", "", False),
    ],
)
def test_a_tool_that_is_run_in_the_shell_is_matched(write, glob, command, output, matches):
    event = {"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_input": {"command": command}}
    found = read_transcript(write([event | {"tool_response": {"stdout": output}}]))
    assert bool(found.matching([glob])) == matches
