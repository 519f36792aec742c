"""Gemini CLI: the chats under ~/.gemini/tmp, and `--output-format stream-json`."""

import re
from contextlib import suppress
from pathlib import Path

from ..calls import Result
from ..events import Usage, plus
from ..log import Log
from ..rows import Row, Rows


def claims_disk(row: Row) -> bool:
    return "projectHash" in row or (row["messages"] or row)["type"].text == "gemini"


def claims_stream(row: Row) -> bool:
    return (row["type"].text == "init" and "model" in row) or ("tool_id" in row and "tool_name" in row)


def read_disk(rows: Rows, log: Log) -> None:
    log.agent, chats = "gemini-cli", rows.path.absolute().parent
    if chats.name == "chats":
        with suppress(OSError, ValueError):
            log.started_in(Row((chats.parent / ".project_root").read_text(encoding="utf-8").strip()))
    _chat(rows, log, {folder.name: folder for folder in chats.glob("*/")})


def _chat(rows: Rows, log: Log, folders: dict[str, Path]) -> None:
    """Reads a chat, and then its subagents', which are in the folder that is named after its session."""
    sessions, delegated = [], set[str]()
    for row in log.rows(rows):
        sessions += (row["$set"] or row)["sessionId"].texts
        log.is_subagent |= row["kind"].text == "subagent"
        # A checkpoint holds the messages so far, and may be the only place for some.
        held = (row["$set"] or row)["messages"]
        for message in held if isinstance(held.value, list) else [held or row]:
            _message(message, log)
            delegated.update(name for call in message["toolCalls"] for name in call["agentId"].texts)
    log.sort_by_time()
    session_folders = [folders.pop(session) for session in sessions if session in folders]
    paths = sorted(
        path
        for folder in session_folders
        for path in folder.glob("*.json*")
        if path.suffix in (".json", ".jsonl")
    )
    if delegated - {path.stem for path in paths} or log.delegations() > len(paths):
        log.gaps.add("missing_subagents")
    for path in paths:
        if path.with_suffix(".jsonl") == path or path.with_suffix(".jsonl") not in paths:  # else converted
            _chat(Rows(path), subagent := log.another(), folders)
            log.adopt(subagent, path)


def _message(message: Row, log: Log) -> None:
    log.clock(message["timestamp"])
    match message["type"].text:
        case "error":
            log.fault = "provider_error"
        case "gemini" if (
            message["model"] or message["tokens"] or message["toolCalls"]
        ):  # else the CLI's words
            log.fault = None
            _response(message, log)
        case "user" if message["content"].prose.lstrip().startswith("<state_snapshot>"):
            log.response(message["id"].text)  # a compression, whose tokens are not written down
        case "user" | "gemini":
            pass
        case _ if "$patch" not in message:  # which only rewrites the text of earlier messages
            log.unknown(message)


def _response(message: Row, log: Log) -> None:
    """Notes a response and its calls. A message is written again each time that it changes."""
    response, tokens = log.response(message["id"].text), message["tokens"]
    log.model(message["model"], response)
    if tokens:
        output = plus(tokens["output"].count, tokens["thoughts"].count)
        response.usage = Usage(
            plus(tokens["input"].count, tokens["tool"].count), tokens["cached"].count, None, output
        )
    for asked in message["toolCalls"]:
        call = log.call(asked["id"].text, _name(asked["name"], asked["displayName"]), asked["args"], response)
        if asked["status"].text in ("success", "error", "cancelled"):
            text = "\n".join(p["functionResponse"]["response"]["output"].prose for p in asked["result"])
            log.finish(call, _result(asked["status"], text))


def read_stream(rows: Rows, log: Log) -> None:
    log.agent, log.itemised = "gemini-cli", False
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
            case _:
                log.unknown(row)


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
    return re.sub(r"^mcp_([^_]+)_([^_]+)$", r"mcp__\1__\2", name.text or "")


def _result(status: Row, output: str) -> Result:
    """Reads a call's result from any exit code in it: the status calls a failed command a success."""
    output = output.replace("Output: ", "\n", 1)
    if code := re.search(r"^Exit Code: (\d{1,9})$", output[-300:], re.MULTILINE):
        return Result.exited(int(code[1]), output)
    return Result(status.text == "success", output)
