"""Turning a file of `tasks` into a plan."""

import pytest
import yaml
from jinja2 import Template

from agentbench.errors import UserError
from agentbench.measures.tokens.drafting.convert import convert
from agentbench.spec.yaml_reader import read_yaml
from agentbench.spec.yaml_writer import as_yaml


def task(name, arguments=None, **naive):
    return {"id": name, "naive": naive, "ci": {"tool": "look", "arguments": arguments}}


def test_each_entry_becomes_a_task_a_case_and_a_step_in_both_arms():
    tasks = [
        task("read", {"depth": 2}, type="cat", path="a.py") | {"description": "Read it"},
        task("find", type="grep", pattern="f(", globs=["*.py"]),
        task("edit", type="grep_then_cat_matches", pattern="f", path="./src/"),
    ]
    naive = {
        "read": [{"cat": "a.py"}],
        "find": [{"grep": "f(", "globs": ["*.py"]}],
        "edit": [{"grep_then_cat": "f", "globs": ["src", "src/**"]}],
    }
    calls = {name: [{"call": "look", "with": {"depth": 2} if name == "read" else {}}] for name in naive}
    assert convert({"tasks": tasks}, {"mcp": ["server", "{{ corpus }}"]}, {"path": ".."}) == {
        "measure": "tokens",
        "corpus": {"path": ".."},
        "tasks": {"read": {"title": "Read it"}, "find": {"title": "find"}, "edit": {"title": "edit"}},
        "cases": [{"id": name, "task": name} for name in naive],
        "baselines": ["naive"],
        "arms": {"naive": {"steps": naive}, "ci": {"mcp": ["server", "{{ corpus }}"], "steps": calls}},
    }


@pytest.mark.parametrize("text", ["{{ user }}", "{% if", "{#", "{{{%}}", "fn f() {"])
def test_text_that_looks_like_a_placeholder_stays_text(text):
    arms = convert(
        {"tasks": [task("a", {"q": [text]}, type="grep", pattern=text)]}, {"mcp": ["s"]}, "c.yaml"
    )["arms"]
    assert Template(arms["naive"]["steps"]["a"][0]["grep"]).render() == text
    assert Template(arms["ci"]["steps"]["a"][0]["with"]["q"][0]).render() == text


def test_every_bad_task_is_named_at_once():
    tasks = [
        task("a", type="grpe", pattern="x"),
        task("b", type="cat"),
        task("b", type="cat", path="x"),
        task("c", type="grep", pattern="x", glob="*"),
        task("d", [1], type="cat", path="x"),
        "text",
    ]
    with pytest.raises(UserError) as raised:
        convert({"tasks": tasks}, {"mcp": ["server"]}, {"path": "."})
    assert str(raised.value).splitlines() == [
        "task 'a': unknown naive.type 'grpe'; did you mean 'grep'?",
        "task 'b': naive.path must be text that is not empty",
        "task 'b': the id is used twice",
        "task 'c': unknown key naive.glob; did you mean 'globs'?",
        "task 'd': ci.arguments must be a map",
        "task 6: must be a map with an id",
    ]


@pytest.mark.parametrize("document", [None, [], {"tasks": []}, {"tasks": {"a": 1}}])
def test_a_file_without_tasks_is_refused(document):
    with pytest.raises(UserError, match="needs `tasks`"):
        convert(document, {"mcp": ["server"]}, {"path": "."})


def test_unquoted_values_keep_their_meaning():
    text = """tasks:
    - id: 010
      naive: {type: grep, pattern: 404, regex: False}
      ci: {tool: look, arguments: {body: True, share: 0.50, country: no, quoted: "True"}}
    """
    arms = convert(read_yaml(text, "tasks.yaml", []), {"mcp": ["s"]}, "c.yaml")["arms"]
    assert yaml.safe_load(as_yaml([arm["steps"]["010"][0] for arm in arms.values()])) == [
        {"grep": "404"},
        {"call": "look", "with": {"body": True, "share": 0.5, "country": "no", "quoted": "True"}},
    ]
    with pytest.raises(UserError, match="regex must be true or false"):
        convert({"tasks": [task("a", type="grep", pattern="x", regex="false")]}, {"mcp": ["s"]}, "c.yaml")
