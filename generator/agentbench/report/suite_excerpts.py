"""A suite's result as paragraphs for a README."""

from collections.abc import Sequence

from agentbench.analysis.pooled import Pooled
from agentbench.report import sessions
from agentbench.report.choice import choose, held_back_by, sentences
from agentbench.report.markup import escape
from agentbench.report.messages import Messages
from agentbench.report.prose import translation
from agentbench.report.suite_verdict import suite_verdicts
from agentbench.report.verdict import Name, joined, spoken_for
from agentbench.spec.plan import Plan


def suite_claim(members: Sequence[Plan], suite: Pooled, m: Messages) -> list[str]:
    """Returns the subject's pooled claim; where several tools have no subject, their ranking."""
    titles = {arm: found.get("title", "") for plan in members for arm, found in plan.spec["arms"].items()}

    def name(arm: str) -> str:
        return translation(titles.get(arm, ""), m.language, "en")[0] or arm

    if not (headlines := spoken_for(suite_verdicts(suite, m, name), members[0].subject)):
        return [str(escape(m("claim.sentence", text=m("mark.not_run"))))]
    paragraphs = [text for found in headlines for text in (found.text, found.grading(m)) if text]
    if headlines[1:] and suite.ranking().rows:
        paragraphs = _ranking(suite, m, name)
    headers = {corpus: found.run.header for corpus, found in suite.members.items()}
    stale = any(p.member in headers and headers[p.member].spec_digest != p.spec_digest for p in members)
    measured = m("claim.measured", date=m.date(max(header.started for header in headers.values())))
    return [str(escape(text)) for text in (*paragraphs, joined(measured, m("notice.earlier_spec") * stale))]


def _ranking(suite: Pooled, m: Messages, name: Name) -> list[str]:
    ranking = suite.ranking()
    metric = next(iter(ranking.standings.values())).metric.name
    what = m(f"amount.{metric}") if m.has(f"amount.{metric}") else m.label("metric", metric)
    lines = [m("suite.ranking", what=what, baseline=name(ranking.baseline or ""), names=list(suite.members))]
    for row in ranking.rows:
        rank = "–".join(m.number(place) for place in dict.fromkeys(row.rank))
        if row.is_baseline:
            lines.append(m("suite.ranked_baseline", rank=rank, arm=name(row.arm)))
            continue
        span = m("verdict.span", span=m.span(row.total.interval, "ratio")) if row.total.interval else ""
        values = {"rank": rank, "arm": name(row.arm), "ratio": m.ratio(row.total.ratio), "span": span}
        claim, costs = suite.claims[row.arm], suite.sessions(row.arm)
        grade = m(f"grade.{claim.grade}")
        if why := next((key for code in held_back_by(claim) if m.has(key := f"ranking.why.{code}")), None):
            grade = m("unit.labelled", value=grade, label=m(why))
        line = m("suite.ranked" if row.usable else "suite.ranked_failed", grade=grade, **values)
        lines.append(joined(line, m("suite.session", change=sessions.span(costs, m)) if costs else ""))
    lines.append(joined(*sentences(choose(suite), m, name, lambda ratio, _: m.ratio(ratio))))
    if costs := next(filter(None, map(suite.sessions, suite.arms)), []):
        lines.append(m("ranking.session_key", **sessions.assumed(costs)))
    return [*lines, m("suite.no_run", names=suite.missing)] if suite.missing else lines
