"""Budgets, standing orders, and what they mean for the months ahead."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from tally.accounts import Chart
from tally.ledger import Ledger, Transaction
from tally.money import Balance, BookError, Money
from tally.periods import Period, Recurrence


@dataclass(frozen=True)
class Budget:
    account: str
    allowance: Money
    recurrence: Recurrence

    def validate(self, chart: Chart) -> None:
        chart.lookup(self.account)
        if self.allowance.amount < 0:
            raise BookError(f"the budget of {self.account} is negative")

    def allowed(self, period: Period) -> Money:
        times = len(list(self.recurrence.within(period)))
        return Money(self.allowance.amount * times, self.allowance.currency)

    def spent(self, ledger: Ledger, period: Period) -> Money:
        turnover = ledger.turnover(self.account, period)
        return turnover.convert(ledger.rates, self.allowance.currency, period.last)

    def remaining(self, ledger: Ledger, period: Period) -> Money:
        spent = self.spent(ledger, period)
        return self.allowed(period).add(spent.negate())


@dataclass(frozen=True)
class StandingOrder:
    template: Transaction
    recurrence: Recurrence

    def due(self, period: Period) -> Iterator[Transaction]:
        for day in self.recurrence.within(period):
            yield replace(self.template, day=day)


@dataclass
class Book:
    """What has happened, and what is planned."""

    ledger: Ledger = field(default_factory=Ledger)
    budgets: list[Budget] = field(default_factory=list)
    orders: list[StandingOrder] = field(default_factory=list)

    def due(self, period: Period) -> list[Transaction]:
        coming: list[Transaction] = []
        for order in self.orders:
            coming.extend(order.due(period))
        return sorted(coming, key=lambda transaction: transaction.day)

    def forecast(self, name: str, day: date) -> Balance:
        """An account's balance on a day, if only standing orders follow the last transaction."""
        balance = self.ledger.balance(name, day)
        names = {account.name for account in self.ledger.chart.under(name)}
        ahead = Period(self.ledger.span().last + timedelta(days=1), day)
        for transaction in self.due(ahead):
            for posting in transaction.postings:
                if posting.account in names:
                    balance.add(posting.money)
        return balance
