"""A run that was split over machines, each of which has its own copy of the project."""

import shutil

import pytest

from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import Project, change_between, result_of, run_plan, tokens_plan


def machine(folder):
    project, plan = Project(folder), tokens_plan(repeats=2)
    plan["cases"] = [case | {"id": f"{case['id']}{n}", "n": n} for n in range(4) for case in plan["cases"]]
    project.write("specs/p.yaml", plan)
    return project


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    machines = [machine(tmp_path_factory.mktemp("machine") / "project") for _ in range(3)]
    for index, project in enumerate(machines, 1):
        project("run", "--shard", f"{index}/3", "--run-id", "matrix-7")
    return machines


def gather(folder, machines):
    project = machine(folder)
    for other in machines:
        shutil.copytree(other.root / "results", project.root / "results", dirs_exist_ok=True)
    return project


def test_no_case_is_split_between_machines_or_done_twice(shards):
    parts = [project.stored("p").current.observations for project in shards]
    cases = [{found.case for found in part} for part in parts]
    assert [len(part) for part in parts] == [len(own) * 2 * 2 for own in cases]
    assert sum(map(len, cases)) == len(set().union(*cases)) == 8


def test_copied_shards_read_as_one_run_equal_to_an_unsharded_one(shards, tmp_path):
    (joined,) = gather(tmp_path / "joined", reversed(shards)).stored("p").runs
    whole = run_plan(load_one(machine(tmp_path / "whole").root, "p"), Progress())

    def exact(run):
        return [o.to_json() | {"metrics": o.metrics | {"duration_ms": 0}} for o in run.observations]

    assert (joined.id, joined.complete, len(joined.parts)) == ("matrix-7", True, 3)
    assert exact(joined) == exact(whole)
    assert result_of(joined).to_json("p") == result_of(whole).to_json("p") | {"run": "matrix-7"}
    assert change_between(whole, joined).unchanged


def test_a_missing_shard_shows_as_incomplete(shards, tmp_path):
    shown = gather(tmp_path / "joined", shards[:2]).compare("p")
    assert shown["complete"] is False
    assert shown["comparisons"][0]["excluded"] == {"not_started": 2}
    assert shown["limitations"][0]["code"] == "incomplete"
    assert shown["limitations"][0]["values"] == {"count": 8, "total": 32}
