"""Small resident plans, for the tests of the measure and of seals."""

from pathlib import Path

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import run_plan

HELPER = Path(__file__).with_name("scripted_helper.py")
REQUESTS = b'{"n": 1}\n{"n": 2}\n{"n": 3}\n'
CAT = {"command": ["cat"]}


def helper(*arguments, **keys):
    command = ["{{ python }}", "-S", "{{ project }}/helper.py", *map(str, arguments)]
    return {"command": command, "env": {"LOG": "{{ project }}/log"}} | keys


def write_plan(project, arms, requests=REQUESTS, **changes):
    """The plan `p`: by default one row for each arm, of 1 + 1 + 5 requests."""
    project.write("helper.py", HELPER.read_bytes())
    project.write("specs/cases/requests.jsonl", requests)
    plan = {"measure": "resident", "requests": "cases/requests.jsonl", "workloads": ["distinct"]}
    plan["evidence"] = "full"
    project.write("specs/p.yaml", plan | {"repeats": 1, "warmup": 1, "timed": 5, "arms": arms} | changes)


def measure(project, arms, requests=REQUESTS, **changes):
    write_plan(project, arms, requests, **changes)
    return run_plan(load_one(project.root, "p"), Progress())


def row(project, arm, requests=REQUESTS, **changes):
    (found,) = measure(project, {"a": arm}, requests, **changes).observations
    return found


def logged(project):
    log = project.root / "log"
    return log.read_bytes().splitlines() if log.exists() else []
