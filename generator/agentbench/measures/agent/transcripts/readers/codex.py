"""Codex: the rollouts under ~/.codex/sessions, and `codex exec --json`."""

from ..calls import Result
from ..events import Call, Response, Usage
from ..log import Log
from ..rows import Row, Rows

_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "tool_search_call", "web_search_call")


def claims_disk(row: Row) -> bool:
    return row["type"].text in ("session_meta", "turn_context", "response_item") and "payload" in row


def claims_stream(row: Row) -> bool:
    return row["type"].text in ("thread.started", "turn.started", "item.completed", "turn.completed")


def read_disk(rows: Rows, log: Log) -> None:
    log.agent = "codex"
    rollout = _Rollout(log)
    for row in rows:
        log.clock(row["timestamp"])
        payload = row["payload"]
        match row["type"].text:
            case "session_meta":
                log.started_in(payload["cwd"])
                log.version = log.version or payload["cli_version"].label
            case "turn_context":
                rollout.context(payload)
            case "response_item":
                rollout.item(payload)
            case "event_msg":
                rollout.event(payload)


class _Rollout:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.cwd: str | None = None
        self.open: Response | None = None  # its usage comes after its calls
        self.script: Call | None = None  # in code mode, the call that makes the nested ones
        self.counted: Usage | None = None

    def context(self, payload: Row) -> None:
        self.log.started_in(payload["cwd"])
        self.log.model(payload["model"])
        self.cwd = payload["cwd"].text
        sandbox = payload["sandbox_policy"]
        policies = (payload["approval_policy"].label, (sandbox["type"] or sandbox["mode"]).label)
        self.log.permission_mode = ", ".join(filter(None, policies)) or None

    def item(self, item: Row) -> None:
        kind = item["type"].text or ""
        if kind in _CALLS:
            self.open = self.open or self.log.response()
            name = item["name"].text or kind.removesuffix("_call")
            if (namespace := item["namespace"].text or "").startswith("mcp__"):
                name = f"{namespace.removesuffix('__')}__{name}"
            arguments = item["arguments"].decoded() or item["input"] or item["action"]
            call = self.log.call(item["call_id"].text, name, arguments, self.open, self.cwd)
            self.script = call if name == "exec" else self.script
        elif kind.endswith("_output"):
            self.log.result(item["call_id"], Result.of(item["output"]))

    def event(self, event: Row) -> None:
        match event["type"].text:
            case "token_count" if event["info"]["total_token_usage"]:
                self.count(event["info"])
            case "error":
                self.log.fault = "provider_error"
            case "task_complete" if event["error"]:
                self.log.fault = "provider_error"
            case "item_completed" if action := _action(event["item"]):
                item = event["item"]
                call = self.log.calls.get(item["id"].text or "")  # ordinary calls are reported twice
                if call is None and self.script:
                    call = self.log.call(None, *action, self.script.response, item["cwd"].text or self.cwd)
                    call.nested = True
                self.log.finish(call, _result(item))

    def count(self, info: Row) -> None:
        total = _usage(info["total_token_usage"])
        if total == self.counted:
            return
        # The first total may include a parent's responses, and a resumed rollout may start again from 0.
        usage = _usage(info["last_token_usage"] or info["total_token_usage"])
        if self.counted and (total.input or 0) > (self.counted.input or 0):
            pairs = zip(total, self.counted, strict=True)
            usage = Usage(*(None if a is None or b is None or a < b else a - b for a, b in pairs))
        (self.open or self.log.response()).usage = usage
        self.open, self.counted, self.log.fault = None, total, None


def read_stream(rows: Rows, log: Log) -> None:
    log.agent = "codex"
    log.gaps.add("no_workdir")
    turns = []
    for row in rows:
        item = row["item"]
        match row["type"].text:
            case "item.started" | "item.completed" as kind if action := _action(item):
                call = log.call(item["id"].text, *action)
                if kind == "item.completed":
                    log.finish(call, _result(item))
            case "item.completed" if item["type"].text == "collab_tool_call":
                log.gaps.add("missing_subagents")
            case "turn.started":
                log.calls.clear()  # ids start again in a resumed thread
            case "turn.completed":
                turns.append(_usage(row["usage"]))
                log.fault = None
            case "turn.failed" | "error":
                log.fault = "provider_error"
    if "missing_subagents" not in log.gaps:
        log.totals = Usage.total(turns)


def _action(item: Row) -> tuple[str, Row] | None:
    """The tool and the arguments behind an item, under the names that the model knows them by."""
    match item["type"].text:
        case "CommandExecution" | "command_execution":
            return "exec_command", item
        case "McpToolCall" | "mcp_tool_call":
            return f"mcp__{item['server'].text}__{item['tool'].text}", item["arguments"]
        case "FileChange" | "file_change":
            changes = item["changes"]
            moves = [changes[path]["move_path"].text for path in changes.fields]
            paths = [*changes.fields, *moves, *(change["path"].text for change in changes)]
            return "apply_patch", Row({"paths": paths})
    return None


def _result(item: Row) -> Result:
    if (code := item["exit_code"].number) is not None:
        return Result.exited(code, item["aggregated_output"].prose)
    return Result(item["status"].text == "completed" and not item["result"]["isError"])


def _usage(usage: Row) -> Usage:
    names = ("input_tokens", "cached_input_tokens", "cache_write_input_tokens", "output_tokens")
    return Usage(*(usage[name].count for name in names))
