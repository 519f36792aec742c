"""Lets the observations of old runs wait on disk. A long history has many, and few are ever looked at."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

from agentbench.model import Observation


class Deferred(Sequence[Observation]):
    """Stands in for a list of observations, which it reads when they are first needed."""

    def __init__(self, read: Callable[[], list[Observation]]) -> None:
        self._read = read

    @cached_property
    def _all(self) -> list[Observation]:
        return self._read()

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __len__(self) -> int:
        return len(self._all)

    def __iter__(self) -> Iterator[Observation]:
        return iter(self._all)

    def __eq__(self, other: object) -> bool:
        return self._all == other
