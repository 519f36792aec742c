"""Read a book from text.

open 2024-01-01 assets:bank
rate 2024-01-01 USD 0.92 EUR
budget expenses:food 300 EUR every month from 2024-01-01
2024-01-05 Bakery
    expenses:food  4.20 EUR
    assets:bank
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from tally.ledger import Posting, Transaction
from tally.money import BookError, Money
from tally.periods import Recurrence, parse_date
from tally.planning import Book, Budget, StandingOrder


@dataclass
class Block:
    """A line at the margin, with the indented lines under it."""

    number: int
    head: str
    body: list[str] = field(default_factory=list)

    def fields(self, count: int) -> list[str]:
        """The words after the keyword. The last one takes the rest of the line."""
        keyword, *rest = self.head.split(None, count)
        if len(rest) != count:
            raise BookError(f"'{keyword}' takes {count} values, not {len(rest)}")
        return rest


def strip_comment(line: str) -> str:
    if line.lstrip().startswith(";"):
        return ""
    return line.partition(" ;")[0].rstrip()


def split_blocks(text: str) -> Iterator[Block]:
    block: Block | None = None
    for number, raw in enumerate(text.splitlines(), 1):
        line = strip_comment(raw)
        if not line:
            continue
        if block is not None and line[0].isspace():
            block.body.append(line.strip())
            continue
        if block is not None:
            yield block
        block = Block(number, line.strip())
    if block is not None:
        yield block


def parse_transaction(day: date, payee: str, lines: list[str]) -> Transaction:
    """Accounts without an amount share the rest, equally or by weights such as `x2`."""
    postings: list[Posting] = []
    shares: list[tuple[str, int]] = []
    for line in lines:
        account, *rest = line.split(None, 1)
        amount = rest[0] if rest else "x1"
        if weight := re.fullmatch(r"x(\d+)", amount):
            shares.append((account, int(weight[1])))
        else:
            postings.append(Posting(account, Money.parse(amount)))
    transaction = Transaction(day, payee, tuple(postings))
    return transaction.settle(shares) if shares else transaction


class Reader:
    def __init__(self) -> None:
        self.book = Book()
        self.ledger = self.book.ledger
        self._reading: list[Path] = []

    def read(self, path: Path) -> None:
        if path.resolve() in self._reading:
            raise BookError(f"{path} includes itself")
        self._reading.append(path.resolve())
        for block in split_blocks(path.read_text(encoding="utf-8")):
            try:
                self._enter(block)
            except BookError as error:
                raise BookError(f"{path}:{block.number}: {error}") from None
        self._reading.pop()

    def _enter(self, block: Block) -> None:
        keyword = block.head.split()[0]
        if keyword[0].isdigit():
            (payee,) = block.fields(1)
            self.ledger.add(parse_transaction(parse_date(keyword), payee, block.body))
        elif keyword in ("open", "close"):
            self._account(block, opening=keyword == "open")
        elif keyword == "rate":
            self._rate(block)
        elif keyword == "expect":
            self._expectation(block)
        elif keyword == "budget":
            self._budget(block)
        elif keyword == "every":
            self._order(block)
        elif keyword == "include":
            self.read(self._reading[-1].parent / block.fields(1)[0])
        else:
            raise BookError(f"'{keyword}' is neither a date nor a keyword")

    def _account(self, block: Block, opening: bool) -> None:
        day, name = block.fields(2)
        if opening:
            self.ledger.chart.open(name, parse_date(day))
        else:
            self.ledger.close(name, parse_date(day))

    def _rate(self, block: Block) -> None:
        day, currency, price = block.fields(3)
        self.ledger.rates.add(parse_date(day), currency, Money.parse(price))

    def _expectation(self, block: Block) -> None:
        day, name, amount = block.fields(3)
        self.ledger.expect(name, parse_date(day), Money.parse(amount))

    def _budget(self, block: Block) -> None:
        name, rest = block.fields(2)
        amount, _, recurrence = rest.partition(" every ")
        budget = Budget(name, Money.parse(amount), Recurrence.parse(recurrence))
        budget.validate(self.ledger.chart)
        self.book.budgets.append(budget)

    def _order(self, block: Block) -> None:
        when, _, payee = block.fields(1)[0].partition(":")
        recurrence = Recurrence.parse(when)
        template = parse_transaction(recurrence.start, payee.strip(), block.body)
        template.validate(self.ledger.chart)
        self.book.orders.append(StandingOrder(template, recurrence))


def read_book(path: Path) -> Book:
    reader = Reader()
    reader.read(path)
    return reader.book
