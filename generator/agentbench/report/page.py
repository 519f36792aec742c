"""A page in one language: what its templates can ask for."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from agentbench.analysis.gate import outcomes
from agentbench.analysis.summary import Summary
from agentbench.model import Json, Run, Text
from agentbench.report import prose, verdict
from agentbench.report.charts import picture
from agentbench.report.citations import cite
from agentbench.report.environment import Templates
from agentbench.report.markup import Cell, address, escape, link
from agentbench.report.messages import Figure, Messages
from agentbench.report.presenter import Presenter, Presenters
from agentbench.report.view import PlanView


@dataclass
class Edition:
    """The site in one language."""

    site: Json
    m: Messages
    templates: Templates
    files: dict[str, bytes]  # of the whole site, by path below pages/
    summaries: Mapping[str, Sequence[Summary]]  # by plan, for the figures that prose cites
    measures: Presenters

    def translation(self, text: Text) -> tuple[str, bool]:
        return prose.translation(text, self.m.language, self.site["languages"][0])

    def text(self, text: Text) -> str:
        return self.translation(text)[0]

    @property
    def title(self) -> str:
        return self.text(self.site.get("title", "")) or self.m("site.title")

    def prose(self, text: Text, plan: str | None = None, count: int | None = None) -> Markup:
        words, translated = self.translation(text)
        cited = {plan: self.summaries.get(plan, ())[:count]} if plan else self.summaries
        words = cite(words, self.m, cited, plan, escape)
        note = "" if translated else f'<p class="ab-note">{escape(self.m("site.untranslated"))}</p>'
        return Markup(f'<div class="ab-prose">{prose.to_html(words)}{note}</div>' if words else "")


class PlanPage:
    def __init__(self, edition: Edition, view: PlanView) -> None:
        self.edition = edition
        self.view = view
        self.m = edition.m
        self.name, self.spec, self.runs = view.name, view.spec, view.runs
        self.path = f"{self.m.language}/{view.slug}.md"
        self.argument = shlex.quote(view.name)

    @property
    def run(self) -> Run:
        return self.view.run

    @property
    def summary(self) -> Summary:
        return self.view.summary

    @property
    def measure(self) -> Presenter:
        return self.edition.measures(self.run.header.measure)

    @property
    def cases(self) -> list[str]:
        return list(self.view.cases)

    def quoted(self, argument: str) -> str:
        return shlex.quote(argument)

    def text(self, text: Text) -> str:
        return self.edition.text(text)

    def prose(self, text: Text, runs: Sequence[Run] | None = None) -> Markup:
        """Renders an author's text, citing the last of `runs`, which start at the plan's first."""
        return self.edition.prose(text, self.name, None if runs is None else len(runs))

    @property
    def title(self) -> str:
        return self.text(self.spec.get("title", "")).strip() or self.name

    @cached_property
    def titles_translated(self) -> bool:
        titled = [self.spec, *self.spec["arms"].values(), *self.spec.get("tasks", {}).values()]
        titles = [*(item.get("title") for item in titled), *self.view.case_titles.values()]
        return all(self.edition.translation(title)[1] for title in titles if title)

    def arm(self, name: str) -> str:
        return self.text(self.spec["arms"].get(name, {}).get("title", "")) or name

    def task(self, name: str) -> str:
        title = self.spec.get("tasks", {}).get(name, {}).get("title", "")
        return self.text(title) or self.m.label("task", name)

    def case(self, case: str) -> str:
        return self.text(self.view.case_titles.get(case, "")) or case

    def case_link(self, case: str) -> Markup:
        if (index := self.view.cases.get(case)) is None:
            return escape(self.case(case))
        page = address(self.view.evidence_page(index))
        return link(self.case(case), f"../{page}?lang={self.m.language}#case-{index + 1}")

    @cached_property
    def verdicts(self) -> list[verdict.Headline]:
        return self.measure.verdicts(self.summary, self.m, self.arm)

    @property
    def caveat(self) -> str:
        return verdict.main_caveat(self.summary, self.verdicts, self.m, self.arm)

    def tone(self, verdict: str, arm: str | None) -> str:
        """Returns the colour of a verdict in a table. Only a tool whose claim is supported gets green."""
        claim = self.summary.claims.get(arm or "")
        return "supported" if verdict == "better" and claim and claim.grade == "supported" else verdict

    def notes(self, arm: str | None = None, baseline: str | None = None, general: bool = False) -> Markup:
        """Footnote marks for the limitations about these arms and, if `general`, about the whole run."""
        marks = []
        for number, limitation in enumerate(self.summary.limitations, 1):
            about = {limitation.values.get(side) for side in ("arm", "baseline")} - {None}
            if about <= {arm, baseline} and (about or general):
                marks.append(f'<a href="#limit-{number}">{number}</a>')
        return Markup(f'<sup class="ab-notes">{" ".join(marks)}</sup>' if marks else "")

    def labelled(self, figure: Figure, metric: str, arm: str | None = None) -> Figure:
        return verdict.labelled(figure, self.view.sources.get((arm, metric), []), self.m)

    def figure(self, value: float | None, metric: str, arm: str | None = None) -> Figure:
        return self.labelled(self.m.value(value, self.summary.metrics[metric].unit), metric, arm)

    def estimate(self, ratio: float | None, ends: tuple[float, float] | None, metric: str, arm: str) -> Cell:
        """Returns a table's cell with a ratio and its interval."""
        interval = Markup(f"<small>{escape(self.m.span(ends, 'ratio'))}</small>") if ratio and ends else None
        return Cell(self.labelled(self.m.ratio(ratio), metric, arm), interval)

    def heading(self, metric: str) -> str:
        label, sources = self.m.label("metric", metric), self.view.sources.get((None, metric), [])
        named = [self.m.label("source", source) for source in sources if source != "counted"]
        return self.m("unit.labelled", value=label, label=self.m.list(named)) if named else label

    def outcome(self, case: str, arm: str) -> Cell:
        """The headline metric of one case, or why there is none."""
        found, metric = outcomes(self.run)[arm][case], self.summary.metric
        if found.failure:
            return Cell(Figure(""), Markup(f"<mark>{escape(self.m.label('status', found.failure))}</mark>"))
        return Cell(self.figure(found.value(metric), metric.name, arm))

    def read(self, checksum: str) -> bytes | None:
        return self.view.evidence.get(checksum)

    def raw(self, name: str) -> str:
        return address(f"../raw/{self.name}/{name}")

    def add_raw(self, name: str, data: bytes) -> str:
        self.edition.files[f"raw/{self.name}/{name}"] = data
        return self.raw(name)

    def add(self, name: str, data: bytes) -> str:
        """Adds a file to this language's folder for the plan, and returns its address."""
        self.edition.files[f"{self.m.language}/{self.view.slug}/{name}"] = data
        return address(f"{self.view.slug}/{name}")

    def chart(self, name: str, alt: str, /, file: str | None = None, **variables: Any) -> Markup:
        variables = {"page": self, "alt": alt} | variables
        draw = partial(self.edition.templates.render, f"charts/{name}.svg.j2", self.m, **variables)
        return picture(file or name, alt, draw, self.add)
