"""The run that recorded trials join, and the part that they are added as."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count

from agentbench.corpus.sources import Say
from agentbench.harness.measure import Job
from agentbench.measures.agent.measure import note_plan
from agentbench.model import Header, Observation, Part, Run, Slot
from agentbench.runner.prepare import Prepared
from agentbench.store.layout import plan_folder
from agentbench.store.lock import is_locked, locked
from agentbench.store.reader import join, read_evidence, read_plan
from agentbench.store.salvage import unfinished_parts
from agentbench.store.writer import PartWriter, new_part


@dataclass
class Recording:
    """Valid while the plan's lock is held."""

    prepared: Prepared
    held: dict[Slot, Observation]  # what the run has
    replaced: list[Observation]
    previous: Run | None  # the newest of the plan's other runs
    say: Say
    reserved: set[Slot]  # what a `run` that is under way will fill

    def next_slot(self, case: str, arm: str) -> Slot:
        slots = (Slot(case, arm, repeat) for repeat in count(1))
        return next(slot for slot in slots if slot not in self.held and slot not in self.reserved)

    @contextmanager
    def part(self) -> Iterator[tuple[Job, PartWriter]]:
        plan, header = self.prepared.plan, self.prepared.header
        fresh = not header.run
        with new_part(plan_folder(plan.root, plan.name), header) as writer:
            job = self.prepared.job([], self.say)
            job.keep = writer.keep
            note_plan(job)
            for name, arm in plan.arms.items():
                if isinstance(version := arm.spec.get("version"), str):
                    job.note(name, version=version)
            yield job, writer
        if fresh and self.previous:
            self.say(
                f"{plan.name}: this starts a new run. Run {self.previous.id} keeps its trials; "
                f"`agentbench record {plan.name} --carry-over` copies those that still apply"
            )

    def add(self, writer: PartWriter, observation: Observation) -> None:
        writer.add(observation)
        self.held[observation.slot] = observation

    def carry_over(self, writer: PartWriter, observation: Observation) -> None:
        """A trial of the previous run, with its evidence, at the next free repeat."""
        assert self.previous
        part = next(part for part in self.previous.parts if any(o is observation for o in part.observations))
        for step in observation.evidence:
            if step.stored:
                writer.keep(read_evidence(part, step.sha256))
        details = observation.details | {"carried_from": self.previous.id}
        repeat = self.next_slot(observation.case, observation.arm).repeat
        flags = sorted({*observation.flags, "carried_over"})
        self.add(writer, replace(observation, repeat=repeat, details=details, flags=flags))


@contextmanager
def recording(prepared: Prepared, new_run: bool, say: Say) -> Iterator[Recording]:
    """Joins the newest run of the same plan and tools, which takes that run's fingerprint.

    A corpus folder is left out of "the same": the trial that is being recorded has just edited it. The run
    keeps the corpus as it first saw it, and each trial says what is known of the code that it started from.
    """
    header, folder = prepared.header, plan_folder(prepared.plan.root, prepared.plan.name)
    with locked(folder):
        stored = read_plan(folder)
        for message in stored.damaged:
            say(f"warning: left out: {message}")
        # A `run` that is under way, or that waits for --resume, is joined too.
        begun = [part for part in unfinished_parts(folder) if _is_launch(part)]
        runs = join([*begun, *(part for run in stored.runs for part in run.parts)])
        same = [] if new_run else [run for run in runs if _same(run.header, prepared)]
        held = {}
        if run := same[-1] if same else None:
            header.run, header.fingerprint = run.id, run.header.fingerprint
            header.provenance |= {key: run.header.provenance[key] for key in ("corpus", "pins")}
            held = {o.slot: o for o in run.observations if o.status != "not_started"}
        others = [other for other in stored.runs if other.id != header.run]
        live = [p.header for p in begun if p.header.run == header.run and is_locked(p.folder)]
        reserved = {slot for other in live for slot in prepared.measure.order(other)}
        previous = others[-1] if others else None
        yield Recording(prepared, held, run.replaced if run else [], previous, say, reserved)


def _is_launch(part: Part) -> bool:
    """What an interrupted `record` left is never finished, so its trials must not pass for stored ones."""
    details = [found.details for found in part.observations]
    if any(d.get("origin", "launched") != "launched" or "carried_from" in d for d in details):
        return False
    return bool(details) or is_locked(part.folder)


def _same(other: Header, prepared: Prepared) -> bool:
    """A tool that is not built here has no pins to differ by."""
    header, corpus = prepared.header, prepared.plan.corpus
    if other.seal or (other.spec_digest, other.measure_version) != (
        header.spec_digest,
        header.measure_version,
    ):
        return False
    if (
        corpus
        and not corpus.path
        and other.provenance["corpus"]["digest"] != header.provenance["corpus"]["digest"]
    ):
        return False
    return all(
        other.provenance["pins"].get(arm, pins) == pins for arm, pins in header.provenance["pins"].items()
    )
