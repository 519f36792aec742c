"""Bounds the time that a spec's regular expression may take."""

from contextlib import AbstractContextManager

from agentbench.basics import limits
from agentbench.basics.signals import cpu_limit
from agentbench.process.children import ToolError


def bounded(pattern: str, size: int) -> AbstractContextManager[None]:
    """Ends a block with a ToolError if it takes too long to search `size` characters for `pattern`."""
    seconds = limits.REGEX_SECONDS + size // limits.MB
    remedy = "avoid a repeat inside a repeat, such as (a+)+"
    return cpu_limit(
        seconds, lambda: ToolError(f"the regular expression /{pattern}/ took over {seconds:g} s; {remedy}")
    )
