"""A seal on disk: four JSON files. plan.json holds the checksums of the rest, and its own is the seal's."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypedDict

from agentbench.basics.digests import sha256
from agentbench.basics.files import EXACT_BYTES, SEAL_FILES, json_bytes, read_bytes, write_file
from agentbench.errors import FileError, UserError
from agentbench.model import FORMAT, Part, Spec, StepSpec
from agentbench.store.copies import copy_note, evidence_of
from agentbench.store.reader import MALFORMED, damage, read_evidence, too_new

PLAN, CORPUS, _, RECIPE = SEAL_FILES
_PLAN_KEYS = {"plan", "sealed", "source", "spec", "resolved_digest", "fingerprint", "rows"}


class SealSource(TypedDict):
    commit: str | None
    tag: str | None
    dirty: bool | None


class SealedPlan(TypedDict):
    """plan.json, less its format and the checksums of the other files."""

    plan: str
    sealed: str
    agentbench: str
    source: SealSource
    measure: str
    measure_version: int
    resolved_digest: str
    spec_digest: str
    fingerprint: str
    spec: Spec
    rows: list[dict[str, object]]  # each a `Slot`


class SealedRequest(TypedDict, total=False):
    file: str
    line: int | None
    origin: object  # whatever the author's `origin` picks
    sha256: str
    bytes: int
    text: str | None  # None where it may not be published


class SealedCorpus(TypedDict):
    requests: list[SealedRequest]
    inputs: dict[str, str]  # checksums, by file
    files: dict[str, str]


class Preparation(TypedDict):
    counts: dict[str, int]
    cases: dict[str, str]  # keys, by id
    corpus: object  # a `CorpusOrigin`, if there is one
    tokenizer: object  # its `identity`, likewise
    sources: dict[str, dict[str, str]]


class Recipe(TypedDict, total=False):
    """How an arm is built and started. It also has the arm's `env`, `pass_env` and `home`, as written."""

    build: list[StepSpec]
    executables: dict[str, str | None]  # checksums
    files: dict[str, str]


class Recipes(TypedDict):
    platform: dict[str, object]  # a `Platform`
    arms: dict[str, Recipe]
    in_source_commit: dict[str, str]


class Documents(NamedTuple):
    """What a seal's files hold, in their order."""

    plan: SealedPlan
    corpus: SealedCorpus
    preparation: Preparation
    recipes: Recipes


@dataclass(frozen=True)
class Seal:
    files: dict[str, bytes]  # by name

    @cached_property
    def checksums(self) -> dict[str, str]:
        return {name: sha256(data) for name, data in self.files.items()}

    @property
    def sha256(self) -> str:
        return self.checksums[PLAN]

    @cached_property
    def documents(self) -> Documents:
        return Documents(*(json.loads(self.files[name]) for name in SEAL_FILES))


def new_seal(documents: Documents) -> Seal:
    others = dict(zip(SEAL_FILES[1:], map(json_bytes, documents[1:]), strict=True))
    checksums = {name: sha256(data) for name, data in others.items()}
    return Seal({PLAN: json_bytes({"format": FORMAT, "checksums": checksums, **documents.plan}), **others})


def write_seal(seal: Seal, folder: Path) -> None:
    """Writes a seal into a new folder, which is left whole or not at all."""
    folder.mkdir(parents=True)
    try:
        keep_line_ends(folder)
        for name, data in reversed(seal.files.items()):
            (folder / name).write_bytes(data)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def keep_line_ends(folder: Path) -> None:
    """Stops git from changing line ends in a folder, wherever it is: the nearest attributes file wins."""
    write_file(folder / ".gitattributes", EXACT_BYTES)


def find_seals(project: Path) -> list[Path]:
    """Lists the seal folders below seals/, whole or not."""
    return sorted({path.parent for name in SEAL_FILES for path in (project / "seals").rglob(name)})


def read_seal(folder: Path, expected: str | None = None, shown: str = "") -> Seal:
    """Reads a seal, checking three files against plan.json, and that against `expected` if it is given."""
    where = f"{shown or folder}/"
    return _checked(lambda name: read_bytes(folder / name, where + name), expected, where)


def replayed_seal(part: Part) -> Seal | None:
    """Reads the copy of its seal that a replay keeps among its evidence; None if a site left some out."""
    if not (record := part.header.seal):
        return None
    if not set(record.files.values()) <= set(evidence_of(part)) and copy_note(part):
        return None
    where = f"run {part.header.run}: "
    return _checked(lambda name: read_evidence(part, record.files[name]), record.sha256, where)


def _checked(read: Callable[[str], bytes], expected: str | None, where: str) -> Seal:
    seal = Seal({name: read(name) for name in SEAL_FILES})
    if expected and seal.sha256 != expected:
        # The file's own checksum is not shown: pasting it in would be the override that there must not be.
        cause = f"its SHA-256 is not {expected}: the sealed plan changed, or this is another seal"
        raise FileError(where + PLAN, cause)
    try:
        plan = json.loads(seal.files[PLAN])
        if plan["format"] > FORMAT:
            raise FileError(where + PLAN, too_new(plan["format"]))
        if missing := _PLAN_KEYS - plan.keys():
            raise KeyError(min(missing))
        changed = [name for name in SEAL_FILES[1:] if seal.checksums[name] != plan["checksums"][name]]
    except MALFORMED as error:
        raise FileError(where + PLAN, damage(error)) from error
    if changed:
        names = ", ".join(where + name for name in changed)
        raise UserError(f"{names}: changed since it was sealed: its checksum does not match {PLAN}")
    return seal
