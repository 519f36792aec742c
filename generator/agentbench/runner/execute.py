"""Measures slots into a new part, which may take over from an interrupted part or an earlier run."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agentbench.basics.withheld import is_private
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Prepared
from agentbench.model import Header, Limitation, Observation, Part, Run, Slot
from agentbench.runner.carry import Carry
from agentbench.runner.marks import newly_written
from agentbench.runner.observe import observe
from agentbench.store.layout import plan_folder
from agentbench.store.lock import is_locked
from agentbench.store.reader import DamagedPart, join, read_part
from agentbench.store.without_code import CodeFilter
from agentbench.store.writer import PartWriter, new_part


@dataclass(frozen=True)
class Progress:
    say: Say = lambda _: None
    advance: Callable[[str, int, int], None] = lambda *_: None  # the plan, slots done, and slots in all
    clear: Callable[[str], None] = lambda _: None  # ends a plan's display, and makes room for its results


@dataclass(frozen=True)
class Work:
    """The slots that a new part is to fill, and where some of them come from."""

    prepared: Prepared[Any]
    slots: list[Slot]
    finished: Sequence[Part] = ()  # the run's other parts
    salvage: Sequence[Part] = ()
    carry: Carry | None = None


class Recorder:
    """Stores a work's observations as they come, in any order."""

    def __init__(self, work: Work, writer: PartWriter, progress: Progress) -> None:
        self.work, self.writer, self.progress = work, writer, progress
        self.left = dict.fromkeys(work.slots)
        self._without_code = CodeFilter(writer.header.spec) if is_private(writer.header.spec) else None
        if carry := work.carry:
            carry.copy_to(writer)
            self.left = {slot: None for slot in self.left if slot.arm not in carry.arms}
        self._taken = [part.header for part in work.salvage if _take_over(part, self.left, writer)]
        self._advance()

    def _advance(self) -> None:
        total = len(self.work.slots)
        self.progress.advance(self.writer.header.plan, total - len(self.left), total)

    def add(self, found: Observation) -> None:
        scrub = self.work.prepared.scrubber.data
        evidence = [replace(step, request=scrub(step.request)) for step in found.evidence]
        stored = replace(found, details=scrub(found.details), evidence=evidence)
        stored.because(scrub(found.why))
        self.writer.add(self._without_code(stored) if self._without_code else stored)
        del self.left[found.slot]
        self._advance()

    def checkpoint(self) -> None:
        """Saves the header, whose order does not show which arm was first to report."""
        header = self.writer.header
        header.limit(item for earlier in self._taken for item in _origin_limitations(earlier, header))
        header.written = sorted({*header.written, *newly_written(self.work.prepared, header)})
        places = {arm: place for place, arm in enumerate(header.arms)}
        header.limitations.sort(key=lambda item: places.get(item.name("arm") or "", -1))
        header.arm_facts = {arm: header.arm_facts[arm] for arm in places if arm in header.arm_facts}
        self.writer.checkpoint()

    def measure(self) -> None:
        """Measures what is left, in this process."""
        job = replace(self.work.prepared.job(list(self.left), self.progress.say), keep=self.writer.keep)
        with closing(observe(self.work.prepared, job, self.checkpoint)) as observations:
            for found in observations:
                self.add(found)

    def stored(self) -> Run:
        """Reads the run back, once the part is finished."""
        return join([*self.work.finished, read_part(self.writer.folder)])[0]


@contextmanager
def recording(work: Work, progress: Progress, folder: Path | None = None) -> Iterator[Recorder]:
    """Yields the recorder of a new part, which is finished unless the block raises."""
    plan = work.prepared.plan
    if live := [part for part in work.salvage if is_locked(part.folder)]:
        raise UserError(f"another agentbench is still writing run {live[0].header.run}")
    with new_part(plan_folder(plan.root, plan.name), work.prepared.header, folder) as writer:
        yield (recorder := Recorder(work, writer, progress))
        recorder.checkpoint()
        writer.sort(work.slots)


def execute(work: Work, progress: Progress, folder: Path | None = None, attach: Iterable[bytes] = ()) -> Run:
    """Does the work into a new part: in the results, or in `folder`. `attach` joins its evidence."""
    with recording(work, progress, folder) as recorder:
        for data in attach:
            recorder.writer.keep(data)
        recorder.measure()
    return recorder.stored()


def perform(work: Work | Run | None, progress: Progress) -> Run | None:
    """Does the work, if there is any, one arm after another."""
    return execute(work, progress) if isinstance(work, Work) else work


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
    header.written += part.header.written
    return True
