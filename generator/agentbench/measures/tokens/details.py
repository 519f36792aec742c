"""What a tokens observation keeps beside its metrics."""

from collections.abc import Sequence
from dataclasses import dataclass

from agentbench.basics.records import Sparse
from agentbench.model import Details


@dataclass(frozen=True)
class FieldNote(Sparse):
    """One field of one JSON answer."""

    entries: int
    tokens: int  # what dropping it saves
    empty: bool = False
    value: str | None = None  # a digest, where all entries hold the same
    equal: Sequence[str] = ()  # the siblings that it always equals
    prefix: Sequence[str] = ()  # and those that it always starts
    nested: bool = False


@dataclass(frozen=True)
class JsonShape:
    tokens: int
    compact: int  # without white space or escapes
    payload: int  # of the values alone
    fields: dict[str, FieldNote]  # by path


@dataclass(frozen=True)
class TokensDetails(Details):
    json: Sequence[JsonShape] = ()
    missed_files: Sequence[str] = ()
