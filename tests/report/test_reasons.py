"""A failure's reason is a value. Its English is read only where an older run holds nothing else."""

import json
import shutil

from agentbench.project.load import load_project
from agentbench.report.messages import Messages
from scripted import of_tool, scripted_plan
from support import REPOSITORY, agentbench, measured

ZH = Messages("zh")
STORED = REPOSITORY / "tests/data/reasons-1"


def said(first, second):
    return ZH("joint.said", first=first, second=second)


def test_a_value_that_reads_like_a_message_is_not_taken_for_one(project):
    plan = scripted_plan(project, ["say"], mcp=["the agent: x was refused"])
    (found,) = of_tool(measured(project, plan))
    cause = said(ZH("reason.no_start", program="the agent: x was refused"), "No such file or directory")
    assert ZH.reason(found.reason, found.why) == ZH("reason.failed", what=ZH("reason.set_up"), cause=cause)


def test_a_secret_is_hidden_in_the_values_and_spoils_no_code(project, monkeypatch):
    monkeypatch.setenv("LOGIN", "reported")
    plan = scripted_plan(project, [{"text": "Failed as reported"}], errors=["^Failed"], pass_env=["LOGIN"])
    (found,) = of_tool(measured(project, plan))
    first = {"code": "reported", "values": {"what": "ask"}}
    assert found.to_json()["why"] == {
        "code": "said",
        "values": {"first": first, "second": "Failed as [redacted]"},
    }


def test_stored_reasons_keep_their_meaning():
    (run,) = load_project(STORED).stored("faults").runs
    lines = (run.parts[0].folder / "observations.jsonl").read_text().splitlines()
    assert [found.to_json() for found in run.observations] == list(map(json.loads, lines))
    alpha, beta, gamma = (
        ZH("reason.check.lacks", fragment=f"'{word}'") for word in ("alpha", "beta", "gamma")
    )
    lacking = ZH("joint.next", first=alpha, second=ZH("joint.next", first=beta, second=gamma))
    ended = ZH("reason.ended", what="sh", ended=ZH("reason.status", code=3))
    assert {found.arm: ZH.reason("", found.why) for found in run.observations if found.why} == {
        "wrong": ZH("joint.more", first=lacking, count=1),
        "refusing": said(ZH("reason.reported", what=ZH("reason.command")), "Failed: private words"),
        "unready": ZH("reason.failed", what=ZH("reason.set_up"), cause=said(ended, "private words")),
        "idle": ZH("reason.no_steps", task="ask"),
    }


def test_a_switch_to_digests_publishes_a_programs_words_in_neither_form(tmp_path):
    root = shutil.copytree(STORED, tmp_path / "project")
    with (root / "specs/faults.yaml").open("a") as spec:
        spec.write("evidence: digest\n")
    for arguments in (["build", "--no-run"], ["verify"]):
        agentbench(*arguments, cwd=root)
    files = [path for path in (root / "site").rglob("*") if path.is_file()]
    assert [path for path in files if b"private words" in path.read_bytes()] == []
    published = next(path for path in files if path.name == "observations.jsonl").read_text()
    assert "set-up failed: sh exited with status 3: the rest is not published" in published
