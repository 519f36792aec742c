"""A validated plan, typed."""

import glob
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from agentbench.basics.digests import digest
from agentbench.basics.files import from_home, on_disk
from agentbench.model import Json
from agentbench.spec import placeholders
from agentbench.spec import schema as schemas
from agentbench.spec.problems import Place, Problem, Trail

OPTIONAL_FIELDS = ("parent", "line")  # a placeholder may name them where a case leaves them out


@dataclass(frozen=True)
class CorpusSpec:
    path: str | None = None
    git: str | None = None
    rev: str | None = None
    archive: str | None = None
    pypi: str | None = None
    sha256: str | None = None
    include: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Case:
    id: str
    index: int
    fields: Json  # without prose

    @cached_property
    def key(self) -> str:
        """What the case measures. Its id and its wording are no part of that."""
        return digest({name: value for name, value in self.fields.items() if name != "id"})

    @property
    def values(self) -> Json:
        """For placeholders."""
        return dict.fromkeys(OPTIONAL_FIELDS) | self.fields


@dataclass(frozen=True)
class Arm:
    name: str
    spec: Json  # as its schema has it, with defaults
    schema: Json

    @cached_property
    def digest(self) -> str:
        return digest(schemas.substance(self.spec, self.schema))

    @cached_property
    def commands(self) -> list[tuple[Trail, list[str]]]:
        """Every program that the arm starts."""
        return [
            (t, value) for t, value, schema in schemas.walk(self.spec, self.schema) if schema.get("x-command")
        ]

    @property
    def is_tool(self) -> bool:
        """Whether something outside agentbench answers."""
        return bool(self.commands) or "url" in self.spec

    @cached_property
    def placeholders(self) -> set[str]:
        texts = schemas.walk(self.spec, self.schema, skip=("x-prose", "x-literal"))
        return {name for _, text, _ in texts if isinstance(text, str) for name in placeholders.names(text)}


@dataclass(frozen=True)
class Plan:
    """Built from `spec`, the resolved plan: parts read in, defaults filled, paths relative to `root`."""

    name: str
    root: Path
    spec: Json
    files: list[str] = field(default_factory=list)  # the spec files that it was read from
    locate: Callable[[Trail, bool], Place] | None = None

    @property
    def measure(self) -> str:
        return str(self.spec["measure"])

    @property
    def schema(self) -> Json:
        return schemas.load(self.measure)

    @property
    def baselines(self) -> list[str]:
        return list(self.spec.get("baselines", []))

    @property
    def repeats(self) -> int:
        return int(self.spec["repeats"])

    @cached_property
    def corpus(self) -> CorpusSpec | None:
        return CorpusSpec(**self.spec["corpus"]) if "corpus" in self.spec else None

    @cached_property
    def cases(self) -> list[Case]:
        schema = schemas.child(schemas.child(self.schema, "cases"), 0)
        found = enumerate(self.spec.get("cases", []))
        return [Case(case["id"], index, schemas.substance(case, schema)) for index, case in found]

    @cached_property
    def arms(self) -> dict[str, Arm]:
        schema = schemas.child(self.schema, "arms")
        return {name: Arm(name, arm, schemas.child(schema, name)) for name, arm in self.spec["arms"].items()}

    @cached_property
    def substance(self) -> Json:
        """What can change a measurement. A task's `expect` is already in its cases."""
        found: Json = schemas.substance(self.spec, self.schema)
        return {
            key: sorted(value) if key == "baselines" else value
            for key, value in found.items()
            if key != "tasks"
        }

    @cached_property
    def spec_digest(self) -> str:
        return digest(self.substance)

    def inputs(self) -> Iterator[tuple[Trail, str]]:
        """The files, other than specs and the corpus, that the measurement reads."""
        rest = {key: value for key, value in self.spec.items() if key != "cases"}
        for trail, value, schema in schemas.walk(rest, self.schema):
            if schema.get("x-input") and isinstance(value, str):
                yield trail, value

    def path(self, resolved: str) -> Path:
        return on_disk(self.root / from_home(resolved))

    def matches(self, pattern: str) -> list[str]:
        """The files that a resolved glob names; a folder stands for all in it."""
        found = glob.glob(from_home(pattern), root_dir=self.root, recursive=True)  # noqa: PTH207
        paths = [
            Path(name) / inner.relative_to(self.root / name)
            for name in found
            for inner in _files(self.root / name)
        ]
        return sorted({path.as_posix() for path in paths if "__pycache__" not in path.parts})

    def problem(self, trail: Trail, message: str, key: bool = False) -> Problem:
        return Problem(self.locate(trail, key) if self.locate else Place(self.name), message)

    def get(self, key: str) -> Any:
        return self.spec.get(key)


def _files(path: Path) -> list[Path]:
    return [inner for inner in (path.rglob("*") if path.is_dir() else [path]) if inner.is_file()]
