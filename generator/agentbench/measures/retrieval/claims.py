"""What a retrieval claim rests on: a baseline that ranks, and that is not merely cut off later."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from statistics import fmean

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.rows import CostTable, cost_table
from agentbench.analysis.selection import whole_draw
from agentbench.measures.retrieval.analysis import mean
from agentbench.measures.retrieval.plan import FoundFiles
from agentbench.model import CaseSpec, Limitation, Metric, Observation, Run


def subject_of(case: CaseSpec) -> Hashable:
    return " ".join(case["task"].lower().split())


def costs(measured: MeasuredRun) -> CostTable:
    """Returns the cost rows. Cases with the same task are one case."""
    run, table = measured.run, cost_table([measured.run], cost_tokens=_with_its_answer)
    return replace(
        table,
        rows={
            arm: [replace(row, asked=measured.subjects[row.case.id]) for row in rows]
            for arm, rows in table.rows.items()
        },
        cost=Metric("cost_tokens", "tokens"),
        standard=next(
            (name for name in measured.baselines if run.header.spec["arms"][name].get("use") == "bm25"), None
        ),
        beside={name: {arm: mean(run, arm, name) for arm in table.rows} for name in ("recall", "precision")},
    )


def _with_its_answer(attempt: Observation) -> float:
    """Returns what the model reads: the arm's own answer, and then the files that it names."""
    return sum(attempt.metrics.get(name, 0) for name in ("answer_tokens", "estimated_context_tokens"))


def limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    spec = measured.run.header.spec
    ranked = [name for name in measured.baselines if spec["arms"][name].get("use") != "full-scan"]
    for arm in measured.claimed:
        if not whole_draw(spec):
            yield Limitation("self_defined", {"kind": "searches"})
        if not measured.table.standard:
            yield Limitation("self_defined", {"kind": "bm25"})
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
