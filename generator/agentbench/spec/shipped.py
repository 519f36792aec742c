"""What a measure's folder ships beside its schema: standard tasks, and the arms that `use` may name."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from agentbench.basics.records import Json
from agentbench.spec.documents import Document, read_document


@cache
def standard_tasks(folder: Path) -> Json:
    """Returns the records of the folder's tasks.yaml, by task."""
    path = folder / "tasks.yaml"
    return dict(read_document(path, path.name, []).data) if path.is_file() else {}


def shipped_tools(folder: Path) -> dict[str, Path]:
    """Finds the catalogue: the arm files of the tools that can be compared, by name."""
    return {path.stem: path for path in sorted(folder.glob("tools/*.yaml"), key=lambda path: path.stem)}


@cache
def shipped_arms(folder: Path) -> dict[str, Document]:
    """Returns the folder's baselines by name. Each gets its steps from the tasks' records."""
    arms = {}
    for path in sorted(folder.glob("arms/*.yaml")):
        document = read_document(path, path.name, [])
        steps = {
            task: record["baselines"][path.stem]
            for task, record in standard_tasks(folder).items()
            if path.stem in record["baselines"]
        }
        arms[path.stem] = replace(document, data={"steps": steps} | document.data)
    return arms
