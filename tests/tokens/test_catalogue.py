"""The tools that ship as arms."""

import os
from unittest.mock import patch

import pytest

from agentbench.measures.registry import measure_named
from agentbench.project.catalogue import catalogue
from agentbench.project.load import load_one
from agentbench.spec import schema as schemas
from support import ONLINE, measured, tokens_plan

TOOLS = catalogue()
SOURCES = {
    "python": (
        "a.py",
        "class A:\n    def cost(\n        self,\n    ):\n        x = 1\n\n        return x\n",
        "def z():\n    pass\n",
    ),
    "go": (
        "a.go",
        "package a\nfunc (a *A) cost(\n\tx int,\n) int {\n\tx++\n\n\treturn x\n}\n",
        "func z() {\n}\n",
    ),
    "typescript": (
        "a.ts",
        "class A {\n  cost(\n    x: number\n  ) {\n    x++\n\n    return x\n  }\n}\n",
        "function z() {\n}\n",
    ),
}


def plan_of(language, *tools, **changes):
    arms = {name: {"use": name} for name in ("naive", *tools)}
    return tokens_plan(corpus={"path": "../code", "language": language}, arms=arms, **changes)


def test_tools_lists_what_use_accepts_with_all_that_each_installs(project):
    arm = schemas.child(schemas.child(measure_named("tokens").format.schema, "arms"), "")
    assert set(arm["properties"]["use"]["else"]["enum"]) == {"naive", "skilled", *TOOLS}
    listed = project("tools").stdout
    for name, tool in TOOLS.items():
        packages = (
            [package for names in vars(tool.install).values() for package in names] if tool.install else []
        )
        assert all(text in listed for text in (name, *packages, *tool.needs))


def test_the_tools_with_a_search_are_valid_arms_of_a_retrieval_plan(project):
    searchers = [name for name, tool in TOOLS.items() if tool.by_measure]
    cases = [{"id": "a", "task": "tax", "expected_files": ["shop/prices.py"]}]
    arms = {name: {"use": name} for name in searchers}
    project.write(
        "specs/p.yaml", {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": cases, "arms": arms}
    )
    arms = load_one(project.root, "p").arms
    assert [(arm.install, "steps" in arm.spec) for arm in arms.values()] == [
        (TOOLS[name].install, False) for name in searchers
    ]
    assert arms["codegraph"].env["CODEGRAPH_TELEMETRY"] == "0"


@pytest.mark.parametrize("language", [*SOURCES, "rust"])
def test_every_tool_is_a_valid_arm_wherever_it_runs(project, language):
    project.write("specs/plan.yaml", plan_of(language, *TOOLS))
    plan = load_one(project.root, "plan")
    assert set(plan.absent) == {n for n, t in TOOLS.items() if t.languages and language not in t.languages}
    assert all(arm.is_pinned for arm in plan.arms.values() if arm.install)


def test_a_tool_that_lacks_the_language_is_refused_at_the_users_line(project):
    project.write("specs/plan.yaml", tokens_plan(arms={"naive": {"use": "naive"}, "a": {"use": "serena"}}))
    (error,) = (line for line in project("validate", code=2).stderr.splitlines() if "`language`" in line)
    assert "specs/plan.yaml:" in error.partition("serena")[0]


@pytest.mark.parametrize("language", SOURCES)
def test_awk_prints_a_method_whole_and_not_what_follows(project, language):
    file, wanted, following = SOURCES[language]
    project.write(f"one/{file}", f"{wanted}\n{following}")
    expect = {"definition": True, "absent": ["z()"]}
    case = {"symbol": "cost", "parent": "A", "file": file, "line": 2, "expect": expect}
    cases = [{"id": task, "task": task, **case} for task in ("read_one_function", "locate_and_inspect")]
    plan = plan_of(language, "awk", cases=cases)
    plan["corpus"]["path"] = "../one"
    assert [found.status for found in measured(project, plan).observations if found.arm == "awk"] == [
        "ok"
    ] * 2


@pytest.mark.third_party
def test_ast_grep_names_no_markdown(project):
    project.write("code/README.md", "gross_price\n\nCall gross_price(10)\n")
    expect = {"files": ["shop/cart.py"], "absent": ["README"]}
    case = {"symbol": "gross_price", "file": "shop/prices.py", "expect": expect}
    cases = [{"id": task, "task": task, **case} for task in ("find_callers", "pre_edit_blast_radius")]
    with patch.dict(os.environ, ONLINE):
        run = measured(project, plan_of("python", "ast-grep", cases=cases))
    assert [found.status for found in run.observations if found.arm == "ast-grep"] == ["ok"] * 2
