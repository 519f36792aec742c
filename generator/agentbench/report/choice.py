"""The best choice of a ranking, in words."""

from collections.abc import Iterator

from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.ranking import Ranking
from agentbench.analysis.rounds import Round
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name, labelled_ratio


def sentences(now: Round, ranking: Ranking, m: Messages, name: Name = str) -> list[str]:
    """Words the choice, and then what qualifies it."""
    if now.partial or not (choice := ranking.choice):
        return [m("choice.partial" if ranking.rows else "choice.none")]
    baseline, leader = name(choice.baseline), choice.leader
    aside = [m(f"choice.{why}", names=[*map(name, arms)]) for why, arms in choice.set_aside.items()]
    if not leader:
        return [m("choice.baseline", baseline=baseline), *aside]
    values = {"baseline": baseline, "what": m.label("cost_of", leader.cost_metric.name)}
    saving = m("choice.saving", change=labelled_ratio(now, m, leader.figure, leader.arm, "cost"), **values)
    key = "choice.tie" if choice.tied else "choice.best"
    best = m(key, arm=name(leader.arm), saving=saving, names=[*map(name, choice.tied)])
    return [best, *_reach(leader, m, name(leader.arm)), *aside]


def _reach(paired: PairedCosts, m: Messages, arm: str) -> Iterator[str]:
    """Says where the chosen tool is of no use."""
    if not all(paired.tasks.values()):
        yield m("choice.some_tasks", arm=arm, count=sum(paired.tasks.values()), total=len(paired.tasks))
    if absent := [corpus for corpus in paired.corpora if corpus not in paired.measured]:
        yield m("choice.absent", arm=arm, names=absent)
