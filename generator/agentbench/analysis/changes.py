"""What changed between two runs of a plan, or two rounds of a suite."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import cached_property

from agentbench.analysis import causes, moves
from agentbench.analysis.causes import Cause
from agentbench.analysis.gate import Outcome, outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.moves import STILL, Move
from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.rounds import Round
from agentbench.analysis.shifts import Shift, shift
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
    def __init__(self, before: MeasuredRun, after: MeasuredRun) -> None:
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
        if self._method or arm not in self.arms or self.partial:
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
        """The move of every compared metric of every arm, the first metric first."""
        metrics = self.later.header.metrics
        return [move for metric in metrics for arm in self.arms for move in self._moves(arm, metric)]

    @property
    def partial(self) -> bool:
        return self.earlier.partial or self.later.partial

    def _turned(self, passed: bool) -> dict[str, list[str]]:
        """The cases, by arm, that began or ceased to pass. Those that either run missed are ignored."""
        turned = {
            arm: [
                case
                for case, old, new in self._outcomes(arm)
                if old.passed != new.passed == passed and "not_started" not in (old.failure, new.failure)
            ]
            for arm in self.arms
        }
        return {arm: cases for arm, cases in turned.items() if cases}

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
        recorded = [
            *self._method,
            *causes.of_subject(self.earlier.header, self.later.header, self.cases),
            *causes.of_arms(self.before, self.after, self.cases),
        ]
        for arm, now in () if self.repeated else self.after.claimed.items():
            was = self.before.claimed.get(arm)
            if was and was.baseline != now.baseline and self.after.metric.compare != "range":
                recorded.append(Cause("baseline", arm, (was.baseline, now.baseline), breaks=True))
        unknown = ("corpus", "tool") if self.earlier.header.reported or self.later.header.reported else ()
        return [cause for cause in recorded if cause.what not in unknown]

    @cached_property
    def causes(self) -> list[Cause]:
        """The recorded causes, and one for each arm whose exact figures moved with no recorded cause."""
        explained = {c.arm for c in self.recorded if c.what in ("corpus", "tool", "conditions")}
        if None in explained or self.later.header.reported:
            return self.recorded
        moved = {move.arm for move in self.moves if move.verdict not in STILL and not move.metric.noisy}
        if not self.after.metric.noisy:
            moved |= self.lost.keys() | self.gained.keys()
        return self.recorded + [Cause("unrecorded", arm) for arm in self.arms if arm in moved - explained]

    def breaks(self, *arms: str) -> bool:
        """Whether the series of a figure that rests on these arms, by default on any, ends here."""
        return any(c.breaks and (not arms or c.arm is None or c.arm in arms) for c in self.recorded)

    @cached_property
    def repeated(self) -> bool:
        return self.earlier is self.later or is_repeat(self.earlier, self.later)

    @cached_property
    def unchanged(self) -> bool:
        """Whether no arm's own figures moved. That a new tool made no detectable change is news."""
        quiet = () if self.after.metric.noisy else ("tool", "corpus")
        if not all(cause.what in quiet for cause in self.recorded):
            return False
        return self.repeated or (
            len(self.earlier.missing) == len(self.later.missing)
            and not (self.lost or self.gained)
            and all(move.verdict in STILL for move in self.moves)
        )


class RoundChange:
    """The change between two rounds: of each claim, and of the runs on each corpus that both have."""

    def __init__(self, before: Round, after: Round) -> None:
        self.before, self.after = before, after
        both = (corpus for corpus in after.members if corpus in before.members)
        self.runs = {corpus: RunChange(before.members[corpus], after.members[corpus]) for corpus in both}
        self.added = [arm for arm in after.tools if arm not in before.tools]
        self.removed = [arm for arm in before.tools if arm not in after.tools]
        self.partial = before.partial or after.partial

    @classmethod
    def of_runs(cls, before: MeasuredRun, after: MeasuredRun) -> "RoundChange":
        return cls(Round({"": before}), Round({"": after}))

    @cached_property
    def shifts(self) -> list[Shift]:
        """How each tool's claim moved, against the baselines that are the strongest now."""
        metric = self.after.first.metric
        if self.before.first.metric != metric or metric.compare == "range" or self.partial:
            return []
        matched, shifts = {corpus: change.cases for corpus, change in self.runs.items()}, []
        for arm, claimed in self.after.claimed.items():
            baselines = {corpus: pairs.baseline for corpus, pairs in claimed.measured.items()}
            was, now = (_alone(side, arm, baselines) for side in (self.before, self.after))
            shifts += [shift(was, now, matched)] if was and now else []
        return shifts

    def breaks(self, *arms: str) -> bool:
        """Tells whether the series of a figure that rests on these arms, by default on any, ends here."""
        tools = (arm for arm in arms or self.after.tools if arm not in self.added)
        return (
            self.before.members.keys() != self.after.members.keys()
            or any(self.before.absent(arm) != self.after.absent(arm) for arm in tools)
            or any(change.breaks(*arms) for change in self.runs.values())
        )

    @cached_property
    def unchanged(self) -> bool:
        """Whether the later round says nothing new."""
        changes = self.runs.values()
        return (
            self.before.members.keys() == self.after.members.keys()
            and all(change.unchanged for change in changes)
            and (all(c.repeated for c in changes) or all(moved.verdict in STILL for moved in self.shifts))
        )

    def to_json(self) -> dict[str, object]:
        """Returns the data of `compare --against --json`, for two runs of one plan."""
        (runs,) = self.runs.values()
        return {
            "plan": runs.later.header.plan,
            "run": runs.later.id,
            "against": runs.earlier.id,
            "comparable": runs.comparable(),
            "breaks": self.breaks(),
            "unchanged": self.unchanged,
            "matched_cases": len(runs.cases),
            "causes": [asdict(cause) for cause in runs.causes],
            "headlines": [asdict(moved) | {"metric": moved.metric.name} for moved in self.shifts],
            "moves": [asdict(move) | {"metric": move.metric.name} for move in runs.moves],
            "lost": runs.lost,
            "gained": runs.gained,
        }


def _alone(side: Round, arm: str, baselines: dict[str, str]) -> PairedCosts | None:
    """Returns a tool's costs in these runs alone, as a later run would otherwise hold the earlier.

    A corpus that lacks the baseline which is wanted has its own strongest.
    """
    corpora = {}
    for corpus, member in side.members.items():
        wanted = baselines.get(corpus, "")
        known = {wanted, arm} <= member.run.header.arms.keys()
        corpora[corpus] = member.alone.pairs(wanted, arm) if known else member.alone.claimed.get(arm)
    return side.pool(arm, corpora)
