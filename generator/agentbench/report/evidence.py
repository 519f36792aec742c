"""Evidence pages: for each case, the arms side by side. One set serves every language."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from markupsafe import Markup

from agentbench.analysis.gate import failure, outcomes
from agentbench.report.charts import clip
from agentbench.report.markup import escape
from agentbench.report.page import PlanPage
from agentbench.report.view import CASES_A_PAGE

SHOWN_CHARS = 2000  # of one answer
SHOWN_STEPS = 12
SHOWN_REPEATS = 3


def evidence_pages(pages: Sequence[PlanPage]) -> Iterator[tuple[str, str]]:
    """Yields the path and text of each evidence page, given one plan's page in each language.

    Labels are written in every language, and a script shows the reader's.
    """
    page, view = pages[0], pages[0].view

    def each(word: Callable[[PlanPage], str]) -> Markup:
        words = {other.m.language: escape(word(other)) for other in pages}
        if len(set(words.values())) == 1:
            return words[page.m.language]
        spans = (
            f'<span lang="{language}"{" hidden" if index else ""}>{text}</span>'
            for index, (language, text) in enumerate(words.items())
        )
        return Markup(f'<span class="ab-each">{"".join(spans)}</span>')

    def excerpt(checksum: str) -> tuple[str, bool]:
        text = view.evidence.get(checksum, b"")[: 4 * SHOWN_CHARS + 4].decode("utf-8", "replace")
        return text[:SHOWN_CHARS], len(text) > SHOWN_CHARS

    variables = {
        "page": page,
        "pages": pages,
        "outcomes": outcomes(view.run),
        "failure": lambda observation: failure(observation, view.run.header.gate),
        "note": page.measure.evidence_note,
        "title": each(lambda other: other.title),
        "arm_title": cache(lambda arm: each(lambda other: other.arm(arm))),
        "case_title": lambda case: each(lambda other: other.case(case)),
        "say": cache(lambda key: each(lambda other: other.m(key))),
        "label": cache(lambda group, name: each(lambda other: other.m.label(group, name))),
        "figure": lambda *what: each(lambda other: other.figure(*what)),
        "reason": lambda text: each(lambda other: clip(other.m.reason(text), 1000)),
        "excerpt": excerpt,
        "most_steps": SHOWN_STEPS,
        "most_repeats": SHOWN_REPEATS,
    }
    cases = list(view.cases.items())
    for start in range(0, len(cases), CASES_A_PAGE):
        chosen = cases[start : start + CASES_A_PAGE]
        text = page.edition.templates.render("pages/evidence.md.j2", page.m, cases=chosen, **variables)
        yield view.evidence_page(start), text
