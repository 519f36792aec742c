"""The best usable choice in a ranking, and its sentence. The baseline is a choice too."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from agentbench.analysis.pooled import PooledStanding
from agentbench.analysis.ranking import Ranking
from agentbench.analysis.standing import Standing
from agentbench.report.messages import Messages
from agentbench.report.verdict import Name


@dataclass(frozen=True)
class Choice:
    baseline: str
    leader: Standing | None  # the usable tool with the best total among those that clearly beat the baseline
    tied: list[str]  # the usable tools that it is not clearly ahead of
    set_aside: list[str]  # tools with a better total that fail too many cases

    @property
    def winner(self) -> str | None:
        return self.leader.arm if self.leader and not self.tied else None


def fails_too_many(found: Standing) -> bool:
    """Tells whether a tool fails more cases than a supported claim may. It is then no usable choice."""
    return found.fails_clearly_more or any(reason.code == "fails_more" for reason in found.result_reasons())


def choose(ranking: Ranking) -> Choice | None:
    """Chooses among the ranked arms, and so never a tool whose claim is void."""
    if not (ranking.baseline and ranking.rows):
        return None
    tools = [ranking.standings[row.arm] for row in ranking.rows if row.usable and not row.is_baseline]
    usable = [found for found in tools if not fails_too_many(found)]
    leader = next((found for found in usable if found.total.above_one), None)
    others = [found.arm for found in usable if found is not leader]
    tied = [arm for arm in others if leader and not ranking.versus(leader.arm, arm).above_one]
    ahead = tools[: tools.index(leader)] if leader else [found for found in tools if found.total.above_one]
    return Choice(ranking.baseline, leader, tied, [found.arm for found in ahead if found not in usable])


def sentences(
    choice: Choice | None, m: Messages, name: Name, total: Callable[[float | None, str], str]
) -> list[str]:
    """Words a choice, and then what qualifies it. `total` formats a tool's ratio."""
    if not choice:
        return [m("choice.none")]
    baseline, found = name(choice.baseline), choice.leader
    aside = [m("choice.set_aside", names=[*map(name, choice.set_aside)])] if choice.set_aside else []
    if not found:
        return [m("choice.baseline", baseline=baseline), *aside]
    what, values = (
        f"amount.{found.metric.name}",
        {"ratio": total(found.ratio, found.arm), "baseline": baseline},
    )
    saving = m("choice.fewer", what=m(what), **values) if m.has(what) else m("choice.quotient", **values)
    key = "choice.tie" if choice.tied else "choice.best"
    best = m(key, arm=name(found.arm), saving=saving, names=[*map(name, choice.tied)])
    return [best, *_reach(found, m), *aside]


def _reach(found: Standing, m: Messages) -> Iterator[str]:
    """Says where the chosen tool is of no use."""
    tasks = {charge.case.task: charge.offered for charge in found.every}
    if not all(tasks.values()):
        yield m("choice.some_tasks", count=sum(tasks.values()), total=len(tasks))
    if isinstance(found, PooledStanding) and (
        absent := [c for c in found.members if c not in found.measured]
    ):
        yield m("choice.absent", names=absent)
