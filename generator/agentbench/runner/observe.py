"""The loop over arms and cases. It alone writes what the arms report into the run's header."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, nullcontext
from dataclasses import replace
from typing import Any

from agentbench.basics.reasons import Reason
from agentbench.harness.job import Job, RunningArm
from agentbench.harness.measure import Prepared
from agentbench.model import ArmFacts, Observation
from agentbench.spec.plan import Plan
from agentbench.store.without_code import CodeFilter


def observe(
    prepared: Prepared[Any], job: Job[Plan], noted: Callable[[], None] = lambda: None
) -> Generator[Observation, None, None]:
    """Yields an observation for each of the job's slots, and calls `noted` when the header has changed.

    Close the generator: that ends the arms' processes when the caller stops early.
    """
    unbuilt = prepared.unbuilt
    for slot in job.slots:
        if why := unbuilt.get(slot.arm):
            yield Observation(*slot, "error").because(why)
    slots = [slot for slot in job.slots if slot.arm not in unbuilt]
    with prepared.tokenizer or nullcontext(), ExitStack() as stack:  # even without slots, for the facts
        yield from _loop(prepared, replace(job, slots=slots), stack, noted)


def _loop(
    prepared: Prepared[Any], job: Job[Plan], stack: ExitStack, noted: Callable[[], None]
) -> Iterator[Observation]:
    header, last = prepared.header, {slot.arm: slot for slot in job.slots}
    known = {arm: [header.facts_of(arm), ArmFacts(version=prepared.versions.get(arm))] for arm in last}
    factory, cases = prepared.measure.start(job), {case.id: case for case in job.plan.cases}
    header.facts |= factory.facts
    header.limit(factory.limitations)
    running: dict[str, RunningArm] = {}
    reported: dict[str, object] = {}

    def collect(arm: str) -> None:
        state = running[arm]
        if reported.get(arm) != (report := (state.facts, state.limitations)):
            reported[arm] = report
            facts = prepared.scrubber.data(ArmFacts.merged([*known[arm], state.facts]))
            if facts.incremental_why and not job.keeps_answers:
                why = CodeFilter(header.spec).reason(facts.incremental_why, arm)
                facts = replace(facts, incremental_error=str(why), incremental_why=why)
            header.arm_facts[arm] = facts
            header.limit(state.limitations)
            noted()

    for slot in (slots := iter(job.slots)):
        if slot.arm not in running:
            running[slot.arm] = stack.enter_context(closing(factory.open(slot.arm)))
        observation = running[slot.arm].observe(slot, cases.get(slot.case))
        collect(slot.arm)
        yield observation
        if slot == last[slot.arm]:
            running[slot.arm].finish()
            running[slot.arm].close()
            collect(slot.arm)
        if prepared.measure.traits.stops_at_failure and observation.status != "ok":
            why = Reason.of("earlier_row", row=f"{slot.arm}, {slot.case}", count=slot.repeat)
            yield from (Observation(*rest, "not_started").because(why) for rest in slots)
