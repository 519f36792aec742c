"""A plan's or a suite's result for use elsewhere: as Markdown for a README, and as a badge."""

import unicodedata
from collections.abc import Mapping

from agentbench.analysis.pooled import Pooled
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.summary import Summary
from agentbench.basics.files import utf8
from agentbench.report import sessions
from agentbench.report.charts import clip
from agentbench.report.choice import choose, held_back_by, sentences
from agentbench.report.headlines import headlines
from agentbench.report.markup import escape
from agentbench.report.messages import Messages
from agentbench.report.page import Page
from agentbench.report.prose import translation
from agentbench.report.verdict import Name, joined, labelled_total, main_caveat, spoken_for
from agentbench.spec.plan import Plan


def claim(plans: Mapping[str, Plan], source: ClaimSource | None, m: Messages) -> list[str]:
    """Returns the subject's claim as paragraphs; for a suite of several tools and no subject, their ranking.

    `plans` have the keys of the source's members. There is no Markdown, so that a table or HTML can hold it.
    """
    titles = {arm: x.get("title", "") for plan in plans.values() for arm, x in plan.spec["arms"].items()}

    def name(arm: str) -> str:
        return translation(titles.get(arm, ""), m.language, "en")[0] or arm

    subject = next(iter(plans.values())).subject
    if not (source and (said := spoken_for(headlines(source, m, name), subject))):
        return [str(escape(m("claim.sentence", text=m("mark.not_run"))))]
    paragraphs = [text for found in said for text in (found.text, found.grading(m)) if text]
    if isinstance(source, Pooled) and said[1:] and source.ranking().rows:
        paragraphs = _ranking(source, m, name)
    caveat = main_caveat(source, said, m, name) if isinstance(source, Summary) else ""
    stale = any(own.run.header.spec_digest not in plans[c].same_figures for c, own in source.members.items())
    closing = joined(
        caveat and m("claim.caveat", text=caveat),
        m("claim.measured", date=m.date(source.started)),
        m("notice.earlier_spec") * stale,
    )
    return [str(escape(text)) for text in (*paragraphs, closing)]


def _ranking(suite: Pooled, m: Messages, name: Name) -> list[str]:
    ranking = suite.ranking()
    what = m.amount(suite.claimed.name)
    lines = [m("suite.ranking", what=what, baseline=name(ranking.baseline or ""), names=list(suite.members))]
    for row in ranking.rows:
        rank = "–".join(m.number(place) for place in dict.fromkeys(row.rank))
        if row.is_baseline:
            lines.append(m("suite.ranked_baseline", rank=rank, arm=name(row.arm)))
            continue
        span = m("verdict.span", span=m.span(row.total.interval, "ratio")) if row.total.interval else ""
        ratio = labelled_total(suite, m, row.total.ratio, row.arm)
        values = {"rank": rank, "arm": name(row.arm), "ratio": ratio, "span": span}
        claim, costs = suite.claims[row.arm], suite.sessions(row.arm)
        grade = m(f"grade.{claim.grade}")
        if why := next((key for code in held_back_by(claim) if m.has(key := f"ranking.why.{code}")), None):
            grade = m("unit.labelled", value=grade, label=m(why))
        line = m("suite.ranked" if row.usable else "suite.ranked_failed", grade=grade, **values)
        lines.append(joined(line, m("suite.session", change=sessions.span(costs, m)) if costs else ""))
    lines.append(joined(*sentences(suite, choose(suite), m, name)))
    if costs := next(filter(None, map(suite.sessions, suite.arms)), []):
        lines.append(m("ranking.session_key", **sessions.assumed(costs)))
    return [*lines, m("suite.no_run", names=suite.missing)] if suite.missing else lines


def _badge_text(page: Page) -> tuple[str, str]:
    """The badge's text and grade, of the subject or else the first tool. A stale run's is grey."""
    m = page.m
    if not (said := spoken_for(page.verdicts, page.spec.get("subject")) if page.runs else []):
        return m("mark.newest_damaged" if "newest_damaged" in page.marks else "mark.not_run"), "none"
    found, grade, figure = said[0], said[0].claim.grade, said[0].figure
    rate = page.board.source.pass_rate(found.arm)
    passed, cases = rate.passed, rate.cases
    if figure and found.baseline and page.board.metric.compare != "range":
        figure = m("badge.versus", figure=figure, baseline=clip(page.arm(found.baseline), 30))
    if grade == "void":
        figure = clip(found.reasons[0][0], 70)
    words = [
        clip(page.arm(found.arm), 30) if said[1:] or not found.baseline else "",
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
