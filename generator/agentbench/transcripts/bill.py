"""Prices a session's requests, and finds the most that reads and searches can account for.

A lookup costs the response that asks for it, the whole request that brings its answer, and its tokens in
every later request. Those tokens are the growth of the input from one request to the next, as the provider
counted it. Whatever cannot be told apart goes to the lookups, so that their part is an upper bound.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from agentbench.pricing.session import Prices

from .events import Call, Purpose, Response, Usage
from .log import Log
from .purposes import READING

PARTS = ("answers", "round_trips", "requests", "subagents", "unlisted")
KINDS = ("whole_files", "ranges", "searches", "tests", "rest")
HOUR_WRITE = 2  # the price of a cache write that is kept for an hour, as a multiple of that of input
_KIND_OF: dict[Purpose, str] = {
    "file": "whole_files",
    "range": "ranges",
    "names": "searches",
    "search": "searches",
    "unknown": "searches",
    "test": "tests",
}
_LONG_ANSWER = 200  # tokens: what the client wraps around a shorter one would weigh too much
_LOOKING: set[Purpose] = {*READING, "unknown"}
_DELEGATING: set[Purpose] = {*_LOOKING, "delegation"}


@dataclass
class Bill:
    requests: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    written_tokens: int = 0  # to the cache
    hour_tokens: int = 0  # those of them that are kept for an hour
    lookups: int = 0  # searches for names
    total: float = 0
    parts: dict[str, float] = field(default_factory=lambda: dict.fromkeys(PARTS, 0.0))  # the lookups'
    split: dict[str, float] = field(default_factory=lambda: dict.fromkeys(KINDS, 0.0))  # of the total
    answers: list[tuple[float, int]] = field(default_factory=list)  # billed over counted, and counted tokens
    estimates: Counter[str] = field(default_factory=Counter)  # how often each had to be made

    @property
    def share(self) -> float:
        return sum(self.parts.values()) / self.total

    @property
    def token_factor(self) -> float | None:
        """The provider's tokens for one of ours: the median over the tokens of long answers."""
        left = sum(tokens for _, tokens in self.answers) / 2
        return next((factor for factor, tokens in sorted(self.answers) if (left := left - tokens) <= 0), None)

    def add(self, other: "Bill") -> None:
        self.requests += other.requests
        self.input_tokens += other.input_tokens
        self.cached_tokens += other.cached_tokens
        self.written_tokens += other.written_tokens
        self.hour_tokens += other.hour_tokens
        self.lookups += other.lookups
        self.total += other.total
        self.parts = {name: cost + other.parts[name] for name, cost in self.parts.items()}
        self.split = {name: cost + other.split[name] for name, cost in self.split.items()}
        self.answers += other.answers
        self.estimates.update(other.estimates)


@dataclass
class _Turn:
    usage: Usage
    purposes: set[Purpose]
    calls: list[Call] = field(default_factory=list)
    hour_writes: int = 0

    @property
    def input(self) -> int:
        return self.usage.input or 0

    @property
    def cached(self) -> int:
        return min(self.usage.cached or 0, self.input)

    @property
    def written(self) -> int:
        return min(self.usage.cache_writes or 0, self.input - self.cached)

    @property
    def kinds(self) -> dict[str, float]:
        """The share of each kind of call among those that it asks for, by the size of their answers."""
        sizes: dict[str, float] = defaultdict(float)
        for call in self.calls:
            for purpose in call.purposes - {"script"}:
                sizes[_KIND_OF.get(purpose, "rest")] += (call.answer_characters + 1) / len(call.purposes)
        return {kind: size / sum(sizes.values()) for kind, size in sizes.items()} or {"rest": 1}

    def write_price(self, prices: Prices) -> float:
        return write_price(prices.cache_write, self.written, self.hour_writes)

    def cost(self, prices: Prices) -> float:
        return self.input_cost(prices) + self.output_cost(prices)

    def input_cost(self, prices: Prices) -> float:
        plain = self.input - self.cached - self.written
        return self.cached * prices.cache_read + self.written * self.write_price(prices) + plain

    def output_cost(self, prices: Prices) -> float:
        return (self.usage.output or 0) * prices.output

    def dearest(self, tokens: int, among: int, prices: Prices) -> float:
        """The most that `tokens` of the input's first `among` can cost. The cache holds the input's start."""
        missed = min(tokens, max(0, among - self.cached))
        price = max(self.write_price(prices), 1) if self.written else 1
        return missed * price + (tokens - missed) * prices.cache_read


def write_price(usual: float, written: int, hour_writes: int) -> float:
    """Returns the mean price of cache writes, of which some are kept for an hour."""
    return usual + max(0, HOUR_WRITE - usual) * min(1, hour_writes / (written or 1))


def bill_of(log: Log, prices: Prices) -> Bill:
    bill = Bill()
    threads = _threads(log, bill.estimates)
    explorers = {key for key, turns in threads.items() if key is not None and _only_looks(turns)}
    # Nothing says which delegation started which subagent.
    looking = _DELEGATING if explorers or log.lacks_subagents() else _LOOKING
    for key, turns in threads.items():
        cost = sum(turn.cost(prices) for turn in turns)
        bill.total += cost
        bill.requests += len(turns)
        bill.input_tokens += sum(turn.input for turn in turns)
        bill.cached_tokens += sum(turn.cached for turn in turns)
        bill.written_tokens += sum(turn.written for turn in turns)
        bill.hour_tokens += sum(turn.hour_writes for turn in turns)
        bill.lookups += sum("names" in call.purposes for turn in turns for call in turn.calls)
        bill.answers += _long_answers(turns)
        _split(turns, prices, bill.split)
        if key in explorers:
            bill.parts["subagents"] += cost
        else:
            _charge(turns, looking, prices, bill)
    if bill.total and (unlisted := _unlisted(log, [t for turns in threads.values() for t in turns], prices)):
        bill.total += unlisted
        bill.split["rest"] += unlisted
        # Otherwise they are the client's housekeeping, such as a title for the session.
        if log.may_omit_responses or bill.estimates["no_counts"] or bill.estimates["no_output_count"]:
            bill.parts["unlisted"] = unlisted
    return bill


def _unlisted(log: Log, turns: list[_Turn], prices: Prices) -> float:
    """Prices what the totals that the transcript states hold beyond its requests."""
    listed = (sum(turn.usage[index] or 0 for turn in turns) for index in range(len(Usage._fields)))
    rest = (
        max(0, (stated or 0) - added) for stated, added in zip(log.totals or Usage(), listed, strict=True)
    )
    return _Turn(Usage(*rest), set()).cost(prices)


def _only_looks(turns: Iterable[_Turn]) -> bool:
    purposes = {purpose for turn in turns for purpose in turn.purposes}
    return bool(purposes) and purposes <= _LOOKING


def _threads(log: Log, estimates: Counter[str]) -> dict[object, list[_Turn]]:
    """Returns the turns of the main agent, under None, and of each subagent."""
    asked: dict[Response | None, set[Purpose]] = {}
    made: dict[Response | None, list[Call]] = defaultdict(list)
    calls = [entry for entry in log.entries if isinstance(entry, Call)]
    shown = {call.response for call in calls if call.nested}
    for call in calls:
        purposes = set(call.purposes)
        if "script" in purposes:  # what it did is in its nested calls, if those were recorded
            purposes = set() if call.response in shown else {"unknown"}
        estimates["unknown_tools"] += "unknown" in purposes
        made[call.response].append(call)
        asked.setdefault(call.response, set()).update(purposes)
    threads: dict[object, list[_Turn]] = {}
    for response in log.listed_responses():
        turns, purposes = threads.setdefault(response.thread, []), asked.get(response, set())
        if response.usage.input:
            estimates["no_output_count"] += response.usage.output is None
            output = response.placeholder if response.usage.output is None else response.usage.output
            usage = response.usage._replace(output=output)
            turns.append(_Turn(usage, purposes, made[response], response.hour_writes))
        else:
            estimates["no_counts"] += 1
            if turns:  # the next growth of the input covers both
                turns[-1].purposes |= purposes
                turns[-1].calls += made[response]
    return threads


def _charge(turns: list[_Turn], looking: set[Purpose], prices: Prices, bill: Bill) -> None:
    """Adds the lookups' part of each request of one thread. No token is charged twice."""
    carried = 0  # of the last request's input, what lookups brought
    for before, turn in zip([_Turn(Usage(), set()), *turns], turns, strict=False):
        if turn.purposes & looking:
            bill.parts["requests"] += turn.output_cost(prices)
            bill.estimates["mixed"] += not turn.purposes <= looking
        looked, kept = bool(before.purposes & looking), min(before.input, turn.input)
        if turn.input < before.input and (carried or looked):
            # Nothing says what went, so the lookups keep all but the first prompt.
            room = turn.input - turns[0].input if turns[0].input < turn.input else turn.input
            carried = room if looked else min(carried, room)
            bill.estimates["shrunk"] += 1
        brought = (turn.input - kept) * looked
        cost = turn.input_cost(prices)
        answers = min(cost, turn.dearest(carried, kept, prices) + turn.dearest(brought, turn.input, prices))
        bill.parts["answers"] += answers
        if looked and before.purposes <= looking:  # without the lookup, this request would not be made
            bill.parts["round_trips"] += cost - answers
        carried += brought


def _split(turns: list[_Turn], prices: Prices, split: dict[str, float]) -> None:
    """Divides one thread's whole cost among the kinds of call.

    Each has the output that asks for it, its answer in every later request, and the rest of the request
    that brings its answer.
    """
    carried: dict[str, float] = defaultdict(float)  # the tokens of answers in the context, by kind
    for before, turn in pairwise([_Turn(Usage(), set()), *turns]):
        if turn.input < before.input:
            carried = defaultdict(float, {k: n * turn.input / before.input for k, n in carried.items()})
        brought, cost = max(0, turn.input - before.input), turn.input_cost(prices)
        cost_of_kept = max(0, cost - turn.dearest(brought, turn.input, prices))
        for kind in carried.keys() - {"rest"}:
            read_again = cost_of_kept * carried[kind] / (turn.input - brought)
            split[kind] += read_again
            cost -= read_again
        for kind, share in before.kinds.items():
            split[kind] += cost * share
            carried[kind] += brought * share
        for kind, share in turn.kinds.items():
            split[kind] += turn.output_cost(prices) * share


def _long_answers(turns: list[_Turn]) -> Iterator[tuple[float, int]]:
    """Yields what the context grew by for each token that we count in a turn's answers, and that count."""
    for turn, following in pairwise(turns):
        counts = [call.answer_tokens for call in turn.calls]
        counted = sum(filter(None, counts))
        billed = following.input - turn.input - (turn.usage.output or 0)
        # Beyond these bounds something else came or went, such as a prompt, an image or old answers.
        if None not in counts and counted >= _LONG_ANSWER and counted / 2 < billed < 3 * counted:
            yield billed / counted, counted
