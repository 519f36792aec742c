"""Decides which slots a run measures, and which stored parts it joins: resuming and shards."""

import re
from dataclasses import dataclass
from typing import Any

from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Prepared
from agentbench.model import Header, Part, Run, Slot
from agentbench.runner.execute import Progress, execute
from agentbench.runner.prepare import prepare
from agentbench.spec.plan import Plan
from agentbench.store.layout import plan_folder
from agentbench.store.reader import join, read_plan
from agentbench.store.salvage import unfinished_parts


@dataclass(frozen=True)
class Shard:
    index: int
    count: int

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"

    def cases(self, cases: list[str]) -> set[str]:
        """Returns this shard's cases. Work is split by case, so that no pair is split between machines."""
        return set(cases[self.index - 1 :: self.count])


def run_plan(
    plan: Plan,
    progress: Progress,
    resume: bool = False,
    shard: Shard | None = None,
    run_id: str | None = None,
) -> Run | None:
    if run_id is not None and not re.fullmatch(r"\w[\w.+-]{0,99}", run_id, re.ASCII):
        raise UserError(f"the run id '{run_id}' must be up to 100 letters, digits, '.', '+', '-' and '_'")
    return run_prepared(prepare(plan, progress.say), progress, resume, shard, run_id)


def run_prepared(
    prepared: Prepared[Any],
    progress: Progress,
    resume: bool = False,
    shard: Shard | None = None,
    run_id: str | None = None,
) -> Run | None:
    """Measures what the run lacks, and returns it; None where the plan has nothing to launch."""
    plan, header = prepared.plan, prepared.header
    folder = plan_folder(plan.root, plan.name)
    if not (slots := prepared.slots):
        progress.say(f"{plan.name}: no arm has anything to launch; its trials come from `agentbench record`")
        return None
    if shard:
        own = shard.cases([case.id for case in header.cases])
        slots = [slot for slot in slots if slot.case in own]
    header.run, header.shard = run_id or "", str(shard) if shard else None
    finished = [part for run in read_plan(folder).runs for part in run.parts] if resume or run_id else []
    unfinished = list(unfinished_parts(folder)) if resume else []
    if prepared.measure.costly and not (resume or run_id):
        finished = _join_recorded(prepared, slots, read_plan(folder).current, progress.say)
    if resume and not run_id:
        header.run = _run_to_resume(header, finished + unfinished)
    elif run_id:
        _require_same(header, finished + unfinished, resume, progress.say)
    finished, unfinished = ([p for p in parts if _belongs(p, header)] for parts in (finished, unfinished))
    if any(part.header.seal for part in finished + unfinished):
        raise UserError(f"run {run_id} of '{plan.name}' is a replay of a seal, and takes no other part")
    done = {o.slot for part in finished for o in part.observations if o.status != "not_started"}
    if not resume and done.intersection(slots):
        held = f"run {run_id} of '{plan.name}' already holds these cases"
        raise UserError(f"{held}; add --resume, or use another id")
    slots = [slot for slot in slots if slot not in done]
    if finished and not slots:
        progress.say(f"{plan.name}: run {header.run} has nothing left to measure")
        return join(finished)[0]
    return join([*finished, execute(prepared, slots, progress, salvage=unfinished)])[0]


def _join_recorded(prepared: Prepared[Any], slots: list[Slot], current: Run | None, say: Say) -> list[Part]:
    """Joins the current run if it so far holds only trials of other arms, and returns its parts."""
    if not current:
        return []
    if {o.arm for o in current.observations} & {slot.arm for slot in slots}:
        if any(map(prepared.measure.was_recorded, current.observations)):
            say(f"this is a new run, without the trials recorded in {current.id}; --resume adds to that one")
        return []
    if current.header.fingerprint != prepared.header.fingerprint:
        say("the plan or its corpus changed, so this is a new run; see `agentbench record --carry-over`")
        return []
    prepared.header.run = current.id
    return current.parts


def _belongs(part: Part, header: Header) -> bool:
    return (part.header.run, part.header.fingerprint) == (header.run, header.fingerprint)


def _require_same(header: Header, parts: list[Part], resume: bool, say: Say) -> None:
    """Warns, or refuses to resume, where the given run id belongs to parts with another fingerprint."""
    named = [part for part in parts if part.header.run == header.run]
    if named and not any(_belongs(part, header) for part in named):
        changed = f"the spec, corpus or tool of '{header.plan}' has changed since run {header.run}"
        if resume:
            raise UserError(f"{changed}, so it cannot be resumed. Run it without --resume")
        say(f"warning: {changed}, so this part does not join it")


def _run_to_resume(header: Header, parts: list[Part]) -> str:
    resumable = [part.header for part in parts if not part.header.seal]
    if parts and not resumable:
        raise UserError(f"'{header.plan}' has only replays, which cannot be resumed; replay it again")
    same = [earlier for earlier in resumable if earlier.fingerprint == header.fingerprint]
    if parts and not same:
        why = "its spec, corpus or tool has changed"
        raise UserError(f"'{header.plan}' cannot be resumed: {why}. Run it without --resume")
    return max(same, key=lambda earlier: earlier.started).run if same else ""
