"""A tool's modelled lookups in words: what is assumed, where the cost comes from, and when the tool pays."""

from agentbench.analysis.paired import PairedCosts
from agentbench.pricing.clients import clients
from agentbench.pricing.session import Session, SessionCost
from agentbench.report.messages import Figure, Messages


def assumed(session: Session, m: Messages) -> str:
    """Says that the cost is modelled, and from what."""
    values = {"count": session.lookups, "turns": session.turns, "context": session.context}
    if not (client := clients(session).get(session.client or "")):
        return m("lookups.assumed", **values)
    return m("lookups.of_client", client=client.title or session.client, **values)


def advice(paired: PairedCosts, m: Messages) -> list[str]:
    """Says which parts the tool's cost has, and from how many lookups it is the cheaper."""
    if not (cost := paired.session) or not cost.parts.total:
        return []
    parts = sorted(vars(cost.parts).items(), key=lambda part: -part[1])
    shares = [
        f"{m(f'lookups.part.{name}')} {m.whole_percent(size / cost.parts.total)}"
        for name, size in parts
        if size
    ]
    return [m("lookups.parts", parts=shares), m("lookups.pays", when=break_even(cost, m))]


def break_even(cost: SessionCost, m: Messages) -> Figure:
    """Says with how many lookups a session the tool is the cheaper."""
    if cost.break_even is None:
        return Figure(m("session.never"), float("inf"))
    if cost.cheaper_until is not None:
        return Figure(m("session.until", count=cost.cheaper_until), 0)
    return Figure(m("session.from", count=max(cost.break_even, 1)), cost.break_even)
