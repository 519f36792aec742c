"""Turn a bank's CSV statement into the transactions that the ledger lacks."""

from __future__ import annotations

import csv
import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from tally.ledger import Ledger, Posting, Transaction
from tally.money import BookError, Money
from tally.periods import Period, parse_date

CLEARING_TIME = timedelta(days=3)


def payee_words(payee: str) -> set[str]:
    """The words that identify a payee, without the card and branch numbers that banks add."""
    words = re.findall(r"[^\W\d_]{3,}", payee.casefold())
    return set(words) - {"card", "payment", "the", "ltd", "inc"}


def similarity(first: str, second: str) -> float:
    ours, theirs = payee_words(first), payee_words(second)
    if not ours or not theirs:
        return 0.0
    return len(ours & theirs) / len(ours | theirs)


@dataclass(frozen=True)
class Line:
    day: date
    payee: str
    money: Money

    @classmethod
    def parse(cls, row: dict[str, str]) -> Line:
        missing = [column for column in ("date", "payee", "amount", "currency") if not row.get(column)]
        if missing:
            raise BookError(f"a line of the statement has no {missing[0]}")
        money = Money.parse(f"{row['amount']} {row['currency']}")
        return cls(parse_date(row["date"]), " ".join(row["payee"].split()), money)

    def matches(self, transaction: Transaction, posting: Posting) -> bool:
        if posting.money != self.money:
            return False
        return Period(self.day - CLEARING_TIME, self.day).contains(transaction.day)


class Statement:
    def __init__(self, ledger: Ledger, account: str) -> None:
        self.ledger = ledger
        self.account = ledger.chart.lookup(account).name
        self.lines: list[Line] = []

    def read(self, path: Path) -> None:
        with path.open(encoding="utf-8-sig", newline="") as file:
            for row in csv.DictReader(file):
                self.lines.append(Line.parse(row))
        self.lines.sort(key=lambda line: line.day)

    def unmatched(self) -> list[Line]:
        """The lines that the ledger lacks. One posting accounts for one line only."""
        entries = list(self.ledger.entries(self.account, self.ledger.span()))
        lacking: list[Line] = []
        for line in self.lines:
            twin = next((entry for entry in entries if line.matches(*entry)), None)
            if twin is None:
                lacking.append(line)
            else:
                entries.remove(twin)
        return lacking

    def guess_account(self, line: Line) -> str:
        """The account that earlier transactions with such a payee went to most often."""
        votes: Counter[str] = Counter()
        for transaction in self.ledger.transactions:
            if similarity(transaction.payee, line.payee) >= 0.5:
                votes.update(posting.account for posting in transaction.postings)
        del votes[self.account]
        if votes:
            return votes.most_common(1)[0][0]
        return "income:unknown" if line.money.amount > 0 else "expenses:unknown"

    def propose(self) -> list[Transaction]:
        proposed: list[Transaction] = []
        for line in self.unmatched():
            other = self.guess_account(line)
            proposed.append(Transaction.transfer(line.day, line.payee, line.money, other, self.account))
        return proposed
