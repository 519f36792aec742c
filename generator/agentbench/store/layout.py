"""The names in a part's folder."""

from collections.abc import Callable, Collection
from pathlib import Path

from agentbench.basics.digests import digest

RUN = "run.json"
OBSERVATIONS = "observations.jsonl"
EVIDENCE = "evidence"
PENDING = "pending.json"  # an unfinished part's header


def plan_folder(project: Path, plan: str) -> Path:
    return project / "results" / plan


def is_finished(names: Collection[str], observed: Callable[[], bool]) -> bool:
    """Tells whether a folder with these entries is a finished part, if perhaps one that lost its run.json.

    `observed` tells whether its observations.jsonl holds anything: a full disk can leave just an empty one.
    """
    if RUN in names or PENDING in names:
        return RUN in names
    return EVIDENCE in names or (OBSERVATIONS in names and observed())


def finished_parts(folder: Path) -> list[Path]:
    """Lists the folders of a plan's finished parts."""

    def finished(part: Path) -> bool:
        try:
            names = [path.name for path in part.iterdir()]
            return is_finished(names, lambda: (part / OBSERVATIONS).stat().st_size > 0)
        except OSError as error:  # what cannot be looked into may be a result
            return not isinstance(error, FileNotFoundError)

    return list(filter(finished, sorted(folder.glob("*/"))))


def seal_header(data: dict[str, object]) -> dict[str, object]:
    """Adds to run.json's data its own checksum, which covers every other field."""
    rest = {key: value for key, value in data.items() if key != "checksum"}
    return rest | {"checksum": digest(rest)}
