"""What stands beside an agent plan's savings: success, cost, the index's payback, and caveats."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import cast

from agentbench.analysis import statistics
from agentbench.analysis.comparison import compare
from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.measures.agent.gaps import HIDE_CALLS
from agentbench.measures.agent.plan import AgentKeys, TrialDetails
from agentbench.measures.agent.prices import PriceList, all_tokens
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
    used: int  # trials in which the tool was seen to run
    unseen: int  # and those of which that is not known
    tokens: int | None  # None unless it is known for every trial, errors aside
    tokens_per_success: float | None
    cost_usd: float | None
    cached_cost_usd: float | None  # the part of it that went on reading the cache, where `prices` give it
    cost_per_success_usd: float | None


def attempts(run: Run, arm: str, spec: Spec | None = None) -> Attempts:
    """Totals an arm's successes, tokens and cost. `spec` gives the prices, by default the run's own."""
    prices = PriceList.of(spec or run.header.spec, arm)
    cases = [outcome.repeats for outcome in outcomes(run)[arm].values()]
    trials = [trial for repeats in cases for trial in repeats]
    results = [[o.metrics["success"] for o in repeats if "success" in o.metrics] for repeats in cases]
    judged = list(filter(None, results))
    solved = sum(2 * sum(found) > len(found) for found in judged)
    successes, known = int(sum(map(sum, judged))), sum(map(len, judged))
    errors = sum(trial.status == "error" for trial in trials)
    tokens, cost = _total(trials, all_tokens), _total(trials, prices.dollars)
    uses = [used_tool(trial, run.header.spec) for trial in trials]
    return Attempts(
        trials=len(trials),
        successes=successes,
        failures=known - successes,
        unknown=len(trials) - known - errors,
        errors=errors,
        solved=solved,
        judged=len(judged),
        interval=statistics.share_interval(solved, len(judged)),
        used=uses.count(True),
        unseen=uses.count(None),
        tokens=None if tokens is None else round(tokens),
        tokens_per_success=tokens / successes if tokens is not None and successes else None,
        cost_usd=cost,
        cached_cost_usd=None if cost is None else _total(trials, prices.cache_reads),
        cost_per_success_usd=cost / successes if cost is not None and successes else None,
    )


def _total(trials: Sequence[Observation], figure: Callable[[Observation], float | None]) -> float | None:
    """Sums a figure; None if a trial lacks it. An error adds what it is known to have spent."""
    values = [(trial.status == "error", figure(trial)) for trial in trials]
    if any(value is None and not is_error for is_error, value in values):
        return None
    total = math.fsum(value or 0 for _, value in values)
    return total if total or not all(is_error for is_error, _ in values) else None


def used_tool(trial: Observation, spec: Spec) -> bool | None:
    """Tells whether a trial's tool ran; None where nothing shows it. `spec` is the one that it ran under."""
    if "tool_used" in trial.metrics:
        return bool(trial.metrics["tool_used"])
    # Earlier releases stored only the flag.
    details, looked_for = TrialDetails.of(trial), cast(AgentKeys, spec["arms"][trial.arm]).get("uses")
    seen = looked_for and details.tool_calls is not None and not HIDE_CALLS.intersection(details.gaps or ())
    return "tool_not_used" not in trial.flags if seen and not is_passive(spec, trial.arm) else None


def is_passive(spec: Spec, arm: str) -> bool:
    return cast(AgentKeys, spec["arms"].get(arm, {})).get("passive", False)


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


def same_cases(one: Run, other: Run) -> bool:
    """Whether the plans, of whatever measure, ask for the same tasks and expect the same files."""

    def asked(run: Run) -> set[tuple[str, frozenset[str]]]:
        return {(c["task"], frozenset(c.get("expected_files", ()))) for c in run.header.spec.get("cases", ())}

    return asked(one) == asked(other)
