"""Hook events of Claude Code and Codex, as they are sent or as `agentbench hook` keeps them."""

from ..calls import Result
from ..log import Log
from ..rows import Row, Rows


def claims(row: Row) -> bool:
    return "hook_event_name" in row


def read(rows: Rows, log: Log) -> None:
    log.has_subagents = True  # their calls fire the same hooks
    for row in filter(claims, rows):
        event = row["hook_event_name"].text
        log.started_in(row["cwd"])
        if not row["agent_id"]:
            log.model(row["model"])
        log.permission_mode = row["permission_mode"].label or log.permission_mode
        log.named_transcript = log.named_transcript or row["transcript_path"].text
        if event in ("SessionStart", "SessionEnd"):
            continue  # the time before the prompt and after the answer is the user's
        log.clock(row["timestamp"])
        log.agent = "codex" if "turn_id" in row else log.agent or "claude-code"
        if event in ("Stop", "StopFailure"):
            log.fault = "provider_error" if event == "StopFailure" else None
        elif event in ("PostToolUse", "PostToolUseFailure") or (event == "PreToolUse" and row["tool_use_id"]):
            _call(row, event, log)
        elif event not in ("PreToolUse", "PermissionRequest", "PermissionDenied", "PostToolBatch"):
            log.unknown(row)
    if log.agent == "codex":
        log.gaps.add("no_workdir")


def _call(row: Row, event: str, log: Log) -> None:
    # The first event of a call has the folder from before any `cd`.
    call = log.call(row["tool_use_id"].text, row["tool_name"].text, row["tool_input"], cwd=row["cwd"].text)
    call.nested = bool(row["parent_tool_use_id"])
    response = row["tool_response"]
    if event == "PostToolUseFailure":
        log.finish(call, Result.of(row["error"], failed=True))
    elif event == "PostToolUse":
        streams = f"{response['stdout'].prose}\n{response['stderr'].prose}"
        log.finish(call, Result(True, streams) if "stdout" in response else Result.of(response))
