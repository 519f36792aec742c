"""A claim in words. The site, the README, the badge, the terminal and `compare --json` all show this text."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import ClassVar

from agentbench.analysis.claim import Claim
from agentbench.analysis.effects import concerns
from agentbench.analysis.selection import uncounted_attempts
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Standing
from agentbench.analysis.summary import Summary
from agentbench.report import sessions
from agentbench.report.messages import Figure, Messages
from agentbench.report.typography import tightened

Name = Callable[[str], str]  # gives an arm's title


@dataclass(frozen=True)
class Headline:
    claim: Claim
    sentence: str
    figure: str
    interval: str
    support: str  # what it rests on
    reasons: list[tuple[str, str]]  # what holds it back, and what to do about that
    finding: str = ""  # the start of the sentence, without the failures and gaps
    quality: str = ""  # what is said before the figure, such as the recall
    caption: str = ""  # what the figure is the ratio of

    @property
    def tone(self) -> str:
        return self.claim.grade

    @property
    def arm(self) -> str:
        return self.claim.arm

    @property
    def baseline(self) -> str | None:
        return self.claim.baseline

    @property
    def graded(self) -> bool:
        return bool(self.claim.standing or self.claim.reasons)

    @property
    def text(self) -> str:
        return joined(self.sentence, self.support)

    @property
    def remedies(self) -> list[tuple[str, str]]:
        """The reasons that the sentence has not given, joined where they have the same remedy."""
        return [
            (joined(*(reason for reason, _ in same if reason not in self.sentence)), remedy)
            for remedy, same in groupby(self.reasons, key=lambda pair: pair[1])
        ]

    @property
    def objections(self) -> list[str]:
        return [joined(*pair) for pair in self.remedies]

    def grading(self, m: Messages) -> str:
        """Returns the grade, and every reason with its remedy, as one paragraph without Markdown."""
        grade = m("verdict.grade", grade=m(f"grade.{self.claim.grade}")) if self.graded else ""
        return joined(
            grade, *(joined(why, re.sub("`(.*?)`", r"“\1”", remedy)) for why, remedy in self.remedies)
        )


def joined(*sentences: str) -> str:
    return tightened(" ".join(filter(None, sentences)))


def spoken_for(headlines: list[Headline], subject: str | None) -> list[Headline]:
    """Returns the subject's headline alone where the plan names one. A run without that arm has none."""
    return [found for found in headlines if subject in (None, found.arm)]


def main_caveat(summary: Summary, headlines: list[Headline], m: Messages, name: Name) -> str:
    """Returns the first limitation of these claims that their words do not already give, if any."""
    for item in (item for item in summary.limitations if item.code != "exclusions"):
        if any(concerns(item, h.arm, h.baseline) and item not in h.claim.reasons for h in headlines):
            return m.limitation(item, name)
    return ""


def source_labels(sources: Collection[str], m: Messages) -> list[str]:
    """Names the sources that are no measurement."""
    return [m.label("source", source) for source in ("estimated", "typed") if source in sources]


def labelled(figure: Figure, sources: Collection[str], m: Messages) -> Figure:
    """Marks a figure that was estimated or typed in."""
    labels = source_labels(sources, m)
    if not labels or figure.value is None:
        return figure
    return Figure(m("unit.labelled", value=figure, label=m.list(labels)), figure.value)


def labelled_total(source: ClaimSource, m: Messages, ratio: float | None, arm: str) -> Figure:
    """Returns a tool's ratio of totals, labelled where it was estimated or typed in."""
    return labelled(m.ratio(ratio), source.sources.get(arm, ()), m)


@dataclass(frozen=True)
class Column:
    """A figure that stands beside each total in a ranking."""

    title: str  # the keys of two messages
    hint: str
    unit: str
    value: Callable[[Summary, str], float | None]  # of one arm
    is_quality: bool = False  # it comes before the total, and takes the pass rate's place in the chart

    def mean(self, summaries: Sequence[Summary], arm: str) -> float | None:
        """Returns the mean over the runs of several corpora, each of which weighs the same."""
        values = [value for summary in summaries if (value := self.value(summary, arm)) is not None]
        return fmean(values) if values else None


class Ground:
    """What one claim rests on: a run. A suite changes what it needs in a subclass."""

    def __init__(self, source: ClaimSource, claim: Claim, m: Messages, name: Name) -> None:
        self.source, self.claim, self.m, self.name = source, claim, m, name
        self.sides = {"arm": name(claim.arm), "baseline": name(claim.baseline or "")}
        self.summaries = source.runs_of(claim.arm)

    def place(self) -> str:
        """Names the code that the cases are in: "httpx 0.28.1", or the last name of a path or a URL."""
        corpus = self.summaries[0].run.header.provenance.corpus
        name = re.sub(r"@[^@]*$", "", corpus.source if corpus else "").rstrip("/").rpartition("/")[2]
        return name.removesuffix(".git").replace("==", " ").strip(".")[:60]

    def gaps(self) -> str:
        """Says what was not measured."""
        m, run = self.m, self.summaries[0].run
        if shards := run.missing_shards:
            return m("verdict.missing_shards", names=m.some(shards))
        count = len(run.missing)
        return m("limitation.incomplete", count=count, total=run.header.planned) if count else ""

    def context(self, found: Standing) -> list[str]:
        """Says how far the figure reaches."""
        m, runs, baselines = self.m, len(self.summaries[0].pooled), len(self.summaries[0].baselines)
        return [
            m("verdict.pooled", count=runs) if runs > 1 else "",
            m("verdict.strongest", count=baselines, **self.sides) if baselines > 1 else "",
        ]


class Wording:
    """Words one claim, of a run or of a suite. A measure changes what it needs in a subclass."""

    columns: ClassVar[Sequence[Column]] = ()
    charges_failures: ClassVar[bool] = False  # whether a failed case costs the baseline's as well

    def __init__(self, ground: Ground) -> None:
        self.ground, self.claim, self.m = ground, ground.claim, ground.m
        self.name, self.sides, self.summaries = ground.name, ground.sides, ground.summaries

    @property
    def summary(self) -> Summary:
        """The run, for a measure that has no suites."""
        return self.summaries[0]

    @property
    def standings(self) -> list[tuple[Summary, Standing]]:
        """Each run with the tool's standing in it."""
        return [(own, found) for own in self.summaries if (found := own.standings.get(self.claim.arm))]

    def headline(self) -> Headline:
        claim, found, m, ground = self.claim, self.claim.standing, self.m, self.ground
        reasons = [(m.limitation(reason, self.name), m.remedy(reason)) for reason in claim.reasons]
        if claim.grade == "void":
            sentence = m("verdict.void", reason=reasons[0][0], **self.sides)
            return Headline(claim, sentence, "", "", "", reasons, sentence)
        finding = self.finding()
        sentence = joined(finding, self._failures(), ground.gaps())
        modelled = sessions.sentence(ground.source.sessions(claim.arm), m, self.sides["baseline"])
        support = joined(self.detail(), *modelled, *(self._context(found) if found else ()))
        caption = m("verdict.caption", **self.sides) if found and _is_a_cost_ratio(found) else ""
        return Headline(claim, sentence, *self.figure(), support, reasons, finding, self.quality(), caption)

    def quality(self) -> str:
        """Returns the few words without which the figure may not be quoted, if there are any."""
        return ""

    def figure(self) -> tuple[str, str]:
        """Returns the headline's figure and its interval; both are empty where there is none."""
        if not (self.claim.figure and (found := self.claim.standing)):
            return "", ""
        ends = found.total.interval
        interval = self.m("verdict.interval", span=self.m.span(ends, "ratio")) if ends else ""
        return self._ratio(found, self.claim.figure), interval or self.m("verdict.no_interval")

    def finding(self) -> str:
        """Returns the first sentence: what was measured, and what came out."""
        found, m = self.claim.standing, self.m
        if not found:
            rate = self.ground.source.pass_rate(self.claim.arm)
            return m("verdict.alone", arm=self.sides["arm"], passed=rate.passed, total=rate.cases)
        if not (ratio := self.claim.figure):
            return m(
                "verdict.none_passed" if found.failures and not found.passed_any else "verdict.none",
                **self.sides,
            )
        what, total = found.metric.name, found.total
        if not m.has(f"amount.{what}") or found.metric.better == "higher":
            key, what = "quotient", m.label("metric", what)
        else:
            unclear = ratio == 1 or (total.interval and not (total.above_one or total.below_one))
            key, what = "unclear" if unclear else "fewer" if ratio > 1 else "more", m(f"amount.{what}")
        # "As many" turns the figure over. The interval stays with the figure, as it is everywhere else.
        said, aside = (1 / ratio, "verdict.ratio_span") if key == "more" else (ratio, "verdict.span")
        span = m(aside, ratio=m.ratio(ratio), span=m.span(total.interval, "ratio")) if total.interval else ""
        values = {"ratio": self._ratio(found, said), "span": span, "what": what}
        return m(f"verdict.{key}", scope=self.scope(found), **values, **self.sides)

    def scope(self, found: Standing, kind: str = "cases") -> str:
        """Names the cases behind the figure, as in "40 cases of 4 tasks in httpx"."""
        m, corpus = self.m, self.ground.place()
        text = m(f"verdict.{kind}", count=len(found.distinct))
        if len(self.claim.tasks) > 1:
            text = m("verdict.of_tasks", cases=text, count=len(self.claim.tasks))
        return m("verdict.in_corpus", cases=text, corpus=corpus) if corpus else text

    def detail(self) -> str:
        """Returns what the measure has to add to the figure."""
        return ""

    def _ratio(self, found: Standing, ratio: float | None) -> str:
        return labelled_total(self.ground.source, self.m, ratio, found.arm)

    def _failures(self) -> str:
        m, found = self.m, self.claim.standing
        if not (found and found.failures):
            return ""
        keys = {why: f"verdict.failure.{why}" for why in found.failures}
        kinds = [
            m(key if m.has(key) else "verdict.failure.failed", count=found.failures[why])
            for why, key in keys.items()
        ]
        counts = {"count": sum(found.failures.values()), "total": len(found.distinct)}
        charged = m("verdict.charged", **self.sides) if self.charges_failures and self.claim.figure else ""
        return joined(m("verdict.failures", kinds=kinds, **counts), charged)

    def _context(self, found: Standing) -> list[str]:
        m, claim = self.m, self.claim
        offered, others = (
            [m.label("task", t) for t in claim.tasks if claim.tasks[t] == side] for side in (True, False)
        )
        lost = [m.label("task", task) for task in claim.lost_tasks if len(claim.tasks) > 1]
        left_out = len(found.every) - len(found.charges)
        uncounted = sum(uncounted_attempts(own, claim.arm) for own in self.summaries)
        return [
            m("verdict.covers", tasks=offered, others=others) if offered and others else "",
            m("verdict.lost_tasks", tasks=lost) if lost else "",
            m("verdict.left_out", count=left_out, solved=found.only_arm, **self.sides) if left_out else "",
            m("verdict.uncounted", count=uncounted) if uncounted and found.verdict == "better" else "",
            *self.ground.context(found),
        ]


def _is_a_cost_ratio(found: Standing) -> bool:
    return found.metric.compare == "ratio" and found.metric.better == "lower"
