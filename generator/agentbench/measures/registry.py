"""The measures by name. Each is imported when a plan needs it."""

from importlib import import_module

from agentbench.harness.measure import Measure

_CLASSES = {
    "tokens": "TokensMeasure",
    "retrieval": "RetrievalMeasure",
    "agent": "AgentMeasure",
    "resident": "ResidentMeasure",
}


def measure_named(name: str) -> Measure:
    measure: Measure = getattr(import_module(f"agentbench.measures.{name}.measure"), _CLASSES[name])()
    return measure
