"""The history chart's data: the headline's figure run by run, in stretches that end at each break."""

from dataclasses import dataclass, field
from statistics import fmean

from agentbench.analysis.gate import outcomes
from agentbench.analysis.history import History
from agentbench.analysis.moves import figure
from agentbench.analysis.summary import Summary
from agentbench.model import Json, Run
from agentbench.report.explanation import labelled
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name

_LEFT, _RIGHT = 100, 616


@dataclass(frozen=True)
class Dot:
    x: float
    value: float
    complete: bool


@dataclass
class Line:
    name: str
    stretches: list[list[Dot]] = field(default_factory=list)


def is_compared(summary: Summary) -> bool:
    """Whether the headline is a comparison. Otherwise it is each arm's own value."""
    return bool(summary.headlines) and summary.metric.compare != "range"


def figures(summary: Summary) -> dict[str, float | None]:
    """Each tool's headline figure or, with none, the mean of its values over the cases that it passed."""
    if is_compared(summary):
        return {arm: figure(comparison) for arm, comparison in summary.headlines.items()}
    found: dict[str, float | None] = {}
    for arm in summary.arms or summary.baselines:
        passed = [case.value(summary.metric) for case in outcomes(summary.run)[arm].values() if case.passed]
        values = [value for value in passed if value is not None]
        found[arm] = fmean(values) if values else None
    return found


def unit_of(summary: Summary) -> str:
    return "ratio" if is_compared(summary) and summary.metric.compare == "ratio" else summary.metric.unit


def chart(history: History, most: int, m: Messages, name: Name) -> Json | None:
    """The variables of the chart's template; None where fewer than two runs have a figure."""
    now = history.summaries[-1]
    shown = range(len(history.runs))[-most:]
    step = (_RIGHT - _LEFT) / max(1, len(shown) - 1)
    lines = {arm: Line(name(arm)) for arm in figures(now)}
    breaks: set[float] = set()
    drawn: set[str] = set()
    for place, index in enumerate(shown):
        summary, x = history.summaries[index], _LEFT + place * step
        change = history.change(index) if place else None
        alike = (summary.metric, unit_of(summary)) == (now.metric, unit_of(now))
        values = figures(summary) if alike else {}
        before, drawn = drawn, {arm for arm in lines if values.get(arm) is not None}
        for arm in drawn:
            sides = [arm, summary.headlines[arm].baseline] if is_compared(summary) else [arm]
            if broken := change and change.breaks(*sides):
                breaks.add(round(x - step / 2, 1))
            if broken or arm not in before:
                lines[arm].stretches.append([])
            lines[arm].stretches[-1].append(Dot(round(x, 1), values[arm] or 0, summary.run.complete))
    dots = [dot for line in lines.values() for stretch in line.stretches for dot in stretch]
    if len({dot.x for dot in dots}) < 2:
        return None
    first = history.runs[shown[0]]
    unit, kept = unit_of(now), [line for line in lines.values() if line.stretches]
    last = [f"{line.name} {m.value(line.stretches[-1][-1].value, unit)}" for line in kept]
    what = m.label("metric", now.metric.name)
    if unit == "ratio":
        what = f"{m('column.ratio')} · {what}"
    what = labelled(what, now.run, now.metric, next(iter(lines)), m)
    return {
        "alt": m("history.chart", what=what, count=len(shown), rows=last, breaks=len(breaks)),
        "what": what,
        "lines": kept,
        "values": [dot.value for dot in dots] + [1 if unit == "ratio" else 0],
        "unit": unit,
        "log": unit == "ratio",
        "breaks": sorted(breaks),
        "labels": [(_LEFT - 16, "", _label(first, m)), (_RIGHT + 12, "end", _label(now.run, m))],
    }


def _label(run: Run, m: Messages) -> str:
    return str(run.header.provenance.tag or m.date(run.header.started))[:30]
