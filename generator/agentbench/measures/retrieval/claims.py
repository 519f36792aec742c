"""What a retrieval claim rests on: a baseline that ranks, and that is not merely cut off later."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from statistics import fmean

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.pairs import strongest
from agentbench.analysis.rows import CostTable, cost_table
from agentbench.analysis.statistics import MIN_FOR_INTERVAL
from agentbench.measures.retrieval.analysis import mean
from agentbench.measures.retrieval.plan import FoundFiles
from agentbench.model import CaseSpec, Limitation, Run


def subject_of(case: CaseSpec) -> Hashable:
    return " ".join(case["task"].lower().split())


def costs(measured: MeasuredRun) -> CostTable:
    """Returns the cost rows. Cases with the same task are one case."""
    run, table = measured.run, cost_table([measured.run])
    return replace(
        table,
        rows={
            arm: [replace(row, asked=measured.subjects[row.case.id]) for row in rows]
            for arm, rows in table.rows.items()
        },
        beside={name: {arm: mean(run, arm, name) for arm in table.rows} for name in ("recall", "precision")},
    )


def limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    arms = measured.run.header.spec["arms"]
    ranked = [name for name in measured.baselines if arms[name].get("use") != "full-scan"]
    for arm, pairs in measured.claimed.items():
        if ranked and pairs.baseline not in ranked:
            # In a tiny corpus a ranked baseline passes, but is no cheaper. The scan is then a fair one.
            passed = len(strongest([measured.pairs(baseline, arm) for baseline in ranked]).counted)
            if passed < min(MIN_FOR_INTERVAL, len(pairs.counted)):
                yield Limitation("weak_baseline", {"kind": "full_scan", "baseline": pairs.baseline})
        for baseline in ranked:
            recalls = list(_recalls_at_one_size(measured.run, baseline, arm))
            if recalls and fmean(theirs - ours for theirs, ours in recalls) >= -1e-9:
                yield Limitation("ranked_baseline", {"arm": arm, "other": baseline})


def _recalls_at_one_size(run: Run, baseline: str, arm: str) -> Iterator[tuple[float, float]]:
    """Yields each case's recall by the baseline, cut to as many files as the arm named, and by the arm."""
    for case, outcome in outcomes(run)[arm].items():
        for theirs, ours in zip(outcomes(run)[baseline][case].repeats, outcome.repeats, strict=False):
            ranking, size = FoundFiles.of(theirs), ours.metrics.get("candidates")
            if ranking.hits is not None and size is not None:
                expected = len(ranking.hits) + len(ranking.missed_files or ())
                yield sum(rank <= size for rank, _ in ranking.hits) / expected, ours.metrics["recall"]
