"""Reads the agent's logs of a Harbor trial, of one step or of several, as one transcript."""

from collections.abc import Sequence
from pathlib import Path

from agentbench.errors import UserError

from .events import Call, Usage
from .log import Log
from .readers.codex_threads import children
from .reading import Reads, read_log
from .summary import Transcript, transcript_of


def read_steps(steps: Sequence[tuple[Path, Usage]], root: str | None, reads: Reads) -> Transcript | None:
    """Reads each step's folder, and reconciles it with the tokens that Harbor states for that step."""
    paths = [_transcript_in(folder) for folder, _ in steps]
    if not any(paths):
        return None
    logs: list[tuple[Log, str, Path]] = []
    for path, (folder, stated) in zip(paths, steps, strict=True):
        if path is None:
            if stated.size:
                raise UserError(
                    f"{folder}: this step has no trajectory.json, so the trial's files are unknown"
                )
            continue
        log, format_name = read_log(path, reads)
        told = stated
        if logs and _resumes(log, logs[-1][0]):
            earlier = logs.pop()[0].own_totals()
            told = Usage.total([earlier, stated]) if stated.size < log.own_totals().size else stated
        # Harbor's count leaves out what only the agent's own files show, such as Codex's subagents.
        converted = format_name == "atif" and not (log.has_subagents or log.companions)
        if told.size and (converted or told.size > log.own_totals().size):
            log.totals = told.larger(log.totals or Usage())
        logs.append((log, format_name, path))
    whole, format_name, first = logs[0]
    for log, _, path in logs[1:]:
        whole.companions.append(path)
        whole.absorb(log)
        whole.models = list(dict.fromkeys([*whole.models, *log.models]))
        whole.fault = log.fault
    return transcript_of(whole, format_name, first, root)


def _transcript_in(folder: Path) -> Path | None:
    # Harbor's conversion loses the calls of Codex's code mode, which Codex's own file has.
    threads = list(children(folder.glob("sessions/**/rollout-*.jsonl*")).get(None, {}).values())
    path = threads[0] if len(threads) == 1 else folder / "trajectory.json"
    return path if path.is_file() else None


def _resumes(later: Log, earlier: Log) -> bool:
    """Whether a step went on with the session of the one before, so that its log begins with that one's."""
    ours, theirs = (
        [(e.time, e.tool if isinstance(e, Call) else e.usage) for e in log.entries]
        for log in (later, earlier)
    )
    identifiable = any(time for time, _ in theirs) or (
        len(ours) > len(theirs) and earlier.own_totals().size > 0
    )
    return identifiable and ours[: len(theirs)] == theirs
