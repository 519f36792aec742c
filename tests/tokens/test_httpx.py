"""Known figures on a real code base."""

import os
import subprocess
from unittest.mock import patch

import pytest
import yaml

from agentbench.basics.digests import sha256
from agentbench.corpus.corpus import open_corpus
from agentbench.spec.plan import CorpusSpec
from support import HTTPX, ONLINE, REPOSITORY, Project, measured, result_of

CORPUS = HTTPX | {"include": ["httpx/**/*.py"], "language": "python"}
REDIRECTS = {
    "id": "read",
    "task": "read_one_function",
    "symbol": "_send_handling_redirects",
    "parent": "Client",
    "file": "httpx/_client.py",
    "expect": {
        "contains": [
            "def _send_handling_redirects(",
            "response = self._send_single_request(request)",
            "response.close()",
        ]
    },
}
CALLERS = {
    "symbol": "primitive_value_to_str",
    "file": "httpx/_utils.py",
    "expect": {"files": ["httpx/_urls.py", "httpx/_content.py"]},
}
CASES = [
    REDIRECTS,
    {"id": "callers", "task": "find_callers", **CALLERS},
    {"id": "blast", "task": "pre_edit_blast_radius", **CALLERS},
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AGENTBENCH_OFFLINE", "0")
        return open_corpus(CorpusSpec(**CORPUS), tmp_path_factory.mktemp("project"))


def plan(cases=CASES, **arms):
    return {
        "measure": "tokens",
        "evidence": "full",
        "corpus": CORPUS,
        "cases": cases,
        "baselines": ["naive"],
        "arms": {"naive": {"use": "naive"}, **arms},
    }


def figures(run, arm):
    return {
        o.case: (o.status, o.metrics["tokens"], o.metrics["calls"]) for o in run.observations if o.arm == arm
    }


def answers_to(project, step):
    spec = plan([REDIRECTS], naive={"steps": {"read_one_function": [step]}})
    return measured(project, spec).observations[0].evidence


def test_the_baselines_cost_what_they_are_known_to(project, corpus):
    run = measured(project, plan(skilled={"use": "skilled"}))
    assert figures(run, "naive") == {
        "read": ("ok", 13_659, 1),
        "callers": ("ok", 219, 1),
        "blast": ("ok", 11_158, 5),
    }
    assert figures(run, "skilled")["callers"] == ("ok", 166, 1)
    assert [step.request for step in run.observations[1].evidence][1:] == [
        "sed -n 985,1024p httpx/_client.py"  # it starts on line 964, and the search showed 21 lines
    ]
    assert not list(run.parts[0].folder.glob("evidence/*"))
    callers = run.observations[2].metrics
    assert (callers["file_recall"], callers["file_precision"]) == (1, 0.5)


@pytest.mark.parametrize(
    ("step", "flags"),
    [
        ({"grep": "primitive_value_to_str"}, ["-F"]),
        ({"grep": "to_bytes("}, ["-F"]),
        ({"grep": "send", "word": True}, ["-Fw"]),
        ({"grep": "url", "word": True, "context": 3}, ["-Fw", "-C3"]),
        ({"grep": "import", "context": 0}, ["-F", "-C0"]),
        ({"grep": r"^class \w+Error", "regex": True, "context": 1}, ["-P", "-C1"]),
        ({"grep": "def send", "after": 20}, ["-F", "-A20"]),
        ({"grep": "yield", "context": 2, "after": 5}, ["-F", "-C2", "-A5"]),
        ({"grep": "no such text"}, ["-F"]),
    ],
)
def test_the_grep_step_equals_gnu_grep(project, corpus, step, flags):
    if (
        "GNU"
        not in subprocess.run(["grep", "--version"], capture_output=True, text=True).stdout.split("\n")[0]
    ):
        pytest.skip("grep is not GNU's")
    gnu = subprocess.run(
        ["grep", "-nH", *flags, "--", step["grep"], *corpus.files], cwd=corpus.root, capture_output=True
    )
    assert answers_to(project, step)[0].sha256 == sha256(gnu.stdout)


def test_overlapping_globs_count_a_file_once(project, corpus):
    answers = answers_to(project, {"grep_then_cat": "def to_bytes", "globs": ["*.py", "httpx/_utils.py"]})
    assert [answer.step for answer in answers] == ["grep", "cat"]


def test_the_async_namesake_does_not_pass(project, corpus):
    twin = {
        "steps": {
            "read_one_function": [{"call": "source", "with": {"symbol": "Async{{ parent }}.{{ symbol }}"}}]
        }
    }
    navigator = yaml.safe_load((REPOSITORY / "specs/arms/navigator.yaml").read_text())
    del navigator["files"]
    run = measured(project, plan([REDIRECTS], right=navigator, twin=navigator | twin))
    assert [found.status for found in run.observations] == ["ok", "ok", "wrong"]


def test_a_stale_case_fails_the_baselines(project, corpus):
    run = measured(project, plan([REDIRECTS | {"file": "httpx/_models.py"}], skilled={"use": "skilled"}))
    assert [found.status for found in run.observations] == ["wrong", "wrong"]


@pytest.fixture(scope="module")
def third_party(tmp_path_factory, corpus):
    project = Project(tmp_path_factory.mktemp("servers") / "project")
    arms = {"codegraph": {"use": "codegraph-tuned"}, "code-index": {"use": "code-index"}}
    unlisted = {"use": "codegraph-tuned", "env": {"CODEGRAPH_MCP_TOOLS": ""}}
    with patch.dict(os.environ, ONLINE):
        return measured(project, plan(**arms, unlisted=unlisted))


def test_code_index_reads_the_function_in_359_tokens(third_party):
    assert figures(third_party, "code-index")["read"] == ("ok", 359, 1)
    assert len(third_party.arm_facts["code-index"].tools) == 14


def test_codegraph_answers_and_its_unlisted_tools_are_flagged(third_party):
    assert [status for status, *_ in figures(third_party, "codegraph").values()] == ["ok"] * 3
    flagged = [
        item.values["arm"] for item in result_of(third_party).limitations if item.code == "unlisted_tool"
    ]
    assert flagged == ["unlisted"]
    assert third_party.arm_facts["codegraph"].instruction_tokens > 1000
