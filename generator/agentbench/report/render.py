"""Makes the site's files from its inputs and runs. It writes nothing; the same runs give the same bytes."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from agentbench.analysis.sessions import Session
from agentbench.analysis.summary import Summary, summaries
from agentbench.basics.files import json_bytes, utf8
from agentbench.basics.records import from_json
from agentbench.model import Run
from agentbench.report import links, suite_updates, updates
from agentbench.report.environment import Templates
from agentbench.report.evidence import evidence_pages
from agentbench.report.excerpts import add_badge
from agentbench.report.inputs import SiteInputs
from agentbench.report.messages import Messages
from agentbench.report.ownership import marked
from agentbench.report.page import Edition, Page, PlanPage
from agentbench.report.presenter import Presenters
from agentbench.report.privacy import as_published
from agentbench.report.raw import attachments, raw_files, rounded_json
from agentbench.report.settings import SETTINGS, settings
from agentbench.report.suite_page import SuitePage
from agentbench.report.suite_view import SuiteView, suites_of
from agentbench.report.view import PlanView
from agentbench.store.losses import Loss, note_losses

Add = Callable[[Sequence[Edition]], object]  # adds the files of one plan or suite


def render(
    inputs: SiteInputs,
    runs: Mapping[str, Sequence[Run]],
    measures: Presenters,
    through: Callable[[Sequence[Edition], str, Add], object] = lambda editions, _, add: add(editions),
) -> dict[str, bytes]:
    """Every generated file, by its path below site/. `through` may recall a plan's or a suite's by name."""
    site, templates = inputs["site"], Templates(inputs["templates"])
    files = {"raw/site.json": json_bytes(inputs)}
    summarised = {}
    for plan in inputs["plans"]:
        own = as_published(runs.get(plan["name"], ()), plan["spec"], measures)
        note_losses(own, [from_json(Loss, loss) for loss in plan.get("losses", ())])
        summarised[plan["name"]] = summaries(own, measures, Session.of(site, plan["spec"]))
    suites = {name: SuiteView(name, plans, summarised) for name, plans in suites_of(inputs["plans"]).items()}
    rounds = {name: suite.rounds for name, suite in suites.items()}
    editions = [
        Edition(site, Messages(language, own=templates.own), templates, files, summarised, measures, rounds)
        for language in site["languages"]
    ]
    pages: list[Page] = []
    for view in _in_order(inputs, suites, summarised):
        if isinstance(view, SuiteView):
            through(editions, view.name, partial(_add_suite, view=view))
            pages += [SuitePage(edition, view) for edition in editions]
        else:
            through(editions, view.name, partial(_add_plan, view=view))
            pages += [PlanPage(edition, view) for edition in editions]
    for edition in editions:
        files[f"{edition.m.language}/index.md"] = _overview(edition, pages, at_root=False)
    files["index.md"] = _overview(editions[0], pages, at_root=True)
    files |= links.resolved(files, site["languages"])
    files |= _copies(templates, "assets/")
    # One stylesheet, since a project's own list of them, or a site that embeds the pages, names only that.
    files["assets/agentbench.css"] += b"\n" + files.pop("assets/ranking.css")
    made = {f"pages/{path}": data for path, data in files.items()} | _copies(templates, "theme/")
    made[SETTINGS] = utf8(settings(editions, pages))
    return {name: marked(name, made[name]) for name in sorted(made)}


def _copies(templates: Templates, folder: str) -> dict[str, bytes]:
    return {name: utf8(text) for name, text in templates.texts.items() if name.startswith(folder)}


def _markdown(text: str) -> bytes:
    return utf8(re.sub(r"\n{3,}", "\n\n", text).strip() + "\n")


def _in_order(
    inputs: SiteInputs, suites: Mapping[str, SuiteView], summarised: Mapping[str, list[Summary]]
) -> list[PlanView | SuiteView]:
    """Lists the suites and the other plans, those in `order` first. A member stands for its suite."""
    members = {view.name: suite for suite in suites.values() for view in suite.members.values()}
    plans = (plan for plan in inputs["plans"] if plan["name"] not in members)
    alone = {plan["name"]: PlanView(plan, summarised[plan["name"]], None) for plan in plans}
    views: dict[str, PlanView | SuiteView] = {**suites, **members, **alone}
    return list(dict.fromkeys(views[n] for n in (*inputs["site"].get("order", ()), *views) if n in views))


def _add_plan(editions: Sequence[Edition], view: PlanView) -> updates.PlanHistory | None:
    files = editions[0].files
    files.update((f"raw/{view.name}/{name}", data) for name, data in raw_files(view))
    history = updates.PlanHistory(view) if view.runs else None
    for edition in editions:
        files.update((path, _markdown(text)) for path, text in _plan_pages(PlanPage(edition, view), history))
    if history:
        files.update((path, _markdown(text)) for path, text in _evidence(editions, history))
    return history


def _add_suite(editions: Sequence[Edition], view: SuiteView) -> None:
    histories = {c: found for c, member in view.members.items() if (found := _add_plan(editions, member))}
    shared = suite_updates.SuiteHistory(view, histories)
    for edition in editions:
        page = SuitePage(edition, view)
        variables: dict[str, object] = {"badge": add_badge(page)}
        if view.rounds:
            variables["raw_summary"] = page.add_raw("summary.json", rounded_json(view.pooled.to_json()))
            variables |= suite_updates.context(page, shared)
        tools = [SuitePage(edition, view, tool) for tool in view.pooled.arms] if page.ranked else []
        for shown in (page, *tools):
            text = edition.templates.render("pages/suite.md.j2", edition.m, page=shown, **variables)
            edition.files[shown.path] = _markdown(text)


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


def _overview(edition: Edition, pages: Sequence[Page], at_root: bool) -> bytes:
    """Renders the overview. It leads with the first ranking or, where there is none, the first result."""
    folder = f"{edition.m.language}/" if at_root else ""
    own = sorted((page for page in pages if page.edition is edition), key=lambda page: not page.runs)
    lead = next((page for page in own if page.ranked), next((page for page in own if page.runs), None))
    listed = [(page, folder + page.address()) for page in own]
    variables = {"edition": edition, "listed": listed, "lead": lead, "folder": folder, "at_root": at_root}
    return _markdown(edition.templates.render("pages/overview.md.j2", edition.m, **variables))
