"""Carries arms over from a plan's current run, where nothing that their observations rest on has changed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from agentbench.corpus.sources import Say
from agentbench.model import FAULTS, Limitation, Run
from agentbench.runner.changes import Change
from agentbench.spec.plan import Plan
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
        named = {name for arm in self.arms for name in header.marks[arm].files}
        for earlier in (part.header for part in source.parts):
            header.limit(item for item in earlier.limitations if item.name("arm") in self.arms)
            header.limit([_DIRTY] if earlier.provenance.dirty or _DIRTY in earlier.limitations else [])
            header.written += (name for name in earlier.written if name in named)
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
    changed: Sequence[Change],
    plan: Plan,
    current: Run | None,
    wanted: Collection[str] = (),
    retry: bool = False,
) -> CarryDecision:
    """Chooses the arms of a plan that is not timed to carry over, given what has `changed` since `current`.

    Those in `wanted` are measured anyway. With `retry`, so is an arm with any error; otherwise a refusal
    stands, like a wrong answer.
    Only the current run is a source: with older ones to pick from, an arm's luckiest could be kept.
    """
    if not current:
        return CarryDecision(None, "there is no sound run to carry any over from")
    if current.header.seal:
        return CarryDecision(None, "the current run is a replay of a seal")
    if whole := next((change for change in changed if not change.arm and change.code != "layout"), None):
        return CarryDecision(None, whole.text)
    others = [arm for arm in plan.arms if arm not in wanted]
    causes = {arm: cause for arm in others if (cause := next(_obstacles(changed, current, arm, retry), ""))}
    arms = [arm for arm in others if arm not in causes]
    return CarryDecision(Carry(current, arms) if arms else None, causes=tuple(causes.items()))


def _obstacles(changed: Sequence[Change], run: Run, arm: str, retry: bool) -> Iterator[str]:
    """Yields what keeps one arm from being carried over."""
    yield from (change.text for change in changed if change.arm == arm)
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
