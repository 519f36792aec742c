"""A claim in words. The site, the README, the badge, the terminal and `compare --json` all show this text."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from agentbench.analysis.claim import Claim
from agentbench.analysis.codes import concerns
from agentbench.analysis.limitations import of_table
from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.result import Result
from agentbench.analysis.rounds import Round
from agentbench.report.messages import Figure, Messages
from agentbench.report.typography import tightened

Name = Callable[[str], str]  # gives an arm's title
_FOR_ITS_AUTHOR = ("fails_more", "costs_more", "no_clear_saving")  # their remedies are to change the tool
_MOST_NAMED = 3  # corpora in the first sentence; more are named after it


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
    caption: str = ""  # what the figure is of
    counts: str = ""  # the ratio of the tokens, in a few words

    @property
    def tone(self) -> str:
        return self.claim.label or "none"

    @property
    def arm(self) -> str:
        return self.claim.arm

    @property
    def baseline(self) -> str | None:
        return self.claim.baseline

    @property
    def graded(self) -> bool:
        return bool(self.claim.label)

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
        grade = m("verdict.grade", grade=m(f"grade.{self.tone}")) if self.graded else ""
        return joined(
            grade, *(joined(why, re.sub("`(.*?)`", r"“\1”", remedy)) for why, remedy in self.remedies)
        )


def joined(*sentences: str) -> str:
    return tightened(" ".join(filter(None, sentences)))


def spoken_for(headlines: list[Headline], subject: str | None) -> list[Headline]:
    """Returns the subject's headline alone where the plan names one. A run without that arm has none."""
    return [headline for headline in headlines if subject in (None, headline.arm)]


def main_caveat(result: Result, headlines: list[Headline], m: Messages, name: Name) -> str:
    """Returns the first limitation of these claims that their words do not already give, if any."""
    for item in (item for item in result.limitations if item.code not in ("exclusions", "self_defined")):
        text = m.limitation(item, name)
        unsaid = (h for h in headlines if item not in h.claim.reasons and text not in h.sentence)
        if any(concerns(item, h.arm, [h.baseline]) for h in unsaid):
            return text
    return ""


def source_labels(sources: Collection[str], m: Messages) -> list[str]:
    """Names the sources that are no measurement."""
    return [m.label("source", source) for source in ("estimated", "typed", "reported") if source in sources]


def labelled(figure: Figure, sources: Collection[str], m: Messages) -> Figure:
    """Marks a figure that was estimated or typed in."""
    labels = source_labels(sources, m)
    if not labels or figure.value is None:
        return figure
    return Figure(m("unit.labelled", value=figure, label=m.list(labels)), figure.value)


def labelled_ratio(now: Round, m: Messages, ratio: float | None, arm: str, unit: str = "ratio") -> Figure:
    """Returns a tool's ratio, or with the unit "cost" its change, labelled if estimated or typed in."""
    return labelled(m.value(ratio, unit), now.sources.get(arm, ()), m)


def counts(now: Round, claim: Claim, m: Messages, key: str = "counts") -> str:
    """Words the ratio of the tokens that stands beside a cost; nothing where the cost is that count."""
    table, total = now.first.table, claim.total
    if not total or table.cost == table.counted:
        return ""
    way = "same" if abs(total - 1) < 0.005 else "fewer" if total > 1 else "more"
    ratio = labelled_ratio(now, m, max(total, 1 / total), claim.arm)
    return m(f"{key}.{way}", ratio=ratio, what=m.amount(table.counted.name))


@dataclass(frozen=True)
class Column:
    """A figure that stands beside the cost in a ranking."""

    name: str  # in the cost table's `beside`, and of its hint
    title: str  # the key of a message
    unit: str
    is_quality: bool = False  # it comes before the cost, and takes the pass rate's place in the chart


class Wording:
    """Words one claim. A measure changes what it needs in a subclass."""

    columns: ClassVar[Sequence[Column]] = ()
    charges_failures: ClassVar[bool] = False  # whether a failed case costs the baseline's as well
    is_cost: ClassVar[bool] = True  # whether the figure is a cost over cases
    says: ClassVar[str] = "cost"  # the group of the messages that word that cost

    def __init__(self, now: Round, claim: Claim, m: Messages, name: Name) -> None:
        self.round, self.claim, self.m, self.name = now, claim, m, name
        self.sides = {"arm": name(claim.arm), "baseline": name(claim.baseline or "")}
        self.members = {corpus: x for corpus, x in now.members.items() if claim.arm in x.run.header.arms}

    def headline(self) -> Headline:
        claim, paired, m = self.claim, self.claim.shown, self.m
        unsaid = _FOR_ITS_AUTHOR if self.round.is_for_buyers else ()
        reasons = [
            (m.limitation(x, self.name), "" if x.code in unsaid else m.remedy(x)) for x in claim.reasons
        ]
        if claim.is_withheld:
            sentence = m("verdict.void", reason=reasons[0][0], **self.sides)
            return Headline(claim, sentence, "", "", "", reasons, sentence)
        finding, what = self.finding(), m.label("cost_heading", self.round.first.table.cost.name)
        sentence = joined(finding, self.beside(), self._failures(), *self._gaps())
        scope = (
            m("verdict.scope", scope=self.scope(paired))
            if paired and paired.distinct and self.is_cost
            else ""
        )
        support = joined(
            scope, self.detail(), *(self._context(paired) + self._reach(paired) if paired else ())
        )
        caption = m("verdict.caption", what=what, **self.sides) if paired and self.is_cost else ""
        said = (finding, self.quality(), caption, counts(self.round, claim, m))
        return Headline(claim, sentence, *self.figure(), support, reasons, *said)

    def quality(self) -> str:
        """Returns the few words without which the figure may not be quoted, if there are any."""
        return ""

    def figure(self) -> tuple[str, str]:
        """Returns the headline's figure and its interval; both are empty where there is none."""
        if not (self.claim.figure and (paired := self.claim.paired)):
            return "", ""
        ends = paired.cost.interval
        interval = self.m("verdict.interval", span=self.m.span(ends, "cost")) if ends else ""
        return self._cost(), interval or self.m("verdict.no_interval")

    def finding(self) -> str:
        """Returns the first sentence: what the tool costs against its baseline."""
        paired, m = self.claim.paired, self.m
        if not paired:
            rate = self.round.pass_rate(self.claim.arm)
            return m("verdict.alone", arm=self.sides["arm"], passed=rate.passed, total=rate.cases)
        if not (ratio := self.claim.figure):
            return m(
                "verdict.none_passed" if paired.failures and not paired.passed_any else "verdict.none",
                **self.sides,
            )
        cost, values = paired.cost, {"what": m.label("cost_of", paired.cost_metric.name), **self.sides}
        if ratio == 1 or not (cost.above_one or cost.below_one):
            span = m("verdict.span", span=m.span(cost.interval, "cost")) if cost.interval else ""
            return m(f"{self.says}.unclear", change=self._cost(), span=span, **values)
        low, high = sorted(abs(1 / end - 1) for end in cost.interval or ())
        span = m("verdict.span", span=m("unit.span", low=m.whole_percent(low), high=m.whole_percent(high)))
        share = labelled(m.whole_percent(abs(1 / ratio - 1)), self.round.sources.get(paired.arm, ()), m)
        says, way = "cost", "cheaper" if ratio > 1 else "dearer"
        if (of_bill := paired.share_of_bill) is not None:
            says, values["bill"] = self.says, m.whole_percent(abs(of_bill))
        return m(f"{says}.{way}", share=share, span=span, **values)

    def beside(self) -> str:
        """Returns the sentence on the tokens. Short answers are not called long for what misses add."""
        paired = self.claim.shown
        charged = paired and paired.failures and (self.claim.total or 1) < 1 < (paired.typical.ratio or 1)
        return counts(self.round, self.claim, self.m, "cost" if charged else self.says)

    def scope(self, paired: PairedCosts, kind: str = "cases") -> str:
        """Names the cases behind the figure, as in "40 cases of 4 tasks in httpx"."""
        m, corpus = self.m, self._place()
        text = m(f"verdict.{kind}", count=len(paired.distinct))
        if len(self.claim.tasks) > 1:
            text = m("verdict.of_tasks", cases=text, count=len(self.claim.tasks))
        return m("verdict.in_corpus", cases=text, corpus=corpus) if corpus else text

    def detail(self) -> str:
        """Returns what the measure has to add to the figure."""
        return ""

    def _cost(self) -> str:
        return labelled_ratio(self.round, self.m, self.claim.figure, self.claim.arm, "cost")

    def _place(self) -> str:
        """Names the code that the cases are in: a suite's corpora, "httpx 0.28.1", or the end of a path."""
        m, absent = self.m, self.round.absent(self.claim.arm)
        if self.round.is_suite:
            many = len(self.members) > _MOST_NAMED
            named = m("suite.corpora", count=len(self.members)) if many else m.list(self.members)
            return m("suite.with_absent", corpora=named, names=absent) if absent else named
        corpus = self.round.newest.header.provenance.corpus
        name = re.sub(r"@[^@]*$", "", corpus.source if corpus else "").rstrip("/").rpartition("/")[2]
        return name.removesuffix(".git").replace("==", " ").strip(".")[:60]

    def _gaps(self) -> Iterator[str]:
        """Says what was not measured."""
        m, runs = self.m, [member.run for member in self.members.values()]
        yield from dict.fromkeys(m.limitation(item) for run in runs for item in of_table(run.header))
        if absent := self.round.absent(self.claim.arm):
            yield m("suite.absent", names=absent, **self.sides)
        yield from (m.limitation(x, self.name) for x in self.claim.reasons if x.code == "members_missing")
        if shards := [*dict.fromkeys(shard for run in runs for shard in run.missing_shards)]:
            yield m("verdict.missing_shards", names=m.some(shards))
        else:
            yield from (m.limitation(x, self.name) for x in self.claim.reasons if x.code == "incomplete")

    def _failures(self) -> str:
        m, paired = self.m, self.claim.paired
        if not (paired and paired.failures):
            return ""
        keys = {why: f"verdict.failure.{why}" for why in paired.failures}
        kinds = [
            m(key if m.has(key) else "verdict.failure.failed", count=paired.failures[why])
            for why, key in keys.items()
        ]
        missed = {"count": paired.failed, "total": paired.offered}
        return m("verdict.failures", kinds=kinds, **missed)

    def _context(self, paired: PairedCosts) -> list[str]:
        m, claim = self.m, self.claim
        offered, others = (
            [m.label("task", t) for t in claim.tasks if claim.tasks[t] == side] for side in (True, False)
        )
        won, lost = (
            [m.label("task", task) for task in tasks if len(claim.tasks) > 1]
            for tasks in (claim.won_tasks, claim.lost_tasks)
        )
        left_out, uncounted = paired.left_out, claim.uncounted
        return [
            m("verdict.covers", tasks=offered, others=others) if offered and others else "",
            m("verdict.charged", **self.sides)
            if paired.failures and self.charges_failures and paired.first.table.falls_back and claim.figure
            else "",
            m("verdict.won_tasks", tasks=won) if won else "",
            m("verdict.lost_tasks", tasks=lost) if lost else "",
            m("verdict.left_out", count=left_out, solved=paired.only_arm, **self.sides) if left_out else "",
            m("verdict.uncounted", count=uncounted) if uncounted and paired.verdict == "better" else "",
        ]

    def _reach(self, paired: PairedCosts) -> list[str]:
        """Says which runs, baselines and code the figure speaks of."""
        m, ends, corpora = self.m, paired.between_corpora, paired.measured
        runs = max(len(member.counted_together) for member in self.members.values())
        baselines = len(self.round.first.baselines)
        lost = [corpus for corpus, pairs in corpora.items() if pairs.costs_more]
        others = {
            c: self.name(pairs.baseline) for c, pairs in corpora.items() if pairs.baseline != paired.baseline
        }
        reach = m("suite.other_code", span=m.span(ends, "cost")) if ends else m("suite.these_only")
        return [
            m("verdict.pooled", count=runs) if runs > 1 else "",
            m("verdict.strongest", count=baselines, **self.sides) if baselines > 1 else "",
            m("suite.lost", names=lost) if lost and len(paired.corpora) > 1 else "",
            *(m("suite.other_baseline", corpus=corpus, baseline=name) for corpus, name in others.items()),
            m("suite.named", names=list(self.members)) if len(self.members) > _MOST_NAMED else "",
            reach if self.claim.figure and self.round.is_suite else "",
        ]
