"""What an arm puts into a session with each client."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

from agentbench.model import ArmFacts, Observation, Run, Size
from agentbench.pricing.calls import CallDetails, SizedCall, round_trips
from agentbench.pricing.clients import Client, Delivery, clients
from agentbench.pricing.session import Load, Session

BY_SHELL = "{}/shell"  # names a client as it would be without its own tools for reading and searching
_NOTHING = Size(0, 0, 0, 0)


def has_sizes(run: Run) -> bool:
    """Tells whether a run has the size of each step and definition, as no table and no first release has."""
    if run.header.reported:
        return False
    steps = (step for observation in run.observations for step in observation.evidence)
    return all(step.number for step in steps) and all(
        f.definitions for f in run.arm_facts.values() if f.tools
    )


class ArmLoads:
    def __init__(self, run: Run, arm: str, session: Session) -> None:
        self._steps = run.header.spec.get("arms", {}).get(arm, {}).get("steps", {})
        self._facts, self._clients = run.arm_facts[arm], clients(session)
        self._shipped = [client for name, client in self._clients.items() if name not in session.clients]
        tasks = {case.task or "" for case in run.header.cases}
        setup = [SizedCall(step) for step in self._facts.setup_answers or ()]
        made = (SizedCall(step) for o in run.observations if o.arm == arm for step in o.evidence)
        called = {step.get("call", "") for task in tasks for step in self._steps.get(task, ())}
        called = (called | {call.tool for call in (*setup, *made)}) - {""}
        self._ways: dict[str, tuple[Client, Load]] = {}  # with what each costs once a session
        for name, client in self._clients.items():
            fixed = self._with_setup(definitions_load(self._facts, called, client), setup, client)
            self._ways[name] = client, fixed
            self._ways[BY_SHELL.format(name)] = replace(client, read=None, search=None), fixed

    def of_case(self, task: str | None, attempts: Sequence[Observation]) -> Callable[[str], Load]:
        """Returns, by client, what the arm costs once a session, with its mean lookup in these attempts.

        Each is worked out when it is first asked for, as most readers need few of them.
        """
        steps = self._steps.get(task or "", ())
        made = cache(lambda: [(round_trips(x, steps), CallDetails.read(x).wanting) for x in attempts])

        @cache
        def load(name: str) -> Load:
            client, fixed = self._ways[name]
            return Load.mean([self._lookup(*attempt, client, fixed) for attempt in made()])

        return load

    def delivered(self, answers: Sequence[tuple[SizedCall, Size]]) -> float:
        """Returns the tokens of some answers, less what even the most generous shipped client cuts."""
        return max(
            sum(size.tokens * self._delivery(call, client).kept(size) for call, size in answers)
            for client in self._shipped
        )

    def _delivery(self, call: SizedCall, client: Client) -> Delivery:
        delivery, tool = client.delivery(call.kind), (self._facts.definitions or {}).get(call.tool)
        return delivery.for_tool(tool.meta) if tool else delivery

    def _exchange(self, call: SizedCall, client: Client, whole: bool = False) -> tuple[float, float, int]:
        """Returns the tokens that the model writes and reads for a call, and the calls that a cut adds."""
        delivery = self._delivery(call, client)
        answer, further = delivery.deliver(call.answer_for(client) or _NOTHING, whole)
        return ((call.step.request_tokens or 0) + delivery.per_request) * (1 + further), answer, further

    def _with_setup(self, load: Load, setup: Sequence[SizedCall], client: Client) -> Load:
        """Adds the answers of the set-up. Steps may draw on any part of one, so the model reads it whole."""
        for call in setup:
            request, answer, further = self._exchange(call, client, whole=True)
            load = load._replace(
                searches=load.searches + 1 + further,
                search_requests=load.search_requests + request,
                discovered=load.discovered + answer,
            )
        return load

    def _lookup(
        self, trips: Sequence[Sequence[SizedCall]], wanting: Sequence[str], client: Client, fixed: Load
    ) -> Load:
        count, answers, requests, shown = 0, 0.0, 0.0, 0
        for trip in trips:
            # No agent reads again what its search has just shown.
            made = [c for c in trip if not (c.at_match and c.step.text and 0 < c.step.text.lines <= shown)]
            exchanges = [self._exchange(call, client) for call in made]
            count += (bool(made) or not trip) + any(further for *_, further in exchanges)
            requests += sum(request for request, *_ in exchanges)
            answers += sum(answer for _, answer, _ in exchanges)
            if made:
                around = client.delivery(made[-1].kind).lines_around(made[-1].step.text or _NOTHING)
                shown = around and around + 1
        calls = (call for trip in trips for call in trip)
        lost = any(not c.answer_for(client) or (c.tool and c.form_for(client) in wanting) for c in calls)
        return fixed._replace(trips=count, answers=answers, requests=requests, undelivered=lost)


def definitions_load(facts: ArmFacts, called: set[str], client: Client) -> Load:
    """Returns what a client sends of a server's definitions: up front, and after a search."""
    if not (tools := facts.definitions):
        return Load()
    rules, whole = client.definitions, facts.instructions or _NOTHING
    instructions = whole.tokens * rules.instructions.share_of(whole)
    sent = {name: tool.tokens + rules.per_tool for name, tool in tools.items()}
    if rules.upfront == "all":
        return Load(rules.per_server + instructions + sum(sent.values()))
    always = {name for name, tool in tools.items() if tool.meta.get(rules.upfront_key) is True}
    deferred = {name: tokens for name, tokens in sent.items() if name not in always}
    upfront = rules.per_server + sum(sent[name] for name in sorted(always))
    discovered = sum(tokens for name, tokens in deferred.items() if name in called)
    if others := [tokens for name, tokens in deferred.items() if name not in called]:
        results = min(rules.search_finds, len(deferred))
        discovered += fmean(others) * max(0, results - len(deferred) + len(others))
    if rules.upfront == "names":
        upfront += instructions + sum(tools[name].name_tokens + rules.per_name for name in deferred)
    else:
        upfront, discovered = upfront + (facts.first_instruction_tokens or 0), discovered + instructions
    searched = bool(called - always)
    return Load(upfront, searched, rules.search_request * searched, discovered * searched)
