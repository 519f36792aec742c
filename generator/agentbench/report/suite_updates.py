"""The history on a suite's page: a round of measuring is one run of each member that was measured."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from markupsafe import Markup

from agentbench.analysis.changes import RunChange
from agentbench.analysis.pooled import Pooled
from agentbench.model import Limitation, Run
from agentbench.report import releases, series
from agentbench.report.board import Board, tried
from agentbench.report.explanation import with_labels
from agentbench.report.messages import Messages
from agentbench.report.notes import run_of
from agentbench.report.suite_page import SuitePage
from agentbench.report.suite_view import SuiteView, limitations_of
from agentbench.report.updates import MOST_UPDATES, PlanHistory, note_heading
from agentbench.report.verdict import labelled_total


@dataclass(frozen=True)
class Round:
    number: int  # from 1
    suite: Pooled
    before: Pooled | None
    runs: dict[str, Run]  # that are new in it, by corpus
    changes: dict[str, RunChange]

    @property
    def newest(self) -> Run:
        return max(self.runs.values(), key=lambda run: run.header.started)

    @cached_property
    def board(self) -> Board:
        return Board(self.suite)

    @cached_property
    def limitations(self) -> list[Limitation]:
        return limitations_of(self.suite)

    @property
    def uncommitted(self) -> bool:
        return any(releases.uncommitted(own.run) for own in self.suite.members.values())

    def breaks(self, arm: str) -> bool:
        """Whether the tool's figure measures something else than in the round before."""
        if not self.before:
            return False
        baseline = self.suite.claims[arm].baseline or arm
        moved = self.before.members.keys() != self.suite.members.keys()
        moved |= self.before.absent(arm) != self.suite.absent(arm)
        changes = (change for change in self.changes.values() if arm in change.after.arms)
        return moved or any(change.breaks(arm, baseline) for change in changes)


class RoundPage(SuitePage):
    """A suite's page as it was in one round, so that its figures get that round's labels and marks."""

    def __init__(self, page: SuitePage, shown: Round) -> None:
        super().__init__(page.edition, page.view, page.tool)
        self.shown, self.anchor = shown, f"round-{shown.number}-limit"

    @property
    def board(self) -> Board:
        return self.shown.board

    @property
    def limitations(self) -> list[Limitation]:
        return self.shown.limitations


class SuiteHistory:
    """The part of a suite's history that is the same in every language."""

    def __init__(self, view: SuiteView, members: Mapping[str, PlanHistory]) -> None:
        self.members = members
        fresh = [_new_runs(before, suite) for before, suite in pairwise([None, *view.rounds]) if suite]
        numbers = {run: number for number, runs in enumerate(fresh, 1) for run in runs.values()}
        self.runs = sorted(numbers, key=lambda run: run.header.started)
        notes = sorted(view.spec["updates"], key=lambda note: note["date"], reverse=True)
        found = [(note, run_of(note, self.runs)) for note in notes]
        self.notes = [(note, None if index is None else numbers[self.runs[index]]) for note, index in found]
        listed = {*range(1, len(fresh) + 1)[-MOST_UPDATES:], *(number for _, number in self.notes if number)}
        self.rounds = [self._round(view, number, fresh[number - 1]) for number in sorted(listed)]
        self.cut = len(listed) < len(fresh)

    def _round(self, view: SuiteView, number: int, runs: dict[str, Run]) -> Round:
        histories = {corpus: self.members[corpus].history for corpus in runs}
        changes = {c: found.change(found.runs.index(runs[c])) for c, found in histories.items()}
        before = view.rounds[number - 2] if number > 1 else None
        return Round(number, view.rounds[number - 1], before, runs, {c: x for c, x in changes.items() if x})


def _new_runs(before: Pooled | None, suite: Pooled) -> dict[str, Run]:
    earlier = before.members if before else {}
    return {corpus: own.run for corpus, own in suite.members.items() if earlier.get(corpus) is not own}


def context(page: SuitePage, shared: SuiteHistory) -> dict[str, object]:
    subject = page.spec.get("subject")

    def notes(number: int | None) -> list[tuple[str, Markup]]:
        found = (note for note, own in shared.notes if own == number)
        rounds = [each.newest for each in shared.rounds]
        return [(note_heading(page, note, rounds), page.prose(note["text"], number or 0)) for note in found]

    def evidence(corpus: str, run: Run) -> str:
        own = shared.members[corpus]
        return own.shown(page.members[corpus], run).evidence() if run in own.evidence else ""

    return {
        "history": {
            "rounds": shared.rounds[::-1],
            "cut": shared.cut,
            "chart": _chart(page, shared.rounds[-MOST_UPDATES:]),
            "notes": notes,
            "page": partial(RoundPage, page),
            "evidence": evidence,
            "changes": lambda found: list(_changes(page, found)),
            "release": lambda found: releases.release(found.newest, subject),
            "version": lambda found, arm: releases.version(found.newest, arm),
            "passed": lambda found, arm: tried(
                [s for s in found.suite.members.values() if arm in s.arms], arm
            ),
        }
    }


def _changes(page: SuitePage, found: Round) -> Iterator[str]:
    m = page.m
    if not found.before:
        yield m("history.first")
        return
    if any(map(found.breaks, found.suite.arms)):
        yield m("history.break")
    changed = [corpus for corpus in found.runs if not (x := found.changes.get(corpus)) or not x.unchanged]
    for arm, claim in found.suite.claims.items():
        if arm not in found.before.claims:
            yield m("history.cause.arm_added", arm=page.arm(arm))
            continue
        before, after = (_total(suite, arm, m) for suite in (found.before, found.suite))
        if changed and before != after:
            sides = {"arm": page.arm(arm), "baseline": page.arm(claim.baseline or "")}
            yield m("history.shift", before=before, after=after, **sides)
    gone = (arm for arm in found.before.arms if arm not in found.suite.arms)
    yield from (m("history.cause.arm_removed", arm=page.arm(arm)) for arm in gone)
    noisy = page.board.metric.noisy
    yield (
        m("suite.changed", names=changed)
        if changed
        else m("history.undetected" if noisy else "history.unchanged")
    )


def _total(suite: Pooled, arm: str, m: Messages) -> str:
    ratio = suite.claims[arm].figure
    return labelled_total(suite, m, ratio, arm) if ratio else m("history.no_figure")


def _chart(page: SuitePage, rounds: list[Round]) -> dict[str, object] | None:
    m, suite, places = page.m, page.view.pooled, series.places(len(rounds))
    lines, breaks = [], set()
    for arm in suite.arms:
        line = series.Line(page.arm(arm))
        for index, (x, found) in enumerate(zip(places, rounds, strict=True)):
            claim = found.suite.claims.get(arm)
            if claim and index and found.breaks(arm):
                breaks.add(round((x + places[index - 1]) / 2, 1))
                line.broken = True
            if claim and claim.figure:
                shifts = (shift for change in found.changes.values() for shift in change.shifts)
                worse = any(shift.regression for shift in shifts if shift.arm == arm)
                line.add(series.Dot(x, claim.figure, found.suite.complete, worse))
            elif claim and claim.standing and not claim.standing.passed_any:
                line.failures.append(x)
            else:
                line.broken = True
        lines.append(line)
    labels = [series.label(found.newest, m, page.spec.get("subject")) for found in rounds]
    what = f"{m('column.of_totals')} · {m.label('metric', suite.claimed.name)}"
    if suite.arms:
        first = suite.arms[0]
        what = with_labels(what, [own.run for own in suite.runs_of(first)], suite.claimed, first, m)
    return series.drawn(lines, breaks, labels, what, "ratio", m)
