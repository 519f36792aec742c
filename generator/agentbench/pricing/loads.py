"""What an arm puts into a session with each client."""

from collections.abc import Sequence
from statistics import fmean

from agentbench.model import ArmFacts, Observation, Run, Size
from agentbench.pricing.calls import SizedCall, round_trips
from agentbench.pricing.clients import Client, clients
from agentbench.pricing.session import Load, Session

Trips = Sequence[Sequence[SizedCall]]
_NOTHING = Size(0, 0, 0, 0)


def has_sizes(run: Run) -> bool:
    """Tells whether a run has the size of each step and definition, which the first release did not store."""
    steps = (step for observation in run.observations for step in observation.evidence)
    return all(step.number for step in steps) and all(
        f.definitions for f in run.arm_facts.values() if f.tools
    )


class ArmLoads:
    def __init__(self, run: Run, arm: str, session: Session) -> None:
        self._steps = run.header.spec.get("arms", {}).get(arm, {}).get("steps", {})
        tasks = {case.task or "" for case in run.header.cases}
        called = {name for task in tasks for step in self._steps.get(task, ()) if (name := step.get("call"))}
        self._clients = clients(session)
        self._fixed = {name: _definitions(run.arm_facts[arm], called, c) for name, c in self._clients.items()}

    def of_case(self, task: str | None, attempts: Sequence[Observation]) -> dict[str, Load]:
        """Returns, by client, the arm's definitions with its mean lookup in these attempts."""
        made: list[Trips] = []
        for attempt in attempts:
            trips = round_trips(attempt, self._steps.get(task or "", ()))
            failed = attempt.status in ("error", "timeout")  # that call left no evidence, but was made
            made.append([*trips, []] if failed else trips)
        return {
            name: Load.mean([_lookup(trips, client, self._fixed[name]) for trips in made])
            for name, client in self._clients.items()
        }


def _lookup(trips: Trips, client: Client, definitions: Load) -> Load:
    count, answers, requests, cuts, shown = 0, 0.0, 0.0, 0, 0
    for trip in trips:
        before = cuts
        # No agent reads again what its search has just shown.
        made = [call for call in trip if not (call.at_match and call.text and 0 < call.text.lines <= shown)]
        count += bool(made) or not trip
        for call in made:
            delivery, size = client.delivery(call.kind), call.answer_for(client) or _NOTHING
            tokens, cut = delivery.deliver(size)
            shown = (around := delivery.lines_around(size)) and around + 1
            answers += tokens
            requests += (call.request + delivery.per_request) * (1 + cut)
            cuts += cut
        count += cuts > before
    undelivered = any(not call.answer_for(client) for trip in trips for call in trip)
    return definitions._replace(trips=count, answers=answers, requests=requests, undelivered=undelivered)


def _definitions(facts: ArmFacts, called: set[str], client: Client) -> Load:
    """Returns what a client sends of a server's definitions: up front, and after a search."""
    if not (tools := facts.definitions):
        return Load()
    rules, whole = client.definitions, facts.instructions or _NOTHING
    instructions = whole.tokens * rules.instructions.share_of(whole)
    sent = {name: tool.tokens + rules.per_tool for name, tool in tools.items()}
    if rules.upfront == "all":
        return Load(rules.per_server + instructions + sum(sent.values()))
    discovered = sum(tokens for name, tokens in sent.items() if name in called)
    if others := [tokens for name, tokens in sent.items() if name not in called]:
        discovered += fmean(others) * max(0, min(rules.search_finds, len(sent)) - len(sent) + len(others))
    if rules.upfront == "names":
        upfront = instructions + sum(tool.name_tokens + rules.per_name for tool in tools.values())
    else:
        upfront, discovered = facts.first_instruction_tokens or 0, discovered + instructions
    searched = bool(called)
    return Load(rules.per_server + upfront, searched, rules.search_request * searched, discovered * searched)
