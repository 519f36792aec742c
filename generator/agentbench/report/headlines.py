"""Words the claims of a run or a suite, in the way of their measure."""

from functools import cached_property

from agentbench.analysis.claim import Claim
from agentbench.analysis.pooled import PooledStanding
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Standing
from agentbench.analysis.summary import Summary
from agentbench.report.messages import Messages
from agentbench.report.presenter import Presenter
from agentbench.report.verdict import Ground, Headline, Name, Wording, joined

_MOST_NAMED = 3  # corpora in the first sentence; more are named after it


def wording_of(summary: Summary) -> type[Wording]:
    return summary.measure.wording if isinstance(summary.measure, Presenter) else Wording


def headlines(source: ClaimSource, m: Messages, name: Name = str) -> list[Headline]:
    """Words each claim. A plan of baselines alone has none, and is told by how they did."""
    if isinstance(source, Summary):
        claims = source.claims.values() or [Claim(arm, None, "unproven", []) for arm in source.baselines]
        grounds = [Ground(source, claim, m, name) for claim in claims]
    else:
        grounds = [SuiteGround(source, claim, m, name) for claim in source.claims.values()]
    return [wording_of(ground.summaries[0])(ground).headline() for ground in grounds]


def claim_headlines(source: ClaimSource, m: Messages) -> list[Headline]:
    """Words the claims alone, with the arms under their names, which commands take."""
    return headlines(source, m) if source.claims else []


class SuiteGround(Ground):
    @cached_property
    def members(self) -> dict[str, Summary]:
        return {corpus: own for corpus, own in self.source.members.items() if own in self.summaries}

    def place(self) -> str:
        m, absent = self.m, self.source.absent(self.claim.arm)
        many = len(self.members) > _MOST_NAMED
        named = m("suite.corpora", count=len(self.members)) if many else m.list(self.members)
        return m("suite.with_absent", corpora=named, names=absent) if absent else named

    def gaps(self) -> str:
        m, absent = self.m, self.source.absent(self.claim.arm)
        unfinished = [corpus for corpus, found in self.members.items() if not found.run.complete]
        return joined(
            m("suite.absent", names=absent, **self.sides) if absent else "",
            *(m.limitation(x, self.name) for x in self.claim.reasons if x.code == "members_missing"),
            m("suite.unfinished", names=unfinished) if unfinished else "",
        )

    def context(self, found: Standing) -> list[str]:
        assert isinstance(found, PooledStanding)
        m, ends = self.m, found.between_corpora
        lost = [corpus for corpus, member in found.measured.items() if member.costs_more]
        others = {c: self.name(s.baseline) for c, s in found.measured.items() if s.baseline != found.baseline}
        reach = m("suite.other_code", span=m.span(ends, "ratio")) if ends else m("suite.these_only")
        return [
            m("suite.lost", names=lost) if lost and len(found.members) > 1 else "",
            *(m("suite.other_baseline", corpus=corpus, baseline=name) for corpus, name in others.items()),
            m("suite.named", names=list(self.members)) if len(self.members) > _MOST_NAMED else "",
            reach if self.claim.figure else "",
        ]
