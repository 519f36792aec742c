"""Tables of balances, postings and budgets."""

from __future__ import annotations

import csv
import io

from tally.ledger import Ledger
from tally.money import Balance
from tally.periods import Period
from tally.planning import Book


def shorten(text: str, width: int) -> str:
    if len(text) <= width:
        return text
    return text[: width - 1].rstrip() + "…"


class Table:
    """Rows of text. The first `labels` columns are aligned left, and the figures after them right."""

    def __init__(self, *headings: str, labels: int = 1) -> None:
        self.rows: list[tuple[str, ...]] = [headings]
        self.labels = labels

    def add(self, *cells: str) -> None:
        if len(cells) != len(self.rows[0]):
            raise ValueError(f"{len(cells)} cells for {len(self.rows[0])} columns")
        self.rows.append(cells)

    def widths(self) -> list[int]:
        columns = zip(*self.rows, strict=True)
        return [max(len(cell) for cell in column) for column in columns]

    def format(self) -> str:
        widths = self.widths()
        lines: list[str] = []
        for row in self.rows:
            cells = [
                cell.ljust(width) if index < self.labels else cell.rjust(width)
                for index, (cell, width) in enumerate(zip(row, widths, strict=True))
            ]
            lines.append("  ".join(cells).rstrip())
        lines.insert(1, "  ".join("-" * width for width in widths))
        return "\n".join(lines)

    def as_csv(self) -> str:
        output = io.StringIO()
        csv.writer(output, lineterminator="\n").writerows(self.rows)
        return output.getvalue().rstrip("\n")


def balances(ledger: Ledger, period: Period) -> Table:
    table = Table("account", "change", "balance")
    for root in ledger.chart.roots():
        for account in ledger.chart.under(root.name):
            change = account.natural(ledger.turnover(account.name, period))
            held = account.natural(ledger.balance(account.name, period.last))
            if not (change.is_zero() and held.is_zero()):
                table.add(account.label(), change.format(), held.format())
    return table


def register(ledger: Ledger, name: str, period: Period) -> Table:
    table = Table("date", "payee", "amount", "total", labels=2)
    running = Balance()
    for transaction, posting in ledger.entries(name, period):
        running.add(posting.money)
        payee = shorten(transaction.payee, 30)
        table.add(str(transaction.day), payee, posting.money.format(), running.format())
    return table


def budgets(book: Book, period: Period) -> Table:
    table = Table("month", "account", "allowed", "spent", "left", labels=2)
    for month in period.months():
        for budget in book.budgets:
            allowed = budget.allowed(month)
            spent = budget.spent(book.ledger, month)
            left = budget.remaining(book.ledger, month)
            table.add(month.format(), budget.account, allowed.format(), spent.format(), left.format())
    return table


def outlook(book: Book, name: str, period: Period) -> Table:
    account = book.ledger.chart.lookup(name)
    table = Table("month", "balance")
    for month in period.months():
        expected = book.forecast(name, month.last)
        table.add(month.format(), account.natural(expected).format())
    return table
