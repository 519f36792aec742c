"""The history chart's data: the headline's figure run by run, in stretches that end at each break."""

from dataclasses import dataclass, field

from agentbench.analysis.gate import mean_of, outcomes
from agentbench.analysis.history import History
from agentbench.analysis.summary import Summary
from agentbench.model import Run
from agentbench.report import releases
from agentbench.report.explanation import with_labels
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name

_LEFT, _RIGHT = 100, 616


@dataclass(frozen=True)
class Dot:
    x: float
    value: float
    complete: bool
    regression: bool


@dataclass
class Line:
    name: str
    stretches: list[list[Dot]] = field(default_factory=list)
    failures: list[float] = field(default_factory=list)  # the places of runs in which no case passed
    broken: bool = True  # whether the next dot starts a stretch

    def add(self, dot: Dot) -> None:
        if self.broken:
            self.stretches.append([])
        self.stretches[-1].append(dot)
        self.broken = False


def is_compared(summary: Summary) -> bool:
    """Whether the headline is a comparison. Otherwise it is each arm's own value."""
    return any(summary.standings.values()) and summary.metric.compare != "range"


def figures(summary: Summary) -> dict[str, float | None]:
    """Each tool's total or, with none, the mean of its values over the cases that it passed."""
    if is_compared(summary):
        return {arm: found.figure if found else None for arm, found in summary.standings.items()}
    found, arms = outcomes(summary.run), summary.arms or summary.baselines
    return {arm: mean_of((c for c in found[arm].values() if c.passed), summary.metric) for arm in arms}


def shown_figures(summary: Summary) -> dict[str, float | None]:
    """Those figures, less the ones of void claims."""
    void = [arm for arm, claim in summary.claims.items() if claim.grade == "void"]
    return {arm: None if arm in void else value for arm, value in figures(summary).items()}


def baseline_of(summary: Summary, arm: str) -> str | None:
    found = summary.standings.get(arm)
    return found.baseline if found and is_compared(summary) else None


def unit_of(summary: Summary) -> str:
    return "ratio" if is_compared(summary) else summary.metric.unit


def chart(
    history: History, most: int, m: Messages, name: Name, subject: str | None = None
) -> dict[str, object] | None:
    """The variables of the chart's template; None where fewer than two runs have a figure."""
    now = history.summaries[-1]
    shown = [index for index, run in enumerate(history.runs) if not run.missing_shards][-most:]
    across = places(len(shown))
    lines = {arm: Line(name(arm)) for arm in figures(now)}
    breaks: set[float] = set()
    for place, index in enumerate(shown):
        summary, x = history.summaries[index], across[place]
        change = history.change(index) if place else None
        alike = (summary.metric, unit_of(summary)) == (now.metric, unit_of(now))
        values = shown_figures(summary) if alike else {}
        for arm, line in lines.items():
            if arm in values and change and change.breaks(arm, baseline_of(summary, arm) or arm):
                breaks.add(round((x + across[place - 1]) / 2, 1))
                line.broken = True
            if (value := values.get(arm)) is not None:
                worse = bool(change and any(s.regression for s in change.shifts if s.arm == arm))
                line.add(Dot(x, value, summary.run.complete, worse))
            elif arm in values and not summary.pass_rates[arm].passed:
                line.failures.append(x)
            else:
                line.broken = True
    unit, what = unit_of(now), m.label("metric", now.claimed.name)
    if unit == "ratio":
        what = f"{m('column.of_totals')} · {what}"
    what = with_labels(what, [now.run], now.claimed, next(iter(lines)), m)
    labels = [label(history.runs[index], m, subject) for index in shown]
    return drawn(list(lines.values()), breaks, labels, what, unit, m)


def places(count: int) -> list[float]:
    """Spaces so many runs evenly across the chart."""
    return [round(_LEFT + place * (_RIGHT - _LEFT) / max(1, count - 1), 1) for place in range(count)]


def drawn(
    lines: list[Line], breaks: set[float], labels: list[str], what: str, unit: str, m: Messages
) -> dict[str, object] | None:
    dots = [dot for line in lines for stretch in line.stretches for dot in stretch]
    failures = [x for line in lines for x in line.failures]
    if not dots or len({*(dot.x for dot in dots), *failures}) < 2:
        return None
    kept = [line for line in lines if line.stretches]
    last = [f"{line.name} {m.value(line.stretches[-1][-1].value, unit)}" for line in kept]
    return {
        "alt": m("history.chart", what=what, count=len(labels), rows=last, breaks=len(breaks)),
        "what": what,
        "lines": kept,
        "marked": bool(failures) or any(dot.regression for dot in dots),
        "values": [dot.value for dot in dots] + [1 if unit == "ratio" else 0],
        "unit": unit,
        "log": unit == "ratio",
        "breaks": sorted(breaks),
        "labels": [(x, "middle", text) for x, text in zip(places(len(labels)), labels, strict=True)],
        "uncommitted": any(text.endswith("*") for text in labels),
    }


def label(run: Run, m: Messages, subject: str | None) -> str:
    """Names a run under the chart. A star marks uncommitted changes."""
    name = releases.release(run, subject) or m.date(run.header.started)
    return name[:30] + "*" * releases.uncommitted(run)
