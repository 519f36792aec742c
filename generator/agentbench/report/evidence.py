"""Evidence pages: for each case of a run, the arms side by side. One set serves every language."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import cast

from markupsafe import Markup

from agentbench.analysis.gate import failure, outcomes
from agentbench.model import Observation, Run
from agentbench.report import releases
from agentbench.report.charts import clip
from agentbench.report.describer import Description, descriptions
from agentbench.report.markup import escape
from agentbench.report.plan_page import PlanPage
from agentbench.report.privacy import is_private
from agentbench.report.view import CASES_A_PAGE, PlanView, View

SHOWN_CHARS = 2000  # of one answer
SHOWN_STEPS = 12
SHOWN_REPEATS = 3


def evidence_views(view: View, places: Sequence[int]) -> dict[Run, PlanView]:
    """Returns the view whose pages show the run of each of these rounds. A suite leaves that to its members.

    A run that a later one only repeated shares its pages.
    """
    views: dict[Run, PlanView] = {}
    shown: dict[str, PlanView] = {}
    for place in () if view.members else sorted({view.place, *places}, reverse=True):
        then = cast(PlanView, view).at(place)
        views[then.run] = shown.setdefault(_content(then), then) if view.place else then
    return views


def _content(view: PlanView) -> str:
    metric = view.measured.metric.name
    seen = [
        (o.slot, o.status, o.reason, o.metrics.get(metric), o.evidence, o.details)
        for o in view.run.observations
    ]
    return repr((seen, view.run.header.cases, view.run.header.gate, view.result.limitations))


def evidence_pages(pages: Sequence[PlanPage], runs: Sequence[Run]) -> Iterator[tuple[str, str]]:
    """Yields the path and text of each evidence page, given one run's page in each language.

    `runs` are those that the pages show. Labels are written in every language; a script shows the reader's.
    """
    page, view = pages[0], pages[0].view
    private = is_private(view.spec) or is_private(view.run.header.spec)
    describe, first_arm = descriptions(page.measure, view.run.header), next(iter(view.run.header.arms))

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

    def unshown(observation: Observation, described: Description) -> list[str]:
        kinds = (step.step for step in observation.evidence if step.sha256 not in view.evidence)
        otherwise = "digest" if private else "damaged"
        return list(dict.fromkeys(described.never_stored.get(kind, otherwise) for kind in kinds))

    def has_answers(observations: Sequence[Observation]) -> bool:
        return any(
            step.sha256 in view.evidence for observation in observations for step in observation.evidence
        )

    cases = list(view.cases.items())
    variables = {
        "page": page,
        "pages": pages,
        "outcomes": outcomes(view.run),
        "runs": [(run, each(partial(_run_title, run=run))) for run in runs],
        "every_case": cases,
        "starts": range(0, len(cases), CASES_A_PAGE),
        "failure": lambda observation: failure(observation, view.run.header.gate),
        "describe": describe,
        "question": lambda case: describe(Observation(case, first_arm, 1, "not_started")).question,
        "unshown": unshown,
        "has_answers": has_answers,
        "title": each(lambda other: other.title),
        "arm_title": cache(lambda arm: each(lambda other: other.arm(arm))),
        "case_title": lambda case: each(lambda other: other.case(case)),
        "limitation": lambda item: each(lambda other: other.m.limitation(item, other.arm)),
        "say": cache(lambda key: each(lambda other: other.m(key))),
        "label": cache(lambda group, name: each(lambda other: other.m.label(group, name))),
        "figure": cache(lambda *what: each(lambda other: other.figure(*what))),
        "reason": lambda *stored: each(lambda other: clip(other.m.reason(*stored), 1000)),
        "excerpt": excerpt,
        "most_steps": SHOWN_STEPS,
        "most_repeats": SHOWN_REPEATS,
    }
    for start in range(0, len(cases), CASES_A_PAGE):
        chosen, path = cases[start : start + CASES_A_PAGE], view.evidence_page(start)
        of_page = variables | {"cases": chosen, "up": "../" * path.count("/")}
        yield path, page.edition.templates.render("pages/evidence.md.j2", page.m, **of_page)


def _run_title(page: PlanPage, run: Run) -> str:
    m = page.m
    words = (
        m.date(run.header.started),
        releases.release(run, page.spec.get("subject")),
        m("history.uncommitted") if releases.uncommitted(run) else "",
        m("history.current" if run is page.runs[-1] else "history.superseded"),
    )
    return " · ".join(filter(None, words))
