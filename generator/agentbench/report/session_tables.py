"""The tables of a tool's modelled cost, client by client."""

from collections.abc import Sequence

from agentbench.analysis.paired import PairedCosts
from agentbench.pricing.session import SessionCost
from agentbench.report.markup import Cell, Heading, Row, Table, tabulate, tag
from agentbench.report.page import Page

_PARTS = ("definitions", "round_trips", "answers", "requests", "total")


def by_client(page: Page, paired: PairedCosts, others: Sequence[PairedCosts]) -> Table:
    """`paired` is one tool against one baseline, and `others` against further ones."""
    m, names = page.m, {"arm": page.arm(paired.arm), "baseline": page.arm(paired.baseline)}
    hint = m("session.hint_any") if others else m("session.hint_result", **names)
    result = Heading(m("session.result"), hint)
    rows: list[Row] = [
        {
            "session.client": Cell(cost.title, tag("small", cost.version)),
            "column.baseline": page.arm(cost.baseline) if others else None,
            result: m.cost(against.by_client[cost.client]),
            ("session.break_even", "session.hint_break_even"): page.break_even(cost),
            ("session.equal_trips", "session.hint_equal_trips"): m.cost(cost.with_equal_trips.ratio),
        }
        for against in (paired, *others)
        for cost in against.sessions
    ]
    return tabulate(m, rows)


def by_part(page: Page, costs: Sequence[SessionCost]) -> Table:
    rows: list[Row] = [
        {
            "session.client": cost.title,
            "column.arm": page.arm(arm),
            ("session.upfront", "session.hint_upfront"): page.m.number(round(load.upfront)),
            **{f"session.{name}": page.m.number(round(getattr(parts, name))) for name in _PARTS},
        }
        for cost in costs
        for arm, load, parts in (
            (cost.arm, cost.ours, cost.parts),
            (cost.baseline, cost.theirs, cost.baseline_parts),
        )
    ]
    return tabulate(page.m, rows)


def by_context(page: Page, costs: Sequence[SessionCost]) -> Table:
    sizes = {Heading(page.m.number(size)): size for size in costs[0].session.contexts}
    rows: list[Row] = [
        {
            "session.client": cost.title,
            **{heading: page.m.cost(cost.with_context(size).ratio) for heading, size in sizes.items()},
        }
        for cost in costs
    ]
    return tabulate(page.m, rows)
