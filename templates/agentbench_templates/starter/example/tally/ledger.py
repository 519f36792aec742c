"""Transactions, and the ledger that accepts only those that balance."""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tally.accounts import Chart
from tally.money import Balance, BookError, Money, Rates
from tally.periods import Period


@dataclass(frozen=True)
class Posting:
    account: str
    money: Money

    def validate(self, chart: Chart, day: date) -> None:
        chart.lookup(self.account).validate(day)
        if self.money != self.money.rounded():
            raise BookError(f"{self.money.amount} is finer than {self.money.currency} can be divided")

    def format(self, width: int) -> str:
        amount = self.money.format()
        return f"    {self.account:<{width}}  {amount:>14}"


@dataclass(frozen=True)
class Transaction:
    day: date
    payee: str
    postings: tuple[Posting, ...]

    @classmethod
    def transfer(cls, day: date, payee: str, money: Money, source: str, target: str) -> Transaction:
        taken = Posting(source, money.negate())
        given = Posting(target, money)
        return cls(day, payee, (given, taken))

    def balance(self) -> Balance:
        total = Balance()
        for posting in self.postings:
            total.add(posting.money)
        return total

    def settle(self, shares: Sequence[tuple[str, int]]) -> Transaction:
        """Divide what the postings leave over among accounts, by weight."""
        added: list[Posting] = []
        for money in self.balance().negate().amounts():
            parts = money.allocate([weight for _, weight in shares])
            added += [Posting(account, part) for (account, _), part in zip(shares, parts, strict=True)]
        return replace(self, postings=(*self.postings, *added))

    def validate(self, chart: Chart) -> None:
        if len(self.postings) < 2:
            raise BookError(f"'{self.payee}' needs two postings or more")
        for posting in self.postings:
            posting.validate(chart, self.day)
        rest = self.balance()
        if not rest.is_zero():
            raise BookError(f"'{self.payee}' is out of balance by {rest.format()}")

    def format(self) -> str:
        width = max(len(posting.account) for posting in self.postings)
        lines = [f"{self.day} {self.payee}"]
        lines += [posting.format(width) for posting in self.postings]
        return "\n".join(lines)


class Ledger:
    def __init__(self) -> None:
        self.chart = Chart()
        self.rates = Rates()
        self.transactions: list[Transaction] = []

    def add(self, transaction: Transaction) -> None:
        transaction.validate(self.chart)
        insort(self.transactions, transaction, key=lambda entered: entered.day)

    def entries(self, name: str, period: Period) -> Iterator[tuple[Transaction, Posting]]:
        """The postings to an account and to those below it, oldest first."""
        names = {account.name for account in self.chart.under(name)}
        for transaction in self.transactions:
            if not period.contains(transaction.day):
                continue
            for posting in transaction.postings:
                if posting.account in names:
                    yield transaction, posting

    def turnover(self, name: str, period: Period) -> Balance:
        moved = Balance()
        for _, posting in self.entries(name, period):
            moved.add(posting.money)
        return moved

    def balance(self, name: str, day: date) -> Balance:
        """What an account holds at the end of a day."""
        opened = self.chart.lookup(name).opened
        return self.turnover(name, Period(opened, day))

    def expect(self, name: str, day: date, money: Money) -> None:
        """Check the books against a figure from outside them, such as a bank's."""
        difference = self.balance(name, day)
        difference.add(money.negate())
        if not difference.is_zero():
            raise BookError(f"{name} differs from {money.format()} by {difference.format()}")

    def close(self, name: str, day: date) -> None:
        left = self.balance(name, day)
        if not left.is_zero():
            raise BookError(f"{name} still holds {left.format()}")
        self.chart.close(name, day)

    def span(self) -> Period:
        if not self.transactions:
            raise BookError("the ledger has no transactions")
        return Period(self.transactions[0].day, self.transactions[-1].day)
