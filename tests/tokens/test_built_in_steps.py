"""Arms that search and read with the built-in steps."""

import pytest

from support import measured, tokens_plan

LONG = "".join(f"    x{n} = {n};\n" for n in range(70))


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", f"def work(x):\n{LONG}    return last\n"),
        ("a.rs", f"pub fn work(x: u8) {{\n{LONG}    last\n}}\n"),
        ("a.go", f"package a\nfunc (s *S) work(x int) {{\n{LONG}    last()\n}}\n"),
        ("a.ts", f"class A {{\n  async work(x: number) {{\n{LONG}    last();\n  }}\n}}\n"),
        ("A.java", f"class A {{\n  public List<String> work(int x) {{\n{LONG}    last();\n  }}\n}}\n"),
        ("a.rb", f"def work(x)\n{LONG}    last\nend\n"),
        ("a.cc", f"int A::work(int x) {{\n{LONG}    last();\n}}\n"),
        ("a.lua", f"function work(x)\n{LONG}    last()\nend\n"),  # has no parser here
    ],
)
def test_skilled_finds_the_definition_and_reads_windows_until_it_ends(project, name, source):
    project.write(f"code/{name}", source + "\n" * 200)
    case = {
        "id": "c",
        "task": "locate_and_inspect",
        "symbol": "work",
        "file": name,
        "expect": {"contains": ["last"]},
    }
    found = measured(project, tokens_plan(cases=[case])).observations[1]
    assert (found.status, [step.step for step in found.evidence]) == ("ok", ["grep", "read", "read"])
    assert [step.text.lines for step in found.evidence] == [21, 40, 120]


@pytest.mark.parametrize("task", ["find_callers", "pre_edit_blast_radius"])
@pytest.mark.parametrize(("symbol", "call"), [("valid?", "stop unless valid?"), ("name=", "user.name = 1")])
def test_skilled_finds_ruby_calls_without_parentheses(project, task, symbol, call):
    project.write("code/a.rb", f"def {symbol}(x = 0)\nend\n")
    project.write("code/b.rb", call)
    case = {"id": "c", "task": task, "symbol": symbol, "expect": {"contains": [call]}}
    assert measured(project, tokens_plan(cases=[case])).observations[1].status == "ok"


def test_a_task_without_steps_is_unsupported_and_a_missing_file_an_error(project):
    arms = {
        "naive": {"steps": {"find_callers": [{"grep": "x"}]}},
        "typo": {"steps": {"read_one_function": [{"read": "shop/price.py", "from": 1}]}},
    }
    first, second, *_ = measured(project, tokens_plan(arms=arms)).observations
    assert (first.status, first.metrics) == ("unsupported", {})
    assert (second.status, second.reason) == (
        "error",
        "the corpus has no file 'shop/price.py'; did you mean 'shop/prices.py'?",
    )
