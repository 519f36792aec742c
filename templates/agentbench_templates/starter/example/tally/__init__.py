"""Household double-entry bookkeeping, kept in a text file."""

from tally.ledger import Ledger, Posting, Transaction
from tally.money import Balance, BookError, Money
from tally.periods import Period
from tally.reader import read_book

__all__ = ["Balance", "BookError", "Ledger", "Money", "Period", "Posting", "Transaction", "read_book"]
