"""Measures a plan and stores the part."""

import json
import re
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path

from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Job
from agentbench.model import Observation, Part, Run, Slot, tool_version
from agentbench.runner.prepare import Prepared, note_versions, prepare
from agentbench.spec.plan import Plan
from agentbench.store.layout import plan_folder
from agentbench.store.lock import is_locked
from agentbench.store.reader import DamagedPart, join, read_evidence, read_part, read_plan
from agentbench.store.salvage import unfinished_parts
from agentbench.store.writer import PartWriter, new_part


@dataclass(frozen=True)
class Progress:
    say: Say = lambda _: None
    advance: Callable[[str, int, int], None] = lambda *_: None  # the plan, slots done, and slots in all


@dataclass(frozen=True)
class Shard:
    index: int
    count: int

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    def cases(self, cases: list[str]) -> set[str]:
        """Work is split by case, so that no pair is split between machines."""
        return set(cases[self.index - 1 :: self.count])


def run_plan(
    plan: Plan,
    progress: Progress,
    resume: bool = False,
    shard: Shard | None = None,
    run_id: str | None = None,
) -> Run | None:
    """None where the plan has nothing to launch."""
    if run_id is not None and not re.fullmatch(r"\w[\w.+-]{0,99}", run_id, re.ASCII):
        raise UserError(f"the run id '{run_id}' must be up to 100 letters, digits, '.', '+', '-' and '_'")
    prepared = prepare(plan, progress.say)
    header, folder = prepared.header, plan_folder(plan.root, plan.name)
    if not (slots := prepared.measure.order(header)):
        progress.say(f"{plan.name}: no arm has anything to launch; its trials come from `agentbench record`")
        return None
    if shard:
        own = shard.cases([case.id for case in header.cases])
        slots = [slot for slot in slots if slot.case in own]
    header.run, header.shard = run_id or "", str(shard) if shard else None
    finished = [part for run in read_plan(folder).runs for part in run.parts] if resume or run_id else []
    unfinished = list(unfinished_parts(folder)) if resume else []
    if prepared.measure.costly and not (resume or run_id):
        finished = join_recorded(prepared, slots, read_plan(folder).current, progress.say)
    if resume and not run_id:
        header.run = _run_to_resume(prepared, finished + unfinished)
    elif run_id:
        _require_same(prepared, finished + unfinished, resume, progress.say)
    finished, unfinished = ([p for p in parts if _belongs(p, prepared)] for parts in (finished, unfinished))
    if any(part.header.seal for part in finished + unfinished):
        raise UserError(f"run {run_id} of '{plan.name}' is a replay of a seal, and takes no other part")
    done = {o.slot for part in finished for o in part.observations if o.status != "not_started"}
    if not resume and done.intersection(slots):
        raise UserError(
            f"run {run_id} of '{plan.name}' already holds these cases; add --resume, or use another id"
        )
    slots = [slot for slot in slots if slot not in done]
    if finished and not slots:
        progress.say(f"{plan.name}: run {header.run} has nothing left to measure")
        return join(finished)[0]
    return join([*finished, execute(prepared, slots, progress, salvage=unfinished)])[0]


def join_recorded(prepared: Prepared, slots: list[Slot], current: Run | None, say: Say) -> list[Part]:
    """Launched arms join a run that so far holds only trials of other arms. Gives that run's parts."""
    if not current:
        return []
    if {o.arm for o in current.observations} & {slot.arm for slot in slots}:
        if any(o.details.get("origin") in ("recorded", "harbor") for o in current.observations):
            say(f"this is a new run, without the trials recorded in {current.id}; --resume adds to that one")
        return []
    if current.header.fingerprint != prepared.header.fingerprint:
        say("the plan or its corpus changed, so this is a new run; see `agentbench record --carry-over`")
        return []
    prepared.header.run = current.id
    return current.parts


def _belongs(part: Part, prepared: Prepared) -> bool:
    return (part.header.run, part.header.fingerprint) == (prepared.header.run, prepared.header.fingerprint)


def _require_same(prepared: Prepared, parts: list[Part], resume: bool, say: Say) -> None:
    """Parts with one id and two fingerprints are two runs, which whoever gave the id does not expect."""
    named = [part for part in parts if part.header.run == prepared.header.run]
    if named and not any(_belongs(part, prepared) for part in named):
        changed = (
            f"the spec, corpus or tool of '{prepared.plan.name}' has changed since run {prepared.header.run}"
        )
        if resume:
            raise UserError(f"{changed}, so it cannot be resumed. Run it without --resume")
        say(f"warning: {changed}, so this part does not join it")


def _run_to_resume(prepared: Prepared, parts: list[Part]) -> str:
    if parts and all(part.header.seal for part in parts):
        raise UserError(f"'{prepared.plan.name}' has only replays, which cannot be resumed; replay it again")
    same = [
        part
        for part in parts
        if part.header.fingerprint == prepared.header.fingerprint and not part.header.seal
    ]
    if parts and not same:
        raise UserError(
            f"'{prepared.plan.name}' cannot be resumed: its spec, corpus or tool has changed. "
            "Run it without --resume"
        )
    return max(same, key=lambda part: part.header.started).header.run if same else ""


def execute(
    prepared: Prepared,
    slots: list[Slot],
    progress: Progress,
    folder: Path | None = None,
    salvage: list[Part] | None = None,
    attach: Iterable[bytes] = (),
) -> Part:
    """Measures `slots` into a new part: in the results, or in `folder`. `attach` joins its evidence."""
    plan, header, scrub = prepared.plan, prepared.header, prepared.scrubber.data
    for part in salvage or ():
        if is_locked(part.folder):
            raise UserError(f"another agentbench is still writing run {part.header.run}")
    with new_part(plan_folder(plan.root, plan.name), header, folder) as writer:
        for data in attach:
            writer.keep(data)
        left = dict.fromkeys(slots)
        taken = [part for part in salvage or () if _take_over(part, left, writer)]
        job = prepared.job(list(left), progress.say)
        job.keep = writer.keep
        progress.advance(plan.name, len(slots) - len(left), len(slots))
        noted = ""
        with closing(observe(prepared, job, list(left))) as observations:
            for found in observations:
                evidence = [replace(step, request=scrub(step.request)) for step in found.evidence]
                writer.add(
                    replace(
                        found, reason=scrub(found.reason), details=scrub(found.details), evidence=evidence
                    )
                )
                left.pop(found.slot, None)
                progress.advance(plan.name, len(slots) - len(left), len(slots))
                _note_origins(job, taken)
                if noted != (
                    noted := json.dumps([header.arm_facts, len(header.facts), len(header.limitations)])
                ):
                    _scrub_facts(prepared)
                    writer.checkpoint()
        for slot in left:
            writer.add(Observation(*slot, "not_started", "the run stopped before it"))
        _note_origins(job, taken)
        _scrub_facts(prepared)
    return read_part(writer.folder)


def _note_origins(job: Job, taken: list[Part]) -> None:
    """Observations that were taken over stand under this part's provenance, which must not hide theirs."""
    for earlier in (part.header for part in taken):
        if earlier.provenance.get("dirty"):
            job.limit("uncommitted_changes")
        for arm, facts in earlier.arm_facts.items():
            if len({tool_version(facts), tool_version(job.header.arm_facts[arm])} - {""}) > 1:
                job.limit("tool_changed", arm=arm)


def _scrub_facts(prepared: Prepared) -> None:
    for facts in (prepared.header.facts, *prepared.header.arm_facts.values()):
        facts.update(prepared.scrubber.data(facts))


def observe(prepared: Prepared, job: Job, slots: list[Slot]) -> Generator[Observation, None, None]:
    """A generator, to be closed: that is what ends a measure's processes when the caller stops early."""
    yield from (
        Observation(*slot, "error", job.unbuilt[slot.arm]) for slot in slots if slot.arm in job.unbuilt
    )
    if job.slots:
        with ExitStack() as stack:
            if prepared.tokenizer:
                stack.enter_context(prepared.tokenizer)
            note_versions(job)
            yield from prepared.measure.measure(job)


def _take_over(part: Part, left: dict[Slot, None], writer: PartWriter) -> bool:
    """Copies an interrupted part's finished observations, if any, and takes their slots from `left`."""
    header, before = writer.header, len(left)
    for found in part.observations:
        if found.slot in left and found.status != "not_started":
            try:
                for step in (step for step in found.evidence if step.stored):
                    writer.keep(read_evidence(part, step.sha256))
            except DamagedPart:
                continue
            writer.add(found)
            del left[found.slot]
    if len(left) == before:
        return False
    header.facts.update(part.header.facts)
    for arm, facts in part.header.arm_facts.items():
        header.arm_facts.setdefault(arm, {}).update(facts)
    header.limitations += [item for item in part.header.limitations if item not in header.limitations]
    return True
