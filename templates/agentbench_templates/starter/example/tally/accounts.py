"""The chart of accounts. A name such as `expenses:food:bakery` is a path in a tree."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches

from tally.money import Balance, BookError

ROOTS = ("assets", "liabilities", "equity", "income", "expenses")


def split_name(name: str) -> list[str]:
    parts = name.split(":")
    if parts[0] not in ROOTS:
        raise BookError(f"'{name}' must start with one of {', '.join(ROOTS)}")
    if not all(parts):
        raise BookError(f"'{name}' has an empty part")
    return parts


def lineage(name: str) -> list[str]:
    """The names from the root down to this one."""
    parts = split_name(name)
    return [":".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


@dataclass
class Account:
    name: str
    opened: date
    closed: date | None = None

    def contains(self, other: Account) -> bool:
        if other is self:
            return True
        return other.name.startswith(self.name + ":")

    def validate(self, day: date) -> None:
        if day < self.opened:
            raise BookError(f"{self.name} was not opened until {self.opened}")
        if self.closed is not None and day > self.closed:
            raise BookError(f"{self.name} was closed on {self.closed}")

    def natural(self, balance: Balance) -> Balance:
        """The balance with the sign that people expect: a salary and a debt are both positive."""
        root = split_name(self.name)[0]
        if root in ("assets", "expenses"):
            return balance
        return balance.negate()

    def label(self) -> str:
        *parents, leaf = split_name(self.name)
        return "  " * len(parents) + leaf


class Chart:
    def __init__(self) -> None:
        self._accounts: dict[str, Account] = {}

    def open(self, name: str, day: date) -> Account:
        """Open an account, and those above it that do not exist yet."""
        if name in self._accounts:
            raise BookError(f"{name} is open already")
        for step in lineage(name):
            account = self._accounts.setdefault(step, Account(step, day))
            account.opened = min(account.opened, day)
        return self._accounts[name]

    def close(self, name: str, day: date) -> None:
        for account in self.under(name):
            if account.closed is None:
                account.validate(day)
                account.closed = day

    def lookup(self, name: str) -> Account:
        if name in self._accounts:
            return self._accounts[name]
        nearest = get_close_matches(name, self._accounts, n=1)
        hint = f"; did you mean {nearest[0]}?" if nearest else ""
        raise BookError(f"there is no account {name}{hint}")

    def under(self, name: str) -> list[Account]:
        """The account and all below it, parents first."""
        top = self.lookup(name)
        found = [account for account in self._accounts.values() if top.contains(account)]
        return sorted(found, key=lambda account: split_name(account.name))

    def roots(self) -> list[Account]:
        present = [name for name in ROOTS if name in self._accounts]
        return [self.lookup(name) for name in present]
