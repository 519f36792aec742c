"""The checks of an answer's text, and the files that it names."""

import json

import pytest

from agentbench.basics.records import from_json
from agentbench.corpus.mentions import Mentions
from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.spec.arms import Expect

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
