"""Reads what an interrupted writer left behind, for `--resume`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from agentbench.basics.digests import sha256
from agentbench.basics.records import from_json
from agentbench.model import Header, Observation, Part
from agentbench.store.layout import EVIDENCE, OBSERVATIONS, PENDING, RUN
from agentbench.store.reader import MALFORMED


def unfinished_parts(folder: Path) -> Iterator[Part]:
    for pending in sorted(folder.glob(f"*/{PENDING}")):
        part = pending.parent
        if (part / RUN).exists():
            continue
        try:
            header = from_json(Header, json.loads(pending.read_bytes()))
            written = (part / OBSERVATIONS).read_bytes()
        except (OSError, *MALFORMED):
            continue
        observations = []
        with suppress(*MALFORMED):  # the last line may be torn
            for line in written.splitlines():
                observations.append(from_json(Observation, json.loads(line)))
        evidence = {f"{EVIDENCE}/{path.name}": path.stem for path in part.glob(f"{EVIDENCE}/*.txt")}
        yield Part(part, header, observations, {OBSERVATIONS: sha256(written), **evidence})
