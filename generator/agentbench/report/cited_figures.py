"""Works out the figure that a placeholder names, of a run or pooled over a suite."""

from dataclasses import dataclass
from statistics import fmean, median

from agentbench.analysis.gate import mean_of, outcomes
from agentbench.analysis.pooled import Pooled, PooledStanding
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Standing
from agentbench.analysis.statistics import geomean
from agentbench.analysis.totals import Estimate
from agentbench.model import Metric, Run
from agentbench.report.explanation import with_labels
from agentbench.report.messages import MISSING, Messages


@dataclass(frozen=True)
class Citation:
    figure: str
    plan: str | None
    previous: str | None
    task: str | None
    arm: str | None
    baseline: str | None


def cited_figure(citation: Citation, source: ClaimSource, m: Messages) -> str:
    """Returns the figure over the members that have the arm and the task."""
    figure, task, first = citation.figure, citation.task, next(iter(source.members.values()))
    arm = citation.arm or first.run.header.spec.get("subject") or (source.arms or first.baselines)[0]
    members = {c: own for c, own in source.members.items() if task in (None, *own.tasks)}
    sides = {arm, citation.baseline or arm}
    if not (having := {c: own for c, own in members.items() if sides <= own.run.header.arms.keys()}):
        return MISSING
    if measured := [own for own in having.values() if figure in own.metrics]:
        return _of_metric([own.run for own in measured], measured[0].metrics[figure], arm, task, m)
    claim = source.claims.get(arm)
    cases = (case for own in members.values() for case in own.run.header.cases)
    plain = {
        "cases": m.number(sum(task in (None, case.task) for case in cases)),
        "pass_rate": m.percent(source.pass_rate(arm, task).share),
        "arm": arm,
        "grade": m(f"grade.{claim.grade}") if claim else MISSING,
        "date": m.date(source.started),
    }
    against = {
        c: [citation.baseline] if citation.baseline else [b for b in own.baselines if b != arm]
        for c, own in having.items()
    }
    if figure in plain or not all(against.values()):
        return plain.get(figure, MISSING)
    standings = {c: own.against_strongest(against[c], arm, task) for c, own in having.items()}
    return _compared(citation, source, standings, arm, m)


def _of_metric(runs: list[Run], metric: Metric, arm: str, task: str | None, m: Messages) -> str:
    """Returns the mean of the runs' means or, for a metric that is compared by range, the range."""
    done = [[outcomes(run)[arm][c.id] for c in run.header.cases if task in (None, c.task)] for run in runs]
    if metric.compare == "range":
        rows = [value for own in done for case in own for value in case.values(metric)]
        return m.span((min(rows), max(rows)) if rows else None, metric.unit)
    kept = ((case for case in own if case.passed or not metric.gated) for own in done)
    means = [mean for own in kept if (mean := mean_of(own, metric)) is not None]
    return with_labels(m.value(fmean(means), metric.unit), runs, metric, arm, m) if means else MISSING


def _compared(
    citation: Citation, source: ClaimSource, standings: dict[str, Standing], arm: str, m: Messages
) -> str:
    figure, task = citation.figure, citation.task
    compared = [source.members[c].comparison(own.baseline, arm, task=task) for c, own in standings.items()]
    if isinstance(source, Pooled):
        absent = (c for c in source.absent(arm) if task in (None, *source.members[c].tasks))
        found: Standing = PooledStanding({**standings, **dict.fromkeys(absent)})
        kept = [1 - own.reduction for own in compared if own.reduction is not None and own.reduction < 1]
        typical, reduction = found.typical, 1 - geomean(kept) if kept else None
    else:
        found, ratio, reduction = standings[""], compared[0].ratio, compared[0].reduction
        typical = Estimate(ratio.geomean, ratio.interval) if ratio else Estimate()
    ratios = [pair.ratio for own in compared if own.ratio for pair in own.eligible if pair.ratio]
    void = arm in source.claims and source.claims[arm].grade == "void"
    shown = {
        "total": m.ratio(None if void else found.figure),
        "ratio": m.ratio(typical.ratio),
        "median": m.ratio(median(ratios) if ratios else None),
        "mean": m.ratio(fmean(ratios) if ratios else None),
        "reduction": m.percent(reduction),
    }.get(figure, MISSING)
    if shown != MISSING:
        of_totals = figure == "total" or (figure == "ratio" and isinstance(source, Pooled))
        metric = found.metric if of_totals else compared[0].metric
        return with_labels(shown, [source.members[c].run for c in standings], metric, arm, m)
    return {
        "interval": m.span(typical.interval, "ratio"),
        "pairs": m.number(sum(len(own.eligible) for own in compared)),
        "baseline": found.baseline,
    }.get(figure, MISSING)
