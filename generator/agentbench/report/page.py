"""A page in one language: what its templates can ask for."""

import shlex
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from agentbench.analysis.effects import effect_of
from agentbench.analysis.gate import outcomes
from agentbench.analysis.pooled import Pooled
from agentbench.analysis.sessions import SessionCost
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.summary import Summary
from agentbench.model import Limitation, Observation, Run, SiteSpec, Text
from agentbench.report import prose, sessions, verdict
from agentbench.report.board import Board
from agentbench.report.charts import clip, picture
from agentbench.report.choice import Choice, sentences
from agentbench.report.citations import cite
from agentbench.report.environment import Templates
from agentbench.report.headlines import headlines
from agentbench.report.markup import Cell, address, code, escape, link
from agentbench.report.messages import Figure, Messages
from agentbench.report.presenter import Presenter, Presenters
from agentbench.report.suite_view import SuiteView
from agentbench.report.view import OF_THE_TYPICAL_CASE, LostCase, PlanView, slug

_MOST_CALLS = 4


@dataclass
class Edition:
    """The site in one language."""

    site: SiteSpec
    m: Messages
    templates: Templates
    files: dict[str, bytes]  # of the whole site, by path below pages/
    summaries: Mapping[str, Sequence[Summary]]  # by plan, for the figures that prose cites
    measures: Presenters
    suites: Mapping[str, Sequence[Pooled]]  # likewise, round by round
    headlines: dict[ClaimSource, list[verdict.Headline]] = field(default_factory=dict)

    def translation(self, text: Text) -> tuple[str, bool]:
        return prose.translation(text, self.m.language, self.site["languages"][0])

    def text(self, text: Text) -> str:
        return self.translation(text)[0]

    @property
    def title(self) -> str:
        return self.text(self.site.get("title", "")) or self.m("site.title")

    def prose(self, text: Text, plan: str | None = None, count: int | None = None) -> Markup:
        words, translated = self.translation(text)
        every = ChainMap[str, Sequence[ClaimSource]](self.summaries, self.suites)  # type: ignore[arg-type]
        cited = {plan: every.get(plan, ())[:count]} if plan else every
        words = cite(words, self.m, cited, plan, escape)
        note = "" if translated else f'<p class="ab-note">{escape(self.m("site.untranslated"))}</p>'
        return Markup(f'<div class="ab-prose">{prose.to_html(words)}{note}</div>' if words else "")


class Page:
    """What the pages of a plan and of a suite share."""

    anchor = "limit"  # starts the id of each listed limitation

    def __init__(self, edition: Edition, view: PlanView | SuiteView, tool: str | None = None) -> None:
        """`tool` is given for the page about one of several tools."""
        self.edition, self.m, self.view, self.runs = edition, edition.m, view, view.runs
        self.name, self.spec, self.tool = view.name, view.spec, tool
        self.slug = slug(view.name)
        self.path = f"{self.m.language}/{self.file(tool)}"
        self.argument = shlex.quote(view.name)

    def file(self, tool: str | None = None) -> str:
        return _file(self.name, tool)

    def address(self, tool: str | None = None) -> str:
        return address(self.file(tool))

    def quoted(self, argument: str) -> str:
        return shlex.quote(argument)

    def text(self, text: Text) -> str:
        return self.edition.text(text)

    @property
    def title(self) -> str:
        return self.text(self.spec.get("title", "")).strip() or self.name

    def arm(self, name: str) -> str:
        return self.text(self.spec["arms"].get(name, {}).get("title", "")) or name

    def task(self, name: str) -> str:
        title = self.spec.get("tasks", {}).get(name, {}).get("title", "")
        return self.text(title) or self.m.label("task", name)

    @property
    def marks(self) -> list[str]:
        return self.view.marks

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def started(self) -> str:
        return self.board.source.started

    @property
    def limitations(self) -> Sequence[Limitation]:
        return self.view.limitations

    def all_verdicts(self) -> list[verdict.Headline]:
        """Words the claims once, however many pages show them."""
        source, known = self.view.board.source, self.edition.headlines
        if source not in known:
            known[source] = headlines(source, self.m, self.arm)
        return known[source]

    @property
    def verdicts(self) -> list[verdict.Headline]:
        """The headlines of this page's tool, or of all."""
        return verdict.spoken_for(self.all_verdicts(), self.tool)

    def headline(self, arm: str | None) -> verdict.Headline | None:
        return next((found for found in self.all_verdicts() if found.arm == arm), None)

    @property
    def ranked(self) -> bool:
        """Whether this page ranks the tools, and leaves their detail to their own pages."""
        return self.view.several_tools and not self.tool

    def limitation(self, limitation: Limitation) -> str:
        return self.m.limitation(limitation, self.arm)

    def total(self, ratio: float | None, arm: str) -> Figure:
        return verdict.labelled_total(self.board.source, self.m, ratio, arm)

    def choice(self, found: Choice | None) -> str:
        return verdict.joined(*self.choice_sentences(found))

    def choice_sentences(self, found: Choice | None) -> list[str]:
        return sentences(self.board.source, found, self.m, self.arm)

    def notes(
        self,
        arm: str | None = None,
        baseline: str | None = None,
        general: bool = False,
        on: str = "",
        typical: bool = True,
    ) -> Markup:
        """Footnote marks for the limitations about these arms, and for those that hold every claim back.

        `general` adds the rest of those about the whole run. `on` is the page that lists them, if another.
        Without `typical`, those that bear only on the typical case are left out.
        """
        numbers = [
            number
            for number, limitation in enumerate(self.limitations, 1)
            if (about := _arms_of(limitation)) <= {arm, baseline}
            and (about or general or (baseline and effect_of(limitation) != "informs"))
            and (typical or limitation.code not in OF_THE_TYPICAL_CASE)
        ]
        marks = [f"[{n}]({on}#limit-{n})" if on else f'<a href="#{self.anchor}-{n}">{n}</a>' for n in numbers]
        return Markup(f'<sup class="ab-notes">{" ".join(marks)}</sup>' if marks else "")

    def cost_range(self, costs: Sequence[SessionCost]) -> Figure:
        return sessions.span(costs, self.m)

    def cost_change(self, cost: SessionCost) -> Figure:
        return sessions.less_or_more(cost.change, self.m)

    def break_even(self, cost: SessionCost) -> Figure:
        return sessions.break_even(cost, self.m)

    def listed_limitations(self, baselines: Sequence[str]) -> list[tuple[int, Limitation]]:
        """Returns the limitations with their numbers. A tool's page leaves out those of other tools."""
        numbered = enumerate(self.limitations, 1)
        return [(n, x) for n, x in numbered if not self.tool or _arms_of(x) <= {self.tool, *baselines}]

    def add(self, name: str, data: bytes) -> str:
        """Adds a file to this language's folder for the page, and returns its address."""
        folder = self.file(self.tool).removesuffix(".md")
        self.edition.files[f"{self.m.language}/{folder}/{name}"] = data
        return address(f"{folder}/{name}")

    def raw(self, name: str) -> str:
        return address(f"../raw/{self.name}/{name}")

    def add_raw(self, name: str, data: bytes) -> str:
        self.edition.files[f"raw/{self.name}/{name}"] = data
        return self.raw(name)

    def chart(self, name: str, alt: str, /, file: str | None = None, **variables: Any) -> Markup:
        variables = {"page": self, "alt": alt} | variables
        draw = partial(self.edition.templates.render, f"charts/{name}.svg.j2", self.m, **variables)
        return picture(file or name, alt, draw, self.add)


def _file(name: str, tool: str | None) -> str:
    """Returns a page's file name. A tool's stands beside its plan's, so relative links suit both."""
    return f"{slug(name)}~{tool}.md" if tool else f"{slug(name)}.md"


def _arms_of(limitation: Limitation) -> set[str | None]:
    return {limitation.name("arm"), limitation.name("baseline")} - {None}


class PlanPage(Page):
    view: PlanView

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

    @property
    def title(self) -> str:
        """A member of a suite has the suite's title, and its corpus."""
        if not (member := self.view.member):
            return super().title
        suite = self.text(self.spec.get("title", "")).strip() or member.suite
        return self.m("suite.member_title", suite=suite, corpus=member.corpus)

    def suite_address(self, tool: str | None = None) -> str:
        """Returns the address of a member's suite, or of a tool's page there."""
        assert self.view.member
        return address(_file(self.view.member.suite, tool))

    @property
    def tools(self) -> list[str]:
        """The tools whose detail is on this page."""
        return [self.tool] if self.tool else [] if self.ranked else self.summary.arms

    @property
    def brief(self) -> bool:
        """Whether this is one tool on one corpus. A suite has many such pages, so they leave repeats out."""
        return bool(self.tool and self.view.member)

    def baselines(self, arm: str) -> list[str]:
        """Returns the baselines that this page's detail sets an arm against, the strongest first."""
        return self.view.baselines(arm)[: 1 if self.brief else None]

    @property
    def arms(self) -> list[str]:
        """The arms that have a row in this page's tables."""
        return [a for a in self.run.header.arms if self.tool in (None, a) or a in self.summary.baselines]

    @property
    def detailed(self) -> list[str]:
        """The arms whose failures are on this page."""
        return self.summary.baselines if self.ranked else [self.tool] if self.tool else self.arms

    @property
    def losses(self) -> list[LostCase]:
        return [loss for loss in self.view.losses if loss.comparison.arm in self.tools]

    @property
    def failures(self) -> list[tuple[Observation, str]]:
        detailed = self.detailed
        return [(found, why) for found, why in self.view.failures if found.arm in detailed]

    def prose(self, text: Text, runs: Sequence[Run] | None = None) -> Markup:
        """Renders an author's text, citing the last of `runs`, which start at the plan's first."""
        member = self.view.member
        if member and runs is None and text not in self.view.own("limitations"):
            return self.edition.prose(text, member.suite)  # it was written of the whole suite
        return self.edition.prose(text, self.name, None if runs is None else len(runs))

    @cached_property
    def titles_translated(self) -> bool:
        titled = [self.spec, *self.spec["arms"].values(), *self.spec.get("tasks", {}).values()]
        titles = [*(item.get("title") for item in titled), *self.view.case_titles.values()]
        return all(self.edition.translation(title)[1] for title in titles if title)

    def case(self, case: str) -> str:
        return self.text(self.view.case_titles.get(case, "")) or case

    def evidence(self, index: int = 0) -> str:
        """Returns the address of the requests and answers of the case at this place."""
        return f"../{address(self.view.evidence_page(index))}?lang={self.m.language}"

    def case_link(self, case: str) -> Markup:
        if (index := self.view.cases.get(case)) is None:
            return escape(self.case(case))
        arm = f"-{list(self.run.header.arms).index(self.tool) + 1}" if self.tool else ""
        return link(self.case(case), f"{self.evidence(index)}#case-{index + 1}{arm}")

    def calls(self, case: str, arm: str) -> Markup | None:
        """Names the calls that an arm made in a case, the failed one included. The evidence has the rest."""
        found = next(iter(outcomes(self.run)[arm][case].repeats), None)
        names = self.measure.calls(self.run, found) if found else []
        counted = [(name, len([*same])) for name, same in groupby(names)]
        shown = [clip(name, 48) + (f" ({count})" if count > 1 else "") for name, count in counted]
        return code(" → ".join(shown[:_MOST_CALLS] + ["…"] * bool(shown[_MOST_CALLS:]))) if shown else None

    @property
    def caveat(self) -> str:
        return verdict.main_caveat(self.summary, self.verdicts, self.m, self.arm)

    def tone(self, verdict: str, arm: str | None) -> str:
        """Returns the colour of a verdict in a table. Only a tool whose claim is supported gets green."""
        claim = self.summary.claims.get(arm or "")
        return "supported" if verdict == "better" and claim and claim.grade == "supported" else verdict

    def labelled(self, figure: Figure, metric: str, arm: str | None = None) -> Figure:
        return verdict.labelled(figure, self.view.sources.get((arm, metric), []), self.m)

    def figure(self, value: float | None, metric: str, arm: str | None = None) -> Figure:
        return self.labelled(self.m.value(value, self.summary.metrics[metric].unit), metric, arm)

    def estimate(self, ratio: float | None, ends: tuple[float, float] | None, metric: str, arm: str) -> Cell:
        """Returns a table's cell with a ratio and its interval."""
        interval = Markup(f"<small>{escape(self.m.span(ends, 'ratio'))}</small>") if ratio and ends else None
        return Cell(self.labelled(self.m.ratio(ratio), metric, arm), interval)

    def less_or_more(self, reduction: float | None) -> Figure:
        """Words a reduction, so that a negative one needs no decoding."""
        if reduction is None:
            return self.m.percent(None)
        key = "results.less" if reduction >= 0 else "results.more"
        return Figure(self.m(key, share=self.m.percent(abs(reduction))), reduction)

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
