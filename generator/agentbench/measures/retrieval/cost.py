"""What one search costs in a modelled session, with the reading and exploring that it leaves to do."""

from collections.abc import Iterable
from functools import cache
from statistics import fmean

from agentbench.measures.retrieval.plan import FoundFiles, View
from agentbench.model import Evidence, Observation, Run
from agentbench.pricing.clients import Client, Delivery, clients, counted_clients
from agentbench.pricing.loads import ArmLoads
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


def cost_of(
    view: View, client: str, step: str, fixed: Load, session: Session, unaided: Load = UNAIDED
) -> float:
    """Returns the search + min(U, the reads + U × the share missed). `fixed` has definitions and request."""
    delivery, whole = delivery_of(clients(session)[client], step), priced(unaided, session)
    search = fixed._replace(
        trips=1, answers=view.tokens + delivery.per_answer, requests=fixed.requests + delivery.per_request
    )
    reads = priced(Load(trips=bool(view.named), answers=view.reading), session)
    return priced(search, session) + min(whole, reads + whole * view.share(view.missed))


def by_client(views: Iterable[View]) -> dict[str, View]:
    return {client: view for view in views for client in view.clients}


class Prices:
    """Prices the attempts of a run."""

    def __init__(self, run: Run, session: Session) -> None:
        self._session = session
        self._definitions = cache(lambda arm: ArmLoads(run, arm, session).fixed)

    def with_client(self, client: str, attempt: Observation, unaided: Load = UNAIDED) -> float:
        views = by_client(FoundFiles.of(attempt).views or ())
        # A project's own client gets the first view.
        view = views.get(client) or next(iter(views.values()), _FAILED)
        step = attempt.evidence[0] if attempt.evidence else Evidence("run", "", "")
        fixed = self._definitions(attempt.arm)[client]._replace(requests=step.request_tokens or 0)
        return cost_of(view, client, step.step, fixed, self._session, unaided)

    def mean(self, attempt: Observation, unaided: Load = UNAIDED) -> float:
        """Returns the mean over the clients that count."""
        return fmean(self.with_client(name, attempt, unaided) for name in counted_clients(self._session))
