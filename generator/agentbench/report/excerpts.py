"""A plan's headline for use elsewhere: as Markdown for a README, and as a badge."""

import unicodedata
from collections.abc import Sequence

from agentbench.analysis.sessions import Session
from agentbench.analysis.summary import summaries
from agentbench.basics.files import utf8
from agentbench.model import Run
from agentbench.report.charts import clip
from agentbench.report.markup import escape
from agentbench.report.messages import Messages
from agentbench.report.page import Page
from agentbench.report.presenter import Presenters
from agentbench.report.prose import translation
from agentbench.report.verdict import joined, main_caveat, spoken_for
from agentbench.spec.plan import Plan


def claim(plan: Plan, runs: Sequence[Run], m: Messages, measures: Presenters, session: Session) -> list[str]:
    """A plan's result as paragraphs. They use no Markdown, so they also suit a table, a list or HTML."""

    def name(arm: str) -> str:
        title = plan.spec["arms"].get(arm, {}).get("title", "")
        return translation(title, m.language, "en")[0] or arm

    summary = summaries(runs, measures, session)[-1] if runs else None
    every = measures(summary.run.header.measure).verdicts(summary, m, name) if summary else []
    if not (summary and (headlines := spoken_for(every, plan.subject))):
        return [str(escape(m("claim.sentence", text=m("mark.not_run"))))]
    header, caveat = summary.run.header, main_caveat(summary, headlines, m, name)
    closing = joined(
        caveat and m("claim.caveat", text=caveat),
        m("claim.measured", date=m.date(header.started)),
        m("notice.earlier_spec") if header.spec_digest != plan.spec_digest else "",
    )
    paragraphs = [text for found in headlines for text in (found.text, found.grading(m)) if text]
    return [str(escape(text)) for text in (*paragraphs, closing)]


def _badge_text(page: Page) -> tuple[str, str]:
    """The badge's text and grade, of the subject or else the first tool. A stale run's is grey."""
    m = page.m
    if not (headlines := spoken_for(page.verdicts, page.spec.get("subject")) if page.runs else []):
        return m("mark.newest_damaged" if "newest_damaged" in page.marks else "mark.not_run"), "none"
    found, grade, figure = headlines[0], headlines[0].claim.grade, headlines[0].figure
    rates = [own.pass_rates[found.arm] for own in page.board.runs_of(found.arm)]
    passed, cases = sum(rate.passed for rate in rates), sum(rate.cases for rate in rates)
    if figure and found.baseline and page.board.metric.compare != "range":
        figure = m("badge.versus", figure=figure, baseline=clip(page.arm(found.baseline), 30))
    if grade == "void":
        figure = clip(found.reasons[0][0], 70)
    words = [
        clip(page.arm(found.arm), 30) if headlines[1:] or not found.baseline else "",
        found.quality,
        figure,
        m("badge.passed", share=m.share(passed, cases)) if passed < cases or not figure else "",
        m(f"grade.{grade}") if found.graded else "",
        *(m(f"mark.{mark}") for mark in page.marks if mark in ("incomplete", "earlier_spec")),
    ]
    return " · ".join(filter(None, words)), "none" if "earlier_spec" in page.marks else grade


def _width(text: str) -> int:
    """Estimates a text's width in pixels. The template fits the text to it."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return round(12 + 11 * wide + 6.3 * (len(text) - wide))


def add_badge(page: Page) -> str:
    """Adds the badge of a plan or a suite to the site, and returns its address."""
    (text, tone), label = _badge_text(page), clip(page.title, 40)
    variables = {"label": label, "text": text, "tone": tone, "left": _width(label), "right": _width(text)}
    svg = page.edition.templates.render("charts/badge.svg.j2", page.m, **variables)
    return page.add("badge.svg", utf8(svg))
