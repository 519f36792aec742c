"""The command line: `python -m tally BOOK COMMAND`."""

import argparse
import sys
from pathlib import Path

from tally import reports
from tally.money import BookError
from tally.periods import Period
from tally.planning import Book
from tally.reader import read_book
from tally.statements import Statement


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tally")
    parser.add_argument("book", type=Path)
    parser.add_argument("command", choices=["balances", "register", "budgets", "outlook", "import"])
    parser.add_argument("--account", default="assets")
    parser.add_argument("--period", help="such as 2024, 2024-03 or 2024-Q1; by default the whole book")
    parser.add_argument("--statement", type=Path, help="the bank's CSV file, for import")
    parser.add_argument("--csv", action="store_true", help="print the table as CSV")
    return parser


def choose_report(book: Book, command: str, account: str, period: Period) -> reports.Table:
    if command == "register":
        return reports.register(book.ledger, account, period)
    if command == "budgets":
        return reports.budgets(book, period)
    if command == "outlook":
        return reports.outlook(book, account, period)
    return reports.balances(book.ledger, period)


def import_statement(book: Book, account: str, path: Path | None) -> str:
    if path is None:
        raise BookError("import needs --statement")
    statement = Statement(book.ledger, account)
    statement.read(path)
    return "\n\n".join(transaction.format() for transaction in statement.propose())


def run(options: argparse.Namespace) -> str:
    book = read_book(options.book)
    if options.command == "import":
        return import_statement(book, options.account, options.statement)
    period = Period.parse(options.period) if options.period else book.ledger.span()
    table = choose_report(book, options.command, options.account, period)
    return table.as_csv() if options.csv else table.format()


def main() -> int:
    options = build_parser().parse_args()
    try:
        print(run(options))
    except (BookError, OSError) as error:
        print(f"tally: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
