"""Figures that authors cite by placeholder, such as {{ ratio }} or {{ arms.nav.tokens }}."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import outcomes, pass_rate
from agentbench.analysis.pooled import Pooled
from agentbench.analysis.summary import Summary
from agentbench.basics import catalogues
from agentbench.errors import suggest
from agentbench.model import Json, Metric, Run
from agentbench.report.explanation import labelled
from agentbench.report.messages import MISSING, Messages
from agentbench.report.suite_citations import pooled_figure

_OF_A_COMPARISON = ("total", "ratio", "median", "mean", "interval", "reduction", "pairs", "baseline")
FIGURES = (*_OF_A_COMPARISON, "grade", "cases", "pass_rate", "arm", "date")
# Code comes first, so that a placeholder in a fence or a span is passed over.
_PLACEHOLDER = re.compile(
    r"(?<![`\\])(`+)(?!`).*?(?<!`)\1(?!`)|^ *(~{3,}).*?^ *\2|(?<!\{)\{\{(?P<name>[^{}]*)\}\}(?!\})"
    r"|(?P<half>\{\{+ *[\w.-]*[ }]*|(?:\{[ {]*)?(?<![\w.-])(?!true|false|null)[a-z][\w.-]* *\} ?\}+)",
    re.S | re.M,
)
_NAME = re.compile(
    r"(?:plans\.(?P<plan>.+?)\.)??(?P<previous>previous\.)?(?:tasks\.(?P<task>.+?)\.)??"
    r"(?:arms\.(?P<arm>.+?)\.)??(?:against\.(?P<baseline>.+?)\.)??(?P<figure>[^.]+)"
)
_FORM = "[plans.PLAN.][previous.][tasks.TASK.][arms.ARM.][against.BASELINE.]FIGURE"


@dataclass(frozen=True)
class Citation:
    figure: str
    plan: str | None
    previous: str | None
    task: str | None
    arm: str | None
    baseline: str | None


def _parse(name: str) -> Citation | None:
    found = _NAME.fullmatch(name.strip())
    return Citation(**found.groupdict()) if found else None


def cite(
    text: str,
    m: Messages,
    runs: Mapping[str, Sequence[Summary | Pooled]],
    plan: str | None = None,
    escape: Callable[[str], str] = str,
) -> str:
    """Fills a text's placeholders from a plan's or a suite's last result. An unknown figure is a dash."""

    def fill(found: re.Match[str]) -> str:
        if not (citation := found["name"] and _parse(found["name"])):
            return found[0]
        own = runs.get(citation.plan or plan or "", ())
        back = 2 if citation.previous else 1
        if len(own) < back:
            return escape(MISSING)
        source = own[-back]
        return escape(
            _pooled(citation, source, m) if isinstance(source, Pooled) else _figure(citation, source, m)
        )

    return _PLACEHOLDER.sub(fill, text) if "{{" in text else text


def _pooled(citation: Citation, suite: Pooled, m: Messages) -> str:
    members, task = list(suite.members.values()), citation.task
    arm = citation.arm or members[0].run.header.spec.get("subject") or (suite.arms or members[0].baselines)[0]
    having = [own for own in members if citation.figure in own.metrics and arm in own.run.header.arms]
    if not having:
        return pooled_figure(suite, citation.figure, arm, citation.baseline, task, m)
    metric = having[0].metrics[citation.figure]
    means = [mean for own in having if (mean := _mean(own.run, metric, arm, task)) is not None]
    return labelled(m.value(fmean(means), metric.unit), having[0].run, metric, arm, m) if means else MISSING


def _mean(run: Run, metric: Metric, arm: str, task: str | None) -> float | None:
    found = (outcomes(run)[arm][case.id] for case in run.header.cases if task in (None, case.task))
    kept = (outcome.value(metric) for outcome in found if outcome.passed or not metric.gated)
    values = [value for value in kept if value is not None]
    return fmean(values) if values else None


def _figure(citation: Citation, summary: Summary, m: Messages) -> str:
    run, figure, task = summary.run, citation.figure, citation.task
    arm = citation.arm or run.header.spec.get("subject") or next(iter(summary.arms or summary.baselines))
    cases = [case.id for case in run.header.cases if task in (None, case.task)]
    if not cases or not {arm, citation.baseline or arm} <= run.header.arms.keys():
        return MISSING
    if metric := summary.metrics.get(figure):
        if metric.compare == "range":
            rows = [value for case in cases for value in outcomes(run)[arm][case].values(metric)]
            return m.span((min(rows), max(rows)) if rows else None, metric.unit)
        mean = _mean(run, metric, arm, task)
        return MISSING if mean is None else labelled(m.value(mean, metric.unit), run, metric, arm, m)
    claim = summary.claims.get(arm)
    plain = {
        "cases": m.number(len(cases)),
        "pass_rate": m.percent(pass_rate(run, arm, task).share),
        "arm": arm,
        "grade": m(f"grade.{claim.grade}") if claim else MISSING,
        "date": m.date(run.header.started),
    }
    baselines = [citation.baseline] if citation.baseline else [b for b in summary.baselines if b != arm]
    if figure in plain or not baselines:
        return plain.get(figure, MISSING)
    standing = summary.against_strongest(baselines, arm, task)
    total = standing.ratio if standing.passed_any and not (claim and claim.grade == "void") else None
    return _compared(figure, summary.comparison(standing.baseline, arm, task=task), total, run, m)


def _compared(figure: str, comparison: Comparison, total: float | None, run: Run, m: Messages) -> str:
    ratio = comparison.ratio
    shown = {
        "ratio": m.ratio(ratio.geomean if ratio else None),
        "total": m.ratio(total),
        "median": m.ratio(ratio.median if ratio else None),
        "mean": m.ratio(ratio.mean if ratio else None),
        "interval": m.span(ratio.interval if ratio else None, "ratio"),
        "reduction": m.percent(comparison.reduction),
        "pairs": m.number(len(comparison.eligible)),
        "baseline": comparison.baseline,
    }.get(figure, MISSING)
    sourced = figure not in ("interval", "pairs", "baseline") and shown != MISSING
    return labelled(shown, run, comparison.metric, comparison.arm, m) if sourced else shown


def complaints(text: str, specs: Mapping[str, Sequence[Json]], plan: str | None) -> Iterator[str]:
    """Yields what is wrong with a text's placeholders.

    `specs` has, for each plan, the specs whose arms and tasks the text may name; with none, it may name any.
    """
    for found in _PLACEHOLDER.finditer(text):
        if half := found["half"]:
            whole = f"{{{{ {half.strip('{} ') or 'FIGURE'} }}}}"
            yield f"{half.strip()!r} is half a placeholder; write {whole}, or put it in backticks"
        if found["name"] is None:
            continue
        if not (citation := _parse(found["name"])):
            yield f"{found[0]} is no figure; write {_FORM}, or put it in backticks to show it as it is"
        elif complaint := _complaint(citation, specs, citation.plan or plan):
            yield f"{found[0]}: {complaint}"


def _complaint(citation: Citation, specs: Mapping[str, Sequence[Json]], plan: str | None) -> str | None:
    if plan is None:
        return f"name the plan, as in {{{{ plans.{next(iter(specs), 'PLAN')}.{citation.figure} }}}}"
    if plan not in specs:
        return f"there is no plan '{plan}' to cite here{suggest(plan, specs)}"
    arms = {arm for spec in specs[plan] for arm in spec["arms"]}
    tasks = {str(case.get("task")) for spec in specs[plan] for case in spec.get("cases", ())}
    named = [("arm", citation.arm, arms), ("arm", citation.baseline, arms), ("task", citation.task, tasks)]
    for kind, name, known in named:
        if name and specs[plan] and name not in known:
            return f"the plan has no {kind} '{name}'{suggest(name, known)}"
    # Every measure's metrics have a label, and pages know measures by nothing else.
    metrics = [key.removeprefix("metric.") for key in catalogues.shipped("en") if key.startswith("metric.")]
    if citation.figure not in (figures := (*FIGURES, *metrics)):
        hint = suggest(citation.figure, figures) or f"; use a metric or one of {', '.join(FIGURES)}"
        return f"there is no figure '{citation.figure}'{hint}"
    return None
