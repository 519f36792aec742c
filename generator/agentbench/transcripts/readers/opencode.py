"""OpenCode: `opencode export`, and `opencode run --format json`.

An MCP tool keeps its name, `<server>_<tool>`: nothing tells it from a custom tool, or says where to split it.
"""

from collections.abc import Iterable

from ..calls import Result, fault_of
from ..events import Response, Usage, plus
from ..log import Log
from ..rows import Row, Rows
from .opencode_sessions import Sessions

_PASSED_OVER = ("text", "reasoning", "patch", "snapshot", "file", "subtask")  # parts that are no new action


def claims_export(row: Row) -> bool:
    return "projectID" in row["info"] or "parts" in row["messages"]


def claims_stream(row: Row) -> bool:
    return "messageID" in row["part"] or (row["type"].text == "error" and "sessionID" in row)


def read_export(rows: Rows, log: Log) -> None:
    log.agent, log.totals_cover_subagents = "opencode", False
    _follow(_export(rows, log), log, Sessions(rows.path.parent, log.home), set())


def read_stream(rows: Rows, log: Log) -> None:
    log.agent = "opencode"
    step, delegated = None, []
    for row in rows:
        log.clock(row["timestamp"])
        _error(row["error"], log)
        step = _part(row["part"] or row, step, log)
        delegated += _subagent(row["part"])
    _follow(delegated, log, Sessions(rows.path.parent, log.home), set())


def _export(rows: Iterable[Row], log: Log) -> list[str]:
    """Reads a session, and returns the ids of its subagents' sessions."""
    delegated, created = [], None
    for row in log.rows(rows):
        message, parts = row["messages"]["info"], row["messages"]["parts"]
        if info := row["info"]:
            log.version, created = info["version"].label, info["time"]["created"].time
            log.started_in(info["directory"])
            log.is_subagent = bool(info["parentID"])
            log.totals = _usage(info["tokens"]) if _usage(info["tokens"]).size else None
        elif not message:
            log.unknown(row)
        elif (
            created
            and (message["time"]["completed"].time or message["time"]["created"].time or created)
            < created - 1
        ):
            log.gaps.add("forked")  # a copy keeps the time of its original
            log.totals = None
        else:
            log.clock(message["time"]["created"])
            if message["role"].text == "assistant":
                _answer(message, parts, log)
                delegated += [session for part in parts for session in _subagent(part)]
    return delegated


def _answer(message: Row, parts: Row, log: Log) -> None:
    log.model(message["modelID"])
    _error(message["error"], log)
    step, start = None, len(log.entries)
    for part in parts:
        step = _part(part, step, log)
    if (used := _usage(message["tokens"])).size and all(p["type"].text != "step-finish" for p in parts):
        step = step or log.response()
        step.usage, step.usd = used, message["cost"].usd
    for response in (entry for entry in log.entries[start:] if isinstance(entry, Response)):
        response.model = message["modelID"].label
    log.clock(message["time"]["completed"])


def _subagent(part: Row) -> list[str]:
    return part["state"]["metadata"]["sessionId"].texts if part["tool"].text == "task" else []


def _follow(delegated: list[str], log: Log, sessions: Sessions, seen: set[str]) -> None:
    if log.delegations() > len(delegated):
        log.gaps.add("missing_subagents")
    for session in delegated:
        if session in seen:  # a subagent can be asked again
            continue
        seen.add(session)
        if (rows := sessions.find(session)) is None:
            log.gaps.add("missing_subagents")
        else:
            subagent = log.another()
            _follow(_export(rows, subagent), subagent, sessions, seen)
            log.adopt(subagent, rows.path if isinstance(rows, Rows) else None)


def _error(error: Row, log: Log) -> None:
    if error and error["name"].text not in ("MessageAbortedError", "MessageOutputLengthError"):
        log.fault = "harness_error" if error["name"].text == "UnknownError" else fault_of(error["name"])


def _part(part: Row, step: Response | None, log: Log) -> Response | None:
    """Notes a tool call or a step's end, and returns the response that is still open."""
    if part["type"].text == "tool":
        step, state = step or log.response(), part["state"]
        call = log.call(None, part["tool"].text, state["input"], step)
        if (code := state["metadata"]["exit"].number) is not None:
            log.finish(call, Result.exited(code, state["output"].prose))
        elif state["status"].text in ("completed", "error"):
            listing = "<type>directory</type>" in state["output"].prose[:1200]
            call.touches = () if listing else call.touches
            log.finish(call, Result(state["status"].text == "completed"))
    elif part["type"].text == "step-start":
        return log.response()
    elif part["type"].text == "step-finish":
        step = step or log.response()
        step.usage, step.usd = _usage(part["tokens"]), part["cost"].usd
        log.fault = None if part["reason"].text != "error" else log.fault
        return None
    elif part["type"].text not in _PASSED_OVER:
        log.unknown(part)
    return step


def _usage(tokens: Row) -> Usage:
    cache, output = (tokens["cache"]["read"].count, tokens["cache"]["write"].count), tokens["output"].count
    used = Usage.cache_apart(tokens["input"].count, *cache, output)
    reasoning_included = used.size == tokens["total"].count  # as early versions counted
    return used if reasoning_included else used._replace(output=plus(output, tokens["reasoning"].count))
