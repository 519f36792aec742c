"""The files behind the figures, published once for all languages."""

import json
import re
from collections.abc import Iterator

from agentbench.basics.files import json_bytes, utf8
from agentbench.report.view import PlanView
from agentbench.store.copies import record_of
from agentbench.store.layout import EVIDENCE, OBSERVATIONS, RUN
from agentbench.store.spreadsheet import observations_csv


def attachments(view: PlanView) -> dict[str, str]:
    """Where each spec file is published. The .txt keeps a browser and MkDocs from interpreting it."""
    names: dict[str, str] = {}
    for number, name in enumerate(view.files, 1):
        flat = re.sub(r"[^\w.+-]+", "_", name.rpartition("/")[2])[-100:]
        names[name] = f"specs/{number}-{flat}.txt"
    return names


def raw_files(view: PlanView) -> Iterator[tuple[str, bytes]]:
    """Yields a plan's raw files by path below raw/PLAN/, in a layout that the store can read."""
    for name, attachment in attachments(view).items():
        yield attachment, utf8(view.files[name])
    if not view.runs:
        return
    for part in (part for run in view.runs for part in run.parts):
        for name in (RUN, OBSERVATIONS):
            yield f"{part.folder.name}/{name}", record_of(part, name)
    for checksum, data in view.evidence.items():
        yield f"{EVIDENCE}/{checksum}.txt", data
    yield "observations.csv", utf8(observations_csv({"": view.run}))
    # Rounded, since the last digits of a logarithm differ between machines.
    summary = json.loads(json.dumps(view.summary.to_json()), parse_float=lambda s: float(f"{float(s):.10g}"))
    yield "summary.json", json_bytes(summary)
