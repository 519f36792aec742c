"""Gemini CLI: the chats under ~/.gemini/tmp, and `--output-format stream-json`."""

import re

from ..calls import Result
from ..events import Usage, plus
from ..log import Log
from ..rows import Row, Rows


def claims_disk(row: Row) -> bool:
    return "projectHash" in row or (row["messages"] or row)["type"].text == "gemini"


def claims_stream(row: Row) -> bool:
    return (row["type"].text == "init" and "model" in row) or ("tool_id" in row and "tool_name" in row)


def read_disk(rows: Rows, log: Log) -> None:
    log.agent = "gemini-cli"
    for row in rows:
        message = row["messages"] or row
        log.clock(message["timestamp"])
        if message["type"].text == "error":
            log.fault = "provider_error"
        elif message["type"].text == "gemini":
            log.fault = None
            _response(message, log)


def _response(message: Row, log: Log) -> None:
    """Notes a response and its calls. A message is written again each time that it changes."""
    log.model(message["model"])
    response, tokens = log.response(message["id"].text), message["tokens"]
    if tokens:
        output = plus(tokens["output"].count, tokens["thoughts"].count)
        response.usage = Usage(tokens["input"].count, tokens["cached"].count, None, output)
    for asked in message["toolCalls"]:
        call = log.call(asked["id"].text, _name(asked["name"], asked["displayName"]), asked["args"], response)
        if asked["status"].text in ("success", "error", "cancelled"):
            text = "\n".join(p["functionResponse"]["response"]["output"].prose for p in asked["result"])
            log.finish(call, _result(asked["status"], text))


def read_stream(rows: Rows, log: Log) -> None:
    log.agent = "gemini-cli"
    for row in rows:
        log.clock(row["timestamp"])
        match row["type"].text:
            case "init":
                log.model(row["model"])
            case "tool_use":
                log.call(row["tool_id"].text, _name(row["tool_name"], Row()), row["parameters"])
            case "tool_result":
                log.result(row["tool_id"], _result(row["status"], row["output"].prose))
            case "result":
                _ending(row, log)


def _ending(row: Row, log: Log) -> None:
    stats = row["stats"]
    total, sent = stats["total_tokens"].count, stats["input_tokens"].count
    output = total - sent if total and sent and total >= sent else None  # output_tokens omits thoughts
    log.totals = Usage(sent, stats["cached"].count, None, output)
    log.duration_ms = stats["duration_ms"].count
    if row["status"].text == "error" and row["error"]["type"].text != "FatalTurnLimitedError":
        log.fault = "provider_error"


def _name(name: Row, display_name: Row) -> str:
    if shown := re.fullmatch(r"(\S+) \((\S+) MCP Server\)", display_name.text or ""):
        return f"mcp__{shown[2]}__{shown[1]}"
    return re.sub(r"^mcp_([^_]+)_", r"mcp__\1__", name.text or "")


def _result(status: Row, output: str) -> Result:
    """Reads a call's result from any exit code in it: the status calls a failed command a success."""
    output = output.replace("Output: ", "\n", 1)
    if code := re.search(r"^Exit Code: (\d{1,9})$", output[-300:], re.MULTILINE):
        return Result.exited(int(code[1]), output)
    return Result(status.text == "success", output)
