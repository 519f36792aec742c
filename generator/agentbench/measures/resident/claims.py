"""A resident claim: the ranges of the rows' median round trips, on the workload that a cache helps least."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import comb
from statistics import median

from agentbench.analysis.comparison import Verdict, range_verdict
from agentbench.analysis.gate import outcomes
from agentbench.analysis.standing import Charge, Standing
from agentbench.analysis.totals import Estimate
from agentbench.model import CaseInfo, Limitation, Run

_FEWEST_ROWS = 3  # with two a side, equal helpers have separate ranges in one run of three


def claimed_workload(run: Run) -> CaseInfo:
    return max(run.header.cases, key=lambda case: case.id == "distinct")


def claimed_rows(runs: Sequence[Run], arm: str) -> list[float]:
    """Returns the median round trip of each row that passed, in all runs on the same kind of machine."""
    last, workload = runs[-1].header, claimed_workload(runs[-1]).id
    alike = (run for run in runs if run.header.provenance.platform == last.provenance.platform)
    return [value for run in alike for value in outcomes(run)[arm][workload].values(last.metrics[0])]


class RangeStanding(Standing):
    def __init__(self, runs: Sequence[Run], baseline: str, arm: str) -> None:
        run, case = runs[-1], claimed_workload(runs[-1])
        self.theirs, self.ours = claimed_rows(runs, baseline), claimed_rows(runs, arm)
        faults = (row.status for row in run.observations if row.arm == arm and row.status != "not_started")
        failure = next((status for status in faults if status != "ok"), None)
        passed = bool(self.theirs), bool(self.ours) and not failure
        middles = (median(rows) if rows else 0 for rows in (self.theirs, self.ours))
        charge = Charge(case, case.id, next(middles), next(middles), passed, failure, None)
        super().__init__(baseline, arm, run.header.metrics[0], [charge] if self.ours or failure else [])

    def over(self, chosen: Callable[[CaseInfo], bool]) -> Standing:
        whole = all(chosen(charge.case) for charge in self.every)
        return self if whole else Standing(self.baseline, self.arm, self.metric, [])

    @cached_property
    def total(self) -> Estimate:
        """The ratio of the medians, between the least and the most that two rows give."""
        if not self.ratio:
            return Estimate()
        ends = min(self.theirs) / max(self.ours), max(self.theirs) / min(self.ours)
        # The chance that all rows of one of two equal helpers lie below all of the other.
        return Estimate(self.ratio, ends, 1 / comb(len(self.theirs) + len(self.ours), len(self.ours)))

    @cached_property
    def typical(self) -> Estimate:
        return self.total

    @property
    def verdict(self) -> Verdict:
        return range_verdict(self.theirs, self.ours, self.metric) if self.ratio else "none"

    def sample_limitations(self) -> Iterator[Limitation]:
        return iter(())

    def result_reasons(self) -> Iterator[Limitation]:
        if (count := min(len(self.theirs), len(self.ours))) < _FEWEST_ROWS:
            yield self.limitation("few_rows", count=count, needed=_FEWEST_ROWS)
        if self.failures:
            yield self.limitation("fails_more", kind="row")
        elif self.verdict in ("worse", "no_clear_difference"):
            yield self.limitation(
                "costs_more" if self.verdict == "worse" else "no_clear_saving", kind="ranges"
            )
