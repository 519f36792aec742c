"""A plan's runs as a series: its updates, and where the series breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agentbench.analysis.changes import RunChange
from agentbench.analysis.summary import Summary
from agentbench.model import Run


@dataclass(frozen=True)
class Update:
    """A run that showed something new, with the later runs that only repeated it."""

    runs: list[Run]  # oldest first
    change: RunChange | None  # from the run before the first; None where there was none


class History:
    """A plan's runs and the changes between them, which are worked out only when asked for."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        self.summaries = summaries  # oldest first
        self.runs = [summary.run for summary in summaries]
        self._changes: dict[int, RunChange | None] = {}

    def change(self, index: int) -> RunChange | None:
        """The change that led to the run at this index, from the last run before it that lacks no shard."""
        if index not in self._changes:
            now = self.summaries[index]
            before = next((s for s in reversed(self.summaries[:index]) if not s.run.missing_shards), None)
            self._changes[index] = RunChange(before, now) if before else None
        return self._changes[index]

    def updates(self) -> Iterator[Update]:
        """Yields the updates, newest first."""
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
