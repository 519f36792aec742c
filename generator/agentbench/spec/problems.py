"""Spec errors, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass

from agentbench.errors import UserError

Trail = tuple[str | int, ...]  # the keys and indexes that lead to a value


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
        super().__init__("\n".join(map(str, self.problems)))


def fail(place: Place, message: str) -> SpecError:
    return SpecError([Problem(place, message)])
