import json
from pathlib import Path

import pytest

from support import Project, tokens_plan

SERVER = ["{{ python }}", str(Path(__file__).with_name("echo_server.py"))]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The server's arm has no steps, and a case has gone stale."""
    project = Project(tmp_path_factory.mktemp("call"))
    setup = [
        {"run": ["touch", "index.db"]},
        {"call": "echo", "with": {"symbol": "id-7"}, "capture": {"repo": {"json": "got.symbol"}}},
    ]
    plan = tokens_plan(evidence="digest")
    plan["cases"][0]["file"] = "gone.py"
    plan["arms"]["tool"] = {"mcp": SERVER, "setup": setup}
    project.write("specs/plan.yaml", plan)
    plan["arms"]["broken"] = {"mcp": SERVER, "setup": [{"call": "echo"}]}
    project.write("specs/two.yaml", plan)
    return project


def test_the_tools_are_listed_with_their_whole_descriptions_and_parameters(project):
    shown = project("call", "plan", "--arm", "tool").stdout
    assert shown.startswith("echo(symbol, depth?, filters?, anything?)\n")
    assert shown.count("A long description.") == 20
    assert shown.partition("Its last line.\n\n")[2].splitlines()[:9] == [
        "    symbol: string, required",
        "        What to look for.",
        "    depth: integer, default 1",
        "    filters: array of object",
        '        kind: "class" | "function"',
        "    anything: any",
        "",
        "The server's instructions",
        "Ask.",
    ]


def test_a_call_follows_the_set_up_prints_the_answer_alone_and_stores_nothing(project):
    before = sorted(project.root.rglob("*"))
    done = project("call", "plan", "echo", '{"symbol": "{{ repo }} in {{ corpus }}", "dept": 0.50}')
    answer = json.loads(done.stdout)
    assert answer["got"] == {"symbol": "id-7 in /corpus", "dept": 0.5}
    assert answer["files"] == ["index.db", "shop", "tests"]
    assert "'dept' is no parameter of echo(" in done.stderr
    assert sorted(project.root.rglob("*")) == before


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["plan", "echo"], 1, ["echo reported a failure: {", "usage: echo(symbol,", "a line of the log"]),
        (["plan", "eco"], 2, ["lists no tool 'eco'; did you mean 'echo'?"]),
        (["plan", "echo", '{"symbol": "{{ nothing }}"}'], 2, ["'nothing' is undefined"]),
        (["plan", "echo", "{symbol: 1}"], 2, ["invalid JSON: Expecting property name", "line 1, column 2"]),
        (["plan", "echo", "[1]"], 2, ["write one object"]),
        (["plan", "--arm", "naive"], 2, ["arm 'naive' has no MCP server"]),
        (["plan", "--arm", "tol"], 2, ["did you mean 'tool'?"]),
        (["two"], 2, ["--arm: tool, broken"]),
        (["two", "--arm", "broken"], 2, ["set-up failed", "a line of the log"]),
    ],
)
def test_a_failure_is_named(project, arguments, code, said):
    done = project("call", *arguments, code=code)
    assert [words for words in said if words not in done.stderr] == []
    assert not done.stdout
