"""Makes the site's files from its inputs and runs. It writes nothing; the same runs give the same bytes."""

import re
from collections.abc import Iterator, Mapping, Sequence

from agentbench.analysis.sessions import Session
from agentbench.analysis.summary import summaries
from agentbench.basics.files import json_bytes, utf8
from agentbench.basics.records import from_json
from agentbench.model import Json, Run
from agentbench.report import updates
from agentbench.report.environment import Templates
from agentbench.report.evidence import evidence_pages
from agentbench.report.excerpts import add_badge
from agentbench.report.markup import address
from agentbench.report.messages import Messages
from agentbench.report.page import Edition, PlanPage
from agentbench.report.presenter import Presenters
from agentbench.report.privacy import as_published
from agentbench.report.raw import attachments, raw_files
from agentbench.report.settings import SETTINGS, settings
from agentbench.report.view import PlanView
from agentbench.store.losses import Loss, note_losses


def render(inputs: Json, runs: Mapping[str, Sequence[Run]], measures: Presenters) -> dict[str, bytes]:
    """Every generated file, by its path below site/."""
    site, templates = inputs["site"], Templates(inputs["templates"])
    files = {"raw/site.json": json_bytes(inputs)}
    summarised = {}
    for plan in inputs["plans"]:
        own = as_published(runs.get(plan["name"], ()), plan["spec"], measures)
        note_losses(own, [from_json(Loss, loss) for loss in plan.get("losses", ())])
        summarised[plan["name"]] = summaries(own, measures, Session.of(site, plan["spec"]))
    editions = [
        Edition(site, Messages(language, own=templates.own), templates, files, summarised, measures)
        for language in site["languages"]
    ]
    pages: list[PlanPage] = []
    places = {name: place for place, name in enumerate(site.get("order", ()))}
    for plan in sorted(inputs["plans"], key=lambda plan: places.get(plan["name"], len(places))):
        view = PlanView(plan, summarised[plan["name"]])
        files.update((f"raw/{view.name}/{name}", data) for name, data in raw_files(view))
        translated = [PlanPage(edition, view) for edition in editions]
        history = updates.PlanHistory(view) if view.runs else None
        for page in translated:
            files.update((path, _markdown(text)) for path, text in _plan_pages(page, history))
        if history:
            files.update((path, _markdown(text)) for path, text in _evidence(editions, history))
        pages += translated
    for edition in editions:
        files[f"{edition.m.language}/index.md"] = _overview(edition, pages, at_root=False)
    files["index.md"] = _overview(editions[0], pages, at_root=True)
    files |= _copies(templates, "assets/")
    # One stylesheet, since a project's own list of them, or a site that embeds the pages, names only that.
    files["assets/agentbench.css"] += b"\n" + files.pop("assets/ranking.css")
    made = {f"pages/{path}": data for path, data in files.items()} | _copies(templates, "theme/")
    return dict(sorted((made | {SETTINGS: utf8(settings(editions, pages))}).items()))


def _copies(templates: Templates, folder: str) -> dict[str, bytes]:
    return {name: utf8(text) for name, text in templates.texts.items() if name.startswith(folder)}


def _markdown(text: str) -> bytes:
    return utf8(re.sub(r"\n{3,}", "\n\n", text).strip() + "\n")


def _plan_pages(page: PlanPage, history: updates.PlanHistory | None) -> Iterator[tuple[str, str]]:
    """Yields a plan's page and, where it has several tools, a page for each from the same template."""
    templates = page.edition.templates
    variables = {"page": page, "attachments": attachments(page.view), "badge": add_badge(page)}
    if not history:
        yield page.path, templates.render("pages/unmeasured.md.j2", page.m, **variables)
        return
    header = page.run.header
    variables |= {"run": page.run, "summary": page.summary, "header": header}
    variables |= page.measure.context(page) | updates.context(page, history)
    own = f"pages/{header.measure}.md.j2"
    name = own if own in templates.texts else "pages/plan.md.j2"
    tools = [PlanPage(page.edition, page.view, tool) for tool in page.summary.arms if page.ranked]
    for shown in (page, *tools):
        yield shown.path, templates.render(name, page.m, **variables | {"page": shown})


def _evidence(editions: Sequence[Edition], history: updates.PlanHistory) -> Iterator[tuple[str, str]]:
    for view in dict.fromkeys(history.evidence.values()):
        runs = [run for run, shown in history.evidence.items() if shown is view]
        yield from evidence_pages([PlanPage(edition, view) for edition in editions], runs)


def _overview(edition: Edition, pages: Sequence[PlanPage], at_root: bool) -> bytes:
    listed = [
        (page, address(page.path if at_root else page.path.partition("/")[2]))
        for page in sorted(pages, key=lambda page: not page.runs)
        if page.edition is edition
    ]
    variables = {"edition": edition, "listed": listed, "at_root": at_root}
    return _markdown(edition.templates.render("pages/overview.md.j2", edition.m, **variables))
