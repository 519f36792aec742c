import signal
import subprocess
import sys
import time

import psutil
import pytest

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from agentbench.store.reader import read_evidence
from resident_support import CAT, helper, logged, measure, row, write_plan
from support import run_plan

THIRD = "request 1 of the phase 'timed' (specs/cases/requests.jsonl:3): "
LAST = "after the last answer: "


def still_running(project):
    pids = [int(line.split()[-1]) for line in logged(project) if line.startswith((b"start", b"daemon"))]
    return [pid for pid in pids if psutil.pid_exists(pid) and psutil.Process(pid).status() != "zombie"]


@pytest.mark.parametrize(
    ("arguments", "status", "reason", "received"),
    [
        (["invalid"], "error", THIRD + "the answer is invalid JSON", 1),
        (["nan"], "error", THIRD + "the answer is invalid JSON: NaN", 1),
        (["latin1"], "error", THIRD + "the answer is invalid JSON: 'utf-8'", 1),
        (["blank"], "error", THIRD + "the answer is invalid JSON", 1),
        (["wrong"], "wrong", THIRD + "the answer fails `ok`", 1),
        (["extra"], "error", THIRD + "the helper printed an extra line", 1),
        (["missing"], "timeout", THIRD + "no complete line within 2 s", 0),
        (["unterminated"], "timeout", THIRD + "no complete line", 0),
        (["hang"], "timeout", THIRD + "no complete line", 0),
        (["endless"], "error", THIRD + "the answer is longer than 16 MB", 0),
        (["exit", 0], "error", THIRD + "the helper exited with status 0 before its input ended", 0),
        (
            ["exit", 3],
            "error",
            THIRD + "the helper exited with status 3 before its input ended: out of cheese",
            0,
        ),
        (["exit_leaving_daemon", 3], "error", THIRD + "the helper exited with status 3", 0),
        (["killed"], "error", THIRD + "the helper was ended by signal 9", 0),
        (["closes_output"], "error", THIRD + "the helper closed its output", 0),
        (["farewell"], "error", LAST + "the helper printed an extra line", 5),
        (["bad_status", 4], "error", LAST + "the helper exited with status 4", 5),
        (["lingers"], "timeout", LAST + "the helper did not exit within 2 s", 5),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_fault_fails_its_row_once_and_the_rest_never_start(project, arguments, status, reason, received):
    arms = {
        "good": CAT,
        "bad": helper(*arguments, timeout=2 if status == "timeout" else 30),
        "late": helper("plain"),
    }
    requests = b'{"ok": 1}\n{"ok": 2}\n{"ok": 3}\n'
    run = measure(project, arms, requests, expect={"json": "ok"}, repeats=2)
    good, failed, *rest = run.parts[0].observations
    assert (good.status, failed.status) == ("ok", status)
    assert failed.reason.startswith(reason)
    counts = failed.details["phases"]["timed"]
    attempted, validated = (5, 5) if received == 5 else (1, 0)
    assert list(counts.values()) == [5, attempted, attempted, received, validated]
    assert failed.metrics == {"requests_validated": 2 + validated}
    assert [(found.status, found.reason) for found in rest] == [
        ("not_started", "an earlier row failed: bad, distinct, repeat 1")
    ] * 4
    assert sum(line.startswith(b"start") for line in logged(project)) == 1
    assert failed.details["cleanup"]["left"] == 0
    assert not still_running(project)


def test_the_answer_that_failed_is_kept(project):
    run = measure(project, {"a": helper("invalid")})
    kept = next(step for step in run.observations[0].evidence if step.step == "failed")
    assert read_evidence(run.parts[0], kept.sha256) == b"not json\n"


def test_a_changed_answer_to_a_repeated_request_is_checked_again(project):
    assert row(project, helper("wrong"), workloads=["same"], expect={"json": "ok"}).status == "wrong"


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        ({"exchange": "response.n == request.n"}, "ok"),
        ({"exchange": "response.n == line.wanted"}, "wrong"),
        ({"exchange": "length(response.n) > `0`"}, "wrong"),
        ({"contains": ['"n"'], "absent": ["wanted"]}, "ok"),
        ({"matches": [":1"]}, "wrong"),
    ],
)
def test_expect_sees_the_request_the_response_and_the_line(project, expect, status):
    requests = '{"body": {"n": 1}, "wanted": 1}\n{"body": {"n": 2}, "wanted": 5}\n'
    assert row(project, CAT, requests, send="body", expect=expect).status == status


def test_a_child_that_never_reads_a_large_request_times_out_with_nothing_written(project):
    found = row(project, helper("deaf", timeout=0.3), b'"%b"' % (b"x" * 2_000_000))
    assert found.status == "timeout"
    assert list(found.details["phases"]["first"].values()) == [1, 1, 0, 0, 0]
    assert 0 < found.details["input"]["bytes"] < 2_000_000


def test_a_program_that_is_not_there_fails_the_first_row(project):
    run = measure(project, {"a": {"command": ["no-such-helper"]}, "b": CAT})
    assert [found.status for found in run.observations] == ["error", "not_started"]
    assert run.observations[0].reason == "cannot start no-such-helper: No such file or directory"


def test_a_daemon_that_outlives_the_helper_is_ended_and_reported(project):
    found = row(project, helper("daemon"))
    assert (found.status, found.flags) == ("ok", ["left_processes"])
    assert (found.details["eof"], found.details["cleanup"]) == (False, {"ended": 1, "left": 0})
    assert not still_running(project)


def test_resume_measures_the_rows_that_never_started_and_keeps_the_failure(project):
    measure(project, {"bad": helper("invalid"), "late": CAT})
    run = run_plan(load_one(project.root, "p"), Progress(), resume=True)
    assert [found.status for found in run.observations] == ["error", "ok"]
    assert sum(line.startswith(b"start") for line in logged(project)) == 1


def test_ctrl_c_during_a_request_leaves_no_child(project):
    write_plan(project, {"a": helper("hang")})
    with subprocess.Popen(
        [sys.executable, "-m", "agentbench", "run"], cwd=project.root, stderr=-1
    ) as command:
        while len(logged(project)) < 4 and command.poll() is None:
            time.sleep(0.02)
        command.send_signal(signal.SIGINT)
        assert b"Traceback" not in command.communicate(timeout=30)[1]
    assert command.returncode == 130
    assert not still_running(project)
