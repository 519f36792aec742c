"""The Agent Trajectory Interchange Format, which Harbor writes for every agent."""

from collections.abc import Iterable
from functools import reduce
from pathlib import Path

from agentbench.errors import UserError

from ..calls import Result
from ..events import Call, Response, Usage, apart
from ..log import Log
from ..rows import Row, Rows

_DEEPEST = 100  # subagents within subagents, and continuations of continuations
Entries = list[Response | Call]


def claims(row: Row) -> bool:
    return (row["schema_version"].text or "").startswith("ATIF") or "step_id" in row["steps"]


def read(rows: Rows, log: Log) -> None:
    reader = _Reader(rows.path, log)
    log.entries = reader.trajectory(rows, rows.path, depth=0)
    if log.has_subagents:
        log.sort_by_time()
    stated = reduce(Usage.larger, reader.stated, Usage())
    # Stated totals may or may not cover other trajectories.
    in_parts = log.has_subagents or log.companions
    log.totals = None if not any(stated) or (in_parts and stated.size < log.own_totals().size) else stated
    log.usd = reader.usd if log.totals or not in_parts else None


class _Reader:
    def __init__(self, path: Path, log: Log) -> None:
        self.log = log
        self.folder = path.parent.resolve()
        self.seen = {path.resolve()}
        self.stated: list[Usage] = []
        self.usd: float | None = None  # the largest that is stated

    def trajectory(self, rows: Iterable[Row], path: Path, depth: int, delegated: bool = False) -> Entries:
        """Reads a trajectory's entries, with each subagent's after the step that refers to it."""
        if depth > _DEEPEST:
            raise UserError(f"{path}: trajectories refer to one another more than {_DEEPEST} deep")
        steps: list[Response | Call | Row] = []
        embedded: dict[str | None, Entries] = {}
        continued, model = None, Row()
        for row in self.log.rows(rows):
            if step := row["steps"]:
                self.log.entries = []
                _step(step, self.log, model, delegated)
                results = step["observation"]["results"] if not step["is_copied_context"] else Row()
                steps += [*self.log.entries, *(ref for r in results for ref in r["subagent_trajectory_ref"])]
            elif inner := row["subagent_trajectories"]:
                self.log.has_subagents = True
                key = (inner["trajectory_id"] or inner["session_id"]).text
                embedded.setdefault(key, []).extend(self.trajectory(inner.members(), path, depth + 1, True))
            elif row["agent"]:
                model = row["agent"]["model_name"]
                _agent(row["agent"], self.log, delegated)
            elif row["final_metrics"]:
                self.stated.append(_usage(row["final_metrics"], "total_"))
                self.usd = max(self.usd or 0, row["final_metrics"]["total_cost_usd"].usd or 0) or None
            elif "extra" not in row:
                self.log.unknown(row)
            continued = row["continued_trajectory_ref"].text or continued
        entries: Entries = []
        for part in steps:
            entries += apart(self.subagent(part, embedded, path, depth)) if isinstance(part, Row) else [part]
        entries += [entry for unreferenced in embedded.values() for entry in apart(unreferenced)]
        if continued:
            entries += self.follow(self.locate(continued, path), depth, delegated)
        return entries

    def subagent(self, ref: Row, embedded: dict[str | None, Entries], path: Path, depth: int) -> Entries:
        self.log.has_subagents = True
        key = (ref["trajectory_id"] or ref["session_id"]).text
        if key in embedded:
            entries, embedded[key] = embedded[key], []
            return entries
        name = ref["trajectory_path"].text
        if name and (target := self.locate(name, path)).is_file():
            return self.follow(target, depth, True)
        self.log.gaps.add("missing_subagents")
        return []

    def locate(self, name: str, path: Path) -> Path:
        try:
            target = (path.parent / name).resolve()
            target.exists()  # raises for a name that is too long
        except (OSError, ValueError, RuntimeError):
            raise UserError(f"{path}: the reference {name[:200]!r} is not a usable path") from None
        if "://" in name or not target.is_relative_to(self.folder):
            raise UserError(f"{path}: the reference {name!r} leaves the transcript's folder")
        return target

    def follow(self, target: Path, depth: int, delegated: bool) -> Entries:
        if target in self.seen:
            return []
        self.seen.add(target)
        self.log.companions.append(target)
        return self.trajectory(Rows(target), target, depth + 1, delegated)


def _agent(agent: Row, log: Log, delegated: bool) -> None:
    if log.agent is None:
        log.agent, log.version = agent["name"].label, agent["version"].label
    if not delegated:
        log.model(agent["model_name"])
    folders = agent["extra"]["cwds"].texts  # in no order; a `cd` leads down from the first
    log.started_in(agent["extra"]["cwd"] or Row(min(folders, key=len, default=None)))


def _step(step: Row, log: Log, model: Row, delegated: bool) -> None:
    """Notes a step of a trajectory, which has that model and may be a subagent's."""
    if step["is_copied_context"]:
        return
    log.now = None
    log.clock(step["timestamp"])
    if step["source"].text != "agent":
        log.unknown(Row({"usage": step["metrics"].value, "tool_calls": step["tool_calls"].value}))
        return
    log.has_subagents |= bool(step["extra"]["is_sidechain"])
    if not (delegated or step["extra"]["is_sidechain"]):
        log.model(step["model_name"])
    response = None if step["llm_call_count"].count == 0 else log.response()
    if response:
        response.usage, response.usd = _usage(step["metrics"], ""), step["metrics"]["cost_usd"].usd
        response.model = (step["model_name"] or model).label
        response.hour_writes = (
            step["metrics"]["extra"]["cache_creation"]["ephemeral_1h_input_tokens"].count or 0
        )
        response.thread = (step["extra"]["agent_id"].text or True) if step["extra"]["is_sidechain"] else None
    results = list(step["observation"]["results"])
    by_id = {result["source_call_id"].text: result for result in results}
    unnamed = [result for result in results if not result["source_call_id"]]
    for index, asked in enumerate(step["tool_calls"]):
        name = asked["function_name"].text
        if name == "exec" and "input" in asked["arguments"]:
            log.gaps.add("hidden_calls")
        # Terminus types into one terminal, and sees one screen for all the calls of a step.
        keeps_cwd = name == "bash_command"
        call = log.call(None, name, asked["arguments"], response, step["extra"]["cwd"].text, keeps_cwd)
        result = by_id.get(asked["tool_call_id"].text or "")
        if result is None and unnamed:
            result = unnamed[min(index, len(unnamed) - 1)]
        if result is not None:
            log.finish(call, Result.of(result["content"], bool(result["extra"]["tool_result_is_error"])))


def _usage(metrics: Row, prefix: str) -> Usage:
    extra = metrics["extra"]
    writes = (extra[f"{prefix}cache_{word}_input_tokens"].count for word in ("creation", "write"))
    return Usage(
        metrics[f"{prefix}prompt_tokens"].count,
        metrics[f"{prefix}cached_tokens"].count,
        next((count for count in writes if count is not None), None),
        metrics[f"{prefix}completion_tokens"].count,
    )
