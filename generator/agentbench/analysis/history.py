"""A plan's runs as a series: its updates, and where the series breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agentbench.analysis.changes import RunChange
from agentbench.analysis.summary import Summary
from agentbench.model import Run


@dataclass(frozen=True)
class Update:
    """A run that said something new, with the later ones that only said it again."""

    runs: list[Run]  # oldest first
    change: RunChange | None  # from the run before the first; None where there was none


class History:
    """Works from the newest run back, and only as far as it is asked to."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        self.summaries = summaries  # oldest first
        self.runs = [summary.run for summary in summaries]
        self._changes: dict[int, RunChange] = {}

    def change(self, index: int) -> RunChange | None:
        """What led to that run."""
        if index and index not in self._changes:
            self._changes[index] = RunChange(self.summaries[index - 1], self.summaries[index])
        return self._changes.get(index)

    def updates(self) -> Iterator[Update]:
        """Newest first."""
        end = len(self.runs)
        for index in reversed(range(end)):
            change = self.change(index)
            if not (change and change.unchanged):
                yield Update(list(self.runs[index:end]), change)
                end = index


def newest_comparable(earlier: Sequence[Summary], now: Summary, arm: str | None = None) -> RunChange | None:
    """Returns the change from the newest complete run with which the arm, by default any, shares a case."""
    changes = (RunChange(summary, now) for summary in reversed(earlier) if summary.run.complete)
    return next((change for change in changes if change.comparable(arm)), None)
