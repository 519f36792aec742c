"""The pooled figures that a suite's texts cite by placeholder."""

from statistics import fmean, median

from agentbench.analysis.gate import pass_rate
from agentbench.analysis.pooled import Pooled, PooledStanding
from agentbench.analysis.statistics import geomean
from agentbench.report.messages import MISSING, Messages
from agentbench.report.verdict import labelled


def pooled_figure(
    suite: Pooled, figure: str, arm: str, baseline: str | None, task: str | None, m: Messages
) -> str:
    """Returns a figure of a comparison, or a count, over the members that have the arm and the task."""
    members = {c: own for c, own in suite.members.items() if task in (None, *own.tasks)}
    having = {c: own for c, own in members.items() if {arm, baseline or arm} <= own.run.header.arms.keys()}
    if not having:
        return MISSING
    claim, rates = suite.claims.get(arm), [pass_rate(own.run, arm, task) for own in having.values()]
    counted = sum(rate.cases for rate in rates)
    cases = (case for own in members.values() for case in own.run.header.cases if task in (None, case.task))
    plain = {
        "cases": m.number(len([*cases])),
        "pass_rate": m.percent(sum(rate.passed for rate in rates) / counted if counted else None),
        "arm": arm,
        "grade": m(f"grade.{claim.grade}") if claim else MISSING,
        "date": m.date(max(own.run.header.started for own in suite.members.values())),
    }
    against = {
        c: [baseline] if baseline else [b for b in own.baselines if b != arm] for c, own in having.items()
    }
    if figure in plain or not all(against.values()):
        return plain.get(figure, MISSING)
    standings = {corpus: own.against_strongest(against[corpus], arm, task) for corpus, own in having.items()}
    absent = dict.fromkeys(corpus for corpus in suite.absent(arm) if corpus in members)
    found = PooledStanding({**standings, **absent})
    compared = [having[c].comparison(own.baseline, arm, task=task) for c, own in standings.items()]
    ratios = [pair.ratio for own in compared for pair in own.eligible if pair.ratio]
    kept = [1 - own.reduction for own in compared if own.reduction is not None and own.reduction < 1]
    void = claim and claim.grade == "void"
    shown = {
        "total": m.ratio(found.ratio if found.passed_any and not void else None),
        "ratio": m.ratio(found.typical.ratio),
        "median": m.ratio(median(ratios) if ratios else None),
        "mean": m.ratio(fmean(ratios) if ratios else None),
        "reduction": m.percent(1 - geomean(kept) if kept else None),
    }
    if figure in shown:
        sources = {source for own in having.values() for source in own.sources(own.metric, arm)}
        return labelled(shown[figure], sorted(sources), m)
    return {
        "interval": m.span(found.typical.interval, "ratio"),
        "pairs": m.number(sum(len(own.eligible) for own in compared)),
        "baseline": found.baseline,
    }.get(figure, MISSING)
