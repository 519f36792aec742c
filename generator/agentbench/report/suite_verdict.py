"""A suite's pooled claims in words."""

from agentbench.analysis.claim import Claim
from agentbench.analysis.pooled import Pooled, PooledStanding
from agentbench.analysis.sessions import SessionCost
from agentbench.analysis.standing import Standing
from agentbench.analysis.summary import Summary
from agentbench.model import Limitation
from agentbench.report.messages import Messages
from agentbench.report.presenter import Presenter
from agentbench.report.verdict import Ground, Headline, Name, Wording, joined

_MOST_NAMED = 3  # corpora in the first sentence; more are named after it


def wording_of(summary: Summary) -> type[Wording]:
    return summary.measure.wording if isinstance(summary.measure, Presenter) else Wording


def suite_verdicts(suite: Pooled, m: Messages, name: Name = str) -> list[Headline]:
    grounds = (SuiteGround(suite, claim, m, name) for claim in suite.claims.values())
    return [wording_of(ground.summaries()[0])(ground).headline() for ground in grounds]


def suite_limitation(limitation: Limitation, m: Messages, name: Name) -> str:
    """Words a limitation, with the corpora on which it holds where that is not all of them."""
    text, corpora = m.limitation(limitation, name), limitation.values.get("corpora")
    return m("suite.only_in", names=corpora, text=text) if corpora else text


class SuiteGround(Ground):
    def __init__(self, suite: Pooled, claim: Claim, m: Messages, name: Name) -> None:
        super().__init__(claim, m, name)
        self.suite = suite
        self.members = {corpus: found for corpus, found in suite.members.items() if claim.arm in found.arms}

    def summaries(self) -> list[Summary]:
        return list(self.members.values())

    def sessions(self) -> list[SessionCost]:
        return self.suite.sessions(self.claim.arm)

    def place(self) -> str:
        m, absent = self.m, self.suite.absent(self.claim.arm)
        many = len(self.members) > _MOST_NAMED
        named = m("suite.corpora", count=len(self.members)) if many else m.list(self.members)
        return m("suite.with_absent", corpora=named, names=absent) if absent else named

    def gaps(self) -> str:
        m, absent = self.m, self.suite.absent(self.claim.arm)
        unfinished = [corpus for corpus, found in self.members.items() if not found.run.complete]
        return joined(
            m("suite.absent", names=absent, **self.sides) if absent else "",
            *(self.reason(reason) for reason in self.claim.reasons if reason.code == "members_missing"),
            m("suite.unfinished", names=unfinished) if unfinished else "",
        )

    def reason(self, reason: Limitation) -> str:
        return suite_limitation(reason, self.m, self.name)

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
