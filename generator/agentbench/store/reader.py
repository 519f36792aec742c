"""Reads a plan's parts and joins them into runs."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from agentbench.basics.digests import sha256
from agentbench.basics.records import from_json
from agentbench.errors import FileError, UserError, suggest
from agentbench.model import FORMAT, Header, Observation, Part, Run, Status
from agentbench.store.layout import EVIDENCE, OBSERVATIONS, RUN, seal_header

_STORED_NAME = re.compile(rf"{OBSERVATIONS}|{EVIDENCE}/[0-9a-f]{{64}}\.txt")
_STATUSES = frozenset(get_args(Status))
MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


class DamagedPart(FileError):
    """A stored file that is missing, or does not match its checksum."""


@dataclass
class Stored:
    """What a plan's results folder holds."""

    plan: str
    runs: list[Run] = field(default_factory=list)  # oldest first
    damaged: list[DamagedPart] = field(default_factory=list)  # one for each part that cannot be read

    @property
    def current(self) -> Run | None:
        return self.runs[-1] if self.runs else None

    def pick(self, run_id: str | None = None) -> Run:
        """Returns the newest run, or the newest with that id or with an id that only it starts with."""
        if not self.runs:
            how = f"measure it with `agentbench run {self.plan}`"
            raise UserError(f"plan '{self.plan}' has no stored run; {how}")
        if run_id is None:
            return self.runs[-1]
        by_id = {run.id: run for run in self.runs}
        starting = [run_id] if run_id in by_id else [known for known in by_id if known.startswith(run_id)]
        if len(starting) != 1:
            raise UserError(f"plan '{self.plan}' has no run '{run_id}'{suggest(run_id, by_id)}")
        return by_id[starting[0]]


def read_plan(folder: Path) -> Stored:
    """Reads a plan's finished parts."""
    return read_parts(folder.name, (path.parent for path in sorted(folder.glob(f"*/{RUN}"))), read_part)


def read_parts(plan: str, folders: Iterable[Path], read: Callable[[Path], Part]) -> Stored:
    """Joins these parts into runs. A damaged part is named, and leaves the others readable."""
    parts, damaged = [], []
    for folder in folders:
        try:
            parts.append(read(folder))
        except DamagedPart as error:
            damaged.append(error)
    return Stored(plan, join(parts), damaged)


def join(parts: Iterable[Part]) -> list[Run]:
    groups: dict[tuple[str, str], list[Part]] = {}
    seen = set()
    for part in sorted(parts, key=lambda part: (part.header.started, part.folder.name)):
        identity = (part.header.run, part.header.started, part.checksums[OBSERVATIONS])
        if identity not in seen:  # a folder that was copied twice is still one part
            seen.add(identity)
            groups.setdefault((part.header.run, part.header.fingerprint), []).append(part)
    return sorted((Run(group) for group in groups.values()), key=lambda run: run.header.started)


def read_part(folder: Path, read: Callable[[Path], bytes] = Path.read_bytes) -> Part:
    """Reads a part, checking run.json and the observations. Evidence is checked where it is read."""
    name = RUN
    try:
        data = json.loads(read(folder / RUN))
        if data["format"] > FORMAT:
            raise DamagedPart(folder / RUN, too_new(data["format"]))
        if seal_header(data) != data:
            raise ValueError("its checksum does not match")
        header, checksums = from_json(Header, data), data["checksums"]
        if not all(_STORED_NAME.fullmatch(listed) for listed in checksums):
            raise ValueError("it lists a file that a part cannot hold")
        name = OBSERVATIONS
        lines = read(folder / OBSERVATIONS)
        if sha256(lines) != checksums[OBSERVATIONS]:
            raise ValueError(f"its checksum does not match {RUN}")
        rows = json.loads(b"[%b]" % b",".join(lines.splitlines()))
        observations = [from_json(Observation, row) for row in rows]
        cases = {case.id for case in header.cases}
        for found in observations:
            if found.case not in cases or found.arm not in header.arms or found.status not in _STATUSES:
                raise ValueError(f"case '{found.case}', arm '{found.arm}' does not belong to this run")
    except OSError as error:
        raise DamagedPart(folder / name, f"cannot be read: {error.strerror}") from error
    except MALFORMED as error:
        raise DamagedPart(folder / name, damage(error)) from error
    return Part(folder, header, observations, checksums)


def read_evidence(part: Part, checksum: str) -> bytes:
    """Reads checked evidence from the part or, as a site keeps it, from the folder of the whole plan."""
    name = f"{EVIDENCE}/{checksum}.txt"
    if name in part.checksums:
        for path in (part.folder / name, part.folder.parent / name):
            if path.is_file():
                data = path.read_bytes()
                if sha256(data) != checksum:
                    raise DamagedPart(path, "damaged: its checksum does not match its name")
                return data
    raise DamagedPart(part.folder / name, "missing")


def too_new(version: int) -> str:
    return f"it has format {version}, and this agentbench reads up to {FORMAT}; upgrade agentbench"


def damage(error: Exception) -> str:
    return f"damaged: it lacks {error}" if isinstance(error, KeyError) else f"damaged: {error}"
