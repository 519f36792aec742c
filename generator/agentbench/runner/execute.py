"""Measures slots into a new part, which may take over what an interrupted one had finished."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Prepared
from agentbench.model import Header, Limitation, Part, Slot
from agentbench.runner.observe import observe
from agentbench.store.layout import plan_folder
from agentbench.store.lock import is_locked
from agentbench.store.reader import DamagedPart, read_part
from agentbench.store.writer import PartWriter, new_part


@dataclass(frozen=True)
class Progress:
    say: Say = lambda _: None
    advance: Callable[[str, int, int], None] = lambda *_: None  # the plan, slots done, and slots in all


def execute(
    prepared: Prepared[Any],
    slots: list[Slot],
    progress: Progress,
    folder: Path | None = None,
    salvage: Sequence[Part] = (),
    attach: Iterable[bytes] = (),
) -> Part:
    """Measures `slots` into a new part: in the results, or in `folder`. `attach` joins its evidence."""
    plan, header, scrub = prepared.plan, prepared.header, prepared.scrubber.data
    if live := [part for part in salvage if is_locked(part.folder)]:
        raise UserError(f"another agentbench is still writing run {live[0].header.run}")
    with new_part(plan_folder(plan.root, plan.name), header, folder) as writer:
        for data in attach:
            writer.keep(data)
        left = dict.fromkeys(slots)
        taken = [part.header for part in salvage if _take_over(part, left, writer)]

        def checkpoint() -> None:
            header.limit(item for earlier in taken for item in _origin_limitations(earlier, header))
            writer.checkpoint()

        job = replace(prepared.job(list(left), progress.say), keep=writer.keep)
        progress.advance(plan.name, len(slots) - len(left), len(slots))
        with closing(observe(prepared, job, checkpoint)) as observations:
            for found in observations:
                evidence = [replace(step, request=scrub(step.request)) for step in found.evidence]
                details, reason = scrub(found.details), scrub(found.reason)
                writer.add(replace(found, reason=reason, details=details, evidence=evidence))
                del left[found.slot]
                progress.advance(plan.name, len(slots) - len(left), len(slots))
        checkpoint()
    return read_part(writer.folder)


def _origin_limitations(earlier: Header, header: Header) -> Iterable[Limitation]:
    """Yields what the new part's provenance would hide of the observations that it took over."""
    if earlier.provenance.dirty:
        yield Limitation("uncommitted_changes")
    for arm, facts in earlier.arm_facts.items():
        if len({facts.tool_version, header.facts_of(arm).tool_version} - {""}) > 1:
            yield Limitation("tool_changed", {"arm": arm})


def _take_over(part: Part, left: dict[Slot, None], writer: PartWriter) -> bool:
    """Copies an interrupted part's finished observations, if any, and takes their slots from `left`."""
    header, before = writer.header, len(left)
    for found in part.observations:
        if found.slot in left and found.status != "not_started":
            with suppress(DamagedPart):
                writer.copy(found, part)
                del left[found.slot]
    if len(left) == before:
        return False
    header.facts |= part.header.facts
    header.arm_facts |= part.header.arm_facts
    header.limit(part.header.limitations)
    return True
