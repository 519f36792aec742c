import json
import os
import pty
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from agentbench.errors import UserError
from agentbench.transcripts.events import Usage
from agentbench.transcripts.reading import read_session, read_transcript
from support import session_file

HOOK = [sys.executable, "-m", "agentbench", "hook"]
EVENT = {"session_id": "s", "hook_event_name": "PostToolUse", "cwd": "/srv/shop"}


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("AGENTBENCH_STATE_DIR", str(tmp_path / "state"))
    return tmp_path / "state"


def send(event, **options):
    data = event if isinstance(event, bytes) else json.dumps(event).encode()
    ran = subprocess.run(HOOK, input=data, capture_output=True, timeout=60, **options)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")


@pytest.mark.parametrize("run", ["claude-code/subagent", "codex/mcp", "codex/codemode"])
def test_kept_events_give_the_same_figures_without_prompts_or_code(samples, rows_of, run):
    for event in rows_of(f"{run}/hooks.jsonl"):
        send({**event, "session_id": "s", "transcript_path": None})
    kept, sent = read_session("s"), read_transcript(samples / run / "hooks.jsonl")
    assert tuple(event._replace(at_ms=None) for event in kept.events) == sent.events
    assert (kept.agent, kept.models, kept.tokens) == (sent.agent, sent.models, Usage())
    assert kept.duration_ms > 0
    text = session_file("s").read_text(encoding="utf-8")
    assert [word for word in ("PRICE", "Price is", "Lower the", "SUBTASK", "import") if word in text] == []
    assert stat.S_IMODE(session_file("s").stat().st_mode) == 0o600


def test_tokens_come_from_the_transcript_that_the_events_name(samples):
    send({**EVENT, "tool_name": "Read", "transcript_path": str(samples / "claude-code/mcp/disk.jsonl")})
    found = read_session("s")
    assert (found.tokens.input, found.exploration_tokens, len(found.files_read)) == (24252, 6945, 3)


def test_the_events_stand_when_that_transcript_is_broken(write):
    call = {"tool_name": "mcp__navi__source", "tool_input": {"where": "a"}}
    send({**EVENT, **call, "transcript_path": str(write({}))})
    found = read_session("s", reads={"mcp__navi__*": "where"})
    assert (found.files_read, found.gaps) == (("a",), ("unreadable_transcript",))


def test_an_unknown_session_is_named():
    with pytest.raises(UserError, match="no hook events for session 'absent'"):
        read_session("absent")


def test_events_from_processes_side_by_side_stay_whole():
    commands = [f"cat {number} # {'x' * 100_000}" for number in range(16)]
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(send, ({**EVENT, "tool_name": "Bash", "tool_input": {"command": c}} for c in commands)))
    assert sorted(map(int, read_session("s").files_read)) == list(range(16))


@pytest.mark.parametrize("name", ["../../x", "{folder}/x", "", "a\0b", "\ud800", "x" * 5000], ids=range(6))
def test_any_session_id_stays_in_the_state_folder(tmp_path, state, name):
    name = name.format(folder=tmp_path)
    send({**EVENT, "session_id": name})
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [session_file(name)]
    assert session_file(name).parent == state / "sessions"


@pytest.mark.parametrize(
    "data", [b"", b"{", b"[]", b"\xff\xfe\xfd}", b'{"session_id": 1}', b'{"a":' * 9999 + b"}"], ids=range(6)
)
def test_bad_input_is_ignored_in_silence(state, data):
    send(data)
    assert not state.exists()


def test_a_link_or_a_pipe_in_place_of_the_file_is_left_alone(state, write):
    (state / "sessions").mkdir(parents=True)
    target = write([], "target")
    session_file("s").symlink_to(target)
    os.mkfifo(session_file("pipe"))
    send(EVENT)
    send({**EVENT, "session_id": "pipe"})
    assert target.read_bytes() == b""


@pytest.mark.parametrize("folder", ["", "relative"])
def test_nothing_is_written_in_the_project(tmp_path, folder):
    (tmp_path / "project").mkdir()
    send(
        EVENT, cwd=tmp_path / "project", env={"HOME": str(tmp_path / "home"), "AGENTBENCH_STATE_DIR": folder}
    )
    assert list(tmp_path.rglob("*.jsonl")) == [
        tmp_path / "home" / (folder or ".local/state/agentbench") / "sessions/s.jsonl"
    ]


@pytest.mark.parametrize("data", [b"", json.dumps(EVENT).encode()], ids=["nothing", "an event"])
def test_input_that_stays_open_does_not_hold_it(data):
    with subprocess.Popen(HOOK, stdin=subprocess.PIPE, bufsize=0) as hook:
        hook.stdin.write(data)
        assert hook.wait(timeout=60) == 0
    assert session_file("s").exists() == bool(data)


def test_a_terminal_does_not_hold_it():
    ours, theirs = pty.openpty()
    try:
        assert subprocess.run(HOOK, stdin=theirs, timeout=60).returncode == 0
    finally:
        os.close(ours)
        os.close(theirs)


def test_it_imports_nothing_slow():
    def imported(*arguments):
        command = [sys.executable, "-X", "importtime", *arguments]
        ran = subprocess.run(command, input=json.dumps(EVENT), capture_output=True, encoding="utf-8")
        return {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}

    added = imported(*HOOK[1:]) - imported("-c", "pass")
    assert "agentbench.transcripts.hook" in added
    assert not added & {"click", "pathlib", "typing", "hashlib", "dataclasses", "threading"}
