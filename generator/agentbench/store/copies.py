"""Copies of stored parts that leave something out, for a site. A copy has checksums of its own."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import TypedDict, cast

from agentbench.basics.digests import sha256
from agentbench.basics.files import json_bytes
from agentbench.basics.records import as_json
from agentbench.model import ArmFacts, Observation, Part
from agentbench.store.layout import EVIDENCE, OBSERVATIONS, RUN, seal_header

_COPY = "copy"


class CopyNote(TypedDict, total=False):
    of: str  # its original's checksum
    reasons: list[str]


@dataclass
class Copy(Part):
    """Its folder is the original's, from which the remaining evidence is read."""

    files: dict[str, bytes]


def record_of(part: Part, name: str) -> bytes:
    """Returns the bytes of a part's run.json or observations.jsonl."""
    return part.files[name] if isinstance(part, Copy) else (part.folder / name).read_bytes()


def identity(part: Part) -> str:
    """Returns a digest of all that a part holds: its run.json has the checksums of the rest."""
    return sha256(record_of(part, RUN))


def copy_note(part: Part) -> CopyNote:
    """Returns what a copy says of itself; nothing for an original."""
    return cast(CopyNote, dict(json.loads(record_of(part, RUN)).get(_COPY, {})))


def evidence_of(part: Part) -> list[str]:
    return [checksum for name, checksum in part.checksums.items() if name.startswith(f"{EVIDENCE}/")]


def without(
    part: Part,
    evidence: Collection[str],
    edit: Callable[[Observation], Observation] = lambda observation: observation,
    edit_facts: Callable[[ArmFacts], ArmFacts] = lambda facts: facts,
) -> Part:
    """Returns what remains of a part without this evidence, and with these edits."""
    observations = [_unlinked(edit(found), evidence) for found in part.observations]
    facts = {arm: edit_facts(known) for arm, known in part.header.arm_facts.items()}
    checksums = {name: checksum for name, checksum in part.checksums.items() if checksum not in evidence}
    return Part(part.folder, replace(part.header, arm_facts=facts), observations, checksums)


def copy_of(part: Part, remains: Part, reason: str) -> Part:
    """Returns a copy that holds what `without` left of a part; the part itself if that is all of it."""
    if remains is part or remains == Part(part.folder, part.header, part.observations, part.checksums):
        return part
    lines = b"".join(json_bytes(found.to_json(), None) for found in remains.observations)
    checksums = remains.checksums | {OBSERVATIONS: sha256(lines)}
    data = json.loads(record_of(part, RUN))
    note: CopyNote = data.get(_COPY, {"of": data["checksum"], "reasons": []})
    note["reasons"].append(reason)
    data |= {"arm_facts": as_json(remains.header.arm_facts), "checksums": checksums, _COPY: note}
    for name in ("spec", "provenance"):
        if (edited := getattr(remains.header, name)) != getattr(part.header, name):
            data[name] = as_json(edited)
    files = {RUN: json_bytes(seal_header(data)), OBSERVATIONS: lines}
    return Copy(part.folder, remains.header, remains.observations, checksums, files)


def _unlinked(found: Observation, evidence: Collection[str]) -> Observation:
    if not any(step.stored and step.sha256 in evidence for step in found.evidence):
        return found
    steps = [replace(step, stored=False) if step.sha256 in evidence else step for step in found.evidence]
    return replace(found, evidence=steps)
