"""Cases that are drawn from the functions that commits changed."""

import json
import sys

import pytest
import yaml

from agentbench.measures.retrieval.drafted_arm import draft_arm
from support import Project

SOURCES = {
    "a.py": ("class Cart:\n    def due(self):\n        return 1\n", "Cart.due"),
    "a.go": ("package a\n\nfunc (c *Cart) Due() int {\n\treturn 1\n}\n", "Cart.Due"),
    "a.ts": ("export const due = () => {\n  const inner = () => 1\n  return inner()\n}\n", "due"),
    "a.rs": (
        "impl Cart {\n    fn due() -> u8 {\n        1\n    }\n}\n#[test]\nfn t() {\n    1;\n}\n",
        "Cart.due",
    ),
    "A.java": ("class Cart {\n  int due() {\n    return 1;\n  }\n}\n", "Cart.due"),
    "a.rb": ("class Cart\n  def due\n    1\n  end\nend\n", "Cart.due"),
}


def drawn(project, *arguments):
    done = project("cases", *(arguments or ("--from-git", "--corpus", "code")))
    return yaml.safe_load(done.stdout), done.stderr


def test_a_commit_gives_the_functions_that_it_changed_in_each_language(project):
    for name, (source, _) in SOURCES.items():
        project.write(f"code/{name}", source)
    project.commit()
    for name, (source, _) in SOURCES.items():
        project.write(f"code/{name}", source.replace("1", "2"))
        project.commit(f"Mend {name} (#12)\n\nIt was off by one.")
    cases, _ = drawn(project)
    assert {case["query"]: case["expected_functions"] for case in cases} == {
        f"Mend {name}": [f"{name}::{function}"] for name, (_, function) in SOURCES.items()
    }


def test_commits_that_make_no_task_are_left_out_and_counted(project):
    def change(message, body, file="code/a.py", name="due"):
        project.write(file, f"def {name}(a):\n    {body}\n")
        project.commit(message)

    change("Start", "return 0", "code/tests/test_a.py")
    change("Add", "return 0", "code/b.py")
    change("Add more", "return 0")
    change("Mend due", "return 1")
    change("mend due (#2)", "return f('x', a)")
    change("Format", 'return f(\n        "x",\n        a,\n    )')
    change("Comment", '"""Says why."""\n    return f("x", a)  # and how')
    change("Bump", "return 3")
    project.git("commit", "--amend", "--no-edit", "--author", "dependabot[bot] <bot@example.invalid>")
    change("Test", "return 1", "code/tests/test_a.py")
    change("Mend what will go", "return 1", "code/b.py")
    change("Rename", "return 1", "code/b.py", "other")
    (case,), said = drawn(project)
    assert (case["task"], case["expected_files"]) == ("mend due (#2)", ["a.py"])
    reasons = {"by_bots": 1, "repeated_subject": 1, "functions_gone": 1, "no_function_changed": 6}
    assert case["draw"]["left_out"] == reasons
    assert "1 of 1 tasks name" in said


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Fifty commits, each of which changes one function. Their subjects share no word with the code."""
    project = Project(tmp_path_factory.mktemp("history"))
    for changed in range(51):
        project.write("code/m.py", "".join(f"def f{n}():\n    return {n < changed}\n" for n in range(50)))
        project.commit(f"Mend {chr(0x4E00 + changed - 1)}")
    return project


def test_a_seed_gives_its_draw_also_from_a_pinned_repository(project, write_plan, history):
    revision = history.git("rev-parse", "HEAD~10").strip()
    write_plan({"bm25": {"use": "bm25-functions"}}, corpus={"git": str(history.root), "rev": revision})
    first, again, other = (drawn(project, "find", "--count", 20, "--seed", seed)[0] for seed in (1, 1, 2))
    assert first == again
    assert {case["id"] for case in first} != {case["id"] for case in other}
    assert {case["expected_functions"][0] for case in first + other} <= {
        f"code/m.py::f{n}" for n in range(40)
    }


@pytest.mark.parametrize("memorised", [False, True])
def test_fresh_cases_expose_a_table_of_answers(project, write_plan, history, memorised):
    tool = (
        "import sys; n = ord(sys.argv[1][-1]) - 0x4E00;"
        "print(f'm.py:{2 * n + 1}' * (sys.argv[2] == 'all' or sys.argv[1] in sys.argv[2]))"
    )
    cases, _ = drawn(project, "--from-git", "--corpus", history.root / "code", "--count", 20)
    table = json.dumps([case["query"] for case in cases], ensure_ascii=False) if memorised else "all"
    arms = {"bm25": {"use": "bm25-functions"}}
    arms["tool"] = {"search": {"run": [sys.executable, "-S", "-c", tool, "{{ query }}", table]}}
    write_plan(arms, corpus={"path": str(history.root / "code")}, cases=cases, baselines=["bm25"])
    project("run", "find")
    said = project("check", "--fresh", "--seed", 1, code=int(memorised)).stdout
    assert "NOT CHECKED" not in said
    assert ("clearly worse cost" in said) == memorised


def tool(name, description="", **parameters):
    schema = {"properties": parameters, "required": list(parameters)}
    return {"name": name, "description": description, "inputSchema": schema}


@pytest.mark.parametrize(
    ("listed", "arguments"),
    [
        (tool("explore", "Takes a natural-language question.", query={}), {"query": "{{ query }}"}),
        (tool("ask", question={}, repo_path={}), {"question": "{{ query }}", "repo_path": "{{ corpus }}"}),
        (tool("search", "Finds a symbol by its name.", query={}), None),
        (tool("create_task", task={}), None),
        (tool("ask", question={}, session={}), None),
    ],
)
def test_only_a_tool_that_plainly_answers_a_question_is_drafted(listed, arguments):
    arm = yaml.safe_load(draft_arm({"mcp": ["server"]}, "server", [listed]))
    assert (arm and arm["search"]["with"]) == arguments


def test_init_drafts_the_plan_for_a_server_that_takes_a_question(project, history):
    server = f"{sys.executable} -P -m agentbench.examples.navigator {{{{ corpus }}}}"
    project("init", "bench", "--corpus", history.root / "code", "--mcp", server)
    project("-C", "bench", "run", "retrieval")
    (claim,) = json.loads(project("-C", "bench", "compare", "retrieval", "--json").stdout)["claims"]
    assert (claim["baseline"], claim["cases"], claim["failed"]) == ("bm25-functions", 50, 0)
    assert "self_defined" not in claim["reasons"]
    project("init", "plain", "--corpus", "code", "--mcp", server)
    assert not (project.root / "plain/specs/retrieval.yaml").exists()
