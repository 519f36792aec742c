"""Takes out of a stored part what `evidence: digest` would not have stored, so that no site shows it."""

from collections.abc import Iterable
from dataclasses import replace

from agentbench.basics.reasons import Reason
from agentbench.model import ArmFacts, Observation, Part, Run, Spec
from agentbench.report.presenter import Presenters
from agentbench.store import older_reasons
from agentbench.store.copies import copy_of, evidence_of, without
from agentbench.store.seals import CORPUS


def is_private(spec: Spec) -> bool:
    return spec.get("evidence") == "digest"


def as_published(runs: Iterable[Run], spec: Spec, measures: Presenters) -> list[Run]:
    """Returns the runs as a plan with this spec may publish them, whatever spec they were measured under."""
    if not is_private(spec):
        return list(runs)
    return [Run([copy_of(p, _without_answers(p, measures), "digest") for p in run.parts]) for run in runs]


def holds_answers(part: Part, measures: Presenters) -> bool:
    return _without_answers(part, measures) != part


def _without_answers(part: Part, measures: Presenters) -> Part:
    """Returns what remains of a part without the answers and a program's other words."""
    measure, seal, private = measures(part.header.measure), part.header.seal, is_private(part.header.spec)
    steps = (step for found in part.observations for step in found.evidence)
    kept = {step.sha256 for step in steps if step.step in measure.own_evidence}
    # A seal's corpus.json quotes the requests, unless it was made under `digest`.
    kept |= {sha for name, sha in seal.files.items() if private or name != CORPUS} if seal else set()

    def edit(found: Observation) -> Observation:
        # A single trial may have been recorded under another `evidence`; a whole arm never is.
        if private and ("carried_over" not in found.flags or part.header.facts_of(found.arm).carried_from):
            return found
        reason, why = _unquoted(found.reason, found.why, found.status == "wrong")
        return replace(found, reason=reason, why=why, details=measure.private_details(found))

    def edit_facts(facts: ArmFacts) -> ArmFacts:
        if private:
            return facts
        error, why = _unquoted(facts.incremental_error or "", facts.incremental_why)
        return replace(facts, ready=None, incremental_error=error or None, incremental_why=why)

    return without(part, set(evidence_of(part)) - kept, edit, edit_facts)


def _unquoted(text: str, why: Reason | None, wrong: bool = False) -> tuple[str, Reason | None]:
    """Returns both forms of a reason, without a program's own words."""
    if not (why and why.known):
        return older_reasons.unquoted(text, wrong), None
    return (text, why) if (rest := why.unquoted()) == why else (str(rest), rest)
