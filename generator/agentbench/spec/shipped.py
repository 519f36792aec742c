"""What ships beside the schemas: standard tasks, and the baselines and tools that `use` may name."""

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


@cache
def shipped_tools() -> dict[str, Path]:
    """Finds the catalogue: the arm files of the tools that can be compared, by name."""
    return dict(sorted((path.stem, path) for path in Path(__file__).parent.glob("tools/*.yaml")))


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
