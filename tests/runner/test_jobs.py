import os
import pty
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from agentbench.basics import limits
from agentbench.basics.records import as_json
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from agentbench.runner.jobs import measure_plans
from agentbench.runner.run import Request
from resident_support import CAT, write_plan
from runner_support import logged, noting, once_logged, plan_of, started, tool
from scripted import scripted_plan


def untimed(part):
    """A part's bytes and header, less the clock's readings and the note that they were taken side by side."""
    lines = re.sub(rb'"(duration|query)_ms":[\d.]+', b"", (part.folder / "observations.jsonl").read_bytes())
    facts = [
        (arm, {name: value for name, value in as_json(known).items() if not name.endswith(("_ms", "_bytes"))})
        for arm, known in part.header.arm_facts.items()
    ]
    limitations = [item for item in part.header.limitations if item.code != "side_by_side"]
    return lines, facts, limitations, part.header.facts, list(part.checksums)


def test_two_jobs_overlap_and_store_what_one_job_does(project):
    server = scripted_plan(project, [])["arms"]["tool"] | {"steps": {"ask": [{"call": "ask"}]}}
    arms = {
        "slow": tool(project, "slow", first=once_logged("quick two"), home="inherit"),
        "server": server,
        "broken": tool(project, "broken", build=[{"run": ["false"]}]),
        "quick": tool(project, "quick", "echo wrong; test {{ about }} = one", version="3"),
    }
    project.write("specs/plan.yaml", plan_of(project, arms))
    project("run", "--jobs", 2, code=1)  # `slow` ends only after the arm that comes last
    project("run", code=1)
    two, one = (run.parts[0] for run in project.stored("plan").runs)
    assert [found.status for found in two.observations] == ["ok"] * 6 + ["error"] * 2 + ["wrong", "error"]
    assert untimed(two) == untimed(one)
    assert ["side_by_side" in [i.code for i in p.header.limitations] for p in (two, one)] == [True, False]


def test_retrieval_keeps_each_arms_facts_and_limitations(project):
    project.write("specs/run.trec", "tax Q0 shop/prices.py 1 1 x\nother Q0 shop/cart.py 1 1 x\n")
    live = {"search": {"run": ["echo", "shop/prices.py"]}, "incremental": {"steps": [{"run": ["false"]}]}}
    arms = {"live": live, "scan": {"use": "full-scan"}, "trec": {"trec": "run.trec"}}
    cases = [{"id": "tax", "task": "gross price", "expected_files": ["shop/prices.py"]}]
    plan = {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": cases, "baselines": ["scan"]}
    project.write("specs/plan.yaml", plan | {"arms": arms})
    for jobs in (3, 1):
        project("run", "-j", jobs)
    three, one = (run.parts[0] for run in project.stored("plan").runs)
    assert untimed(three) == untimed(one)
    assert {"update_failed", "unknown_queries"} <= {i.code for i in three.header.limitations}


def test_plans_share_the_jobs_and_a_timed_plan_has_the_machine_to_itself(project):
    def lone(name, first=":", **keys):
        arm = tool(project, name, first=first, build=[noting("build")])
        project.write(
            f"specs/{name}.yaml", plan_of(project, {}, **keys) | {"arms": {name: arm}, "baselines": []}
        )

    lone("a", once_logged("b two"))
    lone("b", once_logged("start a"))
    lone("c")
    lone("d", budgets=[{"arm": "d", "metric": "duration_ms", "at_most": 9999}])
    lone("e")
    write_plan(project, {"x": CAT})
    done = project("run", "--jobs", 2)
    lines = logged(project)
    assert lines.index("b two") < lines.index("start c")  # no third job
    assert lines[:-8].count("build") == 1  # never while another plan runs the tool
    assert lines[-8:] == [line for n in "de" for line in ("build", f"start {n}", f"{n} one", f"{n} two")]
    assert re.findall(r"^(\w): run ", done.stdout, re.MULTILINE) == list("abcdep")
    assert "d: measured alone and with one job, as it has a budget on duration_ms" in done.stderr
    assert "p: measured alone and with one job, as the resident measure is timed" in done.stderr
    assert "0 is not in the range" in project("build", "--jobs", 0, code=2).stderr


def test_a_member_that_fails_leaves_the_others_results_and_the_site(project):
    project.write("specs/site.yaml", {"languages": ["en"]})
    project.write("fatal/right.txt", "right")
    kill = 'if [ ! -d shop ]; then echo $$ > "$0.pid"; kill -9 $PPID; exec sleep 600; fi'  # its own job
    suite = plan_of(project, {"tool": tool(project, "tool", first=kill)})
    corpora = {
        "a": {"pypi": "shop==1", "sha256": "0" * 64},
        "b": {"path": "../fatal"},
        "c": suite.pop("corpus"),
    }
    cases = suite.pop("cases")
    suite["corpora"] = {name: {"corpus": corpus, "cases": cases} for name, corpus in corpora.items()}
    project.write("specs/s.yaml", suite)
    (scratch := project.root.parent / "tmp").mkdir()
    done = project("build", "s", "--jobs", 2, code=2, env={"TMPDIR": str(scratch)})
    said = done.stderr.splitlines()
    assert re.match(r"error: s.a was not measured: specs/s.yaml:.* shop==1 is not in the cache", said[-2])
    assert said[-1].endswith("the process that measured tool in 's.b' was ended by signal 9")
    assert "s: suite of c; no run of a, b" in done.stdout
    assert [len(project.stored(f"s.{name}").runs) for name in "abc"] == [0, 0, 1]
    assert project.stored("s.c").current.id in (project.root / "site/html/en/s.c.html").read_text()
    assert not running([int((project.root.parent / "log.pid").read_text())])


def running(pids):
    found = []
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            found += [pid] * (psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
    return found


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stop_ends_every_job_and_leaves_parts_to_resume(project, stop):
    hang = 'if [ {{ about }} = two -a ! -e "$0.go" ]; then echo hanging >> "$0"; sleep 600; fi; echo right'
    for name in "ab":
        project.write(f"specs/{name}.yaml", plan_of(project, {name: tool(project, name, hang)}))
    (scratch := project.root.parent / "tmp").mkdir()
    command = subprocess.Popen(
        [sys.executable, "-m", "agentbench", "run", "--jobs", "2"],
        cwd=project.root,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    kept = lambda: [p.read_text().count("\n") for p in sorted(project.root.glob("results/*/*/*.jsonl"))]  # noqa: E731
    while logged(project).count("hanging") < 2 or kept() != [3, 1]:
        assert command.poll() is None
        time.sleep(0.02)
    children = [child.pid for child in psutil.Process(command.pid).children(recursive=True)]
    (os.killpg if stop == signal.SIGINT else os.kill)(command.pid, stop)  # Ctrl-C reaches the whole group
    said = command.communicate(timeout=60)[1]
    assert (command.returncode, "Traceback" in said) == (
        -stop if stop == signal.SIGKILL else 128 + stop,
        False,
    )
    while (
        stop == signal.SIGKILL and len(running(children)) == 1
    ):  # the last worker has only just closed stderr
        time.sleep(0.02)
    assert (running(children), list(scratch.iterdir())) == ([], [])
    (project.root.parent / "log.go").touch()
    started(project)
    project("run", "--resume", "--jobs", 2)
    assert sorted(logged(project)) == ["a two", "b two", "start a", "start b"]
    for name in "ab":
        (part,) = project.stored(name).current.parts
        assert [found.slot for found in part.observations] == list(part.header.slots())


def test_resuming_a_suite_begins_the_members_that_the_stop_kept_it_from(project):
    stop = 'if [ {{ about }} = two -a -e "$0.stop" ]; then rm "$0.stop"; kill $(cat "$0.pid"); sleep 600; fi'
    plan = plan_of(project, {"a": tool(project, "a", f"{stop}; echo right")})
    member = {key: plan.pop(key) for key in ("corpus", "cases")}
    project.write("specs/s.yaml", plan | {"corpora": {"x": member, "y": member}})
    project("run")
    project.write("tools/a", "2")
    project.write("../log.stop", "")
    command = ["sh", "-c", 'echo $$ > ../log.pid; exec "$0" -m agentbench run', sys.executable]
    assert subprocess.run(command, cwd=project.root, capture_output=True).returncode == 128 + signal.SIGTERM
    assert "cannot be resumed" in project("run", "s.y", "--resume", code=2).stderr
    started(project)
    project("run", "--resume")
    assert logged(project) == ["start a", "a two", "start a", "a one", "a two"]


def test_a_terminal_shows_a_bar_for_each_plan_under_way(project):
    for name, other in ("ab", "ba"):
        arms = {name: tool(project, name, first=once_logged(f"start {other}"))}
        project.write(f"specs/plan-{name}.yaml", plan_of(project, arms))
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "agentbench", "run", "--jobs", "2"]
    env = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    child, shown = subprocess.Popen(command, cwd=project.root, env=env, stdout=theirs, stderr=theirs), b""
    os.close(theirs)
    with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert child.wait() == 0
    assert re.search(r"plan-a .*\d/4 .*\r\nplan-b .*\d/4", shown.decode())
    assert "plan-b: b: setting up" in shown.decode()


def test_jobs_read_a_large_corpus_at_once_and_a_search_in_one_is_still_bounded(project, monkeypatch):
    monkeypatch.setattr("agentbench.corpus.snapshot._IN_MEMORY", 100)  # so that it goes to one shared file
    monkeypatch.setattr(limits, "REGEX_SECONDS", 0.05)
    for number in range(200):
        project.write(f"code/many/{number}.txt", f"{number:05}" * 2000)
    arms = {name: tool(project, name, "cat many/* | cksum; echo right") for name in "ab"}
    arms["slow"] = tool(project, "slow", f"echo {'a' * 60}b", errors=["(a+)+$"])
    project.write("specs/plan.yaml", plan_of(project, arms))
    plans = [load_one(project.root, "plan")]
    three, one = (run for n in (3, 1) for _, run in measure_plans(plans, Request().work, n, Progress()))
    assert untimed(three.parts[0]) == untimed(one.parts[0])
    assert ["took over" in found.reason for found in three.faults] == [True, True]
