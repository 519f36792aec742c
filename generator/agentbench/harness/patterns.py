"""Bounds the time that a spec's regular expression may take."""

from contextlib import AbstractContextManager

from agentbench.basics import limits
from agentbench.basics.reasons import Reason
from agentbench.basics.signals import cpu_limit
from agentbench.process.children import ToolError


def bounded(pattern: str, size: int) -> AbstractContextManager[None]:
    """Ends a block with a ToolError if it takes too long to search `size` characters for `pattern`."""
    seconds = limits.REGEX_SECONDS + size // limits.MB
    return cpu_limit(seconds, lambda: ToolError(Reason.of("slow_pattern", text=pattern, seconds=seconds)))
