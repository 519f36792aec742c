"""A plan's headline for use elsewhere: as Markdown for a README, and as a badge."""

import unicodedata

from agentbench.analysis.summary import Summary
from agentbench.basics.files import utf8
from agentbench.model import Run
from agentbench.report.charts import clip
from agentbench.report.markup import escape
from agentbench.report.messages import Messages
from agentbench.report.page import PlanPage
from agentbench.report.presenter import Presenters
from agentbench.report.prose import translation
from agentbench.report.verdict import Headline, main_caveat, verdict_of
from agentbench.spec.plan import Plan


def claim(plan: Plan, run: Run | None, m: Messages, measures: Presenters) -> list[str]:
    """A plan's result as paragraphs. They use no Markdown, so they also suit a table, a list or HTML."""
    if not run:
        return [str(escape(m("claim.sentence", text=m("mark.not_run"))))]

    def name(arm: str) -> str:
        title = plan.spec["arms"].get(arm, {}).get("title", "")
        return translation(title, m.language, "en")[0] or arm

    measure = measures(run.header.measure)
    summary, paragraphs = Summary(run, measure), []
    for found in measure.verdicts(summary, m, name):
        bare = _bare_figure(summary, found, m)
        figure = "" if bare in found.sentence else m("claim.figure", text=bare)
        interval = found.interval and m("claim.sentence", text=found.interval)
        paragraphs.append([found.sentence, interval and figure, interval, found.support])
    caveat = main_caveat(summary, m, name)
    measured = m("claim.measured", date=m.date(run.header.started))
    closing = [caveat and m("claim.caveat", text=caveat), measured]
    if run.header.spec_digest != plan.spec_digest:
        closing.append(m("notice.earlier_spec"))
    return [str(escape(" ".join(filter(None, sentences)))) for sentences in (*paragraphs, closing)]


def _bare_figure(summary: Summary, found: Headline, m: Messages) -> str:
    """The headline's figure, without the words that a measure may add to it on a page."""
    headline = summary.headlines.get(found.arm or "")
    return (headline and found.figure and verdict_of(summary, headline, m).figure) or found.figure


def _badge_text(page: PlanPage) -> tuple[str, str]:
    """The badge's text about the first tool, and its tone. A doubtful figure has no tone, and says why."""
    m = page.m
    if not page.runs:
        return m("mark.not_run"), "none"
    summary, found = page.summary, page.verdicts[0]
    if not (arm := found.arm):  # the measure has no figure to give, as for a demonstration
        return clip(found.sentence, 80), "none"
    rate, headline = summary.pass_rates[arm], summary.headlines.get(arm)
    text = _bare_figure(summary, found, m) or m("badge.passed", share=m.share(rate.passed, rate.cases))
    doubts = [m(f"mark.{mark}") for mark in page.view.marks if mark in ("incomplete", "earlier_spec")]
    if found.figure and found.baseline and headline and not headline.ranges:
        text = m("badge.versus", figure=text, baseline=clip(page.arm(found.baseline), 30))
        eligible, pairs = len(headline.eligible), len(headline.pairs)
        if eligible < pairs:
            compared = m("badge.compared", share=m.share(eligible, pairs))
            if 2 * eligible < pairs:
                doubts.append(compared)
            else:
                text += f" · {compared}"
        if found.tone != "better":
            text += f" · {m.label('tone', found.tone)}"
    elif found.figure:
        text = f"{clip(page.arm(arm), 30)} {text}"
    if not any(case.checked for case in page.run.header.cases):
        doubts.append(m("status.unchecked"))
    return " · ".join([text, *doubts]), "none" if doubts else found.tone


def _width(text: str) -> int:
    """Estimates a text's width in pixels. The template fits the text to it."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return round(12 + 11 * wide + 6.3 * (len(text) - wide))


def add_badge(page: PlanPage) -> str:
    """Adds the plan's badge to the site, and returns its address."""
    (text, tone), label = _badge_text(page), clip(page.title, 40)
    variables = {"label": label, "text": text, "tone": tone, "left": _width(label), "right": _width(text)}
    svg = page.edition.templates.render("charts/badge.svg.j2", page.m, **variables)
    return page.add("badge.svg", utf8(svg))
