"""Adds up a transcript's tokens, and reconciles the sum with the totals that it states."""

from dataclasses import dataclass

from .events import Response, Usage, least
from .log import Log


@dataclass(frozen=True)
class Tally:
    exact: Usage
    at_least: Usage  # where a count is not exact
    difference: int = 0  # the stated input and output, less those of the responses


def tally(log: Log) -> Tally:
    """Totals a transcript's tokens, and notes in its gaps why a count is in doubt."""
    responses = log.listed_responses()
    summed, listed = Usage.total(response.usage for response in responses), least(responses)
    stated, difference = log.totals or Usage(), 0
    if log.itemised and any(listed):
        log.gaps |= {response.gap for response in responses if response.gap}
        pairs = ((stated.input, listed.input), (stated.output, listed.output))
        difference = sum(ours - theirs for ours, theirs in pairs if ours is not None and theirs is not None)
    if difference:
        log.gaps.add("totals_differ")
    best = stated.larger(listed) if log.itemised or not any(stated) else stated
    if "missing_subagents" in log.gaps and not (log.totals_cover_subagents and stated.size > listed.size):
        return Tally(Usage(), best, difference)
    known = [
        s is not None or (log.itemised and added is not None) for s, added in zip(stated, summed, strict=True)
    ]
    exact = Usage(*(count if is_known else None for count, is_known in zip(best, known, strict=True)))
    bounds = Usage(*(None if is_known else count for count, is_known in zip(best, known, strict=True)))
    return Tally(exact, bounds, difference)


def exploration(log: Log, editing: Response, difference: int) -> tuple[int | None, int | None]:
    """Returns the tokens of the responses before `editing`: exactly, or else as a lower bound."""
    if not log.itemised:
        return None, None
    responses = log.listed_responses()
    earlier = responses[: responses.index(editing)]
    if not earlier and editing.usage.input is None:
        return None, None
    unlisted = "missing_subagents" in log.gaps or (difference > 0 and log.may_omit_responses)
    size = least(earlier).size
    return (None, size or None) if unlisted or any(response.gap for response in earlier) else (size, None)
