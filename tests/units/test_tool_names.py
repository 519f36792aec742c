"""One spelling in a plan matches a tool however an agent calls it."""

import pytest

from agentbench.transcripts.names import names_tool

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
