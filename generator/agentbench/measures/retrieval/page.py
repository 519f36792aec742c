"""What the page of a retrieval plan adds: recall beside every saving, the curves, and the index's cost."""

from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import Literal, cast

from agentbench.basics.digests import sha256
from agentbench.basics.files import utf8
from agentbench.basics.records import from_json
from agentbench.measures.retrieval import analysis
from agentbench.measures.retrieval.plan import FoundFiles, limit_of
from agentbench.model import Observation, Run
from agentbench.report.messages import Messages
from agentbench.report.plan_page import PlanPage
from agentbench.report.verdict import Column, Wording
from agentbench.spec.plan import Labels

_MOST_POINTS = 200
_RANKS = (1, 3, 5, 10, 20, 50)


@dataclass(frozen=True)
class RecallLine:
    arm: str
    index: int  # its place in the plan, so that it has one colour in both charts
    points: list[tuple[int, float]]


@dataclass(frozen=True)
class Plot:
    lines: list[RecallLine]
    low: int
    high: int
    log: bool
    axis: str


class RecallWording(Wording):
    charges_failures = True
    columns = (
        Column("recall", "metric.recall", "share", is_quality=True),
        Column("precision", "metric.precision", "share"),
    )

    def _recall(self, arm: str) -> str:
        return self.m.percent(self.round.beside("recall", arm))

    def quality(self) -> str:
        return self.m("retrieval.recall_of", recall=self._recall(self.claim.arm))

    def finding(self) -> str:
        """Puts the recall first, so that no saving is quoted without it."""
        if not (baseline := self.claim.baseline):
            return super().finding()
        recalls = {"recall": self._recall(self.claim.arm), "other": self._recall(baseline)}
        return self.m("retrieval.verdict", saving=super().finding(), **recalls, **self.sides)


def context(page: PlanPage) -> dict[str, object]:
    run, m = page.run, page.m
    limit, whole = limit_of(run), cast(int, run.facts.get("estimated_corpus_tokens", 0))
    by_rank, by_tokens = _curves(run, "rank"), _curves(run, "tokens")
    costs = [max(1, cost) for curve in by_tokens.values() for cost in curve.costs]
    most = max(costs, default=1)
    return {
        "labels": _labels(page),
        "mean": partial(analysis.mean, run),
        "answered": lambda arm: len(analysis.values(run, arm, "recall")),
        "median_query": lambda arm: median(analysis.values(run, arm, "query_ms") or [0]) or None,
        "missed_files": partial(analysis.missed_files, run),
        "by_rank": by_rank,
        "by_tokens": by_tokens,
        "ranks": [*(rank for rank in _RANKS if rank < limit), limit],
        "budgets": [budget for budget in (2000 * 4**n for n in range(6)) if budget < 4 * most] or [2000],
        "rank_plot": Plot(_lines(run, by_rank, 1, limit), 1, max(2, limit), False, m("retrieval.rank_axis")),
        "token_plot": _token_plot(run, by_tokens, min(costs, default=1), most, whole, m),
    }


def _curves(run: Run, along: Literal["rank", "tokens"]) -> dict[str, analysis.Curve]:
    return {arm: curve for arm in run.header.arms if (curve := analysis.curve(run, arm, along))}


def _lines(run: Run, curves: dict[str, analysis.Curve], low: int, high: int) -> list[RecallLine]:
    lines = []
    for arm, curve in curves.items():
        steps = [cost for cost in curve.costs if cost > low]
        costs = [low, *steps[:: len(steps) // _MOST_POINTS + 1], *steps[-1:], high]
        points = [(cost, curve.at(cost)) for cost in dict.fromkeys(costs)]
        lines.append(RecallLine(arm, list(run.header.arms).index(arm), points))
    return lines


def _token_plot(
    run: Run, curves: dict[str, analysis.Curve], least: int, most: int, whole: int, m: Messages
) -> Plot:
    """Plots recall against tokens read. A full scan is one point: everything read, everything found."""
    scans = [
        RecallLine(arm, index, [(max(1, whole), recall)])
        for index, arm in enumerate(run.header.arms)
        if arm not in curves and (recall := analysis.mean(run, arm, "recall"))
    ]
    low = max(1, least // 2)
    lines = sorted([*scans, *_lines(run, curves, low, most)], key=lambda line: line.index)
    return Plot(lines, low, max(most, whole if scans else 0, 2 * low), True, m("retrieval.tokens_axis"))


def _labels(page: PlanPage) -> str:
    m, labels = page.m, page.spec.get("labels") or {}
    if isinstance(labels, str):
        labels = {"source" if m.has(f"retrieval.source.{labels}") else "by": labels}
    found = from_json(Labels, labels)
    said = [m(f"retrieval.source.{found.source}")] if found.source else []
    said += [page.text(found.by)] if found.by else []
    confirmed = [m("retrieval.confirmed")] if found.confirmed else []
    return " · ".join((said or [m("retrieval.source.unknown")]) + confirmed)


def private_details(observation: Observation) -> dict[str, object]:
    """Returns the details with all but the expected candidates hashed, if any is no file of the corpus."""
    if "unknown_paths" not in observation.flags:
        return observation.details
    ranking = FoundFiles.of(observation)
    hits = {rank for rank, _ in ranking.hits or ()}
    files = [
        name if rank in hits or name.startswith("unknown:") else f"unknown:{sha256(utf8(name))[:16]}"
        for rank, name in enumerate(ranking.files or (), 1)
    ]
    return observation.details | {"files": files}


def evidence_note(observation: Observation) -> str:
    """The candidates in order, with a tick at each expected file and a cross at each missed one."""
    ranking = FoundFiles.of(observation)
    hits = {rank for rank, _ in ranking.hits or ()}
    ranked = enumerate(ranking.files or (), 1)
    lines = [f"{'✓' if rank in hits else ' '} {rank:>2} {name}" for rank, name in ranked]
    return "\n".join([*lines, *(f"✗    {name}" for name in ranking.missed_files or ())])
