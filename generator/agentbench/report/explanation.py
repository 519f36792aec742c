"""A change between two runs in sentences: what moved, how much came from where, and what was different."""

import math
from collections.abc import Iterator, Sequence

from agentbench.analysis.causes import Cause
from agentbench.analysis.changes import RunChange
from agentbench.analysis.gate import sources_of
from agentbench.analysis.moves import STILL, Attribution, Move, Shift
from agentbench.model import Metric, Run
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name, source_labels

_MOST_MOVES = 6


def sentences(change: RunChange, m: Messages, name: Name = str) -> list[str]:
    return [line for group in explain(change, m, name) for line in group]


def explain(change: RunChange, m: Messages, name: Name = str) -> list[list[str]]:
    """Tells a change as groups of sentences, each about one thing."""
    if change.of_shards:
        return [[m("history.fragment")]]
    groups = [[m("history.break")] * change.breaks()]
    groups += [list(_shift(change, shift, m, name)) for shift in change.shifts]
    for key, turned in (("lost", change.lost), ("gained", change.gained)):
        groups += [[m(f"history.{key}", arm=name(a), names=m.some(ids))] for a, ids in turned.items()]
    # What a ratio's split has already said is not said again.
    split = [
        shift
        for shift in change.shifts
        if shift.attribution and shift.verdict not in STILL and not shift.metric.noisy
    ]
    said = {(arm, shift.metric) for shift in split for arm in (shift.arm, shift.baseline)}
    unsaid = [move for move in change.moves if (move.arm, move.metric) not in said]
    moved = [move for move in unsaid if move.verdict not in STILL]
    moved.sort(key=lambda move: (move.metric != change.after.metric, move.verdict != "worse"))
    groups += [[_move(change, move, m, name)] for move in moved[:_MOST_MOVES]]
    if len(moved) > _MOST_MOVES:
        groups.append([m("history.more_moves", count=len(moved) - _MOST_MOVES)])
    if not any(groups):
        groups.append([m("history.undetected" if change.after.metric.noisy else "history.unchanged")])
    if not (change.earlier.complete and change.later.complete):
        groups.append([m("history.incomplete")])
    groups.append([*(_cause(cause, m, name) for cause in change.causes), *_same(change, m)])
    return [group for group in groups if group]


def with_labels(text: str, runs: Sequence[Run], metric: Metric, arm: str, m: Messages) -> str:
    """Adds a label to a figure that was estimated, was typed in or comes from a demonstration."""
    weak = source_labels(sources_of(runs, arm, metric), m)
    if any(run.header.demonstration for run in runs):
        weak.append(m("history.demonstration"))
    return m("unit.labelled", value=text, label=weak) if weak else text


def _shift(change: RunChange, shift: Shift, m: Messages, name: Name) -> Iterator[str]:
    split, sides = shift.attribution, {"arm": name(shift.arm), "baseline": name(shift.baseline)}
    cancelled = split and not math.isclose(split.arm.factor, 1)  # both sides moved, and by as much
    if shift.regression:
        yield m("history.regression", before=shift.failed[0], after=shift.failed[1], **sides)
    if shift.verdict == "unchanged" and not cancelled:
        return

    def ends(metric: Metric, before: float | None, after: float | None) -> dict[str, str]:
        runs = {"before": (before, change.earlier), "after": (after, change.later)}
        return {
            end: with_labels(m.ratio(value), [run], metric, shift.arm, m) if value else m("history.no_figure")
            for end, (value, run) in runs.items()
        }

    still, total = shift.verdict == "no_detectable_change", ends(change.after.claimed, *shift.total)
    yield m("history.shift_still" if still else "history.shift", **total, **sides)
    if split and not still and not shift.metric.noisy:
        if (typical := ends(shift.metric, shift.before, shift.after)) != total:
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
    same = {
        "corpus": provenance.corpus and "corpus" not in changed,
        "cases": not any(what.startswith("cases") for what in changed),
        "tool": provenance.pins and not changed & {"tool", "arm_added"},
        "tokenizer": provenance.tokenizer and not changed & {"tokenizer", "measure"},
    }
    if names := [m(f"history.part.{part}") for part, holds in same.items() if holds]:
        yield m("history.same", names=names)
