"""What claims are made from: a run or a suite. A run counts as a suite of one member."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from agentbench.analysis.claim import Claim
from agentbench.analysis.gate import PassRate, pass_rate, sources_of
from agentbench.analysis.ranking import Ranking
from agentbench.analysis.sessions import SessionCost
from agentbench.model import Metric

if TYPE_CHECKING:
    from agentbench.analysis.summary import Summary


class ClaimSource(ABC):
    arms: list[str]  # the tools under test
    tasks: list[str]
    members: Mapping[str, "Summary"]  # by corpus

    @property
    @abstractmethod
    def claims(self) -> dict[str, Claim]: ...

    @abstractmethod
    def ranking(self, task: str | None = None) -> Ranking: ...

    @abstractmethod
    def sessions(self, arm: str) -> list[SessionCost]: ...

    @property
    def started(self) -> str:
        """When the newest run began."""
        return max(own.run.header.started for own in self.members.values())

    @cached_property
    def claimed(self) -> Metric:
        """The metric of the claims' totals."""
        found = (claim.standing.metric for claim in self.claims.values() if claim.standing)
        return next(found, next(iter(self.members.values())).metric)

    @cached_property
    def sources(self) -> dict[str, set[str]]:
        """How each arm's values of that metric were got."""
        arms = {arm for own in self.members.values() for arm in own.run.header.arms}
        return {arm: sources_of((own.run for own in self.runs_of(arm)), arm, self.claimed) for arm in arms}

    def runs_of(self, arm: str) -> list["Summary"]:
        return [own for own in self.members.values() if arm in own.run.header.arms]

    def absent(self, arm: str) -> list[str]:
        """Lists the corpora on whose language a tool does not run."""
        return [c for c, own in self.members.items() if arm in own.run.header.spec.get("absent", ())]

    def pass_rate(self, arm: str, task: str | None = None) -> PassRate:
        rates = [pass_rate(own.run, arm, task) for own in self.runs_of(arm)]
        return PassRate(sum(rate.passed for rate in rates), sum(rate.cases for rate in rates))

    def rankings_json(self) -> dict[str, object]:
        by_task = {task: self.ranking(task).to_json() for task in self.tasks}
        return {"ranking": self.ranking().to_json(), "ranking_by_task": by_task}
