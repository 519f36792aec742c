"""What an arm and its baseline put into a session with each client."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from agentbench.analysis.gate import outcomes
from agentbench.analysis.sessions import Load, SessionCost
from agentbench.analysis.standing import Standing
from agentbench.analysis.summary import Summary
from agentbench.measures.tokens.bill.calls import SizedCall, round_trips, sized
from agentbench.measures.tokens.bill.clients import Client, clients
from agentbench.model import ArmFacts, CaseInfo, Run, ToolDefinition

Trips = Sequence[Sequence[SizedCall]]


class _Lookup(NamedTuple):
    trips: float = 0
    answers: float = 0
    requests: float = 0
    cut: float = 0


def session_costs(summary: Summary, found: Standing) -> Iterator[SessionCost]:
    """Yields the cost with each client, over the cases of the claim."""
    run, sides = summary.run, (found.baseline, found.arm)
    cases = [same[0] for same in found.distinct]
    attempts = [[_attempts(run, arm, charge.case) for arm in sides] for charge in cases]
    old = any(not step.number for o in run.observations if o.arm in sides for step in o.evidence)
    for name, client in clients(summary.session).items() if cases else ():
        theirs, ours = [], []
        for charge, (base, own) in zip(cases, attempts, strict=True):
            theirs.append(_mean([_lookup(trips, client) for trips in base]))
            ours.append(_mean([_lookup(trips, client) for trips in own]))
            withheld = any(not call.answer_for(client) for trips in own for trip in trips for call in trip)
            if charge.failure or withheld:  # the agent falls back to the baseline
                ours[-1] = _Lookup(*map(sum, zip(ours[-1], theirs[-1], strict=True)))
        base_load, load = (
            replace(_definitions(run, arm, summary.tasks, client), **_mean(lookups)._asdict())
            for arm, lookups in zip(sides, (theirs, ours), strict=True)
        )
        fewest = fmean(min(base.trips, own.trips) for base, own in zip(theirs, ours, strict=True))
        about = (name, client.title or name, client.version, summary.session)
        yield SessionCost(found.arm, found.baseline, *about, base_load, load, fewest, old)


def _attempts(run: Run, arm: str, case: CaseInfo) -> list[Trips]:
    spec = run.header.spec
    steps = spec.get("arms", {}).get(arm, {}).get("steps", {}).get(case.task or "", ())
    found: list[Trips] = []
    for observation in outcomes(run)[arm][case.id].repeats:
        trips = round_trips(observation, steps, spec.get("content", "text"))
        failed = observation.status in ("error", "timeout")  # that call left no evidence, but was made
        found.append([*trips, []] if failed else trips)
    return found


def _lookup(trips: Trips, client: Client) -> _Lookup:
    count, answers, requests, cuts, shown = 0, 0.0, 0.0, 0, 0
    for trip in trips:
        before = cuts
        # No agent reads again what its search has just shown.
        made = [call for call in trip if not (call.at_match and call.text and 0 < call.text.lines <= shown)]
        count += bool(made) or not trip
        for call in made:
            delivery, size = client.delivery(call.kind), call.answer_for(client) or sized(0)
            tokens, cut = delivery.deliver(size)
            shown = (around := delivery.lines_around(size)) and around + 1
            answers += tokens
            requests += (call.request + delivery.per_request) * (1 + cut)
            cuts += cut
        count += cuts > before
    return _Lookup(count, answers, requests, cuts)


def _mean(lookups: list[_Lookup]) -> _Lookup:
    return lookups[0] if len(lookups) == 1 else _Lookup(*map(fmean, zip(*lookups, strict=True)))


def _definitions(run: Run, arm: str, tasks: Sequence[str], client: Client) -> Load:
    """Returns what a client sends of a server's definitions: up front, and after a search."""
    facts, rules = run.arm_facts[arm], client.definitions
    if not (tools := facts.definitions or _shared_out(facts)):
        return Load()
    whole = facts.instructions or sized(facts.instruction_tokens or 0)
    instructions = whole.tokens * rules.instructions.share_of(whole)
    sent = {name: tool.tokens + rules.per_tool for name, tool in tools.items()}
    if rules.upfront == "all":
        return Load(rules.per_server + instructions + sum(sent.values()))
    steps = run.header.spec.get("arms", {}).get(arm, {}).get("steps", {})
    called = {step.get("call") for task in tasks for step in steps.get(task, ())}
    discovered = sum(tokens for name, tokens in sent.items() if name in called)
    if others := [tokens for name, tokens in sent.items() if name not in called]:
        discovered += fmean(others) * max(0, min(rules.search_finds, len(sent)) - len(sent) + len(others))
    if rules.upfront == "names":
        upfront = instructions + sum(tool.name_tokens + rules.per_name for tool in tools.values())
    else:
        upfront, discovered = facts.first_instruction_tokens or 0, discovered + instructions
    searched = any(called)
    return Load(rules.per_server + upfront, searched, rules.search_request * searched, discovered * searched)


def _shared_out(facts: ArmFacts) -> dict[str, ToolDefinition]:
    """Gives each tool an equal part of the total, which is all that earlier releases stored."""
    names = facts.tools or []
    each = round((facts.schema_tokens or 0) / max(len(names), 1))
    return {name: ToolDefinition(each, len(name) // 4 + 1, sized(0)) for name in names}
