import json
import shutil
from dataclasses import replace

import pytest

from agentbench.measures.registry import measured_run
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from agentbench.runner.run import Shard
from resident_support import CAT, write_plan
from runner_support import logged, noting, plan_of, started, tool
from support import measure_if_changed, measured
from wording import en


class Builds:
    """A plan of a built-in baseline and two pinned tools, measured as `build` does."""

    def __init__(self, project):
        self.project = project
        self.plan = plan_of(project, {name: tool(project, name, version="1.0") for name in "ab"})
        self.arms = self.plan["arms"]

    def __call__(self, force=False):
        """Returns the arms that were carried over."""
        project, said = self.project, []
        project.write("specs/plan.yaml", self.plan)
        plan, stored = load_one(project.root, "plan"), project.stored("plan")
        self.run = measure_if_changed(plan, stored, force, Progress(said.append))
        self.said = "\n".join(said)
        return [arm for arm, facts in self.run.arm_facts.items() if facts.carried_from]


@pytest.fixture
def build(project):
    return Builds(project)


def test_only_the_changed_arm_is_started_and_the_rest_is_kept_without_timings(project, build):
    assert (build(), started(project)) == ([], ["a", "b"])
    first = build.run
    build.arms["b"]["errors"] = ["^Error"]
    assert (build(), started(project)) == (["cat", "a"], ["b"])
    assert "b is measured, as its spec changed" in build.said
    for old, new in zip(first.observations, build.run.observations, strict=True):
        if new.arm == "b":
            assert ("duration_ms" in new.metrics, new.flags) == (True, [])
        else:
            exact = {name: value for name, value in old.metrics.items() if name != "duration_ms"}
            assert new == replace(old, metrics=exact, flags=["carried_over"])
    assert first.arm_facts["a"].setup_ms
    assert build.run.arm_facts["a"] == replace(first.arm_facts["a"], setup_ms=None, carried_from=first.id)
    project.write("tools/b", "2")
    assert (build(), build.run.arm_facts["a"].carried_from) == (["cat", "a"], first.id)
    assert (build(force=True), started(project)) == ([], ["b", "a", "b"])
    runs = project.stored("plan").runs
    assert runs[-2].header.fingerprint == runs[-1].header.fingerprint
    assert measured_run(runs[-1], runs).counted_together == [runs[-1]]  # so no observation counts twice


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"tasks": {"ask": {"expect": {"contains": ["ight"]}}}}, "`cases` changed"),
        ({"cases": [{"id": "one", "task": "ask", "about": "one"}]}, "`cases` changed"),
        ({"min_recall": 0.5}, "`min_recall` changed"),
        ({"repeats": 2}, "`repeats` changed"),
        ({"evidence": "digest"}, "`evidence` changed"),
        ({"content": "structured"}, "`content` changed"),
        (
            {"budgets": [{"arm": "a", "metric": "duration_ms", "at_most": 9999}]},
            "it has a budget on duration_ms",
        ),
        ("corpus", "the corpus changed"),
        ("version", "another version of agentbench"),
        ("tokenizer", "the tokenizer changed"),
    ],
)
def test_nothing_is_carried_over_once_what_all_arms_rest_on_changes(project, build, monkeypatch, change, why):
    build()
    if change == "corpus":
        project.write("code/new.py", "NEW = 1\n")
    elif change == "version":
        monkeypatch.setattr("agentbench.measures.tokens.measure.MeasureDefinition.version", 99)
    elif change == "tokenizer":  # one that cannot be had, so that tokens are estimated
        monkeypatch.setattr("agentbench.harness.tokenizer.DEFAULT", "r50k_base")
    else:
        build.plan |= change
    project.write("tools/b", "2")
    assert build() == []
    assert f"every arm is measured, as {why}" in build.said


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"files": []}, "it has no `files` to pin it"),
        ({"answer": "test {{ about }} = one && echo right"}, "it ended in an error or a time-out"),
        ({"first": "false"}, "it ended in an error or a time-out"),
        ({"build": [{"run": ["false"]}]}, "it is not built"),
        ({"answer": "echo right $$"}, "it did not answer the same way throughout"),
    ],
)
def test_an_arm_that_is_not_proven_is_measured_again(project, build, keys, why):
    build.plan["repeats"] = 2
    build.arms["a"] = {key: value for key, value in tool(project, "a", **keys).items() if value}
    build()
    project.write("tools/b", "2")
    assert build() == ["cat"]
    assert f"a is measured, as {why}" in build.said


def test_an_incomplete_run_gives_nothing_and_a_removed_arm_costs_nothing(project, build):
    measured(project, build.plan, shard=Shard(1, 2), run_id="half")
    assert build() == []
    assert "a is measured, as it was not measured on every case" in build.said
    facts, _ = build.run.facts, started(project)
    del build.arms["b"]
    assert (build(), started(project), build.run.facts) == (["cat", "a"], [], facts)
    assert build.run.complete


def test_retrieval_carries_an_arms_limitations_and_reads_a_changed_trec_file_again(project, build):
    project.write("specs/run.trec", "tax Q0 shop/prices.py 1 1 x\n")
    live = {"search": {"run": ["echo", "shop/prices.py"]}, "files": ["../tools/a"]}
    arms = {
        "scan": {"use": "full-scan"},
        "timed": live | {"incremental": {"steps": [{"run": ["true"]}]}},
        "failing": live | {"incremental": {"steps": [{"run": ["false"]}]}},
        "trec": {"trec": "run.trec"},
    }
    cases = [{"id": "tax", "task": "gross price", "expected_files": ["shop/prices.py"]}]
    build.plan = {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": cases, "arms": arms}
    build()
    first = build.run
    project.write("specs/run.trec", "tax Q0 shop/cart.py 1 1 x\n")
    assert build() == ["scan", "timed", "failing"]
    assert build.run.header.limitations == first.header.limitations
    assert "update_failed" in [item.code for item in first.header.limitations]
    assert [found.metrics["recall"] for found in build.run.observations] == [1, 1, 1, 0]
    assert [run.arm_facts["timed"].incremental_ms is None for run in (first, build.run)] == [False, True]
    assert not any("query_ms" in found.metrics for found in build.run.observations)


def test_a_run_with_carried_arms_is_marked_and_whole_by_itself(project, build):
    project.write("specs/site.yaml", {"languages": ["en"]})
    build.arms["a"] = tool(project, "a", "echo right {{ about }}; test {{ about }} = one", exit_codes=[0, 1])
    build()
    first = build.run
    project.write("tools/b", "2")
    done = project("build")
    marked = en("limitation.carried_over", count=2, total=2, arm="a")
    assert f"carried over from run {first.id}, without timings: cat, a" in done.stderr
    assert marked in done.stdout
    shutil.rmtree(first.parts[0].folder)
    assert "unchanged since" in project("build").stderr
    page = (project.root / "site/html/en/plan.html").read_text()
    assert marked in page
    assert first.id in page
    summary = json.loads((next(project.root.glob("site/pages/**/summary.json"))).read_text())
    assert summary["arms"]["a"]["carried_from"] == first.id
    assert [i["values"]["arm"] for i in summary["limitations"] if i["code"] == "carried_over"] == ["cat", "a"]
    project("verify")
    project.commit()
    project("check")


def test_run_arm_measures_that_arm_and_any_that_changed_and_builds_no_other(project, build):
    for name in "abc":
        build.arms[name] = tool(project, name, build=[noting(f"build {name}")])
    project.write("specs/plan.yaml", build.plan)
    write_plan(project, {"x": CAT})
    said = project("run", "--arm", "a").stderr
    assert "plan: every arm is measured, as there is no sound run to carry any over from" in said
    assert "p: not measured, as it has no arm a" in said
    assert started(project) == ["a", "b", "c"]
    project.write("tools/c", "2")
    assert "c is measured, as its `files` changed" in project("run", "plan", "--arm", "a", "-j", 2).stderr
    assert {line for line in logged(project) if line.startswith(("build", "start"))} == {
        f"{what} {arm}" for what in ("build", "start") for arm in "ac"
    }
    assert [arm for arm, f in project.stored("plan").current.arm_facts.items() if f.carried_from] == [
        "cat",
        "b",
    ]
    assert "b (carried over, if it is unchanged)" in project("run", "plan", "--arm", "a", "--dry-run").stdout


def test_run_arm_refuses_what_it_cannot_do(project):
    write_plan(project, {"mine": CAT})
    cases = [{"id": "tax", "task": "Change it", "expected_files": ["shop/prices.py"]}]
    arms = {"mine": noting("start mine")}
    project.write(
        "specs/q.yaml", {"measure": "agent", "corpus": {"path": "../code"}, "cases": cases, "arms": arms}
    )
    assert "has no arm 'mien'; did you mean 'mine'?" in project("run", "p", "--arm", "mien", code=2).stderr
    said = project("run", "p", "q", "--arm", "mine", code=2).stderr
    for measure in ("resident", "agent"):
        assert f"the {measure} measure is timed, and timings are never carried over" in said
    assert "neither --resume nor --shard" in project("run", "--arm", "mine", "--resume", code=2).stderr
    assert not (project.root / "results").exists()


def test_a_tools_refusal_of_a_case_stands_until_a_build_has_nothing_else_to_do(project, build):
    build.arms["a"]["errors"] = ["two"]
    build.arms["c"] = tool(project, "c")
    build.arms["c"]["steps"]["ask"][0]["capture"] = {"word": {"regex": "two"}}
    build.arms["d"] = tool(project, "d", errors=["right"])  # refusing every case is no result
    build()
    project.write("tools/b", "2")
    assert build() == ["cat", "a", "c"]
    assert [found.arm for found in build.run.faults] == ["c", "d", "a", "d"]
    assert build() == ["cat", "b"]


def test_a_carried_arm_of_a_private_plan_is_published_as_it_is_stored(project, build):
    build.plan["evidence"] = "digest"
    build.arms["a"]["errors"] = ["two"]  # its reason has a colon, as one that quotes a tool has
    build()
    project.write("tools/b", "2")
    assert build() == ["cat", "a"]
    # `build` names each stored part that holds more than it may publish.
    assert build.run.parts[0].folder.name not in project("build", "--no-run").stderr


def test_an_interrupted_run_is_resumed_with_its_carried_arms(project, build):
    build()
    first, _ = build.run, project.write("tools/b", "2")

    def interrupt(message):
        if message == "b: setting up":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        measure_if_changed(load_one(project.root, "plan"), project.stored("plan"), False, Progress(interrupt))
    started(project)
    run = measured(project, build.plan, resume=True)
    assert (started(project), run.complete, run.arm_facts["a"].carried_from) == (["b"], True, first.id)


def test_a_carried_ranking_of_a_private_plan_keeps_the_names_of_corpus_files(project, build):
    finder = tool(project, "a", search={"run": ["echo", '["shop/cart.py", "gone.py"]'], "paths": "@"})
    del finder["steps"]
    cases = [{"id": "tax", "task": "Change the gross price", "expected_files": ["shop/prices.py"]}]
    arms = {"a": finder, "b": finder | {"files": ["../tools/b"]}}
    build.plan = {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": cases, "arms": arms}
    build.plan["evidence"] = "digest"
    build()
    project.write("tools/b", "2")
    assert build() == ["a"]
    part = build.run.parts[0].folder.name
    assert part not in project("build", "--no-run").stderr
    assert "shop/cart.py" in (project.root / "site/pages/raw/plan" / part / "observations.jsonl").read_text()
