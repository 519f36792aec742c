"""All that a site is made from, other than runs, as one JSON value: the site's raw/site.json."""

from collections.abc import Mapping, Sequence
from os.path import relpath
from pathlib import Path

from agentbench.basics.files import read_text
from agentbench.basics.scrub import Scrubber
from agentbench.model import FORMAT, Json, Part, Run
from agentbench.report.resources import overrides
from agentbench.spec.plan import Plan
from agentbench.store.layout import EVIDENCE
from agentbench.store.reader import DamagedPart, Stored, join, read_evidence

Runs = dict[str, list[Run]]  # by plan, oldest first


def gather(root: Path, site: Json, plans: Sequence[Plan], stored: Mapping[str, Stored]) -> tuple[Json, Runs]:
    """Returns the site's inputs and runs. A part with edited evidence is left out, and listed as damaged."""
    scrubber, described, runs = Scrubber(root), [], {}
    for plan in plans:
        found = stored.get(plan.name) or Stored(plan.name)
        runs[plan.name], refused = _sound_runs(found)
        files = {name: read_text(plan.path(name), name).replace("\r\n", "\n") for name in plan.files}
        described.append(
            {
                "name": plan.name,
                "spec_digest": plan.spec_digest,
                "spec": scrubber.data(_for_readers(plan.spec)),
                "files": scrubber.data(files),
                "damaged": sorted(relpath(error.file, root) for error in (*found.damaged, *refused)),
            }
        )
    own = overrides(root, site["languages"])
    return {"format": FORMAT, "site": scrubber.data(site), "plans": described, "templates": own}, runs


def _for_readers(spec: Json) -> Json:
    """The spec with its cases cut down to their titles. A run holds the cases that it measured."""
    titled = [{"id": case["id"], "title": case["title"]} for case in spec.get("cases", []) if "title" in case]
    return spec | {"cases": titled}


def evidence_of(part: Part) -> list[str]:
    return [checksum for name, checksum in part.checksums.items() if name.startswith(f"{EVIDENCE}/")]


def _sound_runs(stored: Stored) -> tuple[list[Run], list[DamagedPart]]:
    """Returns the runs without the parts whose evidence is damaged, and those parts' errors.

    An answer that several parts share is published, and so checked, from the newest.
    """
    sound, refused = [], []
    checked: set[str] = set()
    for part in (part for run in reversed(stored.runs) for part in run.parts):
        new = [checksum for checksum in evidence_of(part) if checksum not in checked]
        try:
            for checksum in new:
                read_evidence(part, checksum)
        except DamagedPart as error:
            refused.append(error)
        else:
            checked.update(new)
            sound.append(part)
    return (join(sound) if refused else stored.runs), refused
