import csv
import io
import shlex
import sys

import pytest
import yaml

from agentbench.project.catalogue import catalogue
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from agentbench.runner.installs import provide
from agentbench.spec.arms import Arm
from scripted import SERVER, scripted_plan
from support import agentbench, measure_if_changed, measured, tokens_plan


def remeasured(project, force=False):
    return (
        measure_if_changed(load_one(project.root, "plan"), project.stored("plan"), force, Progress())
        is not None
    )


def test_build_skips_only_what_is_proven_unchanged(project):
    plan = scripted_plan(project, ["say"])
    project.write("specs/plan.yaml", plan)
    assert [remeasured(project), remeasured(project)] == [True, True]  # the tool is not pinned
    plan["arms"]["tool"] |= {"build": [{"run": ["cp", "source", "built"]}], "files": ["../built"]}
    project.write("source", "1")
    project.write("specs/plan.yaml", plan)
    assert [remeasured(project), remeasured(project), remeasured(project, force=True)] == [True, False, True]
    project.write("specs/plan.yaml", plan | {"title": "Reworded"})
    assert not remeasured(project)
    for changed in ("source", "code/shop/cart.py"):
        project.write(changed, "2")
        assert remeasured(project)


def test_a_run_with_errors_is_stored_published_and_measured_again(project):
    project.write("specs/plan.yaml", scripted_plan(project, ["crash"], files=[str(SERVER)]))
    project("build", code=1)
    assert (project.root / "site/html/index.html").is_file()
    assert remeasured(project)


def test_a_manual_plan_needs_its_name_and_a_plan_that_cannot_start_spares_the_others(project):
    project.write("specs/a.yaml", tokens_plan(corpus={"pypi": "shop==1", "sha256": "0" * 64}))
    project.write("specs/b.yaml", tokens_plan())
    project.write("specs/c.yaml", tokens_plan(manual=True))
    assert "specs/a.yaml:3:3: shop==1 is not in the cache" in project("build", code=2).stderr
    assert [len(project.stored(name).runs) for name in "abc"] == [0, 1, 0]
    agentbench("run", "c", "-C", project.root)
    assert len(project.stored("c").runs) == 1


def test_a_dry_run_lists_the_work_and_does_none(project):
    project.write("specs/plan.yaml", scripted_plan(project, ["say"], build=[{"run": ["touch", "ran"]}]))
    shown = project("run", "--dry-run").stdout
    assert "= 2 observations" in shown
    assert "build: touch ran" in shown
    assert sorted(path.name for path in project.root.iterdir()) == ["code", "specs"]


def test_export_and_compare_read_any_run_and_csv_holds_no_formula(project):
    first = measured(project, tokens_plan(cases=[tokens_plan()["cases"][0] | {"id": "=1+1"}]))
    measured(project, tokens_plan())
    rows = list(
        csv.DictReader(io.StringIO(project("export", "plan", "--format", "csv", "--run", first.id).stdout))
    )
    assert [(row["case"], row["calls"], row["file_recall"]) for row in rows] == [
        ("'=1+1", "1", ""),
        ("'=1+1", "1", ""),
    ]
    data = project.compare("plan")
    assert (data["comparisons"][0]["pairs"], data["limitations"][0]["code"]) == (2, "few_cases")
    assert "20" in data["limitations"][0]["text"]
    assert "has no run 'nope'" in project("compare", "plan", "--run", "nope", code=2).stderr


def test_init_in_a_repositorys_subfolder_drafts_from_its_code_and_keeps_the_users_files(project):
    project.write("bench/mkdocs.yml", "site_name: Mine\n")
    project.commit()
    assert "kept your bench/mkdocs.yml" in project("init", "bench", "--corpus", "code").stderr
    assert (project.root / "bench/mkdocs.yml").read_text() == "site_name: Mine\n"
    project("-C", "bench", "build")
    assert project.git("status", "--porcelain", "code") == ""
    assert "already holds plans" in project("init", "bench", code=2).stderr


@pytest.mark.parametrize(
    "server", ["navigator", pytest.param("code-index-mcp", marks=pytest.mark.third_party)]
)
def test_init_drafts_a_working_arm_from_a_servers_tools(tmp_path, monkeypatch, server):
    if server == "navigator":
        command = f"{shlex.quote(sys.executable)} -m agentbench.examples.navigator ."
    else:
        monkeypatch.setenv("AGENTBENCH_OFFLINE", "0")
        install = catalogue()["code-index"].install
        provide(Arm(install=install), print)
        program = install.folder / "bin/code-index-mcp"
        command = f"{shlex.quote(str(program))} --project-path {{{{ corpus }}}}"
    agentbench("init", "--mcp", command, cwd=tmp_path)
    (arm,) = (tmp_path / "specs/arms").iterdir()
    case = yaml.safe_load((tmp_path / "specs/cases/tokens.yaml").read_text())[0]["id"]
    assert "status: ok" in agentbench("try", "tokens", "--case", case, "--arm", arm.stem, cwd=tmp_path).stdout


def test_init_writes_nothing_when_the_server_does_not_start(tmp_path):
    assert (
        "cannot start no-such-server"
        in agentbench("init", "new", "--mcp", "no-such-server", cwd=tmp_path, code=2).stderr
    )
    assert not list(tmp_path.iterdir())


def test_cases_are_drafted_for_a_plan_and_refreshed_in_place_with_their_comments(project):
    project.write("specs/plan.yaml", tokens_plan(cases="cases/drafted.yaml"))
    project(
        "cases", "plan", "--count", "3", "--task", "read_one_function", "--out", "specs/cases/drafted.yaml"
    )
    path = project.root / "specs/cases/drafted.yaml"
    before = [case["id"] for case in yaml.safe_load(path.read_text())]
    path.write_text(path.read_text() + "# my note\n")
    project("cases", "--out", path, code=2)
    (project.root / "code/shop/prices.py").rename(project.root / "code/shop/money.py")
    assert "the corpus has no file 'shop/prices.py'" in project("run", code=2).stderr
    assert "2 of 3 cases updated" in project("cases", "--refresh").stderr
    assert [case["id"] for case in yaml.safe_load(path.read_text())] == before
    assert "# my note" in path.read_text()
    assert "3 of 3" in project("run").stdout


def test_a_converted_task_file_runs(project):
    task = {
        "id": "callers",
        "naive": {"type": "grep_then_cat_matches", "pattern": "gross_price", "globs": ["shop/*.py"]},
        "ci": {"tool": "ask", "arguments": {"text": "{{ x }}"}},
    }
    project.write("tasks.yaml", {"tasks": [task]})
    server = shlex.join([sys.executable, str(SERVER), "plain", str(project.root.parent / "pids")])
    project(
        "cases", "--convert", "tasks.yaml", "--mcp", server, "--corpus", "code", "--out", "specs/plan.yaml"
    )
    project("run")
    naive, tool = project.stored("plan").current.observations
    assert (naive.metrics["calls"], tool.evidence[0].request) == (3, 'ask {"text":"{{ x }}"}')
    assert "unchecked" in [item["code"] for item in project.compare("plan")["limitations"]]
