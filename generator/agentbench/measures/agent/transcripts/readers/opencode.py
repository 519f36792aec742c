"""OpenCode: `opencode export`, and `opencode run --format json`.

An MCP tool keeps its name, `<server>_<tool>`: nothing tells it from a custom tool, or says where to split it.
"""

from ..calls import Result
from ..events import Response, Usage, plus
from ..log import Log
from ..rows import Row, Rows


def claims_export(row: Row) -> bool:
    return "projectID" in row["info"] or "parts" in row["messages"]


def claims_stream(row: Row) -> bool:
    return "messageID" in row["part"] or (row["type"].text == "error" and "sessionID" in row)


def read_export(rows: Rows, log: Log) -> None:
    log.agent = "opencode"
    step = None
    for row in rows:
        if info := row["info"]:
            log.version = info["version"].label
            log.started_in(info["directory"])
        message = row["messages"]["info"]
        log.clock(message["time"]["created"])
        if message["role"].text == "assistant":
            log.model(message["modelID"])
            _error(message["error"], log)
            for part in row["messages"]["parts"]:
                step = _part(part, step, log)
            log.clock(message["time"]["completed"])


def read_stream(rows: Rows, log: Log) -> None:
    log.agent = "opencode"
    step = None
    for row in rows:
        log.clock(row["timestamp"])
        _error(row["error"], log)
        step = _part(row["part"], step, log)


def _error(error: Row, log: Log) -> None:
    if error and error["name"].text not in ("MessageAbortedError", "MessageOutputLengthError"):
        log.fault = "harness_error" if error["name"].text == "UnknownError" else "provider_error"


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
    elif part["type"].text == "step-finish":
        tokens = part["tokens"]
        output = plus(tokens["output"].count, tokens["reasoning"].count)
        cache = (tokens["cache"]["read"].count, tokens["cache"]["write"].count)
        (step or log.response()).usage = Usage.cache_apart(tokens["input"].count, *cache, output)
        log.fault = None if part["reason"].text != "error" else log.fault
        return None
    return step
