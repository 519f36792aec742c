"""Holds the stored sizes of an observation's steps to its answers and metrics, for `verify`."""

from agentbench.harness.measure import ReadEvidence
from agentbench.model import Observation, Size


def rederive(observation: Observation, read: ReadEvidence) -> dict[str, float]:
    """Returns the metrics that the sizes give. Raises ValueError where a size is not its answer's."""
    steps = [step for step in observation.evidence if step.number]
    for step in steps:
        forms = [size for size in (step.text, step.structured) if size and size.tokens == step.tokens]
        if step.stored and not step.redacted:
            counted = Size.of(read(step.sha256).decode("utf-8", "replace"), step.tokens or 0)
            forms = [size for size in forms if size == counted]
        if not forms:
            raise ValueError("the stored size of a step is not that of its answer")
    return {"request_tokens": sum(step.request_tokens or 0 for step in steps)} if steps else {}
