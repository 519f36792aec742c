"""Claude Code: the files under ~/.claude/projects, and `--output-format stream-json`."""

from pathlib import Path

from ..calls import Result, fault_of
from ..events import ModelUsage, Response, Usage
from ..log import Log
from ..paths import join, within
from ..rows import Row, Rows

# Rows and `system` subtypes that repeat what others say, or whose commands are the user's hooks.
_PASSED_OVER = {
    *("api-request", "api-request-blob", "api-request-shape", "call-started", "attachment", "progress"),
    *("file-history-snapshot", "file-history-delta", "cost-state", "stream_event", "result", "init"),
    *("stop_hook_summary", "hook_started", "hook_response", "permission_denied", "rate_limit_event"),
    *("task_started", "task_progress", "task_updated", "task_notification"),
}
_BILLED_APART = ("advisor_message", "compaction")  # iterations that a response's own counts leave out


def claims_disk(row: Row) -> bool:
    return row["type"].text in ("user", "assistant") and "content" in row["message"]


def claims_stream(row: Row) -> bool:
    if row["type"].text == "system":
        return row["subtype"].text == "init"
    return claims_disk(row) and "parent_tool_use_id" in row


def read_disk(rows: Rows, log: Log) -> None:
    log.agent = "claude-code"
    log.may_omit_responses = False  # its totals also cover titles and other small requests
    stated, stated_after, delegated = Row(), 0, set()
    for row in rows:
        if _is_copied(row):
            log.gaps.add("forked")
            if not log.entries:  # the prompts so far were the parent's too
                log.start = log.end = None
            continue
        if row["type"].text == "cost-state":
            stated, stated_after = row, len(log.responses)
        delegated.add(row["toolUseResult"]["agentId"].label)
        _row(row, log)
    # Otherwise the totals are of other responses.
    if stated and stated_after == len(log.responses) and "forked" not in log.gaps:
        _totals(stated, log)
        log.usd = None if stated["hasUnknownModelCost"] else stated["totalCostUSD"].usd
    log.is_subagent = log.has_subagents and all(r.thread or not any(r.usage) for r in log.responses.values())
    _subagents(rows.path, {name for name in delegated if name}, log)


def _is_copied(row: Row) -> bool:
    """Whether a row is another session's: `/branch` marks all of them, and `--fork-session` the responses."""
    return bool(row["forkedFrom"]) or row["requestSessionId"].text not in (None, row["sessionId"].text)


def _subagents(path: Path, delegated: set[str], log: Log) -> None:
    """Reads the subagents' files into the same log, as one may repeat its parent's responses."""
    inline, fault = log.has_subagents, log.fault  # a subagent's fault is one that its parent can work around
    below = (path.parent / path.name.partition(".jsonl")[0]).glob("subagents/**/agent-*.jsonl")
    beside = (p for p in path.parent.glob("agent-*.jsonl") if p.stem.removeprefix("agent-") in delegated)
    log.companions = sorted({*below, *beside} - {path})  # early versions wrote them beside the session
    for companion in log.companions:
        for row in log.rows(Rows(companion)):
            delegated.update(filter(None, [row["toolUseResult"]["agentId"].label]))
            if not row["forkedFrom"]:
                _row(row, log)
    log.fault = fault
    if not inline and delegated - {companion.stem.removeprefix("agent-") for companion in log.companions}:
        log.gaps.add("missing_subagents")
    if log.companions:
        log.has_subagents = True
        log.sort_by_time()


def read_stream(rows: Rows, log: Log) -> None:
    log.agent = "claude-code"
    log.itemised = False  # output is counted before it is written, and some responses are left out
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
        _row(row, log)


def _result(row: Row, log: Log) -> None:
    if row["modelUsage"] or log.has_subagents:
        _totals(row, log)
    else:
        log.totals = _usage(row["usage"])
    log.usd = row["total_cost_usd"].usd
    for denial in row["permission_denials"]:
        if call := log.calls.get(denial["tool_use_id"].text or ""):
            call.ran = False
    log.duration_ms = (log.duration_ms or 0) + (row["duration_ms"].count or 0)
    # Running out of turns or of budget is the agent's own failure.
    if row["subtype"].text == "error_during_execution":
        log.fault = "harness_error"
    elif row["is_error"] and row["subtype"].text == "success":
        log.fault = fault_of(row["result"])


def _row(row: Row, log: Log) -> None:
    kind = row["subtype" if row["type"].text == "system" else "type"].text
    if claims_disk(row):
        _message(row, log)
    elif kind == "compact_boundary":  # a request whose tokens are not written down
        log.clock(row["timestamp"])
        log.response(row["uuid"].text)
    elif kind not in _PASSED_OVER:
        log.unknown(row)


def _message(row: Row, log: Log) -> None:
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
        log.fault = fault_of(row["error"], message["content"])
    elif message["model"].text != "<synthetic>":
        _response(row, log)


def _response(row: Row, log: Log) -> None:
    message = row["message"]
    log.fault = None
    response = log.response(message["id"].text)
    response.thread = (row["agentId"].text or True) if row["isSidechain"] else row["parent_tool_use_id"].text
    log.model(message["model"], response)
    response.hour_writes = _hour_writes(message["usage"]) or response.hour_writes
    used = _usage(message["usage"])  # each content block repeats it; the last is final
    if used.input is not None and (message["stop_reason"] or "stop_reason" not in message):
        response.usage, response.placeholder = used, None
    elif used.input is not None and response.gap:
        response.usage, response.placeholder = used._replace(output=None), used.output
    _iterations(message, response, log)
    cwd = row["cwd"].text
    for block in message["content"]:
        if block["type"].text == "tool_use":
            keeps_cwd = not (cwd or row["parent_tool_use_id"])
            log.call(block["id"].text, block["name"].text, block["input"], response, cwd, keeps_cwd)
        elif block["type"].text not in ("text", "thinking"):
            log.unknown(block)


def _iterations(message: Row, response: Response, log: Log) -> None:
    """Notes the requests that the provider made within a response, such as to an advisor, before it."""
    for index, iteration in enumerate(message["usage"]["iterations"]):
        if iteration["type"].text in _BILLED_APART:
            model = iteration["model"].label or response.model
            if (key := f"{message['id'].text or id(response)}/{index}") not in log.responses:
                log.responses[key] = Response(response.time, thread=key, model=model)
                log.entries.insert(log.entries.index(response), log.responses[key])
            counts, log.responses[key].hour_writes = _usage(iteration), _hour_writes(iteration)
            log.responses[key].usage = counts._replace(
                cached=counts.cached or 0, cache_writes=counts.cache_writes or 0
            )
        elif iteration["type"].text != "message":
            log.unknown(iteration)


def _usage(usage: Row) -> Usage:
    names = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens")
    return Usage.cache_apart(*(usage[name].count for name in names))


def _hour_writes(usage: Row) -> int:
    return usage["cache_creation"]["ephemeral_1h_input_tokens"].count or 0


def _totals(row: Row, log: Log) -> None:
    """Notes the totals of `modelUsage`, which includes subagents, unlike `usage`."""
    names = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens", "outputTokens")
    stated = {model: row["modelUsage"][model] for model in row["modelUsage"].fields}
    log.totals_by_model = {
        Row(model).label or "": ModelUsage(
            Usage.cache_apart(*(counts[name].count for name in names)),
            counts["cacheCreationEphemeral1hInputTokens"].count or 0,
        )
        for model, counts in stated.items()
    }
    log.totals = Usage.total(model.tokens for model in log.totals_by_model.values())
