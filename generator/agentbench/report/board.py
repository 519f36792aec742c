"""The ranked table and its grids, of a run or of a suite, worked out once for all languages."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from agentbench.analysis.claim import Claim
from agentbench.analysis.gate import PassRate, counted_cases, outcomes
from agentbench.analysis.pooled import Pooled
from agentbench.analysis.ranking import Ranked, Ranking
from agentbench.analysis.sessions import SessionCost
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Standing
from agentbench.analysis.summary import Summary
from agentbench.analysis.totals import Estimate
from agentbench.report import releases
from agentbench.report.charts import stretched
from agentbench.report.choice import Choice, choose, fails_too_many, held_back_by
from agentbench.report.headlines import wording_of
from agentbench.report.verdict import Column


@dataclass(frozen=True)
class BoardRow:
    """One row of the ranked table."""

    arm: str
    ranked: Ranked | None
    claim: Claim | None  # the baseline has none
    versions: list[str]
    passed: PassRate  # of the cases that it tried
    tasks: int  # that it offers
    corpora: int  # on which it was measured
    figures: dict[Column, float | None]
    sessions: list[SessionCost]

    @property
    def total(self) -> Estimate | None:
        return self.ranked.total if self.ranked and self.ranked.usable else None

    @property
    def held_back_by(self) -> list[str]:
        return held_back_by(self.claim) if self.claim else []

    @property
    def quality(self) -> float | None:
        return next((value for key, value in self.figures.items() if key.is_quality), self.passed.share)


@dataclass(frozen=True)
class GridCell:
    """One tool on one task or corpus."""

    total: Estimate | None = None
    failed: int = 0
    usable: bool = False
    gap: str = ""  # why it has no figure, as a key under `ranking.gap`


@dataclass(frozen=True)
class Slice:
    """One column of a grid."""

    name: str
    source: ClaimSource | None  # a corpus without a run has none
    baseline: str | None
    spots: dict[str, GridCell]
    choice: Choice | None


class Board:
    def __init__(self, source: ClaimSource) -> None:
        self.source, self.summaries = source, list(source.members.values())
        self.metric = source.claimed

    @property
    def ranking(self) -> Ranking:
        return self.source.ranking()

    @cached_property
    def choice(self) -> Choice | None:
        return choose(self.source)

    @cached_property
    def entries(self) -> list[BoardRow]:
        """The ranked arms, best first, and then the tools that have no rank."""
        rows = {row.arm: row for row in self.ranking.rows}
        return [self._entry(arm, rows.get(arm)) for arm in dict.fromkeys([*rows, *self.source.arms])]

    def _entry(self, arm: str, ranked: Ranked | None) -> BoardRow:
        runs, claim = self.source.runs_of(arm), self.source.claims.get(arm)
        columns = wording_of(self.summaries[0]).columns
        offered = {
            case.task
            for own in runs
            for case in own.run.header.cases
            if outcomes(own.run)[arm][case.id].failure != "unsupported"
        }
        return BoardRow(
            arm,
            ranked,
            claim,
            list(dict.fromkeys(filter(None, (releases.version(own.run, arm) for own in runs)))),
            tried(runs, arm),
            len(offered - {None}),
            len(runs),
            {column: column.mean(runs, arm) for column in columns},
            self.source.sessions(arm) if claim and claim.figure else [],
        )

    @property
    def columns(self) -> list[Column]:
        """The measure's columns in which some arm has a figure."""
        return [c for c in self.entries[0].figures if any(entry.figures[c] for entry in self.entries)]

    @cached_property
    def ends(self) -> list[float]:
        """Every ratio and end of an interval in the table, with room on both sides of 1."""
        totals = [entry.total for entry in self.entries if entry.total]
        return [0.8, 1.25, *(x for total in totals for x in (total.ratio, *(total.interval or ())) if x)]

    def bar(self, ratio: float) -> float:
        """Places a ratio on the small bars of the table, in percent."""
        return stretched(math.log(min(self.ends)), math.log(max(self.ends)), 4, 96)(math.log(ratio))

    @cached_property
    def by_task(self) -> list[Slice]:
        tasks = self.source.tasks
        return [self._slice(task, self.source, task) for task in tasks] if tasks[1:] else []

    @cached_property
    def by_corpus(self) -> list[Slice]:
        if not isinstance(suite := self.source, Pooled):
            return []
        empty = dict.fromkeys(suite.arms, GridCell(gap="no_result"))
        return [
            *(self._slice(corpus, summary) for corpus, summary in suite.members.items()),
            *(Slice(corpus, None, None, empty, None) for corpus in suite.missing),
        ]

    def _slice(self, name: str, source: ClaimSource, task: str | None = None) -> Slice:
        ranking = source.ranking(task)
        spots = {arm: _spot(source, ranking, arm, task) for arm in self.source.arms}
        return Slice(name, source, ranking.baseline, spots, choose(source, task))


def tried(summaries: Sequence[Summary], arm: str) -> PassRate:
    """Returns an arm's pass rate over the cases that it tried: a task that it lacks is no failure."""
    every = (outcomes(own.run)[arm][case] for own in summaries for case in counted_cases(own.run))
    found = [case.passed for case in every if case.failure not in ("unsupported", "not_started")]
    return PassRate(sum(found), len(found))


def _spot(source: ClaimSource, ranking: Ranking, arm: str, task: str | None) -> GridCell:
    if not (claim := source.claims.get(arm)):
        return GridCell(gap="absent" if source.absent(arm) else "no_result")
    if claim.grade == "void":
        return GridCell(gap="void")
    found: Standing | None = ranking.standings.get(arm)
    if not found:
        return GridCell(gap="unranked" if claim.tasks.get(task or "", True) else "not_offered")
    if not found.passed_any:
        return GridCell(gap="none_passed")
    if not found.ratio:
        return GridCell(gap="unranked")
    return GridCell(found.total, sum(found.failures.values()), not fails_too_many(found))
