"""Prices recorded requests as a provider with a prefix cache would. It uses no part of the model."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from clients.scripted_model import Served
from wire.prompts import blocks, tokens

PRICES = {"cache_read": 0.1, "cache_write": 1.25, "output": 5}
_TOOL_SEARCHES = ("ToolSearch ", "tool_search ")


@dataclass(frozen=True)
class Bill:
    """A whole session's cost, in uncached input tokens.

    Of its `parts`, `requests` and `answers` are the lookups' own text, wherever it is paid for, and
    `round_trips` is all other text that the lookups' turns read. `definitions` is everything else, so only
    its difference between two sessions means what it says.
    """

    parts: dict[str, float]
    turns: int
    context: int  # the mean size of a request
    broken: int  # requests that did not begin with the whole of the one before
    opening: int  # the size of the first request
    trips: int  # the turns of lookups

    def over(self, other: "Bill") -> dict[str, float]:
        """Returns, part by part, what this session costs more than one without a server."""
        more = {part: self.parts[part] - other.parts[part] for part in self.parts}
        # The lookups' turns also read the definitions that the server adds to every request.
        moved = (self.opening - other.opening) * self.trips * PRICES["cache_read"]
        return more | {"definitions": more["definitions"] + moved, "round_trips": more["round_trips"] - moved}


def bill(served: Sequence[Served], lookups: Sequence[bool]) -> Bill:
    """`lookups` tells for each response whether it was part of a lookup."""
    read, write, output = PRICES.values()
    pairs = list(zip(served, lookups, strict=True))
    work = ["lookup" if looks_up else "other" for s, looks_up in pairs for _ in s.turn.calls(s.request)]
    parts = defaultdict[str, float](float)
    cached: set[int] = set()
    sizes, broken, last, paid = [], 0, 0, 0
    for response, looks_up in pairs:
        prefix, prefixes, calls, prompt = 0, {0}, dict[str, str](), blocks(response.request)
        for block in prompt:
            prefixes.add(prefix := hash((prefix, block.kind, block.text)))
            size = tokens(block.text)
            cost = size * (read if prefix in cached else write)
            if block.kind == "call":
                calls[block.id] = "search" if block.text.startswith(_TOOL_SEARCHES) else work[len(calls)]
                if len(calls) > paid:  # the model has just written it
                    cost, paid = cost + size * output, len(calls)
            if calls.get(block.id) == "lookup":
                parts["requests" if block.kind == "call" else "answers"] += cost
            elif calls.get(block.id) == "search":
                parts["definitions"] += cost
            else:
                parts["round_trips"] += (again := size * read * looks_up)
                parts["definitions"] += cost - again
        sizes.append(sum(tokens(block.text) for block in prompt))
        broken += last not in prefixes
        cached, last = cached | prefixes, prefix
    return Bill(parts, len(served), round(fmean(sizes)), broken, sizes[0], sum(lookups))
