"""One signal ends a run and its server, at whichever moment of the server's start it comes."""

import signal
import subprocess
import sys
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


IN_A_FINALISER = """
import signal, time, weakref
from agentbench.cli import main

def command(**_):
    weakref.finalize(set(), signal.raise_signal, signal.SIGTERM)
    time.sleep(20)

main.agentbench = command
main.main()
"""


def test_a_signal_that_strikes_in_a_finaliser_is_not_lost():
    done = subprocess.run([sys.executable, "-c", IN_A_FINALISER], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (128 + signal.SIGTERM, "stopped\n")


WITHOUT_WAKING = """
import pathlib, signal, threading, time
from agentbench.cli import main

def strike():
    while not pathlib.Path("../pids").exists():
        time.sleep(0.05)
    time.sleep(0.5)
    signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

threading.Thread(target=strike, daemon=True).start()
main.main()
"""


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_signal_that_does_not_break_the_wait_still_ends_it(project, jobs):
    """One that comes just before a wait begins wakes nobody. Nor does one that another thread takes."""
    project.write(
        "specs/plan.yaml", scripted_plan(project, ["say"], mcp=silent_server(project, ":"), timeout=90)
    )
    command = [sys.executable, "-c", WITHOUT_WAKING, "run", "--jobs", jobs]
    done = subprocess.run(command, cwd=project.root, capture_output=True, text=True, timeout=60)
    assert (done.returncode, survivors(project)) == (128 + signal.SIGTERM, [])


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
