"""Amounts of money, sums in several currencies, and exchange rates."""

from __future__ import annotations

import re
from bisect import bisect_right, insort
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_EVEN, Decimal

_AMOUNT = re.compile(r"(-?\d[\d,]*(?:\.\d+)?) ([A-Z]{3})")


class BookError(ValueError):
    """The books, or something to be entered in them, make no sense."""


def smallest_unit(currency: str) -> Decimal:
    if currency in ("JPY", "KRW", "VND"):
        return Decimal(1)
    if currency in ("BHD", "KWD"):
        return Decimal("0.001")
    return Decimal("0.01")


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str

    @classmethod
    def parse(cls, text: str) -> Money:
        """Read an amount such as `-1,200.50 EUR`."""
        match = _AMOUNT.fullmatch(text.strip())
        if match is None:
            raise BookError(f"'{text}' is not an amount such as 12.50 EUR")
        return cls(Decimal(match[1].replace(",", "")), match[2])

    def add(self, other: Money) -> Money:
        if other.currency != self.currency:
            raise BookError(f"cannot add {other.format()} to {self.format()}")
        return Money(self.amount + other.amount, self.currency)

    def negate(self) -> Money:
        return Money(-self.amount, self.currency)

    def rounded(self) -> Money:
        unit = smallest_unit(self.currency)
        return Money(self.amount.quantize(unit, ROUND_HALF_EVEN), self.currency)

    def allocate(self, weights: Sequence[int]) -> list[Money]:
        """Divide the amount by weight, so that the parts add up to it exactly."""
        if not weights or min(weights) <= 0:
            raise BookError("shares must be positive")
        unit = smallest_unit(self.currency)
        units, total = int(self.rounded().amount / unit), sum(weights)
        parts = [units * weight // total for weight in weights]
        # What rounding down left over goes to those who lost most by it.
        by_loss = sorted(range(len(parts)), key=lambda index: -(units * weights[index] % total))
        for index in by_loss[: units - sum(parts)]:
            parts[index] += 1
        return [Money(part * unit, self.currency) for part in parts]

    def format(self) -> str:
        shown = self.rounded()
        return f"{shown.amount:,} {shown.currency}"


class Balance:
    """A sum of amounts, kept apart by currency."""

    def __init__(self, amounts: Iterable[Money] = ()) -> None:
        self._held: dict[str, Money] = {}
        for money in amounts:
            self.add(money)

    def add(self, money: Money) -> None:
        if money.currency in self._held:
            money = self._held.pop(money.currency).add(money)
        if money.amount:
            self._held[money.currency] = money

    def amounts(self) -> list[Money]:
        currencies = sorted(self._held)
        return [self._held[currency] for currency in currencies]

    def is_zero(self) -> bool:
        return not self._held

    def negate(self) -> Balance:
        opposite = Balance()
        for money in self.amounts():
            opposite.add(money.negate())
        return opposite

    def convert(self, rates: Rates, currency: str, day: date) -> Money:
        total = Money(Decimal(0), currency)
        for money in self.amounts():
            total = total.add(rates.convert(money, currency, day))
        return total

    def format(self) -> str:
        if self.is_zero():
            return "0"
        return ", ".join(money.format() for money in self.amounts())


class Rates:
    """Exchange rates by day. A rate holds until a later one is given."""

    def __init__(self) -> None:
        self._quotes: dict[tuple[str, str], list[tuple[date, Decimal]]] = {}

    def add(self, day: date, currency: str, price: Money) -> None:
        if price.amount <= 0:
            raise BookError(f"the price of {currency} must be positive, not {price.format()}")
        insort(self._quotes.setdefault((currency, price.currency), []), (day, price.amount))
        insort(self._quotes.setdefault((price.currency, currency), []), (day, 1 / price.amount))

    def lookup(self, source: str, target: str, day: date) -> Decimal:
        quotes = self._quotes.get((source, target), [])
        known = bisect_right(quotes, day, key=lambda quote: quote[0])
        if not known:
            raise BookError(f"no rate from {source} to {target} on or before {day}")
        return quotes[known - 1][1]

    def convert(self, money: Money, currency: str, day: date) -> Money:
        if money.currency == currency:
            return money
        rate = self.lookup(money.currency, currency, day)
        return Money(money.amount * rate, currency).rounded()
