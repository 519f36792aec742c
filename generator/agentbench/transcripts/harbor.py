"""The trials of a Harbor job."""

import json
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from agentbench.errors import UserError

from .events import Usage
from .files import opened
from .harbor_steps import read_steps
from .reading import Reads
from .rows import Row
from .summary import Transcript, milliseconds


@dataclass(frozen=True)
class HarborTrial:
    task_name: str
    trial_name: str
    task_checksum: str | None = None
    agent: str | None = None
    version: str | None = None
    model: str | None = None
    rewards: Mapping[str, float] = field(default_factory=dict)  # empty if the verifier gave none
    exception: str | None = None  # its type alone, or "Unfinished" for a trial without a result
    started_at: datetime | None = None  # this and the duration are the agent's, without set-up and verifier
    duration_ms: int | None = None
    tokens: Usage = field(default_factory=Usage)
    usd: float | None = None
    transcript: Transcript | None = None
    transcript_error: str | None = None  # for the terminal, not for the store: it holds a path


def read_job(folder: str | Path, root: str | None = None, reads: Reads = None) -> Iterator[HarborTrial]:
    """Every trial of a job's folder, by name, or the one of a trial's folder.

    `root` is the repository's path inside the sandbox, for agents that do not record it.
    """
    folder = Path(folder)
    if not folder.is_dir():
        raise UserError(f"{folder}: not a folder")
    trials = [folder] if _is_trial(folder) else sorted(filter(_is_trial, folder.glob("*/")))
    if not trials:
        raise UserError(
            f"{folder}: no Harbor trials: neither it nor a folder in it has a trial's result.json"
        )
    for trial in trials:
        yield _trial(trial, root, reads)


def _load(path: Path) -> Row:
    if not path.is_file():
        return Row()
    with opened(path) as file:
        try:
            return Row(json.load(file))
        except (ValueError, RecursionError) as error:
            line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
            raise UserError(f"{path}:{line}: not valid JSON: {cause}") from None


def _is_trial(folder: Path) -> bool:
    return "task_name" in _load(folder / "result.json") or "task" in _load(folder / "config.json")


def _trial(folder: Path, root: str | None, reads: Reads) -> HarborTrial:
    result = _load(folder / "result.json")
    if not result:
        task = _load(folder / "config.json")["task"]
        name = task["name"].label or posixpath.basename(task["path"].label or "")
        return HarborTrial(name or folder.name, folder.name, exception="Unfinished")
    if not (task_name := result["task_name"].label):
        raise UserError(f"{folder / 'result.json'}:1: task_name must be a short line of text")
    steps = [result] if result["agent_result"] else list(result["step_results"]) or [result]
    stated = [_usage(step["agent_result"]) for step in steps]
    transcript = problem = None
    try:
        transcript = read_steps(_agent_folders(folder, result, stated), root, reads)
    except UserError as error:  # the reward still counts
        problem = str(error)
    runs = [step["agent_execution"] for step in steps]
    start = runs[0]["started_at"].time
    durations = [milliseconds(run["started_at"].time, run["finished_at"].time) for run in runs]
    amounts = [step["agent_result"]["cost_usd"].usd for step in steps]
    failures = (part["exception_info"] for part in [result, *steps] if part["exception_info"])
    agent, rewards = result["agent_info"], result["verifier_result"]["rewards"]
    return HarborTrial(
        task_name=task_name,
        trial_name=result["trial_name"].label or folder.name,
        task_checksum=result["task_checksum"].label,
        agent=agent["name"].label,
        version=agent["version"].label,
        model=agent["model_info"]["name"].label,
        rewards={key: value for key in rewards.fields if (value := rewards[key].number) is not None},
        exception=next((failure["exception_type"].label or "Exception" for failure in failures), None),
        started_at=datetime.fromtimestamp(start, UTC) if start else None,
        duration_ms=None if None in durations else sum(filter(None, durations)),
        tokens=Usage.total(stated),
        usd=sum(filter(None, amounts)) if all(amounts) else None,
        transcript=transcript,
        transcript_error=problem,
    )


def _usage(used: Row) -> Usage:
    sent, cached, output = used["n_input_tokens"], used["n_cache_tokens"], used["n_output_tokens"]
    return Usage(sent.count, cached.count, None, output.count)


def _agent_folders(folder: Path, result: Row, stated: list[Usage]) -> list[tuple[Path, Usage]]:
    """Returns each step's folder of agent logs, with the tokens that Harbor states for the step."""
    present = {path.parent.name: path for path in folder.glob("steps/*/agent")}
    if not (present and result["step_results"]):
        return [(folder / "agent", Usage.total(stated))]
    # A step that was cut short has not been moved to `steps` yet.
    return [
        (present.get(step["step_name"].text or "", folder / "agent"), _usage(step["agent_result"]))
        for step in result["step_results"]
    ]
