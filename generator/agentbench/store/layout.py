"""The names in a part's folder."""

from pathlib import Path

from agentbench.basics.digests import digest
from agentbench.model import Json

RUN = "run.json"
OBSERVATIONS = "observations.jsonl"
EVIDENCE = "evidence"
PENDING = "pending.json"  # an unfinished part's header


def plan_folder(project: Path, plan: str) -> Path:
    return project / "results" / plan


def seal_header(data: Json) -> Json:
    """Adds to run.json's data its own checksum, which covers every other field."""
    rest = {key: value for key, value in data.items() if key != "checksum"}
    return rest | {"checksum": digest(rest)}
