"""Claude Code: the files under ~/.claude/projects, and `--output-format stream-json`."""

from ..calls import Result
from ..events import Usage
from ..log import Log
from ..paths import join, within
from ..rows import Row, Rows


def claims_disk(row: Row) -> bool:
    return row["type"].text in ("user", "assistant") and "content" in row["message"]


def claims_stream(row: Row) -> bool:
    if row["type"].text == "system":
        return row["subtype"].text == "init"
    return claims_disk(row) and "parent_tool_use_id" in row


def read_disk(rows: Rows, log: Log) -> None:
    log.agent = "claude-code"
    log.companions = sorted((rows.path.parent / rows.path.stem).glob("subagents/**/agent-*.jsonl"))
    stated = None
    for row in rows:
        if row["type"].text == "cost-state":
            stated = _totals(row)
        _message(row, log)
    fault = log.fault  # a subagent's fault is one that its parent can work around
    for subagent in map(Rows, log.companions):
        for row in subagent:
            _message(row, log)
        if subagent.torn:
            log.gaps.add("torn_last_line")
    log.fault = fault
    if log.companions:
        log.has_subagents = True
        log.sort_by_time()
    if log.lacks_subagents() or any(response.usage.output is None for response in log.responses.values()):
        log.totals = stated


def read_stream(rows: Rows, log: Log) -> None:
    log.agent = "claude-code"
    log.responses_complete = False  # output is counted before it is written, and some responses are left out
    log.totals = Usage()
    for row in rows:
        if row["subtype"].text == "init":
            log.started_in(row["cwd"])
            log.model(row["model"])
            log.version, log.permission_mode = row["claude_code_version"].label, row["permissionMode"].label
        elif row["type"].text == "result":
            _result(row, log)
        elif log.shell_cwd and log.cwd and not within(log.cwd, join(log.cwd, log.shell_cwd) or ""):
            log.shell_cwd = None  # Claude Code brings back a shell that has left the project
        _message(row, log)


def _result(row: Row, log: Log) -> None:
    log.totals = _totals(row) if row["modelUsage"] or log.has_subagents else _usage(row["usage"])
    log.duration_ms = (log.duration_ms or 0) + (row["duration_ms"].count or 0)
    # Running out of turns or of budget is the agent's own failure.
    if row["subtype"].text == "error_during_execution":
        log.fault = "harness_error"
    elif row["is_error"] and row["subtype"].text == "success":
        log.fault = "provider_error"


def _message(row: Row, log: Log) -> None:
    if not claims_disk(row):
        return
    message = row["message"]
    log.clock(row["timestamp"])
    log.started_in(row["cwd"])
    log.version = log.version or row["version"].label
    log.permission_mode = row["permissionMode"].label or log.permission_mode
    log.has_subagents |= bool(row["isSidechain"] or row["parent_tool_use_id"])
    if row["type"].text == "user":
        for block in message["content"]:
            result = Result.of(block["content"], failed=True) if block["is_error"] else None
            log.result(block["tool_use_id"], result or Result(True, block["content"].prose))
    elif row["isApiErrorMessage"] or row["error"]:
        log.fault = "provider_error"
    elif message["model"].text != "<synthetic>":
        _response(row, log)


def _response(row: Row, log: Log) -> None:
    message = row["message"]
    log.fault = None
    log.model(message["model"])
    response = log.response(message["id"].text)
    response.usage = _usage(message["usage"])  # each content block repeats it; the last is final
    if "stop_reason" in message and not message["stop_reason"]:
        response.usage = response.usage._replace(output=None)  # a placeholder, from before the response ended
    cwd = row["cwd"].text
    for block in message["content"]:
        if block["type"].text == "tool_use":
            keeps_cwd = not (cwd or row["parent_tool_use_id"])
            log.call(block["id"].text, block["name"].text, block["input"], response, cwd, keeps_cwd)


def _usage(usage: Row) -> Usage:
    names = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens")
    return Usage.cache_apart(*(usage[name].count for name in names))


def _totals(row: Row) -> Usage:
    """Sums `modelUsage`, which includes subagents, unlike `usage`."""
    names = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens", "outputTokens")
    models = row["modelUsage"]
    return Usage.total(Usage.cache_apart(*(models[m][name].count for name in names)) for m in models.fields)
