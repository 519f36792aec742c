import json

import pytest

from agentbench.errors import UserError
from agentbench.project.load import load_one
from agentbench.runner.execute import Progress
from support import measure_if_changed, result_of

SCAN = {"all": {"use": "full-scan"}}
CASE = {
    "id": "một",
    "task": "修复 할인, giảm giá",
    "expected_files": ["./shop/cart.py", "shop\\prices.py", ".github/x.yml"],
}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.json", [CASE]),
        ("c.json", {"cases": [CASE]}),
        ("c.yaml", [CASE]),
        ("c.jsonl", json.dumps(CASE) + "\n"),
        (
            "c.csv",
            "ID,Task,Expected files\r\n"
            'một,"修复 할인, giảm giá",./shop/cart.py; shop\\prices.py;.github/x.yml\r\n',
        ),
    ],
)
def test_every_format_gives_the_same_case(project, measure, name, content):
    project.write("code/.github/x.yml", "on: push\n")
    project.write(f"specs/cases/{name}", content)
    run = measure(SCAN, cases=f"cases/{name}")
    assert run.header.spec["cases"] == [
        CASE | {"expected_files": ["shop/cart.py", "shop/prices.py", ".github/x.yml"]}
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ([], "expected_files is empty"),
        (["shop/price.py"], "the corpus has no file 'shop/price.py'; did you mean 'shop/prices.py'"),
        (
            ["../code/shop/cart.py"],
            "'../code/shop/cart.py' lies outside the corpus; did you mean 'shop/cart.py'",
        ),
        (["/shop/cart.py"], "'/shop/cart.py' lies outside the corpus"),
        (["tests/test_prices.py"], "'tests/test_prices.py' is left out of the corpus"),
        (["shop"], "the corpus has no file 'shop'"),
    ],
)
def test_a_file_that_no_arm_could_find_stops_the_run(project, measure, files, message):
    cases = [{"id": "odd", "task": "x", "expected_files": files}]
    with pytest.raises(UserError, match=rf"specs/find.yaml:\d+:\d+: case 'odd': {message}"):
        measure(SCAN, cases=cases, corpus={"path": "../code", "exclude": ["tests/"]})
    assert not (project.root / "results").exists()


def test_a_blank_cell_names_its_case(project, measure):
    project.write("specs/cases/c.csv", "id,task,expected_files\nodd,x,\n")
    with pytest.raises(UserError, match=r"c\.csv:2:1: case 'odd' needs the key 'expected_files'"):
        measure(SCAN, cases="cases/c.csv")


def test_validate_checks_a_local_corpus(project, write_plan):
    write_plan(SCAN, cases=[{"id": "odd", "task": "x", "expected_files": ["cart.py"]}])
    assert "did you mean 'shop/cart.py'" in project("validate", code=2).stderr


@pytest.mark.parametrize(
    ("arm", "message"),
    [
        ({}, "exactly one of these keys: use, search, trec"),
        ({"use": "bm25", "search": {"run": ["x"]}}, "exactly one of these keys"),
        ({"use": "bm52"}, "did you mean 'bm25'"),
        ({"use": "bm25", "mcp": ["x"]}, "`mcp` would do nothing"),
        ({"search": {"call": "route"}}, "needs `mcp` or `url`"),
        ({"search": {"run": ["x", "{{ limt }}"]}}, "unknown placeholder 'limt'; did you mean 'limit'"),
        (
            {"search": {"run": ["x"]}, "incremental": {"edit": "cart.py", "steps": [{"run": ["x"]}]}},
            "no file",
        ),
        ({"trec": "gone.trec"}, "specs/gone.trec does not exist"),
    ],
)
def test_a_bad_arm_is_explained(measure, arm, message):
    with pytest.raises(UserError, match=message):
        measure({"arm": arm})


@pytest.mark.parametrize(
    ("labels", "codes"),
    [
        ("", ["labels_unknown"]),
        ({"confirmed": True}, ["labels_unknown"]),
        ("the maintainers", []),
        ("model", ["labels_by_model"]),
        ({"source": "model", "confirmed": True}, []),
        ({"source": "history"}, ["labels_from_history"]),
        ({"source": "tool", "confirmed": True}, ["labels_from_tool"]),
        ({"by": "all"}, ["labels_from_tool"]),
    ],
)
def test_the_source_of_the_labels_can_be_a_limitation(measure, labels, codes):
    found = result_of(measure(SCAN, labels=labels)).limitations
    assert [item.code for item in found if item.code.startswith("labels")] == codes


def test_cases_that_are_too_easy_or_impossible_are_limitations(measure):
    cases = [
        {"id": "easy", "task": "Fix shop/cart.py.", "expected_files": ["shop/cart.py", "./shop/cart.py"]},
        {"id": "hard", "task": "Fix both", "expected_files": ["shop/cart.py", "shop/prices.py"]},
    ]
    found = {item.code: item.values for item in measure(SCAN, cases=cases, limit=1).header.limitations}
    assert found["task_names_file"] == {"count": 1, "total": 2}
    assert found["limit_too_low"] == {"count": 1, "limit": 1}
    assert found["small_corpus"] == {"limit": 1, "total": 3}


def test_build_measures_again_when_the_labels_change(project, measure, write_plan):
    def rebuilt():
        return measure_if_changed(load_one(project.root, "find"), project.stored("find"), False, Progress())

    measure(SCAN, labels="")
    assert rebuilt() is None
    write_plan(SCAN, labels="the maintainers")
    assert "labels_unknown" not in [item.code for item in rebuilt().header.limitations]
