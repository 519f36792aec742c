"""Writes one part. It becomes a result only when run.json appears, last and atomically."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from agentbench.basics.digests import sha256
from agentbench.basics.files import json_bytes, write_file
from agentbench.model import Header, Observation, Part, Slot, now
from agentbench.store.layout import EVIDENCE, OBSERVATIONS, PENDING, RUN, seal_header
from agentbench.store.lock import locked
from agentbench.store.reader import read_evidence
from agentbench.store.rounds import as_it_stands


class PartWriter:
    def __init__(self, folder: Path, header: Header) -> None:
        self.folder = folder
        self.header = header
        self._checksums: dict[str, str] = {}
        self._lines: list[tuple[Slot, bytes]] = []
        self.checkpoint()  # first: without it, observations look like a part that lost its run.json
        # Unbuffered, so that an observation survives the process as soon as it is added.
        self._file = (folder / OBSERVATIONS).open("xb", buffering=0)

    def add(self, observation: Observation) -> None:
        line = json_bytes(observation.to_json(), None)
        rest = memoryview(line)
        while rest:
            rest = rest[self._file.write(rest) :]
        self._lines.append((observation.slot, line))

    def sort(self, slots: Sequence[Slot]) -> None:
        """Puts the observations in this order, after the last has been added."""
        places = {slot: place for place, slot in enumerate(slots)}
        if (lines := sorted(self._lines, key=lambda item: places[item[0]])) != self._lines:
            self._lines = lines
            write_file(self.folder / OBSERVATIONS, self._written)

    @property
    def _written(self) -> bytes:
        return b"".join(line for _, line in self._lines)

    def copy(self, observation: Observation, part: Part) -> None:
        """Adds an observation of another part, with its evidence."""
        for step in observation.evidence:
            if step.stored:
                self.keep(read_evidence(part, step.sha256))
        self.add(observation)

    def keep(self, data: bytes) -> str:
        """Stores evidence once, under its SHA-256, which is returned. The ending keeps it inert on a site."""
        found = sha256(data)
        name = f"{EVIDENCE}/{found}.txt"
        if name not in self._checksums:
            (self.folder / EVIDENCE).mkdir(exist_ok=True)
            (self.folder / name).write_bytes(data)
            self._checksums[name] = found
        return found

    def checkpoint(self) -> None:
        """Saves the header so far, for a resume after a crash."""
        write_file(self.folder / PENDING, json_bytes(self.header.to_json(), None))

    def finish(self) -> None:
        os.fsync(self._file.fileno())
        self.header.finished = now()
        checksums = {OBSERVATIONS: sha256(self._written), **dict(sorted(self._checksums.items()))}
        # Through the encoder first, so that the checksum is of what a reader will get.
        data = json.loads(json_bytes(self.header.to_json() | {"checksums": checksums}, None))
        write_file(self.folder / RUN, json_bytes(seal_header(data)))
        (self.folder / PENDING).unlink()

    def close(self) -> None:
        self._file.close()


@contextmanager
def new_part(
    plan_folder: Path, header: Header, folder: Path | None = None, started: str = ""
) -> Iterator[PartWriter]:
    """Yields a new part's writer, in `folder` if given. The part is finished unless the block raises.

    A header with an empty run id starts a new run, named after the part. `started` is for figures that were
    measured elsewhere, whose round holds no run of today's.
    """
    header.started, header.round = (
        started or now(),
        header.round if started else as_it_stands(header, plan_folder),
    )
    name = f"{header.started[:19].replace('-', '').replace(':', '')}Z-{secrets.token_hex(3)}"
    header.run = header.run or name
    folder = folder or plan_folder / name
    folder.mkdir(parents=True)
    # The lock tells a live writer's part from an abandoned one.
    with locked(folder):
        try:
            writer = PartWriter(folder, header)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)  # it holds no observation yet
            raise
        with closing(writer):
            yield writer
            writer.finish()
