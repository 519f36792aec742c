"""A change between two rounds in sentences: what moved, how much came from where, and what was different."""

import math
from collections.abc import Iterator, Sequence

from agentbench.analysis.causes import Cause
from agentbench.analysis.changes import RoundChange, RunChange
from agentbench.analysis.gate import sources_of
from agentbench.analysis.history import figures, unit_of
from agentbench.analysis.moves import STILL, Move
from agentbench.analysis.rounds import Round
from agentbench.analysis.shifts import Attribution, Shift
from agentbench.model import Metric, Run
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name, source_labels

_MOST_MOVES = 6


def sentences(change: RoundChange, m: Messages, name: Name = str) -> list[str]:
    return [line for group in explain(change, m, name) for line in group]


def explain(change: RoundChange, m: Messages, name: Name = str) -> list[list[str]]:
    """Tells a change as groups of sentences, each about one thing. A suite's is brief."""
    if change.partial:
        return [[m("history.fragment")]]
    groups = [[m("history.break")] * change.breaks()]
    groups += [list(_shift(change, shift, m, name)) for shift in change.shifts]
    for key, arms, side in (
        ("removed", change.removed, change.before),
        ("added", change.added, change.after),
    ):
        told = {arm: _figure(side, arm, figures(side).get(arm), unit_of(side), m) for arm in arms}
        groups += [[m(f"history.tool_{key}", arm=name(arm), figure=figure)] for arm, figure in told.items()]
    runs = change.runs.get("")
    if runs:
        groups += _of_cases(change, runs, m, name)
    elif changed := [c for c in change.after.members if c not in change.runs or not change.runs[c].unchanged]:
        groups.append([m("suite.changed", names=changed)])
    if not any(groups):
        groups.append([m("history.undetected" if change.after.first.metric.noisy else "history.unchanged")])
    if not (change.before.complete and change.after.complete):
        groups.append([m("history.incomplete")])
    if runs:
        causes = (cause for cause in runs.causes if cause.arm not in (*change.added, *change.removed))
        groups.append([*(_cause(cause, m, name) for cause in causes), *_same(runs, m)])
    return [group for group in groups if group]


def _of_cases(change: RoundChange, runs: RunChange, m: Messages, name: Name) -> list[list[str]]:
    """Tells which cases began or ceased to pass, and which other figures moved."""
    groups = []
    for key, turned in (("lost", runs.lost), ("gained", runs.gained)):
        groups += [[m(f"history.{key}", arm=name(a), names=m.some(ids))] for a, ids in turned.items()]
    # What a ratio's split has already said is not said again.
    split = [x for x in change.shifts if x.attribution and x.verdict not in STILL and not x.metric.noisy]
    said = {(arm, shift.metric) for shift in split for arm in (shift.arm, shift.baseline)}
    moved = [move for move in runs.moves if (move.arm, move.metric) not in said and move.verdict not in STILL]
    moved.sort(key=lambda move: (move.metric != runs.after.metric, move.verdict != "worse"))
    groups += [[_move(runs, move, m, name)] for move in moved[:_MOST_MOVES]]
    if len(moved) > _MOST_MOVES:
        groups.append([m("history.more_moves", count=len(moved) - _MOST_MOVES)])
    return groups


def _figure(side: Round, arm: str, value: float | None, unit: str, m: Messages) -> str:
    runs = [member.run for member in side.having(arm)]
    return (
        with_labels(m.value(value, unit), runs, side.first.table.counted, arm, m)
        if value
        else m("history.no_figure")
    )


def with_labels(text: str, runs: Sequence[Run], metric: Metric, arm: str, m: Messages) -> str:
    """Adds a label to a figure that was estimated, was typed in or comes from a demonstration."""
    weak = source_labels(sources_of(runs, arm, metric), m)
    if any(run.header.demonstration for run in runs):
        weak.append(m("history.demonstration"))
    return m("unit.labelled", value=text, label=weak) if weak else text


def _shift(change: RoundChange, shift: Shift, m: Messages, name: Name) -> Iterator[str]:
    split, sides = shift.attribution, {"arm": name(shift.arm), "baseline": name(shift.baseline)}
    cancelled = split and not math.isclose(split.arm.factor, 1)  # both sides moved, and by as much
    if shift.regression:
        yield m("history.regression", before=shift.failed[0], after=shift.failed[1], **sides)
    if shift.verdict == "unchanged" and not cancelled:
        return

    def ends(before: float | None, after: float | None, unit: str = "ratio") -> dict[str, str]:
        sides = {"before": (change.before, before), "after": (change.after, after)}
        return {end: _figure(side, shift.arm, value, unit, m) for end, (side, value) in sides.items()}

    still, total, table = (
        shift.verdict == "no_detectable_change",
        ends(*shift.total),
        change.after.first.table,
    )
    what = m.label("cost_of", table.cost.name)
    key = "history.shift_still" if still else "history.shift"
    if not any(shift.cost) and all(shift.total):  # two runs of which only the tokens are known
        yield m(key, what=m("history.ratio_of", what=m.amount(table.counted.name)), **total, **sides)
        return
    yield m(key, what=what, **ends(*shift.cost, "cost"), **sides)
    if table.cost != table.counted:
        yield m("history.counts_shift", what=m.amount(table.counted.name), **total)
    if split and not still and not shift.metric.noisy:
        if (typical := ends(shift.before, shift.after)) != total:
            yield m("history.typical_shift", **typical)
        yield from _attribution(shift, split, m, name)


def _attribution(shift: Shift, split: Attribution, m: Messages, name: Name) -> Iterator[str]:
    metric, what = shift.metric, m.amount(shift.metric.name)
    for role, arm, side in (("baseline", shift.baseline, split.baseline), ("arm", shift.arm, split.arm)):
        before, after = (m.value(value, metric.unit) for value in (side.before, side.after))
        key = "history.side_same" if math.isclose(side.factor, 1) else f"history.from_{role}"
        yield m(key, name=name(arm), factor=m.number(side.factor, 2), before=before, after=after, what=what)
    if not math.isclose(split.other_cases, 1):
        yield m("history.from_cases", factor=m.number(split.other_cases, 2))
    if split.cases > 1:
        yield m("history.typical", count=split.cases)


def _move(change: RunChange, move: Move, m: Messages, name: Name) -> str:
    key = "move_range" if move.case else "move_mixed" if move.verdict == "mixed" else "move"
    return m(
        f"history.{key}",
        what=m.label("metric", move.metric.name),
        arm=name(move.arm),
        case=move.case,
        before=m.value(move.before, move.metric.unit),
        after=with_labels(m.value(move.after, move.metric.unit), [change.later], move.metric, move.arm, m),
        count=move.cases,
    )


def _cause(cause: Cause, m: Messages, name: Name) -> str:
    names = [*map(name, cause.names)] if cause.what == "baseline" else cause.names
    what = "version" if cause.what == "tool" and names else cause.what
    ends = dict(zip(("before", "after"), names, strict=False))
    return m(f"history.cause.{what}", arm=cause.arm and name(cause.arm), names=m.some(names), **ends)


def _same(change: RunChange, m: Messages) -> Iterator[str]:
    """Says what the records prove to be unchanged. Nothing is known of a tool that is not pinned."""
    changed, provenance = {cause.what for cause in change.causes}, change.later.header.provenance
    if change.earlier.header.reported or change.later.header.reported:
        return
    same = {
        "corpus": provenance.corpus and "corpus" not in changed,
        "cases": not any(what.startswith("cases") for what in changed),
        "tool": provenance.pins and not changed & {"tool", "arm_added"},
        "tokenizer": provenance.tokenizer and not changed & {"tokenizer", "measure"},
    }
    if names := [m(f"history.part.{part}") for part, holds in same.items() if holds]:
        yield m("history.same", names=names)
