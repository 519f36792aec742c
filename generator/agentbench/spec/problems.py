"""Spec errors, each with its place."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from agentbench.errors import FileError, UserError

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value

_MOST_ALIKE = 5


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class SpecError(UserError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        # A part that several plans share is reported once.
        self.problems = sorted(set(problems))
        super().__init__("\n".join(_lines(self.problems)))


def _lines(problems: list[Problem]) -> Iterator[str]:
    """Yields a line for each problem, but only the first few alike, so that the others stay in sight."""
    totals = Counter((problem.place.file, problem.message) for problem in problems)
    seen: Counter[tuple[str, str]] = Counter()
    for problem in problems:
        seen[kind := (problem.place.file, problem.message)] += 1
        more = totals[kind] - _MOST_ALIKE
        if seen[kind] <= _MOST_ALIKE:
            last = seen[kind] == _MOST_ALIKE and more > 0
            yield str(problem) + f" (and {more:,} more like it in this file)" * last


def fail(place: Place, message: str) -> SpecError:
    return SpecError([Problem(place, message)])


@contextmanager
def placed() -> Iterator[None]:
    """Turns a FileError into a SpecError, which can be reported with others."""
    try:
        yield
    except FileError as error:
        raise fail(Place(str(error.file), error.line or 1), error.cause) from None
