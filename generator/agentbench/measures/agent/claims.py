"""An agent claim: the dollars of all attempts, for each task that was solved."""

from collections.abc import Callable, Hashable, Iterator
from statistics import fmean

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.pairs import CorpusPairs
from agentbench.analysis.rows import CostRow, CostTable
from agentbench.measures.agent.analysis import is_passive, trial_limitations, used_tool
from agentbench.measures.agent.gaps import tokens_in_doubt
from agentbench.measures.agent.plan import TrialDetails
from agentbench.measures.agent.prices import COUNTS, PriceList, all_tokens, at_multiples
from agentbench.model import CaseSpec, Limitation, Metric, Observation


class _AllTokens(Metric):
    parts = ("input_tokens", "output_tokens", "cost_usd")  # the claim is labelled by how any of these was got


# Exploration tokens stop at the first edit, so an agent that writes a note early would look cheap by them.
TOKENS = _AllTokens("total_tokens", "tokens", noisy=True)
DOLLARS = Metric("cost_usd", "usd", noisy=True)
PRICED_TOKENS = Metric("priced_tokens", "tokens", noisy=True)  # in uncached input tokens
_MOST_UNPRICED = 0.05  # of an arm's cost, that may be another model's at the main one's prices


def subject_of(case: CaseSpec) -> Hashable:
    return " ".join(case["task"].split()), case.get("rev")


def trials_by_case(measured: MeasuredRun, arm: str) -> dict[str, list[Observation]]:
    """Returns the trials of all runs that count, each once. A baseline's errors would flatter the tool."""
    by_case = {}
    for case in measured.run.header.cases:
        every = (trial for run in measured.counted_together for trial in outcomes(run)[arm][case.id].repeats)
        trials = {trial.details.get("recorded") or id(trial): trial for trial in every}.values()
        by_case[case.id] = [t for t in trials if t.status != "error" or arm not in measured.baselines]
    return by_case


def trials_of(measured: MeasuredRun, arm: str) -> list[Observation]:
    return [trial for trials in trials_by_case(measured, arm).values() for trial in trials]


def share_solved(trials: list[Observation]) -> float | None:
    """Returns the share of a case's trials that succeeded; None without any, or if one was not judged."""
    judged = all(trial.status == "error" or "success" in trial.metrics for trial in trials)
    return fmean(trial.metrics.get("success", 0) for trial in trials) if trials and judged else None


def tasks_solved(measured: MeasuredRun, arm: str) -> tuple[int, int]:
    """Counts the cases that most of an arm's trials solved, and all that were judged."""
    shares = [
        share for share in map(share_solved, trials_by_case(measured, arm).values()) if share is not None
    ]
    return sum(share > 0.5 for share in shares), len(shares)


def _cost_metric(measured: MeasuredRun) -> Metric:
    """Returns dollars if a baseline and a tool have some, or if the two have no tokens to compare either."""

    def compares(metric: Metric) -> list[bool]:
        def has_cost(arm: str) -> bool:
            cost = cost_in(metric, measured, arm)
            return any(
                cost(trial) is not None for trial in trials_of(measured, arm) if trial.status != "error"
            )

        return [any(map(has_cost, arms)) for arms in (measured.baselines, measured.tools) if arms]

    in_dollars = compares(DOLLARS)
    return DOLLARS if all(in_dollars) or sum(in_dollars) > sum(compares(PRICED_TOKENS)) else PRICED_TOKENS


def cost_in(metric: Metric, measured: MeasuredRun, arm: str) -> Callable[[Observation], float | None]:
    """Returns what gives the cost of one of an arm's trials, by today's prices."""
    return PriceList.of(measured.today.spec, arm).dollars if metric == DOLLARS else at_multiples


def _is_known(trial: Observation, cost: float | None) -> bool:
    return trial.status == "error" or (cost is not None and "success" in trial.metrics)


def costs(measured: MeasuredRun) -> CostTable:
    """Returns the cost rows. A failed attempt is charged by solving nothing."""
    header, metric = measured.run.header, _cost_metric(measured)

    def rows(arm: str) -> Iterator[CostRow]:
        cost, by_case = cost_in(metric, measured, arm), trials_by_case(measured, arm)
        spent = {case: [*map(cost, trials)] for case, trials in by_case.items()}
        known = [c for c in header.cases if by_case[c.id] and all(map(_is_known, by_case[c.id], spent[c.id]))]
        tokens = {case.id: [*map(all_tokens, by_case[case.id])] for case in known}
        # Tokens that are known of some trials only would give a wrong total, and 0 gives none.
        counted = not any(None in counts for counts in tokens.values())
        for case in known:
            trials = by_case[case.id]
            solved = share_solved(trials) or 0
            failure = None if solved > 0.5 else next((t.status for t in trials if t.status != "ok"), "failed")
            means = {
                metric.name: fmean(value or 0 for value in spent[case.id]),
                TOKENS.name: fmean(count or 0 for count in tokens[case.id]) * counted,
            }
            yield CostRow(case, means, failure, solved, measured.subjects[case.id])

    solved = {arm: tasks_solved(measured, arm) for arm in header.arms}
    shares = {arm: count / total if total else None for arm, (count, total) in solved.items()}
    return CostTable(
        {arm: [*rows(arm)] for arm in header.arms}, TOKENS, metric, True, beside={"solved": shares}
    )


def uses(measured: MeasuredRun, arm: str) -> list[bool | None]:
    """Returns whether each of an arm's trials used its tool. A passive tool has nothing to show."""
    trials = [] if is_passive(measured.today.spec, arm) else trials_of(measured, arm)
    return [used_tool(trial, measured.run.header.spec) for trial in trials]


def limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    yield from trial_limitations(measured)
    for arm, pairs in measured.claimed.items():
        used = uses(measured, arm)
        if None in used and 2 * used.count(True) < len(used):
            yield Limitation("use_unseen", {"arm": arm, "count": used.count(None), "total": len(used)})
        yield from _of_costs(measured, pairs)


def _of_costs(measured: MeasuredRun, pairs: CorpusPairs) -> Iterator[Limitation]:
    """Yields what is unknown, doubtful or only reported about the costs behind one claim."""
    metric, total = measured.table.cost, 0
    known: list[Observation] = []
    priced: list[Observation] = []  # those of them whose cost follows from their tokens
    unpriced, bases = 0.0, list[PriceList | None]()
    for side in (pairs.baseline, pairs.arm):
        cost, trials = cost_in(metric, measured, side), trials_of(measured, side)
        of_side = [trial for trial in trials if _is_known(trial, cost(trial))]
        from_tokens = [trial for trial in of_side if metric != DOLLARS or "cost_usd" not in trial.metrics]
        prices = PriceList.of(measured.today.spec, side) if metric == DOLLARS else PriceList()
        as_main = sum(prices.share_priced_as_main(trial) * (cost(trial) or 0) for trial in from_tokens)
        unpriced = max(unpriced, as_main / (sum(cost(trial) or 0 for trial in of_side) or 1))
        bases.append(prices if 2 * len(from_tokens) >= len(of_side) else None)
        total, known, priced = total + len(trials), known + of_side, priced + from_tokens
    if len(known) < total:
        yield pairs.limitation("unknown_values", count=total - len(known), total=total)
    if doubtful := sum(tokens_in_doubt(trial, metric == DOLLARS) for trial in known):
        yield pairs.limitation("doubtful_tokens", count=doubtful, total=total)
    if len({"cached_tokens" in trial.metrics for trial in priced if trial.status != "error"}) > 1:
        yield pairs.limitation("unknown_values", kind="cache")
    if unpriced > _MOST_UNPRICED:
        yield pairs.limitation("unpriced_models")
    if bases[0] != bases[1] and pairs.every:  # then the author's prices can make the saving
        yield pairs.limitation("typed_values", kind="prices")
    if any(trial.sources.get(name) == "typed" for trial in known for name in (*COUNTS, "cost_usd")):
        yield Limitation("typed_values")
    elif any(_is_harbors_total(trial) for trial in known if trial.status != "error"):
        yield pairs.limitation("typed_values", kind="no_transcript")


def _is_harbors_total(trial: Observation) -> bool:
    details = TrialDetails.of(trial)
    return details.origin == "harbor" and details.tool_calls is None
