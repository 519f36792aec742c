"""Spans of days, and dates that come round again."""

from __future__ import annotations

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from tally.money import BookError

_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_DAYS_IN = {"day": 1, "week": 7}


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip().replace("/", "-"))
    except ValueError:
        raise BookError(f"'{text}' is not a date such as 2024-03-31") from None


def add_months(day: date, months: int) -> date:
    """The same day of a later month, or that month's last day if it is too short."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    length = calendar.monthrange(year, month + 1)[1]
    return date(year, month + 1, min(day.day, length))


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @classmethod
    def parse(cls, text: str) -> Period:
        """Read `2024`, `2024-03`, `2024-Q1` or `2024-01-15..2024-02-14`."""
        if ".." in text:
            first, last = text.split("..", 1)
            return cls(parse_date(first), parse_date(last))
        if match := re.fullmatch(r"(\d{4})-Q([1-4])", text):
            return cls.of_months(date(int(match[1]), int(match[2]) * 3 - 2, 1), 3)
        if re.fullmatch(r"\d{4}", text):
            return cls.of_months(parse_date(f"{text}-01-01"), 12)
        return cls.of_months(parse_date(f"{text}-01"), 1)

    @classmethod
    def of_months(cls, first: date, months: int) -> Period:
        following = add_months(first, months)
        return cls(first, following - timedelta(days=1))

    def contains(self, day: date) -> bool:
        return self.first <= day <= self.last

    def months(self) -> Iterator[Period]:
        """Each calendar month that the period touches, cut to the period."""
        start = self.first.replace(day=1)
        while start <= self.last:
            month = Period.of_months(start, 1)
            yield Period(max(month.first, self.first), min(month.last, self.last))
            start = add_months(start, 1)

    def format(self) -> str:
        if self.first.day == 1 and self == Period.of_months(self.first, 1):
            return self.first.strftime("%Y-%m")
        return f"{self.first}..{self.last}"


@dataclass(frozen=True)
class Recurrence:
    start: date
    step: int
    unit: str

    @classmethod
    def parse(cls, text: str) -> Recurrence:
        """Read `month from 2024-01-31` or `2 weeks from 2024-01-05`."""
        match = re.fullmatch(r"(?:([1-9]\d*) )?(day|week|month|quarter|year)s? from (\S+)", text.strip())
        if match is None:
            raise BookError(f"'{text}' is not a recurrence such as 2 weeks from 2024-01-05")
        return cls(parse_date(match[3]), int(match[1] or 1), match[2])

    def nth(self, index: int) -> date:
        # Counting from the start keeps the 31st from drifting to the 28th after February.
        if self.unit in _MONTHS_IN:
            return add_months(self.start, index * self.step * _MONTHS_IN[self.unit])
        return self.start + timedelta(days=index * self.step * _DAYS_IN[self.unit])

    def within(self, period: Period) -> Iterator[date]:
        for index in count():
            day = self.nth(index)
            if day > period.last:
                return
            if period.contains(day):
                yield day
