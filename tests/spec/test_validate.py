import json

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from agentbench.errors import UserError
from agentbench.project.load import load_one, load_project
from agentbench.spec.problems import SpecError
from support import REPOSITORY, tokens_plan


def errors(project, plan=None):
    if plan is not None:
        project.write("specs/plan.yaml", plan)
    with pytest.raises(SpecError) as raised:
        load_project(project.root)
    return [str(problem) for problem in raised.value.problems]


def test_every_error_is_reported_at_once_with_its_place_and_nothing_runs(project):
    project.write(
        "specs/plan.yaml",
        """\
measure: tokens
corpus: {path: ../code}
tokeniser: cl100k_base
repeats: 0
cases: cases/some.yaml
baselines: [naiv]
arms:
  naive: {use: naive, build: [{run: [touch, ran]}]}
  tool: arms/tool.yaml
  other:
    steps: {find_callers: [{call: callers}]}
""",
    )
    project.write(
        "specs/cases/some.yaml",
        "- {id: a, task: find_caller, symbol: s}\n- {id: a, task: find_callers, symbol: s}\n",
    )
    project.write(
        "specs/arms/tool.yaml",
        'mcp: my-tool serve\nsteps:\n  find_callers: [{call: c, with: {s: "{{ symbl }}"}}]\n  read_function: [{cat: x}]\n',
    )
    assert project("validate", code=2).stderr.splitlines() == [
        "specs/arms/tool.yaml:1:6: 'mcp' must be a list of arguments such as [python, -m, tool], not 'my-tool serve'",
        "specs/arms/tool.yaml:3:38: unknown placeholder 'symbl'; did you mean 'symbol'?",
        "specs/arms/tool.yaml:4:3: unknown task 'read_function'; did you mean 'read_one_function'? (a new one goes under 'tasks')",
        "specs/cases/some.yaml:1:17: unknown task 'find_caller'; did you mean 'find_callers'? (a new one goes under 'tasks')",
        "specs/cases/some.yaml:2:8: duplicate case id 'a'",
        "specs/plan.yaml:3:1: unknown key 'tokeniser'; did you mean 'tokenizer'?",
        "specs/plan.yaml:4:10: 'repeats' must be at least 1, not 0",
        "specs/plan.yaml:6:13: unknown arm 'naiv'; did you mean 'naive'?",
        "specs/plan.yaml:11:35: arm 'other' needs `mcp` or `url` for a `call` step",
        "9 errors",
    ]
    assert not list(project.root.rglob("ran"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"measure": "token"}, "unknown measure 'token'; did you mean 'tokens'?"),
        ({"format": 2}, "'format' must be 1, not 2; a later format needs a later agentbench"),
        (
            {"corpus": {"path": "../code", "pypi": "a==1", "sha256": "0" * 64}},
            "needs exactly one of these keys",
        ),
        ({"corpus": {"pypi": "a==1"}}, "'pypi' needs 'sha256' beside it"),
        ({"corpus": {"pypi": "a==1", "sha256": "0" * 64 + "\n"}}, "must be 64 hexadecimal digits"),
        ({"corpus": {"path": "../nowhere"}}, "the folder nowhere does not exist"),
        (
            {"cases": "plan.yml"},
            "cannot read specs/plan.yml: No such file or directory; did you mean 'plan.yaml'?",
        ),
        ({"corpus": {"path": "~nobody-here/x"}}, "the folder ~nobody-here/x does not exist"),
        ({"cases": []}, "'cases' must not be empty"),
        (
            {"cases": [{"id": "a", "task": "read_one_function", "symbol": "s"}]},
            "needs the field 'file', which case 'a' lacks",
        ),
        ({"tokenizer": "cl100k"}, "did you mean 'cl100k_base'?"),
        ({"title": {"English": "x"}}, "the name 'English' must be a language code"),
        ({"arms": {"naive": {"use": "naïve"}}}, "'use' cannot be 'naïve'; did you mean 'naive'?"),
        ({"arms": {"naive": {"use": "naive", "errors": ["("]}}}, "'(' is not a valid regular expression"),
        (
            {"arms": {"naive": {"use": "naive", "timeout": float("nan")}}},
            "'timeout' must be a number, not '.nan'",
        ),
        ({"arms": {"naive": {"use": "naive", "home_files": {"../x": ""}}}}, "must be a path inside HOME"),
        ({"arms": {"naive": {"use": "naive", "mcp": ["x", "{{ symbol }}"]}}}, "unknown placeholder 'symbol'"),
        ({"updates": [{"date": "2026-13-45", "text": "x"}]}, "'2026-13-45' is not a valid date"),
    ],
)
def test_a_mistake_is_named_once(project, change, message):
    found = errors(project, tokens_plan(**change))
    assert message in found[0]
    assert len({line.partition(": ")[2] for line in found}) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("measure: tokens\nmeasure: tokens\n", "specs/plan.yaml:2:1: duplicate key 'measure'"),
        ("a:\n\tb: 1\n", "indent with spaces, not tabs"),
        (
            "a: {{ file }}\n",
            'specs/plan.yaml:1:5: a key must be text; if this is a placeholder, quote it: "{{ name }}"',
        ),
        ("a: 1\n---\nb: 2\n", "specs/plan.yaml:2:1: a second YAML document"),
        ("a: !!python/object/apply:os.system [id]\n", "is not supported"),
        ("", "a plan needs the key 'measure'"),
        ("title: a\nb: café\n".encode("latin-1"), "specs/plan.yaml:2:1: this is not UTF-8 text"),
    ],
)
def test_broken_yaml_is_named(project, text, message):
    assert any(message in line for line in errors(project, text))


@pytest.mark.parametrize(
    "key", ["measure", "corpus", "cases", "arms", "tasks", "baselines", "budgets", "title", "repeats"]
)
@pytest.mark.parametrize(
    "value",
    [
        None,
        7,
        [7],
        [[]],
        {"a": 7},
        {"a": [7]},
        [{"id": [], "task": {}}],
        {"a": {"steps": {"find_callers": [7]}}},
    ],
)
def test_no_shape_crashes_the_checks(project, key, value):
    project.write("specs/plan.yaml", tokens_plan(**{key: value}))
    if (key, value) in (("title", 7), ("repeats", 7)):
        assert load_project(project.root).plans
    else:
        assert errors(project)


def test_an_unknown_plan_or_a_missing_project_is_said(project, tmp_path):
    project.write("specs/plan.yml", tokens_plan())
    with pytest.raises(UserError, match="no plan 'plna' in specs/; did you mean 'plan'"):
        load_project(project.root, ["plna"])
    with pytest.raises(UserError, match="agentbench init"):
        load_project(tmp_path)


def test_moving_parts_and_rewording_keep_the_digests_and_a_changed_expectation_does_not(project):
    plan = tokens_plan()
    project.write("specs/plan.yaml", plan)
    before = load_one(project.root, "plan")
    project.write("specs/corpora/deep/code.yaml", {"path": "../../../code"})
    project.write("specs/cases/a.json", {"cases": [plan["cases"][0] | {"title": "Reworded"}]})
    moved = plan | {
        "corpus": "corpora/deep/code.yaml",
        "cases": ["cases/a.json", plan["cases"][1]],
        "title": "New",
        "repeats": 1,
    }
    project.write("specs/plan.yaml", dict(reversed(moved.items())))
    after = load_one(project.root, "plan")
    assert (after.spec_digest, after.cases[0].key) == (before.spec_digest, before.cases[0].key)
    project.write("specs/cases/a.json", [plan["cases"][0] | {"expect": {"contains": ["x"]}}])
    changed = load_one(project.root, "plan")
    assert changed.spec_digest != before.spec_digest
    assert [a.key == b.key for a, b in zip(changed.cases, before.cases, strict=True)] == [False, True]


def test_a_tasks_expectation_joins_each_cases(project):
    project.write(
        "specs/plan.yaml",
        tokens_plan(tasks={"read_one_function": {"expect": {"contains": ["def {{ symbol }}("]}}}),
    )
    assert load_one(project.root, "plan").cases[1].fields["expect"] == {
        "contains": ["def discounted(", "price * (1 - share)"]
    }


@pytest.mark.parametrize("path", sorted((REPOSITORY / "specs").glob("*.yaml")), ids=lambda path: path.name)
def test_an_editor_accepts_the_projects_specs_through_their_schema_line(path):
    schemas = {
        file.name: json.loads(file.read_bytes()) for file in (REPOSITORY / "specs/schemas").glob("*.json")
    }
    registry = Registry().with_resources(
        (name, Resource.from_contents(data)) for name, data in schemas.items()
    )
    text = path.read_text(encoding="utf-8")
    named = path.parent / text.partition("\n")[0].removeprefix("# yaml-language-server: $schema=")
    Draft202012Validator.check_schema(json.loads(named.read_bytes()))
    validator = Draft202012Validator(schemas[named.name], registry=registry)
    validator.validate(yaml.safe_load(text))
    assert not validator.is_valid(yaml.safe_load(text) | {"typo": 1})
