"""What a new user types, and what the commands answer."""

import shlex
import signal
import subprocess
import sys

import yaml

from agentbench.project.load import load_one
from support import agentbench, tokens_plan


def test_what_init_prints_can_be_opened_and_run_from_where_it_was_typed(project):
    server = f"{shlex.quote(sys.executable)} -m agentbench.examples.navigator ."
    lines = project("init", "bench", "--corpus", "code", "--mcp", server).stderr.splitlines()
    written = [line.removeprefix("wrote ") for line in lines if line.startswith("wrote ")]
    assert "bench/specs/tokens.yaml" in written
    assert all((project.root / name).exists() for name in written)
    first = next(line for line in lines if line.startswith("next: "))
    assert "status: ok" in project(*shlex.split(first)[2:]).stdout


def test_a_project_next_door_is_suggested(project):
    project.write("specs/plan.yaml", tokens_plan())
    assert "`-C ../..`" in agentbench("validate", cwd=project.root / "code/shop", code=2).stderr
    assert project.root.name in agentbench("validate", cwd=project.root.parent, code=2).stderr.split("-C")[1]


def test_try_takes_the_only_arm_that_is_no_baseline(project):
    project.write("specs/plan.yaml", tokens_plan())
    assert "calls: 1" in project("try", "plan").stdout
    project.write("specs/plan.yaml", tokens_plan(baselines=["naive", "skilled"]))
    assert "--arm: naive, skilled" in project("try", "plan", code=2).stderr


def test_help_cuts_no_line_short_in_a_narrow_terminal():
    shown = agentbench("--help", env={"COLUMNS": "70"}).stdout
    assert "..." not in shown.partition("Commands:")[2]


def test_stopping_the_preview_speaks_of_no_observations(project):
    project.write("specs/plan.yaml", tokens_plan())
    command = [sys.executable, "-m", "agentbench", "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=project.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as server:
        next(line for line in server.stdout if line.startswith("Serving"))
        server.send_signal(signal.SIGINT)
        assert server.stdout.read() == "stopped\n"


def test_a_starter_on_code_that_the_example_server_cannot_read_builds_as_it_is(project):
    project.write("rust/lib.rs", "fn area(w: u8) -> u8 {\n    w * w + 1\n}\nfn main() { area(1); }\n")
    said = project("init", "bench", "--corpus", "rust").stderr
    assert "reads only Python" in said
    again = next(line for line in said.splitlines() if "draw the cases again" in line)
    project("-C", "bench", *again.partition(": agentbench ")[2].split())
    assert "6 of 6" in project("-C", "bench", "build").stdout


def test_the_starter_has_sixty_resolved_cases_that_every_arm_passes(tmp_path):
    agentbench("init", tmp_path)
    cases = yaml.safe_load((tmp_path / "specs/cases/tokens.yaml").read_text(encoding="utf-8"))
    assert all({"definition", "callers"} & case["expect"].keys() for case in cases)
    assert any("not_callers" in case["expect"] for case in cases)
    said = agentbench("run", cwd=tmp_path).stdout
    assert said.count("120 of 120") == 3
    assert load_one(tmp_path, "tokens").subject == "my-tool"
