"""What changed between two runs of a plan. Each part is worked out when it is first asked for."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cached_property

from agentbench.analysis import causes, moves
from agentbench.analysis.causes import Cause
from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import Outcome, outcomes
from agentbench.analysis.moves import STILL, Move, Shift
from agentbench.analysis.summary import Summary
from agentbench.model import Metric, Run


def is_repeat(earlier: Run, later: Run) -> bool:
    """Whether two runs have the same plan and values, and so the same figures. A quick, common case."""
    if earlier.header.fingerprint != later.header.fingerprint:
        return False
    metrics = [metric.name for metric in later.header.metrics if metric.compare != "none"]
    old, new = (
        [(o.case, o.arm, o.status, o.sources, *map(o.metrics.get, metrics)) for o in run.observations]
        for run in (earlier, later)
    )
    return old == new


class RunChange:
    def __init__(self, before: Summary, after: Summary) -> None:
        self.before, self.after = before, after
        self.earlier, self.later = self.before.run, self.after.run
        self.cases = causes.match_cases(self.earlier.header, self.later.header)
        self.arms = [arm for arm in self.later.header.arms if arm in self.earlier.header.arms]
        self._method = list(causes.of_method(self.earlier.header, self.later.header, after.measure))
        self._matched: dict[str, dict[str, str]] = {}

    def matched(self, arm: str) -> dict[str, str]:
        """The later cases, with their earlier ids, that the arm did by the same steps and rules.

        The corpus and the tool may differ: their effect is what a history is for.
        """
        if self._method or arm not in self.arms or self.of_shards:
            return {}
        if arm not in self._matched:
            header = self.later.header
            changed = causes.changed_tasks(self.before, self.after, arm)
            same = [c.id for c in header.cases if c.id in self.cases and c.task not in changed]
            self._matched[arm] = {case: self.cases[case] for case in same}
        return self._matched[arm]

    def comparable(self, arm: str | None = None) -> bool:
        return any(self.matched(name) for name in ([arm] if arm else self.arms))

    def _outcomes(self, arm: str) -> Iterator[tuple[str, Outcome, Outcome]]:
        for case, was in self.matched(arm).items():
            yield case, outcomes(self.earlier)[arm][was], outcomes(self.later)[arm][case]

    def move(self, arm: str, metric: str, task: str | None = None) -> Move | None:
        """How an arm's metric moved, over the matched cases with a value from one source in both runs."""
        if not (declared := self.after.metrics.get(metric)):
            return None
        cases = {case.id for case in self.later.header.cases if task in (None, case.task)}
        values = [
            (before, after)
            for case, old, new in self._outcomes(arm)
            if case in cases and (not declared.gated or (old.passed and new.passed))
            if (before := old.value(declared)) is not None and (after := new.value(declared)) is not None
            if old.sources(declared) == new.sources(declared)
        ]
        return moves.paired_move(arm, declared, values) if values else None

    def _moves(self, arm: str, metric: Metric) -> Iterator[Move]:
        if metric.compare == "range":
            for case, old, new in self._outcomes(arm):
                if (before := old.values(metric)) and (after := new.values(metric)):
                    yield moves.range_move(arm, metric, case, before, after)
        elif metric.compare != "none" and (move := self.move(arm, metric.name)):
            yield move

    @cached_property
    def moves(self) -> list[Move]:
        """The move of every compared metric of every arm, the headline's metric first."""
        metrics = self.later.header.metrics
        return [move for metric in metrics for arm in self.arms for move in self._moves(arm, metric)]

    @cached_property
    def shifts(self) -> list[Shift]:
        """How each tool's headline moved, against the baseline that is the strongest now."""
        if self.before.metric != self.after.metric or self.after.metric.compare == "range" or self.of_shards:
            return []
        return [
            self._shift(now)
            for arm, now in self.after.headlines.items()
            if {arm, now.baseline} <= {*self.arms}
        ]

    def _shift(self, now: Comparison) -> Shift:
        sides = now.baseline, now.arm
        # Each run by itself: pooled, the later one would hold the earlier.
        was, standing = (s.measure.standing([s.run], *sides) for s in (self.before, self.after))
        return moves.shift(self.before.comparison(*sides), now, was, standing, self.cases)

    @property
    def of_shards(self) -> bool:
        """Whether either side is shards that did not join, and so a piece of a release."""
        return bool(self.earlier.missing_shards or self.later.missing_shards)

    def _turned(self, passed: bool) -> dict[str, list[str]]:
        """The cases, by arm, that began or ceased to pass. Those that either run missed are ignored."""
        found = {
            arm: [
                case
                for case, old, new in self._outcomes(arm)
                if old.passed != new.passed == passed and "not_started" not in (old.failure, new.failure)
            ]
            for arm in self.arms
        }
        return {arm: cases for arm, cases in found.items() if cases}

    @cached_property
    def lost(self) -> dict[str, list[str]]:
        """By arm, the cases that it passed and no longer does."""
        return self._turned(passed=False)

    @cached_property
    def gained(self) -> dict[str, list[str]]:
        return self._turned(passed=True)

    @cached_property
    def recorded(self) -> list[Cause]:
        """The causes that the two runs' records show."""
        found = [
            *self._method,
            *causes.of_subject(self.earlier.header, self.later.header, self.cases),
            *causes.of_arms(self.before, self.after, self.cases),
        ]
        for arm, now in () if self._repeated else self.after.headlines.items():
            was = self.before.headlines.get(arm)
            if was and was.baseline != now.baseline and now.metric.compare != "range":
                found.append(Cause("baseline", arm, (was.baseline, now.baseline), breaks=True))
        return found

    @cached_property
    def causes(self) -> list[Cause]:
        """The recorded causes, and one for each arm whose exact figures moved with no recorded cause."""
        explained = {c.arm for c in self.recorded if c.what in ("corpus", "tool", "conditions")}
        if None in explained:
            return self.recorded
        moved = {move.arm for move in self.moves if move.verdict not in STILL and not move.metric.noisy}
        if not self.after.metric.noisy:
            moved |= self.lost.keys() | self.gained.keys()
        return self.recorded + [Cause("unrecorded", arm) for arm in self.arms if arm in moved - explained]

    def breaks(self, *arms: str) -> bool:
        """Whether the series of a figure that rests on these arms, by default on any, ends here."""
        return any(c.breaks and (not arms or c.arm is None or c.arm in arms) for c in self.recorded)

    @cached_property
    def _repeated(self) -> bool:
        return is_repeat(self.earlier, self.later)

    @cached_property
    def unchanged(self) -> bool:
        """Whether the later run says nothing new. That a new tool made no detectable change is news."""
        quiet = () if self.after.metric.noisy else ("tool", "corpus")
        return all(cause.what in quiet for cause in self.recorded) and (self._repeated or self._still())

    def _still(self) -> bool:
        return (
            len(self.earlier.missing) == len(self.later.missing)
            and all(shift.verdict in STILL for shift in self.shifts)
            and not (self.lost or self.gained)
            and all(move.verdict in STILL for move in self.moves)
        )

    def to_json(self) -> dict[str, object]:
        return {
            "plan": self.later.header.plan,
            "run": self.later.id,
            "against": self.earlier.id,
            "comparable": self.comparable(),
            "breaks": self.breaks(),
            "unchanged": self.unchanged,
            "matched_cases": len(self.cases),
            "causes": [asdict(cause) for cause in self.causes],
            "headlines": [asdict(shift) | {"metric": shift.metric.name} for shift in self.shifts],
            "moves": [asdict(move) | {"metric": move.metric.name} for move in self.moves],
            "lost": self.lost,
            "gained": self.gained,
        }
