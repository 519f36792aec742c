"""An observation as the calls that an agent would make, grouped into round trips."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agentbench.model import Evidence, Observation, Size, StepSpec
from agentbench.pricing.clients import Client, Kind

_KINDS: dict[str, Kind] = {"call": "mcp", "cat": "read", "read": "read", "grep": "search"}
# A client's own search cannot be asked for the lines around a match, so such a grep goes to the shell.
_WITH_CONTEXT = re.compile(r"grep -\w+ -[AC]\d")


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


def round_trips(observation: Observation, steps: Sequence[StepSpec]) -> list[list[SizedCall]]:
    """Returns the calls of each round trip. Reads in a row share one, unless one needs the other's answer."""
    trips: list[list[SizedCall]] = []
    captured = False
    for step in observation.evidence:
        call = SizedCall(_kind(step), step.request_tokens or 0, step.text, step.structured)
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
