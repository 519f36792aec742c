"""What a trial cost: the dollars that it states, or else each model's tokens at their prices."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Self, cast

from agentbench.basics.records import from_json
from agentbench.measures.agent.plan import AgentKeys, TrialDetails
from agentbench.model import Observation, Spec
from agentbench.pricing.session import Prices
from agentbench.transcripts.bill import HOUR_WRITE

COUNTS = ("input_tokens", "cached_tokens", "cache_write_tokens", "output_tokens")  # in the order of a `Usage`
HOUR_WRITES = "cache_write_1h_tokens"  # a part of the cache writes, which are a part of the input
Counts = Mapping[str, float]  # of tokens, by metric
_PROVIDER_AND_DATE = re.compile(r"^.*/|-(\d{8}|\d{4}-\d\d-\d\d)$")


@dataclass(frozen=True)
class ModelPrices:
    """What a million tokens of each kind cost."""

    input: float
    cached: float
    output: float
    cache_writes: float | None = None
    cache_writes_1h: float | None = None

    def of(self, counts: Counts) -> float:
        sent, cached, written, output, for_an_hour = (counts.get(name, 0) for name in (*COUNTS, HOUR_WRITES))
        written = max(written, for_an_hour)
        write = self.input if self.cache_writes is None else self.cache_writes
        hour_write = HOUR_WRITE * self.input if self.cache_writes_1h is None else self.cache_writes_1h
        amounts = (max(0, sent - cached - written), cached, written - for_an_hour, for_an_hour, output)
        prices = (self.input, self.cached, write, hour_write, self.output)
        return math.fsum(amount * price for amount, price in zip(amounts, prices, strict=True)) / 1e6


# Where no dollars are known, an uncached input token is the unit.
MULTIPLES = ModelPrices(1e6, 1e6 * Prices.cache_read, 1e6 * Prices.output, 1e6 * Prices.cache_write)


@dataclass(frozen=True)
class PriceList:
    """An arm's `prices`. It is empty where the plan gives none."""

    general: ModelPrices | None = None
    models: Mapping[str, ModelPrices] = field(default_factory=dict)  # by name or glob

    @classmethod
    def of(cls, spec: Spec, arm: str) -> Self:
        """Returns the arm's own prices, or else the plan's."""
        written = (cast(AgentKeys, keys).get("prices") for keys in (spec["arms"].get(arm, {}), spec))
        prices: dict[str, object] = next(filter(None, written), {})
        general = from_json(ModelPrices, prices) if "input" in prices else None
        return cls(general, from_json(dict[str, ModelPrices], prices.get("models", {})))

    def named(self, model: str) -> ModelPrices | None:
        """Returns a model's own prices: those under its name, or else under the longest glob that fits."""
        names = (model, _PROVIDER_AND_DATE.sub("", model))
        globs = [glob for glob in self.models if any(fnmatchcase(name, glob) for name in names)]
        keys = [name for name in names if name in self.models] or sorted(globs, key=len, reverse=True)
        return self.models[keys[0]] if keys else None

    def dollars(self, trial: Observation) -> float | None:
        """Returns a trial's dollars, where they are known. An error has what it is known to have spent."""
        if "cost_usd" in trial.metrics:
            return trial.metrics["cost_usd"]
        if trial.status != "error" and not (has_tokens(trial) and "cached_tokens" in trial.metrics):
            return None
        return self._priced(list(by_model(trial))) if counts_of(trial) else 0

    def cache_reads(self, trial: Observation) -> float | None:
        """Returns the dollars that went on reading the cache, where these prices give the trial's cost."""
        reads = [(model, {"cached_tokens": n.get("cached_tokens", 0)}) for model, n in by_model(trial)]
        return None if "cost_usd" in trial.metrics else self._priced(reads)

    def _priced(self, models: Sequence[tuple[str, Counts]]) -> float | None:
        known = [
            prices.of(counts) for model, counts in models if (prices := self.named(model) or self.general)
        ]
        return math.fsum(known) if len(known) == len(models) else None

    def share_priced_as_main(self, trial: Observation) -> float:
        """Returns the share of a trial's cost that is another model's, at the main one's prices."""
        main, costs = trial.conditions.get("model", ""), [(m, MULTIPLES.of(n)) for m, n in by_model(trial)]
        alike = (
            cost for model, cost in costs if model != main and not (self.named(model) or self.named(main))
        )
        return sum(alike) / (sum(cost for _, cost in costs) or 1)


def has_tokens(trial: Observation) -> bool:
    """Tells whether a trial's tokens are known. No trial has no input, so 0 stands for a missing count."""
    return bool(trial.metrics.get("input_tokens")) and "output_tokens" in trial.metrics


def all_tokens(trial: Observation) -> float | None:
    """Returns a trial's input and output, where they are known. An error has at least what it shows."""
    counts = counts_of(trial)
    known = trial.status == "error" or has_tokens(trial)
    return counts.get("input_tokens", 0) + counts.get("output_tokens", 0) if known else None


def at_multiples(trial: Observation) -> float | None:
    """Returns a trial's cost in uncached input tokens, where its tokens are known."""
    return None if all_tokens(trial) is None else MULTIPLES.of(counts_of(trial))


def counts_of(trial: Observation) -> dict[str, float]:
    """Returns a trial's tokens, with a lower bound for a count that is unknown."""
    counts = {**(TrialDetails.of(trial).at_least or {}), **trial.metrics}
    return {name: counts[name] for name in (*COUNTS, HOUR_WRITES) if name in counts}


def by_model(trial: Observation) -> Iterator[tuple[str, Counts]]:
    """Yields each model with its tokens. Those that no model is named for are the main one's."""
    listed = TrialDetails.of(trial).by_model or {}
    yield from listed.items()
    rest = {
        name: max(0, count - sum(counts.get(name, 0) for counts in listed.values()))
        for name, count in counts_of(trial).items()
    }
    if any(rest.values()) or not listed:
        yield trial.conditions.get("model", ""), rest


def inconsistency(counts: Counts) -> str:
    """Says why these counts cannot be of one trial; empty if they can."""
    cache = counts.get("cached_tokens", 0) + counts.get("cache_write_tokens", 0)
    if cache > counts.get("input_tokens", cache):
        sent = counts["input_tokens"]
        return f"input tokens include the cached and written ones, so {sent:.0f} cannot go with {cache:.0f}"
    if counts.get(HOUR_WRITES, 0) > counts.get("cache_write_tokens", math.inf):
        return "cache writes include those for an hour, so they cannot be fewer"
    return ""
