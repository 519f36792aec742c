"""The rounds of a plan or a suite as a series: their results, and the updates between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agentbench.analysis.changes import RoundChange, RunChange
from agentbench.analysis.gate import mean_of, outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.result import Result, evaluate
from agentbench.analysis.rounds import Round


@dataclass(frozen=True)
class Update:
    """A round that showed something new, with the later ones that only repeated it."""

    rounds: range  # their places
    change: RoundChange | None  # from the round before the first; None where there is none to compare with


class History:
    """Results and changes are worked out only when they are asked for."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        self.rounds = rounds  # oldest first
        self._results: dict[int, Result] = {}
        self._changes: dict[int, RoundChange | None] = {}

    def result(self, place: int) -> Result:
        if place not in self._results:
            self._results[place] = evaluate(self.rounds[place])
        return self._results[place]

    def change(self, place: int) -> RoundChange | None:
        """Returns the change that led to a round. Partial rounds are passed over, and have none."""
        if place not in self._changes:
            now, before = (
                self.rounds[place],
                next((r for r in reversed(self.rounds[:place]) if not r.partial), None),
            )
            self._changes[place] = RoundChange(before, now) if before and not now.partial else None
        return self._changes[place]

    def updates(self) -> Iterator[Update]:
        """Yields the updates, newest first."""
        end = len(self.rounds)
        for place in reversed(range(end)):
            change = self.change(place)
            if not (change and change.unchanged and not self.rounds[place - 1].partial):
                yield Update(range(place, end), change)
                end = place


def unit_of(now: Round) -> str:
    """Returns the unit of a round's figures: "cost" where its tools are compared with a baseline."""
    metric = now.first.metric
    return "cost" if now.tools and now.first.baselines and metric.compare != "range" else metric.unit


def figures(now: Round) -> dict[str, float | None]:
    """Returns each tool's figure or, where it is not compared, its mean over the cases that it passed."""
    if unit_of(now) == "cost":
        return {arm: paired.figure for arm, paired in now.claimed.items()}

    def mean(arm: str) -> float | None:
        cases = (case for member in now.having(arm) for case in outcomes(member.run)[arm].values())
        return mean_of((case for case in cases if case.passed), now.first.metric)

    return {arm: mean(arm) for arm in now.tools or now.first.baselines}


def shown_figures(result: Result) -> dict[str, float | None]:
    """Returns those figures, less those that mean nothing."""
    void = [arm for arm, claim in result.claims.items() if claim.is_withheld]
    return {arm: None if arm in void else value for arm, value in figures(result.round).items()}


def baseline_of(now: Round, arm: str) -> str | None:
    return now.claimed[arm].baseline if unit_of(now) == "cost" and arm in now.claimed else None


def newest_comparable(
    earlier: Sequence[MeasuredRun], now: MeasuredRun, arm: str | None = None
) -> RunChange | None:
    """Returns the change from the newest complete run with which the arm, by default any, shares a case."""
    changes = (RunChange(measured, now) for measured in reversed(earlier) if measured.run.complete)
    return next((change for change in changes if change.comparable(arm)), None)
