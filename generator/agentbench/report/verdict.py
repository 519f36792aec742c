"""What a run says, in a sentence. Plain text, for the site and for claims alike."""

from collections.abc import Callable
from dataclasses import dataclass

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.summary import Summary
from agentbench.report.messages import Figure, Messages

Name = Callable[[str], str]  # an arm's title


@dataclass(frozen=True)
class Headline:
    sentence: str
    figure: str = ""
    interval: str = ""
    support: str = ""  # what it rests on
    tone: str = "none"  # a comparison's verdict
    arm: str | None = None
    baseline: str | None = None


def generic_verdicts(summary: Summary, m: Messages, name: Name = str) -> list[Headline]:
    if summary.headlines:
        return [verdict_of(summary, headline, m, name) for headline in summary.headlines.values()]
    return [
        Headline(m("verdict.alone", arm=name(arm), passed=rate.passed, total=rate.cases), arm=arm)
        for arm, rate in summary.pass_rates.items()
    ]


def main_caveat(summary: Summary, m: Messages, name: Name = str) -> str:
    """The weightiest limitation, or nothing. Unchecked answers outweigh all but an incomplete run."""
    first = ("incomplete", "unchecked", "most_excluded", "weak_baseline", "all_fallback", "cost_only")
    found = sorted(summary.limitations, key=lambda x: first.index(x.code) if x.code in first else len(first))
    return m.limitation(found[0], name) if found else ""


def labelled(figure: Figure, sources: list[str], m: Messages) -> Figure:
    """Adds a label to a figure that was estimated or typed in."""
    labels = [m.label("source", source) for source in sources if source in ("estimated", "typed")]
    if not labels or figure.value is None:
        return figure
    return Figure(m("unit.labelled", value=figure, label=m.list(labels)), figure.value)


def verdict_of(summary: Summary, found: Comparison, m: Messages, name: Name = str) -> Headline:
    sides = {"arm": name(found.arm), "baseline": name(found.baseline)}
    sentence, figure, interval = _sentence(found, m, sides), "", ""
    eligible, pairs = len(found.eligible), len(found.pairs)
    if 0 < 2 * eligible < pairs:
        sentence = m("verdict.few_passed", count=eligible, total=pairs, sentence=sentence)
    if found.ratio and found.ratio.geomean:
        figure = labelled(m.ratio(found.ratio.geomean), found.sources, m)
        interval = _interval(m, m.span(found.ratio.interval, "ratio"))
    elif found.difference:
        figure = labelled(m.change(found.difference.mean, found.metric.unit), found.sources, m)
        interval = _interval(m, m.span(found.difference.interval, found.metric.unit, signed=True))
    rates = {
        f"{side}_rate": m.share(summary.pass_rates[arm].passed, summary.pass_rates[arm].cases)
        for side, arm in (("arm", found.arm), ("baseline", found.baseline))
    }
    checked = any(case.checked for case in summary.run.header.cases)
    key = "verdict.support" if checked else "verdict.unchecked"
    support = m(key, pairs=m.share(eligible, pairs), **sides, **rates)
    if len(summary.baselines) > 1:
        support += " " + m("verdict.strongest", baseline=sides["baseline"], count=len(summary.baselines))
    return Headline(sentence, figure, interval, support, found.verdict, found.arm, found.baseline)


def _interval(m: Messages, span: Figure) -> str:
    return m("verdict.no_interval") if span.value is None else m("verdict.interval", span=span)


def _sentence(found: Comparison, m: Messages, sides: dict[str, str]) -> str:
    metric = found.metric
    label, countable = m.label("metric", metric.name), m.has(f"amount.{metric.name}")
    amount = m(f"amount.{metric.name}") if countable else label
    if found.verdict == "none":
        return m("verdict.none", **sides)
    if found.ranges:
        better, worse = (sum(r.verdict == tone for r in found.ranges) for tone in ("better", "worse"))
        return m("verdict.ranges", what=label, better=better, worse=worse, total=len(found.ranges), **sides)
    if found.verdict == "no_clear_difference":
        return m("verdict.unclear", what=amount, **sides)
    if found.difference:
        value, other = (m.value(v, metric.unit) for v in (found.difference.arm, found.difference.baseline))
        return m("verdict.difference", what=label, value=value, other=other, **sides)
    ratio = (found.ratio and found.ratio.geomean) or 1
    if not countable or ratio == 1:
        return m("verdict.quotient", what=label, ratio=labelled(m.ratio(ratio), found.sources, m), **sides)
    shown = labelled(m.ratio(max(ratio, 1 / ratio)), found.sources, m)
    return m("verdict.fewer" if ratio > 1 else "verdict.more", what=amount, ratio=shown, **sides)
