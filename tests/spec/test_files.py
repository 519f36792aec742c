"""Files as people save them."""

import json
import resource
import subprocess
import sys
import unicodedata

import pytest
import yaml

from agentbench.project.load import load_one
from agentbench.spec.problems import SpecError
from support import Project, tokens_plan

CASES = [
    {"id": name, "task": "find_callers", "symbol": "giá", "line": 3, "expect": {"files": ["a.py", "b/c.py"]}}
    for name in ("010", "1.10", "no", "7")
]
FORMS = {
    "cases.yml": "".join(
        f"- {{id: {c['id']}, task: find_callers, symbol: giá, line: 3, expect: {{files: [./a.py, b\\c.py]}}}}\n"
        for c in CASES
    ),
    "cases.json": json.dumps({"cases": CASES}, indent="\t", ensure_ascii=False).replace('"1.10"', "1.10")
    + "\n",
    "cases.jsonl": "".join(json.dumps(case) + "\n" for case in CASES),
    "cases.csv": "id,task,symbol,line,expect.files\n"
    + "".join(f'{c["id"]},find_callers,giá,3,"a.py, b/c.py"\n' for c in CASES),
    "sheet.CSV": "My cases;;;;\n;;;;\n ID ;Task;SYMBOL;Line;Expect.Files;\n"
    + "".join(f"{c['id']};find_callers; giá ;3;a.py|b/c.py;\n;;;;\n" for c in CASES),
}
SAVES = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
}


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_clean_files_cases(project, name, save):
    project.write(f"specs/cases/{name}", save(FORMS[name]))
    project.write("specs/plan.yaml", save(yaml.safe_dump(tokens_plan(cases=f"cases/{name}"))))
    assert load_one(project.root, "plan").spec["cases"] == CASES


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("c.json", '[\n {"id": "a",\n  "id": "b"}]', "c.json:3:3: duplicate key 'id'"),
        ("c.json", '[\n {"id": "\\ud83d\\ude00", "task": "x"}]', "c.json:2:33: unknown task 'x'"),
        (
            "c.json",
            '[{"id": "a",}]',
            f"c.json:1:{12 if sys.version_info >= (3, 13) else 13}: invalid JSON: remove the comma",
        ),
        ("c.json", '[{"a": "NaN",\n "id": NaN}]', "c.json:2:8: invalid JSON: NaN is not a number"),
        ("c.json", "// mine\n[]", "cannot hold comments"),
        ("c.json", "", "the file is empty"),
        ("c.json", "```json\n[]\n```", "belong to Markdown"),
        ("c.jsonl", "[\n{}\n]", "end this file's name in .json"),
        ("c.yaml", "```yaml\n[]\n```", "belong to Markdown"),
        ("c.yaml", "- id: a\n  expect:\n\tfiles: []\n", "c.yaml:3:1: invalid YAML: indent with spaces"),
        ("c.yaml", "- id:\xa0a\n  task: b\n", "c.yaml:1:3: invalid YAML: a no-break space"),
        ("c.yaml", "- {id: a, depth:\xa02}\n", "c.yaml:1:11: invalid YAML: a no-break space"),
        ("c.yaml", "- id: a\n\xa0 task: b\n", "c.yaml:2:1: invalid YAML: a no-break space"),
        ("c.yaml", '- {id: a, line: "4"}', "not '4'; remove the quotes"),
        ("c.yaml", "- {id: a, expects: {files: [a]}}", "c.yaml:1:11: nothing uses the field 'expects'"),
        ("c.csv", "id,task,Expect contains\na,b,c\n", "nothing uses the field 'expect_contains'"),
        (
            "c.jsonl",
            '{"id": "a", "task": "find_callers", "symbol": "s"}\n\n{oops\n',
            "c.jsonl:3:2: invalid JSON",
        ),
        ("c.csv", "id,task,ID\n", "c.csv:1:1: duplicate column 'id'"),
        ("c.csv", "id,task\na,find_callers,extra\n", "c.csv:2:3: 'extra' is in a column with no name"),
        ("c.csv", 'id,task\na,"open\nb,x\n', "c.csv:2:1: invalid CSV"),
        ("c.csv", "id," + "a." * 3000 + "a\n1,2\n", "c.csv:1:2: nested more than 64"),
        ("c.xlsx", "PK\x03\x04", "save its sheet as CSV"),
        ("c.csv", "id,task\n" + "".join(f"{n},x\n" for n in range(50)), "(and 45 more like it in this file)"),
        ("c.yaml", '- {id: "a\\("}', "a backslash in single quotes"),
        ("c.yaml", '- {id: é, file: "C:\\Users"}', "a backslash in single quotes"),
        ("c.yaml", "- id: “{{ a }}”", "c.yaml:1:7: invalid YAML: curly quotes"),
        ("c.yaml", "- {id: “{{ a }}”}", "curly quotes"),
        ("c.csv", "name,task\n", "no header row"),
        ("c.yaml", "id: a\n", "this file must hold a list of cases"),
    ],
)
def test_an_ambiguous_or_broken_case_file_is_named(project, name, text, message):
    project.write(f"specs/cases/{name}", text)
    project.write("specs/plan.yaml", tokens_plan(cases=f"cases/{name}"))
    with pytest.raises(SpecError) as raised:
        load_one(project.root, "plan")
    assert message in str(raised.value)


def test_exported_tables_and_fields_that_a_task_uses_are_taken(project):
    project.write("specs/cases/a.csv", "id,task,symbol,line,expected\na,find_callers,f,4.0,x\xa0y\n")
    project.write(
        "specs/cases/b.json", [{"id": "b", "task": "pre_edit_blast_radius", "symbol": "f", "line": None}]
    )
    tasks = {"find_callers": {"expect": {"contains": ["{{ expected }}"]}}}
    project.write("specs/plan.yaml", tokens_plan(cases=["cases/a.csv", "cases/b.json"], tasks=tasks))
    first, second = load_one(project.root, "plan").spec["cases"]
    assert (repr(first["line"]), first["expect"], second["line"]) == ("4", {"contains": ["x\xa0y"]}, None)


def test_anchors_merge_and_unquoted_values_are_read_by_what_they_are_for(project):
    project.write(
        "specs/plan.yaml",
        """\
measure: tokens
manual: yes
corpus: {git: ../code, rev: 1234567}
cases:
  - &first {id: 1:30, task: find_callers, symbol: on, release: 1.10, depth: 2}
  - {<<: *first, id: 0x1F}
arms:
  tool:
    version: 2.0
    timeout: 0.50
    mcp: [serve, --port, 010, true]
    steps: {find_callers: [{call: c, with: {a: 0.50, b: True, c: no, d: "1", e: [1e3, ~]}}]}
""",
    )
    spec = load_one(project.root, "plan").spec
    assert (spec["manual"], spec["corpus"]["rev"]) == (True, "1234567")
    assert spec["cases"][1] == {
        "id": "0x1F",
        "task": "find_callers",
        "symbol": "on",
        "release": "1.10",
        "depth": 2,
    }
    tool = spec["arms"]["tool"]
    assert (tool["version"], tool["timeout"], tool["mcp"]) == ("2.0", 0.5, ["serve", "--port", "010", "true"])
    assert tool["steps"]["find_callers"][0]["with"] == {
        "a": 0.5,
        "b": True,
        "c": "no",
        "d": "1",
        "e": [1000.0, None],
    }


def test_decomposed_names_spaces_and_the_c_locale_change_nothing(tmp_path):
    project = Project(tmp_path / "dự án của tôi")
    project.write(unicodedata.normalize("NFD", "code/giá cả.py"), "def tính():\n    return 1\n")
    case = {
        "id": "한글",
        "task": "read_one_function",
        "symbol": "tính",
        "file": "giá cả.py",
        "expect": {"files": ["giá cả.py"]},
    }
    project.write(unicodedata.normalize("NFD", "specs/cases/trường hợp.json"), [case])
    project.write("specs/kế hoạch.yml", tokens_plan(cases="cases/trường hợp.json"))
    bare = {"LANG": "C", "LC_ALL": "C"}
    project("build", env=bare)
    rows = [json.loads(line) for line in project("export", "kế hoạch", env=bare).stdout.splitlines()]
    assert [(row["case"], row["status"]) for row in rows] == [("한글", "ok")] * 2


def step(text):
    return yaml.safe_dump(tokens_plan(arms={"naive": {"steps": {"read_one_function": [{"grep": text}]}}}))


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
RUNAWAYS = {
    "aliases": (lambda: LAUGHS, "with its aliases expanded"),
    "a cycle": (lambda: "a: &a [*a]\n", "no anchor 'a' ends before here"),
    "nesting": (lambda: "[" * 200_000, "nest"),
    "block nesting": (lambda: "- " * 200_000, "more than 64 levels"),
    "nesting by alias": (
        lambda: "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 500)),
        "more than 64 levels",
    ),
    "size": (lambda: "#" * 33 * 2**20, "larger than 32 MB"),
    "repetition": (lambda: step("{{ 'x' * 10000000000 }}"), "without limit"),
    "loops": (lambda: step("{% for a in 'xx' %}{% endfor %}"), "without limit"),
    "replacement": (
        lambda: step("{{ 'xxxx'" + " | replace('x', 'xxxxxxxxxx')" * 12 + " }}"),
        "more than 1,048,576 characters",
    ),
}


@pytest.mark.parametrize(("text", "message"), RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_spec_is_refused_under_a_cap_on_memory_and_time(project, text, message):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (15, 15))

    project.write("specs/plan.yaml", text())
    done = subprocess.run(
        [sys.executable, "-m", "agentbench", "run"],
        cwd=project.root,
        preexec_fn=cap,
        capture_output=True,
        text=True,
    )
    assert done.returncode in (1, 2)
    assert message in done.stdout + done.stderr
