"""MCP as servers really speak it, over pipes, JSON bodies and event streams."""

import json
import re
from pathlib import Path

import pytest

from agentbench.store.reader import read_evidence
from scripted import of_tool, scripted_plan
from support import measured
from wording import en

SERVER = str(Path(__file__).with_name("wire_server.py"))
TRANSPORTS = ["pipes", "json", "events"]


def wire_plan(project, acts, transport="pipes", habits="plain", **arm):
    last = "{{ project }}/saved" if transport == "pipes" else "{{ port }}"
    step = {
        "call": "{{ name | default('ask') }}",
        "with": {"do": "{{ do }}", "raw": "{{ raw | default('') }}"},
    }
    tool = {"mcp": ["{{ python }}", "-S", SERVER, transport, habits, last], "steps": {"ask": [step]}}
    if transport != "pipes":
        tool["url"] = "http://127.0.0.1:{{ port }}/mcp"
    return scripted_plan(project, acts, **tool | arm)


def reply(body):
    return '{"jsonrpc":"2.0","id":ID,' + body + "}"


RIGHT = '"result":{"content":[{"type":"text","text":"right"}]}'
UNREAD = "the server's reply to tools/call "
REPLIES = [
    (reply(RIGHT.replace("right", r"right \ud83d")), "ok", ""),
    ('[info] {"pid": 1} {oops} ' + reply(RIGHT) + " done", "ok", ""),
    (reply('"error":null,' + RIGHT[:-1] + ',"isError":null,"structuredContent":null}'), "ok", ""),
    (reply(RIGHT.replace('"type"', '"annotations":7,"type"')), "ok", ""),
    ('{"id":"ID",' + RIGHT + "}", "ok", ""),
    (reply('"error":"no index"'), "error", "ask was refused: no index"),
    (reply('"error":{"message":"no index"}').replace("ID", "null"), "error", "ask was refused: no index"),
    (reply('"result":null'), "error", UNREAD + "has no object as its `result`"),
    (reply('"result":{"content":"right"}'), "error", "the `content` of the reply to ask is not a list"),
    (reply('"result":{"resultType":"input_required"}'), "error", "the server's reply to ask lacks a valid"),
    (reply(RIGHT)[:-9], "error", UNREAD + "is no"),
    (reply(RIGHT).replace("ID", "999"), "error", UNREAD),
    (reply(RIGHT), "ok", ""),
]


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_an_odd_reply_is_read_or_refused_without_waiting_or_a_restart(project, transport):
    run = measured(project, wire_plan(project, [{"raw": raw} for raw, _, _ in REPLIES], transport))
    for found, (raw, status, reason) in zip(of_tool(run), REPLIES, strict=True):
        assert (found.status, found.reason[: len(reason)]) == (status, reason), raw
        assert "pydantic" not in found.reason
    assert read_evidence(run.parts[0], of_tool(run)[0].evidence[0].sha256).decode() == "right \ufffd"
    assert not run.arm_facts["tool"].restarts


@pytest.mark.parametrize("transport", TRANSPORTS)
@pytest.mark.parametrize("evidence", ["full", "digest"])
def test_a_reply_that_stops_short_is_a_time_out_that_quotes_it_if_answers_are_stored(
    project, transport, evidence
):
    plan = wire_plan(project, [{"raw": reply(RIGHT)[:-4]}], transport, "no-line-feed,stalls")
    plan["arms"]["tool"]["steps"]["ask"][0]["timeout"] = 1
    (found,) = of_tool(measured(project, plan | {"evidence": evidence}))
    assert (found.status, found.why.main) == ("timeout", "no_answer")
    assert found.why.values["first"].values["second"].code == "stopped_short"
    assert ('"text":"right' in str(found.to_json())) == (evidence == "full")


def test_logs_that_quote_the_protocol_are_no_replies_and_a_line_feed_may_be_missing(project):
    logs = ['{"level":"info","id":ID,"error":"cold cache"}', "sending " + reply(RIGHT)[:40], reply(RIGHT)]
    run = measured(project, wire_plan(project, [{"raw": "\n".join(logs)}], habits="no-line-feed"))
    assert [(found.status, found.metrics["tokens"]) for found in of_tool(run)] == [("ok", 1)]


@pytest.mark.parametrize(
    ("habit", "tools"), [("empty-cursor", ["first", "ask"]), ("same-cursor", ["ask"]), ("empty-end", ["ask"])]
)
def test_each_page_of_tools_is_read_once(project, habit, tools):
    run = measured(project, wire_plan(project, ["say"], habits=habit))
    assert (of_tool(run)[0].status, of_tool(run)[0].flags, run.arm_facts["tool"].tools) == ("ok", [], tools)


@pytest.mark.parametrize("transport", ["pipes", "events"])
def test_a_tool_is_listed_and_counted_once_it_has_been_announced(project, transport):
    plain = measured(project, wire_plan(project, ["say"], transport)).arm_facts["tool"]
    run = measured(project, wire_plan(project, [{"name": "more"}, "activate", {"name": "more"}], transport))
    assert [found.flags for found in of_tool(run)] == [["unlisted_tool"], [], []]
    assert run.arm_facts["tool"].tools == ["ask", "more"]
    assert run.arm_facts["tool"].schema_tokens > plain.schema_tokens


def test_the_root_is_the_corpus_and_a_server_has_time_to_exit(project):
    run = measured(project, wire_plan(project, ["roots"], habits="saves"))
    assert (of_tool(run)[0].status, of_tool(run)[0].metrics["tokens"]) == ("ok", 51)
    assert (project.root / "saved").read_text() == "saved"


def test_a_lost_session_is_started_and_set_up_anew(project):
    setup = [{"call": "ask", "with": {"do": "activate"}}]
    run = measured(project, wire_plan(project, ["expire", "active"], "json", setup=setup))
    assert read_evidence(run.parts[0], of_tool(run)[1].evidence[0].sha256) == b"True"
    assert not run.arm_facts["tool"].restarts


@pytest.mark.parametrize(
    ("status", "words"),
    [("401", "HTTP 401 Unauthorized (send a valid key"), ("502", "HTTP 502 Bad Gateway: go away")],
)
def test_an_http_status_is_named(project, status, words):
    assert words in of_tool(measured(project, wire_plan(project, ["say"], "json", status)))[0].reason


@pytest.mark.parametrize("transport", ["json", "events"])
def test_an_http_answer_is_bounded(project, transport):
    run = measured(project, wire_plan(project, ["huge", "say"], transport))
    assert [found.reason for found in of_tool(run)] == [UNREAD + "is larger than 16 MB", ""]


def test_a_key_in_the_url_reaches_the_server_and_nothing_that_is_stored(project):
    url = "http://127.0.0.1:{{ port }}/mcp?mode=read-only&api_key={{ env.LOGIN }}"
    project.write("specs/plan.yaml", wire_plan(project, ["path"], "json", url=url))
    assert "`url` uses env.LOGIN; list it under `pass_env`" in project("validate", code=2).stderr
    plan = wire_plan(project, ["path"], "json", url=url, pass_env=["LOGIN"])
    assert "LOGIN, which `url` names, is not set" in of_tool(measured(project, plan))[0].reason
    project("build", env={"LOGIN": "hunter2hunter2"})
    run = project.stored("plan").runs[-1]
    echoed = read_evidence(run.parts[0], of_tool(run)[0].evidence[0].sha256).decode()
    assert echoed == "right /mcp?mode=read-only&api_key=[redacted]"
    files = [path for name in ("results", "site") for path in (project.root / name).rglob("*.*")]
    stored = b"".join(path.read_bytes() for path in files if path.is_file())
    assert b"hunter2" not in stored
    assert "arm 'tool' in c0" in str(project("verify"))


def test_both_forms_are_shown_without_a_baseline(project):
    structure = json.dumps({"rows": ["right"] * 100})
    plan = wire_plan(project, [{"raw": reply(f'{RIGHT[:-1]},"structuredContent":{structure}}}')}])
    project.write("specs/plan.yaml", plan | {"baselines": [], "arms": {"tool": plan["arms"]["tool"]}})
    assert "text: 1 tokens, counted\nstructured: 203 tokens" in project("try", "plan").stdout
    project("build")
    page = "".join(path.read_text() for path in (project.root / "site/pages").rglob("*.md"))
    row = next(line for line in page.partition(en("tokens.forms"))[2].split("\n") if "203" in line)
    assert re.findall(r"\d+", re.sub(r"<[^>]*>|\{[^}]*\}", "", row)) == ["1", "203"]
