"""What stands beside an agent plan's savings: success, cost, the index's payback, and caveats."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from statistics import median
from typing import cast

from agentbench.analysis import statistics
from agentbench.analysis.comparison import compare
from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.measures.agent.plan import AgentKeys, TrialDetails
from agentbench.model import Limitation, Observation, Run, Spec

_FAIR_SHARE = 0.25  # of the pairs, in which each side has to go first


@dataclass(frozen=True)
class Attempts:
    """All trials of one arm, whether or not they pass the gate."""

    trials: int
    successes: int
    failures: int  # time-outs included
    unknown: int
    errors: int
    solved: int  # cases in which more than half of the judged trials succeeded
    judged: int  # cases with a judged trial
    interval: statistics.Interval | None  # of solved / judged: a case's repeats are not independent
    tokens: int | None  # None unless it is known for every trial, errors aside
    tokens_per_success: float | None
    cost_usd: float | None
    cached_cost_usd: float | None  # the part of it that went on reading the cache
    cost_per_success_usd: float | None


def attempts(run: Run, arm: str, spec: Spec | None = None) -> Attempts:
    """Totals an arm's successes, tokens and cost. `spec` gives the prices, by default the run's own."""
    prices = prices_of(spec or run.header.spec, arm)
    cases = [outcome.repeats for outcome in outcomes(run)[arm].values()]
    trials = [trial for repeats in cases for trial in repeats]
    results = [[o.metrics["success"] for o in repeats if "success" in o.metrics] for repeats in cases]
    judged = list(filter(None, results))
    solved = sum(2 * sum(found) > len(found) for found in judged)
    successes, known = int(sum(map(sum, judged))), sum(map(len, judged))
    errors = sum(trial.status == "error" for trial in trials)
    tokens = _total(trials, {"input_tokens": 1, "output_tokens": 1})
    cost = _total(trials, _rates(prices)) if prices else None
    return Attempts(
        trials=len(trials),
        successes=successes,
        failures=known - successes,
        unknown=len(trials) - known - errors,
        errors=errors,
        solved=solved,
        judged=len(judged),
        interval=statistics.share_interval(solved, len(judged)),
        tokens=None if tokens is None else round(tokens),
        tokens_per_success=tokens / successes if tokens is not None and successes else None,
        cost_usd=cost,
        cached_cost_usd=None if cost is None else _total(trials, {"cached_tokens": prices["cached"] / 1e6}),
        cost_per_success_usd=cost / successes if cost is not None and successes else None,
    )


def prices_of(spec: Spec, arm: str) -> dict[str, float]:
    own, shared = cast(AgentKeys, spec["arms"].get(arm, {})), cast(AgentKeys, spec)
    return cast(dict[str, float], own.get("prices") or shared.get("prices", {}))


def _rates(prices: dict[str, float]) -> dict[str, float]:
    """The price of one token, by metric. Input includes the cache, so that carries only its difference."""
    rates = {"input_tokens": prices["input"], "output_tokens": prices["output"]}
    rates["cached_tokens"] = prices["cached"] - prices["input"]
    if (extra := prices.get("cache_writes", prices["input"]) - prices["input"]) != 0:
        rates["cache_write_tokens"] = extra
    return {name: rate / 1e6 for name, rate in rates.items()}


def _total(trials: Sequence[Observation], weights: dict[str, float]) -> float | None:
    """Sums weighted metrics; None if a trial lacks one. An error adds what it is known to have spent."""
    known = [trial for trial in trials if weights.keys() <= trial.metrics.keys()]
    if not known or any(t.status != "error" and not weights.keys() <= t.metrics.keys() for t in trials):
        return None
    return math.fsum(trial.metrics[name] * weight for trial in known for name, weight in weights.items())


@dataclass(frozen=True)
class Payback:
    """How many tasks pay for an arm's index. Index times are medians, less the baseline's own."""

    index_ms: float
    incremental_index_ms: float | None
    saved_ms_per_task: float | None  # the mean over eligible pairs, less the incremental indexing
    tasks: int | None  # None if no time is saved


def payback(run: Run, baseline: str, arm: str) -> Payback | None:
    """Weighs an arm's index time against the time that it saves. None where the index time is unknown."""

    def times(side: str, metric: str) -> list[float]:
        return [o.metrics[metric] for o in _of(run, side) if metric in o.metrics]

    def extra(metric: str) -> float | None:
        ours, theirs = times(arm, metric), times(baseline, metric)
        return max(0, median(ours) - median(theirs or [0])) if ours else None

    if (index := extra("index_ms")) is None:
        return None
    duration = compare(run, baseline, arm, run.header.metric("duration_ms"))
    incremental = extra("incremental_index_ms")
    if not duration.eligible:
        return Payback(index, incremental, None, None)
    saved = (duration.totals[0] - duration.totals[1]) / len(duration.eligible) - (incremental or 0)
    return Payback(index, incremental, saved, math.ceil(index / saved) if saved > 0 else None)


def _of(run: Run, arm: str) -> list[Observation]:
    return [o for o in run.observations if o.arm == arm and o.status != "not_started"]


def trial_limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    """The limitations that only the merged run shows: unfair order, extra trials and reused transcripts."""
    run = measured.run
    for baseline, arm in ((pairs.baseline, arm) for arm, pairs in measured.claimed.items()):
        firsts = _who_went_first(run, baseline, arm)
        if firsts and min(firsts[baseline], firsts[arm]) < _FAIR_SHARE * firsts.total():
            counts = {"count": max(firsts.values()), "total": firsts.total()}
            yield Limitation("order_not_alternated", {"arm": arm, "baseline": baseline, **counts})
    yield from _extra_trials(run)
    own = (next((e.sha256 for e in o.evidence if e.step == "transcript"), None) for o in run.observations)
    uses = Counter(filter(None, own))
    if repeated := uses.total() - len(uses):
        yield Limitation("transcript_reused", {"count": repeated})


def _extra_trials(run: Run) -> Iterator[Limitation]:
    """Reports cases with more trials than usual: a majority passes a case, so retrying could turn it."""
    counts = {arm: [len(o.repeats) for o in cases.values()] for arm, cases in outcomes(run).items()}
    usual = max(run.header.repeats, min((n for found in counts.values() for n in found if n), default=0))
    for arm, found in counts.items():
        if count := sum(trials > usual for trials in found):
            yield Limitation("extra_trials", {"arm": arm, "count": count, "usual": usual})


def _who_went_first(run: Run, baseline: str, arm: str) -> Counter[str]:
    """Counts how often each arm went first: by start time or, if either lacks one, by time of recording."""
    theirs = {(o.case, o.repeat): TrialDetails.of(o) for o in _of(run, baseline)}
    firsts: Counter[str] = Counter()
    for trial in _of(run, arm):
        other, ours = theirs.get((trial.case, trial.repeat), TrialDetails()), TrialDetails.of(trial)
        for one, two in ((other.started, ours.started), (other.recorded, ours.recorded)):
            if one and two and one != two:
                firsts[baseline if one < two else arm] += 1
                break
    return firsts


def trials_json(measured: MeasuredRun) -> dict[str, object]:
    run = measured.run
    paybacks = {arm: payback(run, pairs.baseline, arm) for arm, pairs in measured.claimed.items()}
    return {
        "attempts": {arm: asdict(attempts(run, arm)) for arm in run.header.arms},
        "payback": {arm: found and asdict(found) for arm, found in paybacks.items()},
    }


def same_cases(one: Run, other: Run) -> bool:
    """Whether the plans, of whatever measure, ask for the same tasks and expect the same files."""

    def asked(run: Run) -> set[tuple[str, frozenset[str]]]:
        return {(c["task"], frozenset(c.get("expected_files", ()))) for c in run.header.spec.get("cases", ())}

    return asked(one) == asked(other)
