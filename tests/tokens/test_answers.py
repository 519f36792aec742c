import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentbench.corpus.mentions import Mentions
from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.measures.tokens.anatomy import examine
from agentbench.measures.tokens.fields import anatomy_of
from agentbench.spec.arms import Expect
from support import Observation, as_json, from_json, load_tokenizer, measured, tokens_plan

BODY = 'def greet(name):\n    return "héllo " + name'
FILES = ["src/a.py", "a.py", "src/my file.py", ".github/x.yml", "app/[id].tsx"]


def failure(wanted, text):
    answers = [Answer("call", "", text)]
    named = expect.named_files(answers, Mentions(FILES))
    return str(expect.reason(list(expect.checks(from_json(Expect, wanted), answers, named))) or "")


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        json.dumps({"code": BODY}),
        json.dumps({"result": json.dumps({"code": BODY})}),
        json.dumps({"lines": BODY.split("\n")}),
        f"Found it: {json.dumps({'code': BODY})}",
        *(
            "".join(f"{prefix.format(n)}{line}\n" for n, line in enumerate(BODY.split("\n"), 9))
            for prefix in ("{}: ", "{:6}\t", "{}→", "{} | ", "src/a.py:{}:", "src/a.py-{}-", "> {}:")
        ),
        json.dumps({"code": '9: def greet(name):\r\n10:     return "héllo " + name'}),
    ],
)
def test_contains_sees_through_escapes_and_line_numbers(text):
    assert failure({"contains": [BODY]}, text) == ""
    assert failure({"absent": ['"héllo "']}, text)
    assert failure({"contains": [BODY.replace("name):", "other):")]}, text)


def test_a_name_is_not_found_inside_a_longer_one():
    assert failure({"contains": ["def send"]}, "def send_all(): ...")
    assert failure({"contains": ["close()"]}, "await aclose()")
    assert failure({"contains": ["close()"]}, "x.close()") == ""


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("see src/a.py.", ["src/a.py"]),
        ("tests/src/a.py, src/a.pyi and data.py", []),
        ("file:///corpus/a.py:3 then ./src/a.py::f", ["a.py", "src/a.py"]),
        ("src\\a.py", ["src/a.py"]),
        (
            "`src/my file.py` (app/[id].tsx) .github/x.yml",
            ["src/my file.py", "app/[id].tsx", ".github/x.yml"],
        ),
        ("src/a.py-12-x = 1", ["src/a.py"]),
    ],
)
def test_a_file_is_named_only_by_its_whole_path(text, named):
    assert Mentions(FILES).find(text) == named


def test_json_and_regex_checks_say_what_failed():
    assert failure({"json": "count == `0`", "matches": [r"\d"]}, '{"count": 0}') == ""
    assert (
        failure({"json": "length(count) > `1`"}, '{"count": 0}') == "the answer fails `length(count) > `1``"
    )
    assert (
        failure({"json": "!missing", "matches": ["^x"]}, "prose")
        == "the answer does not match /^x/; is not JSON"
    )


def notes(*values, **style):
    count = load_tokenizer("cl100k_base").count_anew
    texts = [json.dumps(value, **style) for value in values]
    found = [examine(text, value, count(text), count) for text, value in zip(texts, values, strict=True)]
    shapes = as_json(found)
    for note in (note for shape in shapes for note in shape["fields"].values()):
        note["spare"] = True
    return anatomy_of([Observation("c", "a", 1, "ok", details={"json": shapes})]), count


def callers(*names, path=True):
    entries = [
        {"path": f"{n}.py", "symbol": f"{n}.py::{n}", "kind": "call", "tags": [], "name": n, "label": n}
        for n in names
    ]
    return {
        "callers": [
            {key: value for key, value in entry.items() if path or key != "path"} for entry in entries
        ]
    }


@pytest.mark.parametrize("style", [{}, {"indent": 2}, {"separators": (",", ":")}])
def test_fields_that_carry_nothing_are_found_with_what_dropping_them_saves(style):
    found, count = notes(callers("alpha", "beta"), callers("gamma"), **style)
    fields = {field.path: field for field in found.fields}
    path = fields["callers[].path"]
    assert (path.waste, path.sibling, path.entries) == ("prefix", "symbol", 3)
    without = [callers("alpha", "beta", path=False), callers("gamma", path=False)]
    assert path.tokens == found.tokens - sum(count(json.dumps(value, **style)) for value in without)
    assert [fields[f"callers[].{name}"].waste for name in ("kind", "tags", "label", "symbol")] == [
        "constant",
        "empty",
        "equal",
        None,
    ]
    assert (found.compact < found.tokens) == ("separators" not in style)
    assert 0 < found.payload < found.compact


def test_one_exception_makes_a_field_carry_something():
    found, _ = notes(
        callers("alpha", "beta"), {"callers": [{"path": "x.py", "symbol": "other", "kind": "import"}]}
    )
    assert {field.path for field in found.fields if field.waste}.isdisjoint(
        {"callers[].path", "callers[].kind"}
    )


VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=10,
)


@given(st.dictionaries(st.sampled_from("abc"), VALUES, min_size=1), st.sampled_from([None, 1]))
def test_a_fields_cost_is_the_answer_less_the_answer_without_it(value, indent):
    text = json.dumps(value, indent=indent)
    fields = examine(text, value, len(text), len).fields
    for key in value if len(value) > 1 else ():
        rest = {other: item for other, item in value.items() if other != key}
        assert fields[key].tokens == len(text) - len(json.dumps(rest, indent=indent))
    assert value.keys() <= fields.keys()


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
    assert 0 < found.evidence[0].tokens < 25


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
