"""The real Codex CLI, end to end, against the demonstration's scripted model."""

import shutil

import pytest

from support import REPOSITORY, require


@pytest.mark.third_party
def test_codex_is_launched_read_and_judged(project):
    require(REPOSITORY / ".tools/codex/node_modules/.bin/codex", "make agent-tools")
    shutil.copytree(REPOSITORY / "specs/agent-demo", project.root / "specs/agent-demo")
    plan = (REPOSITORY / "specs/agent-demo.yaml").read_text(encoding="utf-8")
    project.write("specs/agent-demo.yaml", plan.replace("repeats: 2", "repeats: 1"))
    for name in (".tools", "generator"):
        (project.root / name).symlink_to(REPOSITORY / name)

    project("run", "agent-demo", "--shard", "1/5", "--run-id", "two-cases")

    trials = project.stored("agent-demo").current.observations
    assert [
        (t.case, t.arm, t.status, t.metrics["success"], t.metrics["recall"], t.flags) for t in trials
    ] == [
        ("fine-cap", "grep", "ok", 1, 1, []),
        ("fine-cap", "navigator", "ok", 1, 1, []),
        ("title-case", "grep", "ok", 1, 1, []),
        ("title-case", "navigator", "ok", 0, 1, []),  # the script's wrong edit
    ]
    grep, navigator = trials[:2]
    assert grep.details["files_read"] == [f"lending/{n}.py" for n in ("fines", "money", "notices", "policy")]
    assert grep.details["files_edited"] == ["lending/fines.py"]
    assert grep.conditions["agent_version"].startswith("codex 0.")
    assert navigator.details["tool_calls"]["mcp__navigator__route"] == 1
    assert 0 < grep.metrics["exploration_tokens"] < grep.metrics["input_tokens"]
    report = project.compare("agent-demo")
    assert (report["comparisons"][0]["eligible"], report["comparisons"][0]["excluded"]["failed"]) == (1, 1)
    assert "demonstration" in [limitation["code"] for limitation in report["limitations"]]
