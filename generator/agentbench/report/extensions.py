"""Optional modules of this package, found by name: one for each measure that needs figures of its own."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from agentbench.spec.schema import measures


@cache
def hook(measure: str, name: str) -> Any:
    """That function of report/<measure>.py, or None."""
    module = "agentbench.report.updates" if measure == "updates" else f"agentbench.measures.{measure}.page"
    if measure not in (*measures(), "updates") or not find_spec(module):
        return None
    return getattr(import_module(module), name, None)
