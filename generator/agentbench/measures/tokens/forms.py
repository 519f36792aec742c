"""The two forms of an MCP answer, text and structured. Clients differ in which one the model is shown."""

from dataclasses import dataclass

from agentbench.measures.tokens.details import TokensDetails
from agentbench.model import Observation, Run, Size
from agentbench.pricing.calls import CallDetails, SizedCall


@dataclass(frozen=True)
class Forms:
    """An arm's tokens over all of its answers, for a client that forwards the one form or the other."""

    text: float
    structured: float


def spent(observation: Observation) -> float:
    """Returns the tokens of an attempt. One that ended in an error still cost the answers before it."""
    return observation.metrics.get("tokens", sum(step.tokens or 0 for step in observation.evidence))


def spent_in_other_form(observation: Observation) -> float:
    """Returns the tokens of an attempt for a client that forwards the form that the plan does not count."""
    if "other_form_tokens" not in observation.details:
        return spent(observation)
    return TokensDetails.of(observation).other_form_tokens or 0


def sized_answers(observation: Observation) -> list[tuple[SizedCall, Size]]:
    """Returns each call of an attempt with the size of its counted form."""
    answers = []
    for step in filter(None, [*observation.evidence, CallDetails.read(observation).failed_call]):
        sizes = sorted(filter(None, (step.text, step.structured)), key=lambda s: s.tokens != step.tokens)
        answers.append((SizedCall(step), sizes[0]))
    return answers


def by_arm(run: Run) -> dict[str, Forms]:
    """Returns the totals of each arm that sent both forms."""
    senders, found = {o.arm for o in run.observations if "other_form_tokens" in o.details}, {}
    for arm in (arm for arm in run.header.arms if arm in senders):
        own = [o for o in run.observations if o.arm == arm]
        counted, other = sum(map(spent, own)), sum(map(spent_in_other_form, own))
        structured = run.header.spec.get("content") == "structured"
        found[arm] = Forms(other, counted) if structured else Forms(counted, other)
    return found
