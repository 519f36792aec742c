"""One signal ends a run and its server, at whichever moment of the server's start it comes."""

import signal
import time

import pytest

from scripted import scripted_plan, survivors
from support import measured


def silent_server(project, then):
    return ["sh", "-c", f"echo $$ >> '{project.root.parent}/pids'; {then}; exec sleep 600"]


@pytest.mark.parametrize(("name", "delay"), [("TERM", 0), ("INT", 0.02)])
def test_the_command_exits_with_the_signal(project, name, delay):
    server = silent_server(project, f"sleep {delay}; kill -{name} $PPID")
    project.write("specs/plan.yaml", scripted_plan(project, ["say"], mcp=server))
    assert "stopped" in project("run", code=128 + signal.Signals[f"SIG{name}"]).stderr
    assert survivors(project) == []


class Stopped(BaseException):
    pass


def test_no_moment_of_the_start_hangs_or_leaves_the_server(project):
    def stop(*_):
        raise Stopped

    before = signal.signal(signal.SIGTERM, stop)
    try:
        for delay in (0, 0.001, 0.002, 0.003, 0.005, 0.007, 0.01, 0.014, 0.02, 0.03, 0.05, 0.08, 0.12):
            server = silent_server(project, f"sleep {delay}; kill -TERM $PPID")
            began = time.monotonic()
            with pytest.raises(Stopped):
                measured(project, scripted_plan(project, ["say"], mcp=server, timeout=60))
            assert time.monotonic() - began < 30
            assert survivors(project) == []
    finally:
        signal.signal(signal.SIGTERM, before)
