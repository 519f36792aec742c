"""What a retrieval claim rests on: a baseline that ranks, and that is not merely cut off later."""

from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean

from agentbench.analysis.gate import outcomes
from agentbench.analysis.standing import Standing, charges
from agentbench.analysis.statistics import MIN_FOR_INTERVAL
from agentbench.analysis.summary import Summary
from agentbench.measures.retrieval.plan import FoundFiles
from agentbench.model import CaseSpec, Limitation, Run


def subject_of(case: CaseSpec) -> Hashable:
    return " ".join(case["task"].lower().split())


def standing(runs: Sequence[Run], baseline: str, arm: str) -> Standing:
    run, metric = runs[-1], runs[-1].header.metrics[0]
    asked = {case["id"]: subject_of(case) for case in run.header.spec["cases"]}
    found = charges(run, baseline, arm, lambda o: o.metrics.get(metric.name, 0), lambda case: asked[case.id])
    return Standing(baseline, arm, metric, list(found))


def objections(summary: Summary, found: Standing) -> Iterator[Limitation]:
    arms = summary.run.header.spec["arms"]
    ranked = [name for name in summary.baselines if arms[name].get("use") != "full-scan"]
    if ranked and found.baseline not in ranked:
        # In a tiny corpus a ranked baseline passes, but is no cheaper. The scan is then a fair one.
        passed = len(summary.against_strongest(ranked, found.arm).charges)
        if passed < min(MIN_FOR_INTERVAL, len(found.charges)):
            yield Limitation("weak_baseline", {"kind": "full_scan", "baseline": found.baseline})
    for baseline in ranked:
        pairs = list(_recalls_at_one_size(summary.run, baseline, found.arm))
        if pairs and fmean(theirs - ours for theirs, ours in pairs) >= -1e-9:
            yield Limitation("ranked_baseline", {"arm": found.arm, "other": baseline})


def _recalls_at_one_size(run: Run, baseline: str, arm: str) -> Iterator[tuple[float, float]]:
    """Yields each case's recall by the baseline, cut to as many files as the arm named, and by the arm."""
    for case, outcome in outcomes(run)[arm].items():
        for theirs, ours in zip(outcomes(run)[baseline][case].repeats, outcome.repeats, strict=False):
            ranking, size = FoundFiles.of(theirs), ours.metrics.get("candidates")
            if ranking.hits is not None and size is not None:
                expected = len(ranking.hits) + len(ranking.missed_files or ())
                yield sum(rank <= size for rank, _ in ranking.hits) / expected, ours.metrics["recall"]
