"""A seal on disk: four JSON files. plan.json holds the checksums of the rest, and its own is the seal's."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from agentbench.basics.digests import sha256
from agentbench.basics.files import EXACT_BYTES, SEAL_FILES, json_bytes, read_bytes, write_file
from agentbench.errors import FileError, UserError
from agentbench.model import FORMAT, Json, Part
from agentbench.store.copies import copy_note, evidence_of
from agentbench.store.reader import MALFORMED, damage, read_evidence, too_new

PLAN, CORPUS, PREPARATION, RECIPE = SEAL_FILES
_PLAN_KEYS = {"plan", "sealed", "source", "spec", "resolved_digest", "fingerprint", "rows"}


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
    def documents(self) -> dict[str, Json]:
        return {name: json.loads(data) for name, data in self.files.items()}

    @property
    def plan(self) -> Json:
        return self.documents[PLAN]


def new_seal(documents: dict[str, Json]) -> Seal:
    others = {name: json_bytes(documents[name]) for name in SEAL_FILES if name != PLAN}
    checksums = {name: sha256(data) for name, data in others.items()}
    return Seal({PLAN: json_bytes({"format": FORMAT, "checksums": checksums} | documents[PLAN]), **others})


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
