"""The four real agents, each with a subagent: the recorded totals are what the scripted model served."""

import shutil

import pytest

from agentbench.transcripts.reading import read_transcript
from clients import programs, real_agents
from support import require

pytestmark = pytest.mark.third_party

FILES = ["fees.py", "loans.py", "rules.py"]
EDITORS = ("Edit", "apply_patch", "replace", "edit")


@pytest.mark.parametrize(
    "agent",
    [
        real_agents.claude_code,
        real_agents.codex,
        real_agents.gemini_cli,
        real_agents.opencode,
    ],
)
def test_a_trial_has_the_tokens_that_the_model_served_and_its_subagents_reads(project, tmp_path, agent):
    require(programs.program(agent.__name__.replace("_", "-")))
    desk = programs.Desk.below(tmp_path / "desk", real_agents.CODE)
    model, transcript = agent(desk)
    # One spelling of the server for all four.
    tool = {"uses": ["mcp_code-nav_source"], "reads": {"mcp__code-nav__*": "file"}}
    cases = [{"id": "fee", "task": "Raise the late fee.", "expected_files": FILES}]
    project.write("specs/fee.yaml", {"measure": "agent", "cases": cases, "arms": {"nav": tool}})

    project("record", "fee", "--case", "fee", "--arm", "nav", "--transcript", transcript, "--root", desk.code)

    (trial,) = project.stored("fee").current.observations
    served = model.served
    first_edit = next(index for index, response in enumerate(served) if response.turn.tool in EDITORS)
    expected = {
        "input_tokens": sum(response.input for response in served),
        "cached_tokens": sum(response.cached for response in served),
        "output_tokens": sum(response.output for response in served),
        "exploration_tokens": sum(response.input + response.output for response in served[:first_edit]),
        "recall": 1,
    }
    assert {name: trial.metrics.get(name) for name in expected} == expected
    assert (trial.details["files_read"], trial.details["files_edited"]) == (FILES, ["fees.py"])
    assert trial.flags == []

    # Without its subagent's record, the same transcript says so.
    alone = read_transcript(shutil.copy(transcript, tmp_path), desk.code, home=tmp_path)
    assert ("missing_subagents" in alone.gaps, alone.files_read) == (True, None)
    if agent is real_agents.opencode:  # its database stands in for the subagent's export
        assert (
            read_transcript(tmp_path / transcript.name, home=desk.home).tokens.input
            == expected["input_tokens"]
        )
