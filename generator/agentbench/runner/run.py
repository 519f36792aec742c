"""Decides which slots a run measures, and which stored parts it joins: resuming, shards and `--arm`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Prepared
from agentbench.model import Limitation, Part, Run, Slot
from agentbench.report.describer import descriptions
from agentbench.runner.carry import Carry, choose_carry
from agentbench.runner.changes import Change, changes
from agentbench.runner.execute import Work
from agentbench.runner.marks import ask_versions
from agentbench.runner.prepare import Built, prepare
from agentbench.runner.timing import why_timed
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


@dataclass(frozen=True)
class Request:
    """What `run` was asked for."""

    resume: bool = False
    shard: Shard | None = None
    run_id: str | None = None
    arms: Sequence[str] = ()  # to measure, where the others are to be carried over
    several: bool = False  # plans, of which a stopped command may not have reached some

    def work(self, plan: Plan, say: Say, built: Built | None = None) -> Work | Run | None:
        """Prepares a plan, and returns what its run lacks."""
        if self.run_id is not None and not re.fullmatch(r"\w[\w.+-]{0,99}", self.run_id, re.ASCII):
            rule = "up to 100 letters, digits, '.', '+', '-' and '_'"
            raise UserError(f"the run id '{self.run_id}' must be {rule}")
        built = set() if built is None else built
        if self.arms:
            prepared, carry = _prepare_arms(plan, self.arms, say, built)
        else:
            prepared, carry = ask_versions(prepare(plan, say, built=built), say), None
        if self.resume and self.several and not self.run_id and _not_begun(prepared):
            say(f"{plan.name}: it has changed and has no run to resume, so this is a new run")
            return find_work(prepared, say, replace(self, resume=False), carry)
        return find_work(prepared, say, self, carry)


def require_exact(plan: Plan) -> None:
    """Refuses `--arm` for a timed plan. Measuring it whole instead might cost money."""
    if why := why_timed(plan):
        raise UserError(
            f"--arm cannot be used with '{plan.name}': {why}, and timings are never carried over. "
            f"`agentbench run {plan.name}` measures every arm"
        )


def _prepare_arms(
    plan: Plan, arms: Sequence[str], say: Say, built: Built
) -> tuple[Prepared[Any], Carry | None]:
    """Prepares a plan, building only the arms that will be measured, and chooses those to carry over."""
    require_exact(plan)
    current, build, corpus = read_plan(plan_folder(plan.root, plan.name)).current, set(arms), None
    while True:  # a build may change the files of an arm that was to be carried over
        prepared = ask_versions(prepare(plan, say, build, corpus, built), say)
        changed = changes(plan, current.parts, prepared) if current else []
        choice = choose_carry(changed, plan, current, arms)
        carried = choice.carry.arms if choice.carry else ()
        unready = {name for name, arm in plan.arms.items() if arm.build or arm.install or arm.needs}
        if not (more := unready - {*build, *carried}):
            break
        build, corpus = build | more, prepared.corpus
    choice.tell(plan.name, say)
    return prepared, choice.carry


def find_work(prepared: Prepared[Any], say: Say, asked: Request, carry: Carry | None) -> Work | Run | None:
    """Returns what the run lacks; the run if it lacks nothing; None if there is nothing to launch."""
    plan, header = prepared.plan, prepared.header
    resume, shard, run_id = asked.resume, asked.shard, asked.run_id
    folder = plan_folder(plan.root, plan.name)
    if not (slots := prepared.slots):
        say(f"{plan.name}: no arm has anything to launch; its trials come from `agentbench record`")
        return None
    if shard:
        own = shard.cases([case.id for case in header.cases])
        slots = [slot for slot in slots if slot.case in own]
    header.run, header.shard = run_id or "", str(shard) if shard else None
    finished = [part for run in read_plan(folder).runs for part in run.parts] if resume or run_id else []
    unfinished = list(unfinished_parts(folder)) if resume else []
    if prepared.measure.traits.costly and not (resume or run_id):
        finished = _join_recorded(prepared, slots, read_plan(folder).current, say)
    if resume and not run_id:
        header.run = _run_to_resume(prepared, finished + unfinished)
    finished, unfinished = _parts_to_join(prepared, finished, unfinished, resume, say)
    done = {o.slot for part in finished for o in part.observations if o.status != "not_started"}
    if not resume and done.intersection(slots):
        held = f"run {run_id} of '{plan.name}' already holds these cases"
        raise UserError(f"{held}; add --resume, or use another id")
    slots = [slot for slot in slots if slot not in done]
    if finished and not slots:
        say(f"{plan.name}: run {header.run} has nothing left to measure")
        return join(finished)[0]
    return Work(prepared, slots, finished, unfinished, carry)


def _not_begun(prepared: Prepared[Any]) -> bool:
    """Tells whether a plan has only finished runs of an earlier state, and is free to measure again."""
    folder = plan_folder(prepared.plan.root, prepared.plan.name)
    if prepared.measure.traits.costly or any(unfinished_parts(folder)):
        return False
    earlier = [part for run in read_plan(folder).runs for part in run.parts]
    return bool(earlier) and all(_obstacles(prepared, part) for part in earlier)


def _join_recorded(prepared: Prepared[Any], slots: list[Slot], current: Run | None, say: Say) -> list[Part]:
    """Joins the current run if it so far holds only trials of other arms, and returns its parts."""
    if not current:
        return []
    if {o.arm for o in current.observations} & {slot.arm for slot in slots}:
        describe = descriptions(prepared.measure, current.header)
        if any(describe(observation).recorded for observation in current.observations):
            say(f"this is a new run, without the trials recorded in {current.id}; --resume adds to that one")
        return []
    if any(_obstacles(prepared, part) for part in current.parts):
        say("the plan, corpus or tool changed, so this is a new run; see `agentbench record --carry-over`")
        return []
    prepared.header.run = current.id
    return current.parts


def _obstacles(prepared: Prepared[Any], part: Part) -> list[Change]:
    """Lists why measuring on from a part could join two versions of a tool in one run."""
    header = prepared.header
    if part.header.fingerprint != header.fingerprint:
        return [Change("method", "its spec, corpus or tool has changed")]
    own_shard = part.header.shard == header.shard  # another is measured on another machine
    measured = {None, *(observation.arm for observation in part.observations)}
    return [
        change
        for change in changes(prepared.plan, [part], prepared)
        if change.arm in measured and (change.certain or (own_shard and change.code == "incomparable"))
    ]


def _run_to_resume(prepared: Prepared[Any], parts: list[Part]) -> str:
    """Returns the id of the newest run that nothing has changed since; empty where there is no run."""
    plan = prepared.plan.name
    resumable = [part for part in parts if not part.header.seal]
    resumable.sort(key=lambda part: part.header.started, reverse=True)
    if parts and not resumable:
        raise UserError(f"'{plan}' has only replays, which cannot be resumed; replay it again")
    same = next((part for part in resumable if not _obstacles(prepared, part)), None)
    if parts and not same:
        why = _obstacles(prepared, resumable[0])[0]
        raise UserError(f"'{plan}' cannot be resumed: {why}. Run it without --resume")
    return same.header.run if same else ""


def _parts_to_join(
    prepared: Prepared[Any], finished: list[Part], unfinished: list[Part], resume: bool, say: Say
) -> tuple[list[Part], list[Part]]:
    """Returns the finished parts of the header's run, and the unfinished ones that it may take over.

    Where the run has changed, it refuses to resume, and else warns.
    """
    header = prepared.header
    finished, unfinished = (
        [p for p in parts if p.header.run == header.run] for parts in (finished, unfinished)
    )
    named = finished + unfinished
    # The store joins finished parts by their fingerprint, whatever else has changed.
    finished = [part for part in finished if part.header.fingerprint == header.fingerprint]
    unfinished = [part for part in unfinished if not _obstacles(prepared, part)]
    if any(part.header.seal for part in finished + unfinished):
        raise UserError(f"run {header.run} of '{header.plan}' is a replay of a seal, and takes no other part")
    checked = finished or ([] if unfinished else named)
    if obstacles := [change for part in checked for change in _obstacles(prepared, part)]:
        changed = f"'{header.plan}' has changed since run {header.run} ({obstacles[0]})"
        if resume:
            raise UserError(f"{changed}, so it cannot be resumed. Run it without --resume")
        say(f"warning: {changed}, so {'the run says so' if finished else 'this part does not join it'}")
        header.limit(Limitation("tool_changed", {"arm": c.arm}) for c in obstacles if c.arm and c.certain)
    return finished, unfinished
