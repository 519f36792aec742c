"""A plan's name for a tool also matches it where an agent runs it in the shell."""

import pytest

from agentbench.transcripts.reading import read_transcript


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
