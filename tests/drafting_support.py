"""What the tests of `cases` share."""

import os
import re

import yaml

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import REPOSITORY, in_process, require, run_plan, tokens_plan

TOOLS = REPOSITORY / ".tools"
SERVERS = {
    "gopls": TOOLS / "go/bin/gopls",
    "tsc": TOOLS / "typescript/node_modules/.bin/tsc",
    "typescript-language-server": TOOLS
    / "typescript-language-server/node_modules/.bin/typescript-language-server",
}


def with_server(name):
    """An environment in which `cases` finds this third-party server."""
    require(SERVERS[name])
    return {"PATH": f"{SERVERS[name].parent}{os.pathsep}{os.environ['PATH']}"}


def write_code(project, files):
    """Makes these files the whole corpus of the plan, whose cases are in specs/cases/drafted.yaml."""
    for path in (project.root / "code").rglob("*"):
        if path.is_file():
            path.unlink()
    for name, text in files.items():
        project.write(f"code/{name}", text)
    project.write("specs/plan.yaml", tokens_plan(cases="cases/drafted.yaml"))


def run_cases(project, *arguments, code=0, env=None):
    """Runs `agentbench cases`, and returns what it said."""
    return in_process("cases", *arguments, cwd=project.root, code=code, env=env).stderr


def statuses(project):
    """Runs the plan, and returns how its observations ended."""
    return {found.status for found in run_plan(load_one(project.root, "plan"), Progress()).observations}


def draft(project, *arguments, **options):
    """Drafts into the plan's file, and returns the cases and what the command said."""
    said = run_cases(project, "--out", "specs/cases/drafted.yaml", "--force", *arguments, **options)
    return stored_cases(project), said


def stored_cases(project):
    return yaml.safe_load((project.root / "specs/cases/drafted.yaml").read_text(encoding="utf-8"))


def case_of(cases, task, name):
    """The case of a task about `Parent.symbol`, or about the free function `symbol`."""
    parent, _, symbol = name.rpartition(".")
    (case,) = (c for c in cases if (c["task"], c.get("parent", ""), c["symbol"]) == (task, parent, symbol))
    return case


def marked(files, *marks):
    """The `path:line` of each line whose closing comment has one of these words."""
    return [
        f"{name}:{number}"
        for name in sorted(files)
        for number, line in enumerate(files[name].split("\n"), 1)
        if set(marks) & set(re.split(r"  (?:#|//) ", line + "  # ")[1].split())
    ]
