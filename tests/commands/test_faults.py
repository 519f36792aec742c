import os
import resource
import signal
import subprocess
import sys
import time

import pytest

from scripted import noted, scripted_plan, survivors
from support import measured, tokens_plan


def start(project, *arguments, **options):
    (scratch := project.root.parent / "tmp").mkdir(exist_ok=True)
    command = [sys.executable, "-m", "agentbench", *arguments]
    return subprocess.Popen(
        command,
        cwd=project.root,
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_build_keeps_the_site_and_its_observations_for_resume(project, stop):
    measured(project, tokens_plan())
    project("build", "--no-run")
    site, finished = contents(project.root / "site/html"), contents(project.root / "results")
    plan = scripted_plan(project, ["say", "hang", "say"], "plain" if stop == signal.SIGKILL else "stubborn")
    # It hangs only the first time, so that the resumed run can end.
    switch = [
        "sh",
        "-c",
        'grep -qs hanging "$0" && echo say || echo {{ do }}',
        str(project.root.parent / "pids"),
    ]
    plan["arms"]["tool"]["steps"]["ask"] = [
        {"run": switch, "capture": {"act": {"regex": r"\w+"}}},
        {"call": "ask", "with": {"do": "{{ act }}"}},
    ]
    project.write("specs/plan.yaml", plan)
    build = start(project, "build")
    while "hanging" not in noted(project):
        assert build.poll() is None
        time.sleep(0.05)
    if stop == signal.SIGTERM:
        assert "still writing" in project("run", "--resume", code=2).stderr
    build.send_signal(stop)
    assert "Traceback" not in build.communicate(timeout=60)[1]
    if stop == signal.SIGKILL:
        os.kill(int(noted(project)[0]), signal.SIGKILL)
    else:
        assert (build.returncode, survivors(project)) == (128 + stop, [])
        assert not list((project.root.parent / "tmp").iterdir())
    assert contents(project.root / "site/html") == site
    assert finished.items() <= contents(project.root / "results").items()
    assert len(project.stored("plan").runs) == 1
    (unfinished,) = project.root.glob("results/plan/*/pending.json")
    lines = unfinished.with_name("observations.jsonl")
    survived = lines.read_bytes()
    lines.write_bytes(survived + b'{"case": "torn')
    project("run", "--resume")
    run = project.stored("plan").current
    assert (run.id, run.complete, survived.count(b"\n")) == (unfinished.parent.name, True, 4)
    assert (run.parts[0].folder / "observations.jsonl").read_bytes().startswith(survived)
    project("build", "--no-run")
    project("verify")


@pytest.mark.parametrize("room", [200, 3_000, 20_000])
def test_a_full_disk_is_one_message_and_damages_nothing(project, room):
    measured(project, tokens_plan())
    project("build", "--no-run")
    site = contents(project.root / "site/html")
    build = start(
        project,
        "build",
        "--force",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    said = build.communicate(timeout=120)[1]
    assert (build.returncode, "Traceback" in said, "File too large" in said) == (2, False, True), said
    assert project.stored("plan").damaged == []
    assert contents(project.root / "site/html") == site


def test_two_builds_at_once_both_finish(project):
    project.write("specs/plan.yaml", tokens_plan())
    builds = [start(project, "build", "--force") for _ in range(2)]
    said = [build.communicate(timeout=120)[1] for build in builds]
    assert [build.returncode for build in builds] == [0, 0], said
    assert len(project.stored("plan").runs) == 2
    project("verify")


def test_a_damaged_run_is_named_and_the_rest_builds(project):
    _, bad = (measured(project, tokens_plan()) for _ in range(2))
    (bad.parts[0].folder / "run.json").write_text("{")
    assert f"results/plan/{bad.id}/run.json: damaged" in project("build", "--no-run", code=1).stderr
    assert (project.root / "site/html/index.html").is_file()


def test_a_traceback_needs_debug(project):
    assert "error: there is no plan" in project("compare", "nope", code=2).stderr
    assert "Traceback" in start(project, "compare", "nope", "--debug").communicate()[1]
