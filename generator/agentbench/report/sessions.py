"""A tool's modelled session cost in words."""

from collections.abc import Sequence

from agentbench.pricing.session import SessionCost, dearer_by_default
from agentbench.report.messages import Figure, Messages


def _ends(costs: Sequence[SessionCost], m: Messages) -> list[Figure]:
    """Words the changes of cost with the best and the worst client, the smaller first if they agree."""
    if not (changes := [change for cost in costs if (change := cost.change) is not None]):
        return []
    low, high = min(changes), max(changes)
    return [
        less_or_more(end, m) for end in (sorted((low, high), key=abs) if low * high >= 0 else (low, high))
    ]


def span(costs: Sequence[SessionCost], m: Messages) -> Figure:
    """Gives the change of cost over all clients, for a table. It sorts by the middle."""
    if not (ends := _ends(costs, m)):
        return m.percent(None)
    first, last = ends
    low, high = sorted(round(end.value or 0, 2) for end in ends)
    text = first if first == last else m("unit.span", low=first, high=last)
    if first != last and low * high > 0:  # both ends point one way, which is then said once
        near, far = (m.percent(share) for share in sorted((abs(low), abs(high))))
        text = m("results.less" if low < 0 else "results.more", share=m("unit.span", low=near, high=far))
    return Figure(text, (low + high) / 2)


def assumed(costs: Sequence[SessionCost]) -> dict[str, float]:
    """Returns the values with which a message says what was assumed."""
    session = costs[0].session
    return {"count": session.lookups, "turns": session.turns, "context": session.context}


def sentence(costs: Sequence[SessionCost], m: Messages, baseline: str) -> list[str]:
    """Says what the lookups cost against the baseline's, over all clients; nothing where there are none."""
    if not (ends := _ends(costs, m)):
        return []
    key = "session.same" if ends[0] == ends[1] else "session.between"
    result = m(key, change=span(costs, m), baseline=baseline)
    return [
        m("session.sentence", result=result, **assumed(costs)),
        m("session.dearer_by_default") if dearer_by_default(costs) else "",
    ]


def less_or_more(change: float | None, m: Messages) -> Figure:
    """Words a change of cost, to the whole percent: a model is no more exact than that."""
    if change is None:
        return m.percent(None)
    if abs(change) < 1e-9:
        return Figure(m("session.even"), change)
    whole = round(abs(change), 2)
    share = m.percent(whole) if whole else m("session.under", share=m.percent(0.01))
    return Figure(m("results.less" if change < 0 else "results.more", share=share), change)


def break_even(cost: SessionCost, m: Messages) -> Figure:
    """Says with how many lookups a session the tool is the cheaper."""
    if cost.break_even is None:
        return Figure(m("session.never"), float("inf"))
    if cost.cheaper_until is not None:
        return Figure(m("session.until", count=cost.cheaper_until), 0)
    return Figure(m("session.from", count=max(cost.break_even, 1)), cost.break_even)
