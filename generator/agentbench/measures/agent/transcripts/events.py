"""The one model that every format is read into: model responses, and the tool calls that they ask for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Fault = Literal["provider_error", "harness_error"]
Gap = Literal[
    "hidden_calls",  # scripts made tool calls that were not recorded
    "missing_subagents",  # work was handed to an agent whose transcript is not there
    "no_root",  # absolute paths, and nothing says where the repository was
    "no_workdir",  # commands are recorded without their folder, and are taken to run in the first one
    "torn_last_line",
    "unreadable_transcript",  # the one that hook events name
    "unresolved_paths",  # globs, computed names or inline scripts that write, in shell commands
]


class Usage(NamedTuple):
    """Tokens as the provider counted them. `input` includes the cache, and `output` includes reasoning."""

    input: int | None = None
    cached: int | None = None
    cache_writes: int | None = None
    output: int | None = None

    @classmethod
    def cache_apart(
        cls, uncached: int | None, cached: int | None, cache_writes: int | None, output: int | None
    ) -> "Usage":
        """Builds the usage for a provider whose input count leaves the cache out."""
        return cls(plus(uncached, cached, cache_writes), cached, cache_writes, output)

    @classmethod
    def total(cls, usages: Iterable["Usage"]) -> "Usage":
        """Sums usages. A count is known only where every part of it is."""
        parts = list(usages)
        columns = ([part[index] for part in parts] for index in range(len(cls._fields)))
        return cls(*(sum(filter(None, c)) if c and None not in c else None for c in columns))


def plus(count: int | None, *optional: int | None) -> int | None:
    return None if count is None else count + sum(filter(None, optional))


class Touch(NamedTuple):
    """A file that a call means to read or edit."""

    kind: Literal["read", "edit"]
    path: str | None  # None where only running the command would tell
    written: str = ""  # as the command spells it, and so as an error message would
    chained: bool = False  # runs only if the commands before it succeed
    survives: bool = False  # has happened even if the command line as a whole fails


@dataclass(slots=True, eq=False)
class Response:
    time: float | None
    usage: Usage = Usage()  # noqa: RUF009


@dataclass(slots=True, eq=False)
class Call:
    time: float | None
    tool: str
    response: Response | None
    touches: tuple[Touch, ...]  # once the call has ended, only those that happened
    nested: bool = False  # made by another call, not by the model
    ok: bool | None = None  # None while no result has been seen
    moves_to: str | None = None  # where it leaves a shell that stays open


class Event(NamedTuple):
    """A response or a call as it may be published: no code, prompts, commands or absolute paths."""

    kind: Literal["response", "call"]
    at_ms: int | None = None  # since the start
    tokens: Usage | None = None
    tool: str | None = None
    ok: bool | None = None
    nested: bool = False
    read: tuple[str, ...] = ()
    edited: tuple[str, ...] = ()

    def as_json(self) -> dict[str, object]:
        tokens = self.tokens._asdict() if self.tokens else {}
        fields = {
            **self._asdict(),
            "tokens": {name: count for name, count in tokens.items() if count is not None} or None,
            "nested": self.nested or None,
            "read": list(self.read) or None,
            "edited": list(self.edited) or None,
        }
        return {name: value for name, value in fields.items() if value is not None}
