"""`corpora`, `use` with a path, `vars`, `matrix` and languages."""

import json

import jsonschema
import pytest
import yaml
from referencing import Registry, Resource

from agentbench.project.load import load_project
from agentbench.spec.problems import SpecError
from support import tokens_plan

ARM = """
title: finder
vars: {detail: long, flags: [-a, -b], version: "1"}
version: "{{ vars.version }}"
files: [tool.txt]
env: {A: "1", B: "2"}
steps:
  read_one_function:
    - run: [find, "{{ vars.flags }}", "--{{ vars.detail }}={{ symbol }}",
            "{{ file if vars.detail == 'short' else '.' }}"]
  find_callers: [{grep: "{{ symbol }}"}]
by_language:
  go: {env: {B: go}, steps: {find_callers: [{grep: "func {{ symbol }}"}]}}
"""


def arms_of(project, arms, language="python"):
    project.write("specs/arms/finder.yaml", ARM)
    plan = tokens_plan(corpus={"path": "../code", "language": language}, baselines=[])
    del plan["arms"]
    project.write("specs/p.yaml", yaml.safe_dump(plan) + "arms:\n" + arms)
    return load_project(project.root).plans["p"].arms


def test_a_member_is_the_plan_that_one_would_have_copied(suite):
    suite.write({}, budgets=[{"arm": "skilled", "metric": "pass_rate", "at_least": 1}])
    alone = {"measure": "tokens", "baselines": ["naive", "skilled"], "cases": "cases/two.yaml"}
    alone["evidence"] = "full"
    arms = {name: {"use": name} for name in alone["baselines"]}
    suite.project.write("specs/alone.yaml", alone | {"corpus": {"path": "../two"}, "arms": arms})
    plans = load_project(suite.project.root).plans
    assert list(plans) == ["alone", "s.one", "s.two"]
    assert plans["s.two"].spec_digest == plans["alone"].spec_digest != plans["s.one"].spec_digest
    assert list(load_project(suite.project.root, ["specs/s.yaml"]).plans) == ["s.one", "s.two"]


def test_an_arm_starts_from_a_file_and_takes_variables(project):
    arm = arms_of(project, "  a: {use: arms/finder.yaml, vars: {detail: short}, env: {A: x}}")["a"]
    assert list(arm.steps["read_one_function"][0].run) == [
        *("find", "-a", "-b", "--short={{ symbol }}"),
        "{{ file if \"short\" == 'short' else '.' }}",
    ]
    assert (arm.env, list(arm.files), arm.version) == ({"A": "x", "B": "2"}, ["specs/arms/tool.txt"], "1")


def test_a_matrix_makes_an_arm_of_each_combination_and_keeps_a_version_as_typed(project):
    arms = arms_of(project, "  r: {use: arms/finder.yaml, matrix: {version: [1.10, 2], detail: [a/b]}}")
    assert {name: (arm.version, arm.spec["title"]) for name, arm in arms.items()} == {
        "r-1.10-a_b": ("1.10", "finder 1.10 a/b"),
        "r-2-a_b": ("2", "finder 2 a/b"),
    }


def test_steps_differ_by_the_language_of_the_corpus(project):
    arm = arms_of(project, "  a: arms/finder.yaml", "Go")["a"]
    assert (arm.steps["find_callers"][0].grep, arm.env) == ("func {{ symbol }}", {"A": "1", "B": "go"})
    assert "read_one_function" in arm.steps


@pytest.mark.parametrize(
    ("corpus", "tool", "runs"),
    [("golang", "Go", True), ("python", "py", True), ("typescript", "js", False), ("c", "c#", False)],
)
def test_a_language_is_known_by_its_usual_names(project, corpus, tool, runs):
    arms = arms_of(
        project, f"  a: {{use: arms/finder.yaml, languages: [{tool}]}}\n  b: {{use: naive}}", corpus
    )
    assert ("a" in arms) == runs


def test_a_quoted_version_is_text_in_an_expression_too(project):
    arm = """  a: {use: arms/finder.yaml, vars: {version: "1.10"}, mcp: ["{{ 'x==' ~ vars.version }}"]}"""
    assert list(arms_of(project, arm)["a"].mcp) == ["x==1.10"]


@pytest.mark.parametrize(
    ("arms", "error"),
    [
        (
            "  a: {use: arms/finder.yaml, vars: {detial: x}}",
            r"p.yaml:\d+:37: nothing in the arm uses .. vars.detial",
        ),
        (
            "  a: {use: arms/finder.yaml, mcp: ['{{ vars.detial }}']}",
            r"p.yaml:\d+:36: unknown variable 'detial'.*'detail'",
        ),
        ("  a: {use: arms/findr.yaml}", r"p.yaml:\d+:12: cannot read specs/arms/findr.yaml.*finder.yaml"),
        ("  a: {use: skiled}", r"p.yaml:\d+:12: 'use' cannot be 'skiled'.*'skilled'"),
        ("  a: {use: p.yaml}", r"unknown key 'measure'"),
        ("  a: {use: arms/finder.yaml, matrix: {version: 2}}", r"'version' must be a list"),
        ("  a: {use: arms/finder.yaml, matrix: {version: [2, 2]}}", r"a second arm named 'a-2'"),
        (
            "  a: {use: arms/finder.yaml, timeout: '{{ vars.detail }}'}",
            r"p.yaml:\d+:39: 'timeout' must be a number",
        ),
        (
            "  a: {use: arms/finder.yaml, by_language: {python: {step: 1}}}",
            r"p.yaml:\d+:53: unknown key 'step'",
        ),
        ("  a: naive", r"p.yaml:\d+:6: for the built-in arm, write .use: naive."),
        ("  a: {use: finder}", r"p.yaml:\d+:12: 'use' cannot be 'finder'.* .a file needs its path"),
        ("  a: {use: arms/finder.yaml, languages: [go, pyhton]}", r":46: .* says 'python', and .* 'pyhton'"),
        ("  a: {use: arms/finder.yaml, by_language: {pyton: {}}}", r":44: .* says 'python', and .* 'pyton'"),
        ("  a: {use: arms/finder.yaml, languages: ['python, go']}", r":42: give one language at a time"),
        ("  a: {use: arms/finder.yaml, vars: {detail: '{{ vars.version }}'}}", "cannot use another"),
        (
            "  a: {use: arms/finder.yaml, matrix: {version: [1.10]}, mcp: ['{{ \"x==\" ~ vars.version }}']}",
            r"would read 'version' as 1.1, not 1.10",
        ),
        ("  a: arms/loop.yaml", r"loop.yaml:1:6: this file ends up using itself"),
    ],
)
def test_a_mistake_in_an_arm_is_named_where_it_was_written(project, arms, error):
    project.write("specs/arms/loop.yaml", "use: loop.yaml")
    with pytest.raises(SpecError, match=error):
        arms_of(project, arms)


def test_steps_by_language_need_the_language(project):
    project.write("specs/arms/finder.yaml", ARM)
    project.write("specs/p.yaml", tokens_plan(arms={"a": "arms/finder.yaml"}, baselines=[]))
    with pytest.raises(
        SpecError, match=r"finder.yaml:12:1: 'by_language' needs the corpus to say its `language`"
    ):
        load_project(project.root)


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"corpora": []}, "'corpora' must be a map of keys"),
        ({"corpora": {}}, "'corpora' must not be empty"),
        ({"corpora": {"a/b": {"corpus": {}, "cases": []}}}, "the name 'a/b' must be"),
        ({"corpora": {"a": {"corpus": {"path": "../one"}}}}, "'a' needs the key 'cases'"),
        (
            {"corpora": {"a": {"corpus": {"path": "../no"}, "cases": "cases/one.yaml"}}},
            "s.yaml:5:13: the folder no ",
        ),
        ({"corpora": {"a": {"corpus": "../one", "cases": "cases/one.yaml"}}}, "write .path: ../one"),
        (
            {"corpora": {"a": {"corpus": {"path": "../one"}, "cases": "cases/a.yaml"}}},
            "`agentbench cases s` drafts it",
        ),
        ({"cases": "cases/one.yaml"}, "a suite has no 'cases' of its own"),
        ({"measure": "resident"}, "a resident plan cannot be a suite"),
    ],
)
def test_a_mistake_in_the_corpora_is_named(suite, keys, error):
    suite.write({}, **keys)
    with pytest.raises(SpecError, match=error):
        load_project(suite.project.root)


def test_a_member_cannot_take_the_name_of_a_plan(suite):
    suite.write({})
    suite.project.write("specs/s.one.yaml", tokens_plan())
    with pytest.raises(SpecError, match=r"its member s\.one has the name of a plan in specs/s\.one\.yaml"):
        load_project(suite.project.root)


def test_a_suite_saved_as_utf_16_is_still_a_suite(suite):
    suite.write({})
    path = suite.project.root / "specs/s.yaml"
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert list(load_project(suite.project.root).plans) == ["s.one", "s.two"]


def test_an_editor_accepts_a_suite(suite):
    suite.write({"a": suite.tool("a") | {"matrix": {"folder": ["a"]}, "languages": ["go"]}})
    suite.project("schemas")
    files = {path.name: json.loads(path.read_text()) for path in suite.project.root.glob("specs/schemas/*")}
    registry = Registry().with_resources((name, Resource.from_contents(data)) for name, data in files.items())
    validator = jsonschema.Draft202012Validator(files["tokens.json"], registry=registry)
    plan = yaml.safe_load((suite.project.root / "specs/s.yaml").read_text())
    assert [error.message for error in validator.iter_errors(plan)] == []
    del plan["corpora"]
    assert "'corpus' is a required property" in [error.message for error in validator.iter_errors(plan)]
