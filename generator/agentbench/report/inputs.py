"""All that a site is made from, other than runs, as one JSON value: the site's raw/site.json."""

import json
from collections.abc import Mapping, Sequence
from os.path import relpath
from pathlib import Path
from typing import NotRequired, TypedDict

from agentbench.basics.digests import digest
from agentbench.basics.files import read_text
from agentbench.basics.records import as_json
from agentbench.basics.scrub import Scrubber
from agentbench.model import FORMAT, CaseSpec, Run, SiteSpec, Spec
from agentbench.report.resources import overrides
from agentbench.spec.plan import Plan
from agentbench.store.copies import copy_of, evidence_of, identity, without
from agentbench.store.reader import DamagedPart, Stored, damaged_evidence

Runs = dict[str, list[Run]]  # by plan, oldest first


class PlanInputs(TypedDict):
    name: str
    spec_digest: str
    spec: Spec
    files: dict[str, str]  # the text of its spec files
    damaged: list[str]
    losses: NotRequired[list[object]]  # each read as a `Loss`
    newest_damaged: NotRequired[bool]


class SiteInputs(TypedDict):
    format: int
    site: SiteSpec
    plans: list[PlanInputs]
    templates: dict[str, str]  # the text of the project's own


def gather(
    root: Path, site: SiteSpec, plans: Sequence[Plan], stored: Mapping[str, Stored]
) -> tuple[SiteInputs, Runs]:
    """Returns the site's inputs and runs. A plan whose newest run is damaged gets no runs."""
    scrubber, described, runs = Scrubber(root), [], {}
    for plan in plans:
        found = stored.get(plan.name) or Stored(plan.name)
        runs[plan.name], refused = without_damage(found.runs) if found.current else ([], found.altered)
        files = {name: read_text(plan.path(name), name).replace("\r\n", "\n") for name in plan.files}
        spec, files = scrubber.data(_for_readers(plan.spec)), scrubber.data(files)
        lost = sorted(relpath(error.file, root) for error in (*found.damaged, *refused))
        entry = PlanInputs(name=plan.name, spec_digest=plan.spec_digest, spec=spec, files=files, damaged=lost)
        if found.damaged:
            entry["losses"] = as_json(found.losses)
        if found.newest_damage:
            entry["newest_damaged"] = True
        described.append(entry)
    own = overrides(root, site["languages"])
    return {"format": FORMAT, "site": scrubber.data(site), "plans": described, "templates": own}, runs


def plan_digests(inputs: SiteInputs, runs: Runs) -> dict[str, str]:
    """Returns a digest of each plan's inputs, in which the order of keys counts, and of its runs."""
    found = {}
    for plan in inputs["plans"]:
        parts = (part for run in runs[plan["name"]] for part in run.parts)
        found[plan["name"]] = digest(
            [json.dumps(plan), [(part.folder.name, identity(part)) for part in parts]]
        )
    return found


def _for_readers(spec: Spec) -> Spec:
    """The spec with its cases cut down to their titles. A run holds the cases that it measured."""
    titled = [CaseSpec(id=c["id"], title=c["title"]) for c in spec.get("cases", ()) if "title" in c]
    return spec | {"cases": titled}


def without_damage(runs: Sequence[Run]) -> tuple[list[Run], list[DamagedPart]]:
    """Returns the runs without their damaged evidence, and its errors. Their figures are sound, and stay.

    An answer that several parts share is published, and so checked, from the newest.
    """
    sound: list[Run] = []
    refused: list[DamagedPart] = []
    checked: set[str] = set()
    for run in reversed(runs):
        parts = []
        for part in run.parts:
            new = [checksum for checksum in evidence_of(part) if checksum not in checked]
            damaged = damaged_evidence(part, new)
            checked.update(set(new) - damaged.keys())
            refused += damaged.values()
            parts.append(copy_of(part, without(part, damaged), "damaged") if damaged else part)
        sound.append(Run(parts) if refused else run)
    return sound[::-1], refused
