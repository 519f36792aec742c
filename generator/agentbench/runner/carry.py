"""Carries arms over from a plan's current run, where nothing that their observations rest on has changed."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from agentbench.corpus.sources import Say
from agentbench.harness.measure import Prepared
from agentbench.model import FAULTS, Header, Limitation, Run
from agentbench.runner.pins import unpinned
from agentbench.spec import schema as schemas
from agentbench.store.older_reasons import why_of
from agentbench.store.writer import PartWriter

_FLAG = "carried_over"
# The reasons of errors in which a tool did answer: with a failure, or without what the next step needs.
_REFUSALS = {"reported", "no_capture"}
_DIRTY = Limitation("uncommitted_changes")


@dataclass(frozen=True)
class Carry:
    """The arms that a new run takes from an earlier one."""

    source: Run
    arms: list[str]

    def copy_to(self, writer: PartWriter) -> None:
        """Copies all that is known of the arms but their timings, so that the new run is whole by itself."""
        source, header = self.source, writer.header
        for arm in self.arms:
            facts = replace(source.arm_facts[arm], setup_ms=None, incremental_ms=None, index_cached=None)
            header.arm_facts[arm] = replace(facts, carried_from=facts.carried_from or source.id)
        for earlier in (part.header for part in source.parts):
            header.limit(item for item in earlier.limitations if item.name("arm") in self.arms)
            header.limit([_DIRTY] if earlier.provenance.dirty or _DIRTY in earlier.limitations else [])
        writer.checkpoint()  # first: a resumed run must not find the observations without their facts
        timed = {metric.name for metric in header.metrics if metric.noisy}
        homes = {id(found): part for part in source.parts for found in part.observations}
        for found in source.observations:
            if found.arm in self.arms:
                metrics = {name: value for name, value in found.metrics.items() if name not in timed}
                flags = list(dict.fromkeys([*found.flags, _FLAG]))
                writer.copy(replace(found, metrics=metrics, flags=flags), homes[id(found)])


@dataclass(frozen=True)
class CarryDecision:
    """What can be carried over, and why the rest cannot."""

    carry: Carry | None
    whole: str = ""  # why no arm can be
    causes: tuple[tuple[str, str], ...] = ()  # or else each arm that cannot be, and why

    def tell(self, plan: str, say: Say) -> None:
        if self.whole:
            say(f"{plan}: every arm is measured, as {self.whole}")
        for arm, cause in self.causes:
            say(f"{plan}: {arm} is measured, as {cause}")
        if carry := self.carry:
            say(f"{plan}: carried over from run {carry.source.id}, without timings: {', '.join(carry.arms)}")


def choose_carry(
    prepared: Prepared[Any], current: Run | None, wanted: Collection[str] = (), retry: bool = False
) -> CarryDecision:
    """Chooses the arms of a plan that is not timed to carry over. Those in `wanted` are measured anyway.

    With `retry`, so is an arm with any error; otherwise a refusal stands, like a wrong answer.
    Only the current run is a source: with older ones to pick from, an arm's luckiest could be kept.
    """
    if not current:
        return CarryDecision(None, "there is no sound run to carry any over from")
    if whole := next(_plan_changes(prepared, current.header), ""):
        return CarryDecision(None, whole)
    others = [arm for arm in prepared.plan.arms if arm not in wanted]
    causes = {
        arm: cause for arm in others if (cause := next(_arm_changes(prepared, current, arm, retry), ""))
    }
    arms = [arm for arm in others if arm not in causes]
    return CarryDecision(Carry(current, arms) if arms else None, causes=tuple(causes.items()))


def _plan_changes(prepared: Prepared[Any], old: Header) -> Iterator[str]:
    """Yields what keeps every arm of an earlier run from being carried over."""
    new = prepared.header
    if old.seal:
        yield "the current run is a replay of a seal"
    if old.measure != new.measure:
        yield "the measure changed"
    if (old.measure_version, old.provenance.agentbench) != (new.measure_version, new.provenance.agentbench):
        yield "another version of agentbench measured the current run"
    if old.provenance.corpus_digest != new.provenance.corpus_digest:
        yield "the corpus changed"
    origins = (header.provenance.tokenizer for header in (old, new))
    if len({origin and replace(origin, tiktoken=None) for origin in origins}) > 1:
        yield "the tokenizer changed"
    # Any other key counts, so that one which a measure adds is safe. A task's `expect` is in its cases.
    before, after = (schemas.substance(header.spec, prepared.plan.schema) for header in (old, new))
    for key in sorted({*before, *after} - {"arms", "absent", "baselines", "tasks"}):
        if before.get(key) != after.get(key):
            yield f"`{key}` changed"
    if old.cases != new.cases:  # the stored spec is cleared of secrets, but the cases' keys are not
        yield "`cases` changed"
    if old.metrics != new.metrics:
        yield "the metrics changed"


def _arm_changes(prepared: Prepared[Any], run: Run, arm: str, retry: bool) -> Iterator[str]:
    """Yields what keeps one arm from being carried over."""
    plan, old, new = prepared.plan, run.header, prepared.header
    if arm not in old.arms:
        yield "it is new"
    if old.arms[arm] != new.arms[arm]:
        yield "its spec changed"
    if arm in unpinned(plan):
        yield "it has no `files` to pin it"
    if arm in prepared.unbuilt:
        yield "it is not built"
    if run.arm_facts[arm].pin != new.facts_of(arm).pin:
        yield "its `files` changed"
    for trail, name in plan.inputs():
        name = prepared.scrubber.text(name)
        changed = old.provenance.inputs.get(name) != new.provenance.inputs[name]
        if changed and (trail[0] != "arms" or trail[1] == arm):
            yield f"{name} changed"
    if any(slot.arm == arm for slot in run.missing):
        yield "it was not measured on every case"
    tried = [found for found in run.observations if found.arm == arm and found.status != "unsupported"]
    faults = [found for found in tried if found.status in FAULTS]
    if faults and (retry or faults == tried or {why_of(o.reason, o.why).main for o in faults} - _REFUSALS):
        yield "it ended in an error or a time-out"
    if not _steady(run, arm):
        yield "it did not answer the same way throughout"


def _steady(run: Run, arm: str) -> bool:
    """Tells whether an arm kept its version over a run's parts, and its answers over the repeats."""
    headers = [part.header for part in run.parts]
    versions = {header.facts_of(arm).tool_version for header in headers} - {""}
    noted = any(Limitation("tool_changed", {"arm": arm}) in header.limitations for header in headers)
    own = (found for found in run.observations if found.arm == arm)
    answers = {(o.case, o.status, *(step.sha256 for step in o.evidence)) for o in own}
    return len(versions) <= 1 and not noted and len(answers) == len(run.header.cases)
