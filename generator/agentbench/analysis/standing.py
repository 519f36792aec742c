"""How an arm stands against one baseline: what each case cost both, with the arm's failures charged."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from agentbench.analysis import statistics
from agentbench.analysis.comparison import Verdict
from agentbench.analysis.gate import counted_cases, outcomes
from agentbench.analysis.totals import Costs, Estimate, estimate, mean_row, ratio_of
from agentbench.model import CaseInfo, Limitation, Metric, Observation, Run, Value

FEW_CASES = 20
MOST_FAILED = 0.05  # of the cases, more than the baseline fails


@dataclass(frozen=True)
class Charge:
    """One case. Costs are means over all attempts."""

    case: CaseInfo
    identity: Hashable  # cases that share it are one case
    baseline: float
    arm: float
    passed: tuple[float, float]  # the share of it that the baseline passed, and the arm
    failure: str | None  # why the arm did not pass
    typical: float | None  # its ratio, where both passed

    @property
    def offered(self) -> bool:
        return self.failure != "unsupported"


def charges(
    run: Run,
    baseline: str,
    arm: str,
    spent: Callable[[Observation], float],
    identity: Callable[[CaseInfo], Hashable] | None = None,
) -> Iterator[Charge]:
    """Yields a run's charges. Where the arm fails, the agent falls back to the baseline and pays both."""
    metric, found, counted = run.header.metrics[0], outcomes(run), set(counted_cases(run))
    for case in (case for case in run.header.cases if case.id in counted):
        sides = theirs, ours = found[baseline][case.id], found[arm][case.id]
        if theirs.failure in ("not_started", "unsupported") or ours.failure == "not_started":
            continue
        values = [side.value(metric) for side in sides if side.passed]
        if None in values or len(theirs.sources(metric) | ours.sources(metric)) > 1:
            continue
        base, used = (fmean([spent(attempt) for attempt in side.repeats]) for side in sides)
        typical = base / used if len(values) == 2 and base and used else None
        if not ours.passed:
            used = used + base if metric.better == "lower" else 0
        requests = tuple(step.request for side in sides for step in side.repeats[0].evidence)
        same = identity(case) if identity else requests or case.key
        yield Charge(case, same, base, used, (theirs.passed, ours.passed), ours.failure, typical)


class Standing:
    """The figures behind a claim, over the cases that the baseline passes."""

    def __init__(self, baseline: str, arm: str, metric: Metric, every: Sequence[Charge]) -> None:
        self.baseline, self.arm, self.metric, self.every = baseline, arm, metric, every

    def over(self, chosen: Callable[[CaseInfo], bool]) -> "Standing":
        return type(self)(self.baseline, self.arm, self.metric, [c for c in self.every if chosen(c.case)])

    def of_task(self, task: str | None) -> "Standing":
        return self.over(lambda case: case.task == task) if task else self

    @cached_property
    def charges(self) -> list[Charge]:
        return [charge for charge in self.every if charge.passed[0]]

    def row(self, charge: Charge) -> Costs:
        lower = self.metric.better == "lower"
        return (charge.baseline, charge.arm, 1, 1) if lower else (charge.arm, charge.baseline, 1, 1)

    @cached_property
    def distinct(self) -> list[list[Charge]]:
        return _grouped(self.charges)

    @cached_property
    def rows(self) -> dict[str, Costs]:
        """A row for each distinct case, by the id of its first copy."""
        return {same[0].case.id: mean_row([self.row(charge) for charge in same]) for same in self.distinct}

    @cached_property
    def ratio(self) -> float | None:
        """The ratio of the totals alone, which is much quicker to get than its interval."""
        return ratio_of(list(self.rows.values()))

    @property
    def figure(self) -> float | None:
        """That ratio, where the arm passed any case."""
        return self.ratio if self.passed_any else None

    @property
    def costs_more(self) -> bool:
        """Whether the arm is the dearer in total. A baseline that costs 0 gives no ratio, and still wins."""
        theirs, ours = (any(row[side] for row in self.rows.values()) for side in (0, 1))
        return self.ratio < 1 - 1e-9 if self.ratio else ours and not theirs

    @cached_property
    def total(self) -> Estimate:
        return estimate(list(self.rows.values()))

    def versus(self, other: "Standing") -> Estimate:
        """Estimates how much less this arm needs than another that has the same baseline and cases."""
        theirs: dict[str, list[Charge]] = {}
        for charge in other.charges:
            theirs.setdefault(charge.case.id, []).append(charge)
        groups: dict[Hashable, list[Costs]] = {}
        for charge in self.charges:
            for twin in theirs.get(charge.case.id, ()):
                ours, rival = self.row(charge), other.row(twin)
                lower = self.metric.better == "lower"
                row = (rival[1], ours[1], rival[3], ours[3]) if lower else (ours[0], rival[0], 1, 1)
                groups.setdefault((charge.identity, twin.identity), []).append(row)
        return estimate([mean_row(rows) for rows in groups.values()])

    @cached_property
    def typical(self) -> Estimate:
        """The geometric mean of the ratios of the cases that both passed."""
        sign = 1 if self.metric.better == "lower" else -1
        ratios = ([sign * math.log(c.typical) for c in same if c.typical] for same in self.distinct)
        if not (logs := [fmean(found) for found in ratios if found]):
            return Estimate()
        ends = statistics.mean_interval(logs)
        interval = ends and (math.exp(ends[0]), math.exp(ends[1]))
        return Estimate(math.exp(fmean(logs)), interval, statistics.mean_p_value(logs))

    @property
    def verdict(self) -> Verdict:
        """What the intervals show, before any limitation is weighed."""
        if not self.offers_any:
            return "none"
        if not self.total.interval:
            return "too_few" if self.total.ratio else "none"
        if self.total.below_one:
            return "worse"
        if not self.passed_any:  # a crash costs nothing, so the totals look equal
            return "none"
        return "better" if self.total.above_one and self.typical.above_one else "no_clear_difference"

    @property
    def p_value(self) -> float:
        """For the claim that the total and the typical case both show a saving."""
        return max(self.total.p_value, self.typical.p_value) if self.verdict == "better" else 1

    @cached_property
    def failures(self) -> dict[str, int]:
        """The counted cases that the arm failed, by reason."""
        firsts = (next((c.failure for c in same if c.offered and c.failure), None) for same in self.distinct)
        return dict(Counter(filter(None, firsts)).most_common())

    @cached_property
    def _steps(self) -> list[float]:
        """For each distinct case that the arm offers, how much more of it it passed than the baseline."""
        groups = _grouped([charge for charge in self.every if charge.offered])
        return [fmean(c.passed[1] - c.passed[0] for c in same) for same in groups]

    @property
    def only_arm(self) -> int:
        """The cases that the arm passed and the baseline did not."""
        return self._steps.count(1)

    @property
    def fails_clearly_more(self) -> bool:
        """Whether it fails more than a supported claim may, and not by chance."""
        return self._fails_too_many and statistics.clearly_lower(self._steps)

    @property
    def _fails_too_many(self) -> bool:
        return -math.fsum(self._steps) > MOST_FAILED * len(self._steps) + 1e-9

    @cached_property
    def offers_any(self) -> bool:
        return any(charge.offered for charge in self.every)

    @property
    def passed_any(self) -> bool:
        return any(charge.passed[1] for charge in self.every)

    def losing(self, charge: Charge) -> bool:
        theirs, ours, *_ = self.row(charge)
        return charge.passed[1] < charge.passed[0] or ours > theirs

    def sample_limitations(self) -> Iterator[Limitation]:
        """Yields what is lacking in the number of cases."""
        count = sum(same[0].offered for same in self.distinct)
        if count < FEW_CASES:
            yield self.limitation("few_cases", count=count, needed=FEW_CASES)

    def result_reasons(self) -> Iterator[Limitation]:
        """Yields what is lacking in the result itself."""
        if self._fails_too_many:
            yield self.limitation(
                "fails_more", count=round(-math.fsum(self._steps), 1), total=len(self._steps)
            )
        if self.verdict == "worse":
            yield self.limitation("costs_more")
        elif self.passed_any and self.verdict != "better" and not self._too_few_to_judge:
            yield self.limitation("no_typical_saving" if self.total.above_one else "no_clear_saving")

    @property
    def _too_few_to_judge(self) -> bool:
        return self.verdict == "too_few" and len(self.distinct) < statistics.MIN_FOR_INTERVAL

    def held_against(self, recounted: "Standing | None") -> Iterator[Limitation]:
        """Yields a limitation if the saving is lost when the answers' other form is counted."""
        if recounted and self.verdict == "better" and recounted.verdict != "better":
            yield self.limitation("structure_differs", ratio=round(recounted.ratio or 0, 2))

    def limitation(self, code: str, **values: Value) -> Limitation:
        return Limitation(code, {"arm": self.arm, "baseline": self.baseline, **values})


def _grouped(every: Sequence[Charge]) -> list[list[Charge]]:
    groups: dict[Hashable, list[Charge]] = {}
    for charge in every:
        groups.setdefault(charge.identity, []).append(charge)
    return list(groups.values())


def strongest(standings: Sequence[Standing]) -> Standing:
    """Returns the standing against the best baseline on the cases that the arm offers, or else on all.

    How the arm did plays no part, so a run in which it crashed has the same strongest baseline as any other.
    """
    cases = {s: {c.case.id: s.row(c) for c in s.charges if c.offered or not s.offers_any} for s in standings}
    enough = min(statistics.MIN_FOR_INTERVAL, max(map(len, cases.values())))
    solid = [standing for standing in standings if len(cases[standing]) >= enough]
    common = set.intersection(*(set(cases[standing]) for standing in solid))

    def cost(standing: Standing) -> float:
        rows = [row for case, row in cases[standing].items() if case in common or not common]
        theirs, ours, solved, _ = (math.fsum(row[column] for row in rows) for column in range(4))
        return (theirs if standing.metric.better == "lower" else -ours) / solved if solved else math.inf

    return min(solid, key=cost)
