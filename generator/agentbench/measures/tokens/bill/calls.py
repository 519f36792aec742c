"""An observation as the calls that an agent would make, grouped into round trips."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agentbench.measures.tokens.bill.clients import Client, Kind
from agentbench.measures.tokens.forms import spent, spent_in_other_form
from agentbench.model import Evidence, Observation, Size, StepSpec

_KINDS: dict[str, Kind] = {"call": "mcp", "cat": "read", "read": "read", "grep": "search"}
# A client's own search cannot be asked for the lines around a match, so such a grep goes to the shell.
_WITH_CONTEXT = re.compile(r"grep -\w+ -[AC]\d")
# Usual for source code. They stand in for the sizes that earlier releases did not store.
_CHARACTERS_A_TOKEN, _TOKENS_A_LINE = 4, 10


@dataclass(frozen=True)
class SizedCall:
    kind: Kind
    request: float
    text: Size | None
    structured: Size | None
    at_match: bool = False  # a read that starts at a line which the search before it found

    def answer_for(self, client: Client) -> Size | None:
        """Returns the form of the answer that a client forwards; None if it forwards nothing."""
        if client.forwards == "structured":
            return self.structured or self.text
        return self.text or (self.structured if client.structure_alone else None)


def sized(tokens: float) -> Size:
    """Works out a text's size from its tokens alone."""
    characters = round(tokens * _CHARACTERS_A_TOKEN)
    return Size(round(tokens), characters, characters, round(tokens / _TOKENS_A_LINE))


def round_trips(observation: Observation, steps: Sequence[StepSpec], content: str) -> list[list[SizedCall]]:
    """Returns the calls of each round trip. Reads in a row share one, unless one needs the other's answer."""
    trips: list[list[SizedCall]] = []
    captured = False
    for step in observation.evidence:
        call = _stored(step) if step.number else _worked_out(step, observation, content)
        keys = {key for spec in steps[(step.number or 1) - 1 : step.number] for key in spec}
        if "read_definition" in keys and trips and trips[-1][-1].kind == "search":
            call = replace(call, at_match=True)
        if trips and call.kind == trips[-1][-1].kind == "read" and not captured:
            trips[-1].append(call)
        else:
            trips.append([call])
        captured = "capture" in keys
    return trips


def _kind(step: Evidence) -> Kind:
    return "shell" if _WITH_CONTEXT.match(step.request) else _KINDS.get(step.step, "shell")


def _stored(step: Evidence) -> SizedCall:
    return SizedCall(_kind(step), step.request_tokens or 0, step.text, step.structured)


def _worked_out(step: Evidence, observation: Observation, content: str) -> SizedCall:
    """Shares out an earlier release's totals among the steps."""
    kind, letters = _kind(step), sum(len(other.request) for other in observation.evidence)
    requests = observation.metrics.get("request_tokens", letters / _CHARACTERS_A_TOKEN)
    counted, total = step.tokens or 0, spent(observation)
    other = counted * spent_in_other_form(observation) / total if total and kind == "mcp" else counted
    text, structured = (other, counted) if content == "structured" else (counted, other)
    return SizedCall(kind, requests * len(step.request) / max(letters, 1), sized(text), sized(structured))
