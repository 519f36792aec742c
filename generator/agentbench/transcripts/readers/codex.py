"""Codex: the rollouts under ~/.codex/sessions, and `codex exec --json`."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..calls import Result, fault_of
from ..events import Call, Usage
from ..log import Log
from ..rows import Row, Rows
from .codex_fork import Fork
from .codex_threads import children, neighbours, parent_of
from .codex_usage import Meter, usage

_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "tool_search_call", "web_search_call")
_ENDINGS = ("exec_command_end", "patch_apply_end", "mcp_tool_call_end")  # what came before `item_completed`
# Rows, events and items that repeat what others say, or that are no work of the agent's.
_PASSED_OVER = {
    *("world_state", "message", "reasoning", "ghost_snapshot", "token_count", "thread_settings_applied"),
    *("exec_command_begin", "patch_apply_begin", "mcp_tool_call_begin", "item_started", "turn_diff"),
    *("exec_approval_request", "apply_patch_approval_request", "guardian_assessment", "thread_goal_updated"),
}


def claims_disk(row: Row) -> bool:
    return row["type"].text in ("session_meta", "turn_context", "response_item") and "payload" in row


def claims_stream(row: Row) -> bool:
    return row["type"].text in ("thread.started", "turn.started", "item.completed", "turn.completed")


def read_disk(rows: Rows, log: Log) -> None:
    log.agent, log.totals_cover_subagents = "codex", False
    rollout = _Rollout(rows, log)
    if rollout.thread:
        rollout.follow(dict(children(neighbours(rows.path, log.start, log.end))))


class _Rollout:
    def __init__(self, rows: Rows, log: Log) -> None:
        self.log, self.meter = log, Meter(log)
        self.thread: str | None = None
        self.own_meta = Row()
        self.fork: Fork | None = None
        self.cwd: str | None = None
        self.script: Call | None = None  # in code mode, the call that makes the nested ones
        self.scripted: set[str] = set()  # the kinds of tool that scripts name, and those that were reported
        self.reported: set[str] = set()
        self.spawned: set[str] = set()
        inherited = Row()
        for row in log.rows(rows):
            if not (self.fork and self.fork.copied(row)):
                if inherited and row["type"].text in ("turn_context", "response_item"):
                    self.context((row if row["type"].text == "turn_context" else inherited)["payload"])
                    inherited = Row()
                self.row(row)
            elif row["type"].text == "turn_context":
                inherited = row
            else:
                self.meter.count(row["payload"]["info"], copied=True)
        self.meter.finish()
        if hidden := self.scripted - self.reported:
            log.gaps.add("hidden_calls" if "apply_patch" in hidden else "hidden_commands")

    def follow(self, by_parent: dict[str | None, Mapping[str, Path]]) -> None:
        """Takes in the subagents' rollouts, and theirs."""
        children = by_parent.pop(self.thread, {}) if self.thread else {}
        if self.spawned - children.keys() or self.log.delegations() > len(children):
            self.log.gaps.add("missing_subagents")
        for path in children.values():
            subagent = _Rollout(Rows(path), self.log.another())
            subagent.follow(by_parent)
            self.log.adopt(subagent.log, path)

    def row(self, row: Row) -> None:
        payload = row["payload"]
        if row["type"].text == "session_meta":
            self.meta(row)
        if not self.fork or self.fork.over:
            self.log.clock(row["timestamp"])
        if "ordinal" in row:  # such a version reports every nested call
            self.reported.update(("apply_patch", "exec_command", "mcp"))
        match row["type"].text:
            case "turn_context":
                self.context(payload)
            case "response_item":
                self.item(payload)
            case "event_msg":
                self.event(payload)
            case "token_usage_record":
                self.meter.record(payload)
            case "compacted":
                self.meter.compacted(payload)
            case kind if kind != "session_meta" and kind not in _PASSED_OVER:
                self.log.unknown(row)

    def meta(self, row: Row) -> None:
        payload = row["payload"]
        self.log.started_in(payload["cwd"])
        self.log.version = self.log.version or payload["cli_version"].label
        self.own_meta = self.own_meta or row
        self.thread = self.own_meta["payload"]["id"].text
        self.log.is_subagent = bool(parent_of(self.own_meta["payload"]))
        if not (self.fork or self.log.entries) and (
            payload["forked_from_id"] or payload["id"].text != self.thread
        ):
            self.fork = Fork(self.own_meta)
            self.log.gaps.add("forked")
        if self.fork or payload["history_base"]:
            self.meter.thread = None  # its running total may go on from another rollout's

    def context(self, payload: Row) -> None:
        self.log.started_in(payload["cwd"])
        self.log.model(payload["model"])
        self.meter.model = payload["model"].label
        self.cwd = payload["cwd"].text
        sandbox = payload["sandbox_policy"]
        policies = (payload["approval_policy"].label, (sandbox["type"] or sandbox["mode"]).label)
        self.log.permission_mode = ", ".join(filter(None, policies)) or None

    def item(self, item: Row) -> None:
        kind = item["type"].text or ""
        if kind in _CALLS:
            name = item["name"].text or kind.removesuffix("_call")
            if (namespace := item["namespace"].text or "").startswith("mcp__"):
                name = f"{namespace.removesuffix('__')}__{name}"
            arguments = item["arguments"].decoded() or item["input"] or item["action"]
            call = self.log.call(item["call_id"].text, name, arguments, self.meter.response(), self.cwd)
            if name in ("exec", "js_repl"):
                self.script = call
                named = re.findall(r"tools\.(apply_patch|exec_command|shell|mcp)", arguments.text or "")
                self.scripted.update("exec_command" if tool == "shell" else tool for tool in named)
        elif kind.endswith("_output"):
            self.output(self.log.calls.get(item["call_id"].text or ""), item["output"])
        elif item["role"].text == "assistant" and self.meter.ids:  # records always follow their response
            self.meter.response()
        elif kind not in _PASSED_OVER:
            self.log.unknown(item)

    def output(self, call: Call | None, output: Row) -> None:
        if call and call.tool == "spawn_agent":
            answer = output.decoded()
            self.spawned.update(answer["agent_id"].texts)
            self.log.finish(call, Result(bool(answer.fields)))  # a refusal is plain text
        else:
            self.log.finish(call, Result.of(output))

    def event(self, event: Row) -> None:
        item = event["item"]
        match event["type"].text:
            case "token_count":
                self.meter.count(event["info"])
            case "task_started" | "turn_aborted":
                self.meter.open = None  # its usage will not come
            case "error" | "task_complete" as kind if kind == "error" or event["error"]:
                error = event["error"] or event
                self.log.fault = fault_of(error["message"], error["codex_error_info"])
            case "item_completed" if action := _action(item):
                self.ended(item["id"].text, action, item)
            case "item_completed" if item["tool"].text == "spawn_agent":
                self.spawned.update(item["receiver_thread_ids"].texts)
            case "item_completed":
                self.log.unknown(item)
            case kind if kind in _ENDINGS and (action := _action(event)):
                self.ended(event["call_id"].text, action, event)
            case kind if kind not in _PASSED_OVER:
                self.log.unknown(event)

    def ended(self, key: str | None, action: tuple[str, Row], item: Row) -> None:
        call = self.log.calls.get(key or "")  # ordinary calls are reported twice
        if call is None:
            response = self.script.response if self.script else self.meter.open
            call = self.log.call(key, *action, response, item["cwd"].text or self.cwd)
            call.nested = True
            self.reported.add(action[0].partition("__")[0])
        self.log.finish(call, _result(item))


def read_stream(rows: Rows, log: Log) -> None:
    log.agent, log.itemised, log.totals_cover_subagents = "codex", False, False
    log.gaps.add("no_workdir")
    turns, started = [], 0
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
                started += 1
            case "turn.completed":
                turns.append(usage(row["usage"]))
                log.fault = None
            case "turn.failed" | "error":
                log.fault = fault_of((row["error"] or row)["message"])
            case _:
                log.unknown(item or row)
    log.totals = Usage.total(turns)
    if turns and started > len(turns):
        log.gaps.add("lacks_usage")


def _action(item: Row) -> tuple[str, Row] | None:
    """The tool and the arguments behind an item, under the names that the model knows them by."""
    match item["type"].text:
        case "CommandExecution" | "command_execution" | "exec_command_end":
            return "exec_command", item
        case "McpToolCall" | "mcp_tool_call" | "mcp_tool_call_end":
            asked = item["invocation"] or item
            return f"mcp__{asked['server'].text}__{asked['tool'].text}", asked["arguments"]
        case "FileChange" | "file_change" | "patch_apply_end":
            changes = item["changes"]
            moves = [changes[path]["move_path"].text for path in changes.fields]
            paths = [*changes.fields, *moves, *(change["path"].text for change in changes)]
            return "apply_patch", Row({"paths": paths})
    return None


def _result(item: Row) -> Result:
    if (code := item["exit_code"].number) is not None:
        return Result.exited(code, item["aggregated_output"].prose)
    done = item["status"].text == "completed" or item["success"] or "Ok" in item["result"]
    return Result(bool(done) and not (item["result"]["Ok"] or item["result"])["isError"])
