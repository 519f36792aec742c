"""The history on a plan's page: its updates, its chart, and the earlier results."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup

from agentbench.analysis.history import History, Update
from agentbench.analysis.summary import Summary
from agentbench.model import NoteSpec, Run
from agentbench.report import releases, series
from agentbench.report.evidence import evidence_views
from agentbench.report.explanation import explain, with_labels
from agentbench.report.headlines import headlines
from agentbench.report.history_csv import history_csv
from agentbench.report.markup import escape
from agentbench.report.messages import Figure
from agentbench.report.notes import rival_runs, run_of
from agentbench.report.page import Page, PlanPage
from agentbench.report.view import PlanView

# A page stays short and quick to build however long the history; history.csv lists every run.
MOST_UPDATES = 10
MOST_RUNS = 20


@dataclass(frozen=True)
class UpdateEntry:
    """An update, or an author's note that has no run yet."""

    date: str
    notes: list[tuple[str, Markup]]  # the heading and the text of each
    run: Run | None = None
    superseded: bool = False
    result: str = ""
    groups: tuple[list[str], ...] = ()


class PlanHistory:
    """The part of a plan's history that is the same in every language."""

    def __init__(self, view: PlanView) -> None:
        self.history = History(view.summaries)
        notes = sorted(view.own("updates"), key=lambda note: note["date"], reverse=True)
        self.notes = [(note, run_of(note, view.runs)) for note in notes]
        self.updates = list(islice(self.history.updates(), MOST_UPDATES))
        oldest = view.runs.index(self.updates[-1].runs[0])
        noted = {index for _, index in self.notes if index is not None and index < oldest}
        self.updates += [Update([view.runs[i]], self.history.change(i)) for i in sorted(noted, reverse=True)]
        self.cut = len(noted) < oldest
        self.csv = history_csv(self.history)
        replays = [run for run in view.runs if run.header.seal][-MOST_RUNS:]
        listed = [*view.runs[-MOST_RUNS:], *(update.runs[0] for update in self.updates), *replays]
        self.evidence = evidence_views(view, listed if view.runs[1:] else [])

    def shown(self, page: PlanPage, run: Run) -> PlanPage:
        """Returns the page that knows where a listed run's requests, answers and limitations are."""
        return PlanPage(page.edition, self.evidence[run])


def context(page: PlanPage, shared: PlanHistory) -> dict[str, object]:
    waiting = [
        UpdateEntry(note["date"], [("", page.prose(note["text"], []))])
        for note, i in shared.notes
        if i is None
    ]
    several = len(page.runs) > 1
    listed = reversed(shared.history.summaries[-MOST_RUNS:]) if several else ()
    return {
        "history": {
            "entries": waiting + [_entry(page, shared, update) for update in shared.updates],
            "cut": shared.cut,
            "chart": series.chart(shared.history, MOST_RUNS, page.m, page.arm, page.spec.get("subject")),
            "rows": [(summary.run, _results(page, shared, summary)) for summary in listed],
            "evidence": lambda run: shared.shown(page, run).evidence() if run in shared.evidence else "",
            "release": lambda run: releases.release(run, page.spec.get("subject")),
            "uncommitted": releases.uncommitted,
            "csv": page.add_raw("history.csv", shared.csv),
        }
    }


def _entry(page: PlanPage, shared: PlanHistory, update: Update) -> UpdateEntry:
    m, (first, *again) = page.m, update.runs
    notes = [
        (note_heading(page, note, page.runs), page.prose(note["text"], page.runs[: index + 1]))
        for note, index in shared.notes
        if index is not None and page.runs[index] in update.runs
    ]
    alone = "history.fragment" if first.missing_shards else "history.first"
    groups = explain(update.change, m, page.arm) if update.change else [[m(alone)]]
    if again:
        groups.append([m("history.folded", count=len(again), date=m.date(again[-1].header.started))])
        named = (releases.release(run, page.spec.get("subject")) for run in again)
        if tags := [*dict.fromkeys(filter(None, named))]:
            groups[-1].append(m("history.releases", names=tags))
    superseded = page.run not in update.runs
    # The current result heads the page; an earlier one is told here, as it was told then.
    told = headlines(page.view.summaries[page.runs.index(first)], m, page.arm) if superseded else []
    shown = shared.shown(page, first)
    results = (escape(h.text) + shown.notes(h.arm, h.baseline, on=shown.evidence()) for h in told)
    return UpdateEntry(
        first.header.started, notes, first, superseded, Markup(" ").join(results), tuple(groups)
    )


def note_heading(page: Page, note: NoteSpec, runs: Sequence[Run]) -> str:
    m, rivals = page.m, rival_runs(note, runs)
    heading = m("history.note", date=m.date(note["date"]))
    return f"{heading} · {m('history.note_of_a_day', count=len(rivals))}" if rivals else heading


def _results(page: PlanPage, shared: PlanHistory, summary: Summary) -> list[dict[str, object]]:
    """A row for each tool."""
    m, run, shown = page.m, summary.run, shared.shown(page, summary.run)
    origin, rows = run.header.provenance, list[dict[str, object]]()
    for arm, value in series.shown_figures(summary).items():
        figure, rate = m.value(value, series.unit_of(summary)), summary.pass_rates[arm]
        if value is not None:
            figure = Figure(with_labels(figure, [run], summary.claimed, arm, m), value)
        elif not rate.passed:
            figure = Figure(m("history.all_failed"))
        baseline, claim = series.baseline_of(summary, arm), summary.claims.get(arm)
        names = {
            "arm": page.arm(arm),
            "baseline": baseline and page.arm(baseline),
            "grade": claim and claim.grade,
            "release": " · ".join(filter(None, (origin.tag, releases.version(run, arm))))
            or (origin.commit or "")[:7],
            "marks": shown.notes(arm, baseline, on=shown.evidence()),
        }
        rows.append({**names, "figure": figure, "passed": m.share(rate.passed, rate.cases)})
    return rows
