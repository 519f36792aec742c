"""The tools and the strongest baseline in order, all on the same cases."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from agentbench.analysis.standing import Standing
from agentbench.analysis.totals import EVEN, Estimate


@dataclass(frozen=True)
class Ranked:
    arm: str
    total: Estimate  # against the ranking's baseline
    rank: tuple[int, int]  # the best and the worst place that the intervals allow
    is_baseline: bool
    usable: bool  # whether it passed any case; one that did not is last, whatever it cost


class Ranking:
    def __init__(self, baseline: str | None, standings: Mapping[str, Standing]) -> None:
        """`standings` are the tools', all against `baseline` on the same cases."""
        self.baseline, self.standings = baseline, standings
        self._versus: dict[tuple[str, str], Estimate] = {}

    def versus(self, arm: str, other: str) -> Estimate:
        """Estimates how much less one ranked arm needs than another."""
        if arm == other:
            return EVEN
        if other == self.baseline:
            return self.standings[arm].total
        if arm == self.baseline or arm > other:
            return self.versus(other, arm).inverse
        if (arm, other) not in self._versus:
            self._versus[arm, other] = self.standings[arm].versus(self.standings[other])
        return self._versus[arm, other]

    @cached_property
    def rows(self) -> list[Ranked]:
        """The arms, best first. The baseline wins a tie."""
        if not (baseline := self.baseline) or not self.standings:
            return []
        totals = {arm: self.versus(arm, baseline) for arm in (baseline, *self.standings)}
        # A tool whose answers cost nothing has no ratio, and is not ranked.
        failed = [arm for arm, found in self.standings.items() if not found.passed_any]
        usable = [arm for arm in totals if arm not in failed and totals[arm].ratio]
        rows = []
        for arm in sorted(usable, key=lambda arm: -round(totals[arm].ratio or 0, 9)):
            others = [self.versus(arm, other) for other in usable]
            best = 1 + sum(found.below_one for found in others)
            worst = len(usable) - sum(found.above_one for found in others)
            rows.append(Ranked(arm, totals[arm], (best, worst), arm == baseline, True))
        last = (len(usable) + 1, len(usable) + len(failed))
        return rows + [Ranked(arm, totals[arm], last, False, False) for arm in failed]

    def to_json(self) -> list[dict[str, object]]:
        return [
            {
                "arm": row.arm,
                "ratio": row.total.ratio,
                "interval": row.total.interval,
                "rank": row.rank,
                "is_baseline": row.is_baseline,
                "usable": row.usable,
                "versus": {
                    other.arm: {"ratio": found.ratio, "interval": found.interval}
                    for other in self.rows
                    if other is not row and (found := self.versus(row.arm, other.arm))
                },
            }
            for row in self.rows
        ]


def on_same_cases(standings: Mapping[str, Standing]) -> dict[str, Standing]:
    """Keeps the cases that every tool was measured on. A tool that lacks most of them is left out instead."""
    cases = {arm: {charge.case.id for charge in found.charges} for arm, found in standings.items()}
    most = max(map(len, cases.values()), default=0)
    kept = [arm for arm in standings if 2 * len(cases[arm]) > most]
    common = set.intersection(*(cases[arm] for arm in kept)) if kept else set()
    return {
        arm: standings[arm] if cases[arm] == common else standings[arm].over(lambda case: case.id in common)
        for arm in kept
        if common
    }
