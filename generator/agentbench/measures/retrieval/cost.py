"""What one search costs in a modelled session, with the reading and exploring that it leaves to do."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

from agentbench.analysis.rows import Spent
from agentbench.measures.retrieval.plan import FoundFiles, View
from agentbench.model import ArmFacts, Evidence, Observation, Run
from agentbench.pricing.calls import SizedCall
from agentbench.pricing.clients import Client, Delivery, clients, counted_clients
from agentbench.pricing.loads import definitions_load
from agentbench.pricing.session import Load, Session

SEARCHES = 2.4  # in a session; the definitions are spread over them
# An exploration without a tool, in real sessions: the usual one, and the shortest and longest means.
UNAIDED = Load(trips=4.5, answers=3000, requests=175)
UNAIDED_RANGE = (Load(trips=2.5, answers=2000, requests=100), Load(trips=6.7, answers=20_000, requests=260))
_FAILED = View([], 0, shown=[], named=[], missed=["all"], reading=0)


def delivery_of(client: Client, step: str) -> Delivery:
    return client.delivery("mcp" if step == "call" else "shell")


def priced(load: Load, session: Session) -> float:
    return load.parts(session, SEARCHES).total / SEARCHES


@dataclass(frozen=True)
class Search:
    """One search, with what it leaves to do."""

    step: Evidence
    views: Sequence[View]
    facts: ArmFacts

    @classmethod
    def of(cls, attempt: Observation, facts: ArmFacts) -> Self:
        step = attempt.evidence[0] if attempt.evidence else Evidence("run", "", "")
        return cls(step, FoundFiles.of(attempt).views or [_FAILED], facts)

    def cost(self, session: Session, client: str | None = None, unaided: Load = UNAIDED) -> float:
        """Returns the search + min(U, the reads + U * the share missed); by default the clients' mean."""
        if not client:
            return fmean(self.cost(session, name, unaided) for name in counted_clients(session))
        # A project's own client gets the first view.
        view = next((view for view in self.views if client in view.clients), self.views[0])
        rules, whole = clients(session)[client], priced(unaided, session)
        delivery = delivery_of(rules, self.step.step)
        search = definitions_load(self.facts, {SizedCall(self.step).tool}, rules)._replace(
            trips=1,
            answers=view.tokens + delivery.per_answer,
            requests=(self.step.request_tokens or 0) + delivery.per_request,
        )
        reads = priced(Load(trips=bool(view.named), answers=view.reading), session)
        return priced(search, session) + min(whole, reads + whole * view.share(view.missed))


def spent(run: Run, session: Session, client: str | None = None, unaided: Load = UNAIDED) -> Spent:
    return lambda attempt: Search.of(attempt, run.arm_facts[attempt.arm]).cost(session, client, unaided)
