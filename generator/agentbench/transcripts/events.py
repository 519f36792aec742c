"""The one model that every format is read into: model responses, and the tool calls that they ask for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Fault = Literal["provider_error", "harness_error"]
Purpose = Literal[
    "file",  # reads a whole one
    "range",  # reads a part of one
    "names",  # searches for one or several
    "search",  # for anything else, or lists files
    "unknown",  # a tool that may read or search, such as one of an MCP server
    "test",
    "delegation",
    "script",  # which makes calls of its own
    "other",
]
Gap = Literal[
    "damaged_lines",
    "forked",  # it began with another session's history, which is left out
    "hidden_calls",  # scripts made tool calls that were not recorded
    "hidden_commands",  # of scripts' calls, only the patches were recorded
    "lacks_usage",  # some response has no token counts
    "missing_subagents",  # work was handed to an agent whose transcript is not there
    "no_root",  # absolute paths, and nothing says where the repository was
    "no_workdir",  # commands are recorded without their folder, and are taken to run in the first one
    "placeholder_output",  # some response's output was counted before it ended
    "torn_last_line",
    "totals_differ",  # the stated totals are not the sum of the responses
    "unknown_actions",  # a record or a tool that no reader knows acts on files
    "unknown_usage",  # a record that no reader knows has token counts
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
        return cls(*(None if None in column else sum(column) for column in zip(*usages, strict=True)))

    @property
    def size(self) -> int:
        """The input and the output, as far as they are known."""
        return (self.input or 0) + (self.output or 0)

    def larger(self, other: "Usage") -> "Usage":
        """Takes the larger of each count, or the one that is known."""
        pairs = zip(self, other, strict=True)
        return Usage(*(max((n for n in pair if n is not None), default=None) for pair in pairs))

    def minus(self, other: "Usage") -> "Usage":
        pairs = zip(self, other, strict=True)
        return Usage(*(None if a is None or b is None or a < b else a - b for a, b in pairs))


class ModelUsage(NamedTuple):
    """The tokens that one model was billed for."""

    tokens: Usage
    hour_writes: int = 0


def plus(count: int | None, *optional: int | None) -> int | None:
    return None if count is None else count + sum(filter(None, optional))


class Touch(NamedTuple):
    """A file that a call means to read or edit."""

    kind: Literal["read", "edit"]
    path: str | None  # None where only running the command would tell
    written: str = ""  # as the command spells it, and so as an error message would
    chained: bool = False  # runs only if the commands before it succeed
    survives: bool = False  # has happened even if the command line as a whole fails


class Script(NamedTuple):
    """What a command line does."""

    touches: tuple[Touch, ...]  # in order
    cwd: str | None  # the folder that it ends in
    programs: frozenset[str] = frozenset()
    purposes: frozenset[Purpose] = frozenset()


@dataclass(slots=True, eq=False)
class Response:
    time: float | None
    usage: Usage = Usage()  # noqa: RUF009
    placeholder: int | None = None  # an output count from before the response ended
    thread: object = None  # the same for the responses of one subagent, which has a context of its own
    model: str | None = None
    hour_writes: int = 0  # those of its cache writes that are kept for an hour, and cost more
    usd: float | None = None  # as the agent states it

    @property
    def gap(self) -> Gap | None:
        if self.usage.input is not None and self.usage.output is not None:
            return None
        return "lacks_usage" if self.placeholder is None else "placeholder_output"


@dataclass(slots=True, eq=False)
class Call:
    time: float | None
    tool: str
    response: Response | None
    touches: tuple[Touch, ...]  # once the call has ended, only those that happened
    nested: bool = False  # made by another call, not by the model
    ok: bool | None = None  # None while no result has been seen
    moves_to: str | None = None  # where it leaves a shell that stays open
    programs: frozenset[str] | None = None  # that its command line starts, until it has ended
    purposes: frozenset[Purpose] = frozenset()  # a command line may have several
    ran: bool = False  # it was not refused, though it may have failed
    answer_characters: int = 0
    answer_tokens: int | None = None  # in our own count, where that was asked for


def least(responses: Iterable[Response]) -> Usage:
    """Sums the counts that are there, placeholders included."""
    usages = [r.usage if r.placeholder is None else r.usage._replace(output=r.placeholder) for r in responses]
    columns = ([n for n in column if n is not None] for column in zip(*usages, strict=True))
    return Usage(*(sum(column) if column else None for column in columns))


def apart(entries: list[Response | Call]) -> list[Response | Call]:
    """Marks a subagent's responses as a thread of their own."""
    thread = object()
    for response in (entry for entry in entries if isinstance(entry, Response)):
        response.thread = response.thread or thread
    return entries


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
        known = {name: count for name, count in tokens.items() if count is not None}
        fields = self._asdict() | {"tokens": known or None, "nested": self.nested or None}
        return {name: value for name, value in fields.items() if value not in (None, ())}
