"""A failure's reason is a value. Its English is read only where an older run holds nothing else."""

import ast
import json
import shutil
from pathlib import Path

import pytest

import agentbench
from agentbench.basics.catalogues import shipped
from agentbench.basics.reasons import Reason
from agentbench.report.own_catalogue import placeholders
from agentbench.report.privacy import as_published
from scripted import of_tool, scripted_plan
from support import REPOSITORY, Messages, load_project, measured, presenter
from support import agentbench as command

EN, ZH = Messages("en"), Messages("zh")
STORED = REPOSITORY / "tests/data/reasons-1"


@pytest.mark.parametrize(
    ("stored", "wanted"),
    [
        (
            "the answer lacks 'a; holds b: c'; does not name x.py; fails `a: b` (and 2 more)",
            "回答缺少 'a; holds b: c'；回答未提到 x.py；回答不满足 `a: b`（另有 2 项）",
        ),
        (
            "the answer names 1 of 6 callers, and misses a.py:1, a.py:2, b.py:3 and 2 more; "
            "names a look-alike without showing its line: c.py:4",
            "回答列出了 6 个调用方中的 1 个，遗漏了 a.py:1, a.py:2, b.py:3 以及另外 2 处；"
            "回答列出了同名引用，却未给出其代码行：c.py:4",
        ),
        ("find was refused: git exited with status 1", "find 被拒绝：git exited with status 1"),
        (
            "the server was ended by signal 9 during the handshake: the rest is not published",
            "服务器在握手期间被信号 9 终止：其余内容未公开",
        ),
        ("build failed: make exited with status 2: no rule", "构建失败：make 以状态 2 退出：no rule"),
        (
            "request 3 of the phase 'timed' (r.jsonl:2): the helper closed its output before its input ended",
            "“timed”阶段的第 3 个请求（r.jsonl:2）：辅助进程在输入结束之前关闭了输出",
        ),
        ("the corpus has no file 'a'; did you mean 'b'?", "代码库中没有文件“a”；是否指“b”？"),
        ("words of a later release", "words of a later release"),
    ],
)
def test_an_older_runs_reason_is_translated_and_a_tools_own_words_are_not(stored, wanted):
    assert (ZH.reason(stored), EN.reason(stored)) == (wanted, stored)


def reasons_in_the_source():
    """Yields the code and the names of the values of each reason that the source makes."""
    for path in Path(agentbench.__path__[0]).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant):
                called, names = ast.unparse(call.func), {keyword.arg for keyword in call.keywords}
                if called == "Reason.of" or called.endswith(".within"):
                    yield call.args[0].value, names | ({"cause"} if called.endswith(".within") else set())


def test_every_reason_in_the_source_fills_its_message():
    found = list(reasons_in_the_source())
    assert len(found) > 80
    for code, names in found:
        wanted = placeholders(shipped("en")[Reason(code).key])
        assert names in (wanted, wanted - {"what"} if "reply to" in str(Reason(code)) else wanted), code


def test_a_value_that_reads_like_a_message_is_not_taken_for_one(project):
    plan = scripted_plan(project, ["say"], mcp=["the agent: x was refused"])
    (found,) = of_tool(measured(project, plan))
    assert ZH.reason(found.reason, found.why) == (
        "准备失败：无法启动 the agent: x was refused：No such file or directory"
    )


def test_a_secret_is_hidden_in_the_values_and_spoils_no_code(project, monkeypatch):
    monkeypatch.setenv("LOGIN", "reported")
    plan = scripted_plan(project, [{"text": "Failed as reported"}], errors=["^Failed"], pass_env=["LOGIN"])
    (found,) = of_tool(measured(project, plan))
    assert found.why == Reason.of("reported", what="ask").quoting("Failed as [redacted]")


def test_a_code_of_a_later_release_falls_back_on_the_stored_text():
    later = Reason.of("build_failed", cause=Reason.of("melted"))
    assert ZH.reason("build failed: it melted", later) == "构建失败：it melted"


def test_stored_reasons_keep_their_meaning():
    (run,) = load_project(STORED).stored("faults").runs
    lines = (run.parts[0].folder / "observations.jsonl").read_text().splitlines()
    assert [found.to_json() for found in run.observations] == list(map(json.loads, lines))
    assert {found.arm: ZH.reason("", found.why) for found in run.observations if found.why} == {
        "wrong": "回答缺少 'alpha'；回答缺少 'beta'；回答缺少 'gamma'（另有 1 项）",
        "refusing": "命令报告失败：Failed: private words",
        "unready": "准备失败：sh 以状态 3 退出：private words",
        "idle": "该方案没有任务“ask”的步骤",
    }


def test_a_switch_to_digests_publishes_a_programs_words_in_neither_form(tmp_path):
    root = shutil.copytree(STORED, tmp_path / "project")
    with (root / "specs/faults.yaml").open("a") as spec:
        spec.write("evidence: digest\n")
    for arguments in (["build", "--no-run"], ["verify"]):
        command(*arguments, cwd=root)
    files = [path for path in (root / "site").rglob("*") if path.is_file()]
    assert [path for path in files if b"private words" in path.read_bytes()] == []
    published = next(path for path in files if path.name == "observations.jsonl").read_text()
    assert "set-up failed: sh exited with status 3: the rest is not published" in published


def test_an_older_runs_reasons_are_cut_at_the_first_colon_but_for_a_failed_check():
    (run,) = load_project(STORED).stored("faults").runs
    found = {found.arm: found for found in run.observations}
    found["wrong"].reason = "the answer lacks 'a: b'"
    for observation in found.values():
        observation.why = None
    (published,) = as_published([run], {"evidence": "digest"}, presenter)
    assert [observation.reason for observation in published.observations[1:4]] == [
        "the answer lacks 'a: b'",
        "the command reported a failure: the rest is not published",
        "set-up failed: the rest is not published",
    ]
