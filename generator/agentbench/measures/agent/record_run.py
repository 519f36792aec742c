"""The run that recorded trials join, and the part that they are added as."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

from agentbench.basics.digests import digest
from agentbench.basics.records import as_json
from agentbench.corpus.sources import Say
from agentbench.harness.job import Job
from agentbench.harness.measure import Prepared
from agentbench.measures.agent.checks import plan_limitations
from agentbench.measures.agent.plan import AgentPlan, TrialDetails
from agentbench.model import Header, Observation, Part, Slot
from agentbench.store.layout import plan_folder
from agentbench.store.lock import is_locked, locked
from agentbench.store.reader import join, read_plan
from agentbench.store.salvage import unfinished_parts
from agentbench.store.writer import PartWriter, new_part


class Recording:
    """The run that trials are being added to. It is valid while the plan's lock is held."""

    def __init__(self, prepared: Prepared[AgentPlan], folder: Path, new_run: bool, say: Say) -> None:
        self.prepared, self.folder, self.say = prepared, folder, say
        header, stored = prepared.header, read_plan(folder)
        for message in stored.damaged:
            say(f"warning: left out: {message}")
        # A `run` that is under way, or that waits for --resume, is joined too.
        begun = [part for part in unfinished_parts(folder) if _is_launch(part)]
        runs = join([*begun, *(part for run in stored.runs for part in run.parts)])
        same = [] if new_run else [run for run in runs if _same(run.header, prepared)]
        if run := same[-1] if same else None:
            header.run, header.fingerprint = run.id, run.header.fingerprint
            first = run.header.provenance
            header.provenance = replace(header.provenance, corpus=first.corpus, pins=first.pins)
        elif not new_run:
            header.joins = _meeting_point(prepared)
        self.held = {o.slot: o for o in run.observations if o.status != "not_started"} if run else {}
        self.replaced = run.replaced if run else []
        others = (other for other in stored.runs if other.id != header.run and not other.header.reported)
        self.previous = next(reversed(list(others)), None)
        # The slots that a `run` which is under way will fill.
        live = [p.header for p in begun if p.header.run == header.run and is_locked(p.folder)]
        launched = {name for name, arm in prepared.plan.arms.items() if arm.is_launched}
        self.reserved = {slot for other in live for slot in other.slots() if slot.arm in launched}

    def next_slot(self, case: str, arm: str) -> Slot:
        slots = (Slot(case, arm, repeat) for repeat in count(1))
        return next(slot for slot in slots if slot not in self.held and slot not in self.reserved)

    @contextmanager
    def part(self) -> Iterator[tuple[Job[AgentPlan], PartWriter]]:
        plan, header = self.prepared.plan, self.prepared.header
        fresh = not header.run
        with new_part(self.folder, header) as writer:
            header.limit(plan_limitations(plan))
            for name, arm in plan.arms.items():
                if isinstance(arm.version, str):
                    header.arm_facts[name] = replace(header.facts_of(name), version=arm.version)
            yield replace(self.prepared.job([], self.say), keep=writer.keep), writer
        if fresh and self.previous:
            self.say(
                f"{plan.name}: this starts a new run. Run {self.previous.id} keeps its trials; "
                f"`agentbench record {plan.name} --carry-over` copies those that still apply"
            )

    def add(self, writer: PartWriter, observation: Observation, name: str = "") -> None:
        """Stores a trial, in place of any that holds its slot. `name` is the same wherever it is imported."""
        if not (corrected := self.held.get(observation.slot)) or corrected.id:
            observation.id = _trial_id(observation, name)
            observation.replaces = corrected.id if corrected else ""
        writer.add(observation)
        self.held[observation.slot] = observation

    def carry_over(self, writer: PartWriter, observation: Observation) -> None:
        """Copies a trial of the previous run, with its evidence, to the next free repeat."""
        assert self.previous
        identity = trial_identity(observation)
        part = next(
            part for part in self.previous.parts if identity in map(trial_identity, part.observations)
        )
        details = observation.details | as_json(TrialDetails(carried_from=self.previous.id))
        slot, flags = self.next_slot(observation.case, observation.arm), {*observation.flags, "carried_over"}
        self.held[slot] = replace(observation, repeat=slot.repeat, details=details, flags=sorted(flags))
        self.held[slot].id, self.held[slot].replaces = observation.id or _trial_id(observation), ""
        writer.copy(self.held[slot], part)


@contextmanager
def open_recording(prepared: Prepared[AgentPlan], new_run: bool, say: Say) -> Iterator[Recording]:
    """Joins the newest run of the same plan and tools, which takes that run's fingerprint.

    A corpus folder is left out of "the same": the trial that is being recorded has just edited it. The run
    keeps the corpus as it first saw it, and each trial says what is known of the code that it started from.
    """
    with locked(folder := plan_folder(prepared.plan.root, prepared.plan.name)):
        yield Recording(prepared, folder, new_run, say)


def trial_identity(trial: Observation) -> tuple[object, ...]:
    """Returns what a trial keeps when it is carried over, or moves to another repeat."""
    return trial.case, trial.arm, trial.details.get("recorded")


def _trial_id(trial: Observation, name: str = "") -> str:
    return digest([trial.case, trial.arm, name or TrialDetails.of(trial).recorded])[-16:]


def _meeting_point(prepared: Prepared[AgentPlan]) -> str:
    """Returns what runs have in common that would be one, had they not begun on two branches."""
    header, corpus = prepared.header, prepared.plan.corpus
    code = None if corpus and corpus.path else header.provenance.corpus_digest
    return digest([header.spec_digest, header.measure_version, code, header.provenance.pins])


def _is_launch(part: Part) -> bool:
    """Whether an unfinished part is a `run`'s. One that `record` left never ends, so must not count."""
    details = list(map(TrialDetails.of, part.observations))
    if any(d.origin not in (None, "launched") or d.carried_from for d in details):
        return False
    return bool(details) or is_locked(part.folder)


def _same(other: Header, prepared: Prepared[AgentPlan]) -> bool:
    """Whether a run has the same plan, corpus and tools. A tool not built here has no pins to differ by."""
    header, corpus = prepared.header, prepared.plan.corpus
    same_plan = other.spec_digest == header.spec_digest and other.measure_version == header.measure_version
    if other.seal or other.reported or not same_plan:
        return False
    if corpus and not corpus.path and other.provenance.corpus_digest != header.provenance.corpus_digest:
        return False
    return all(other.provenance.pins.get(arm, pins) == pins for arm, pins in header.provenance.pins.items())
