"""A transcript file as a stream of rows, whether it is JSON Lines or one JSON document."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from agentbench.errors import UserError

from .events import Gap
from .files import opened, preamble, salvage

ROW_LIMIT = 16_000_000  # characters in one line, or in one step or message of a document
_LAST_SECOND = 4e9  # the year 2096: a larger number is in milliseconds


class Row:
    """A JSON value from someone else's program. A field that is missing or of another type is None."""

    __slots__ = ("value",)

    def __init__(self, value: object = None) -> None:
        self.value = value

    def __getitem__(self, key: str) -> "Row":
        return Row(self.value.get(key) if isinstance(self.value, dict) else None)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def __iter__(self) -> Iterator["Row"]:
        return map(Row, self.value if isinstance(self.value, list) else ())

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def fields(self) -> list[str]:
        return list(self.value) if isinstance(self.value, dict) else []

    @property
    def text(self) -> str | None:
        return self.value if isinstance(self.value, str) and self.value else None

    @property
    def texts(self) -> list[str]:
        """A string, or the strings of a list."""
        return [self.text] if self.text else [item.text for item in self if item.text]

    @property
    def prose(self) -> str:
        """A string, or the text of a list of content blocks."""
        return self.text or "\n".join(block["text"].text or "" for block in self)

    @property
    def label(self) -> str | None:
        """A short name that is safe to store."""
        return self.text if self.text and len(self.text) <= 200 and self.text.isprintable() else None

    @property
    def number(self) -> float | None:
        value = self.value
        plain = isinstance(value, int | float) and not isinstance(value, bool)
        return value if plain and abs(value) < 2**53 else None  # type: ignore[arg-type, return-value]

    @property
    def count(self) -> int | None:
        number = self.number
        return int(number) if number is not None and number >= 0 and number == int(number) else None

    @property
    def usd(self) -> float | None:
        """An amount of dollars. Agents write 0 where they do not know the price."""
        return self.number if (self.number or 0) > 0 else None

    @property
    def time(self) -> float | None:
        """Epoch seconds, from ISO 8601 (UTC unless it says otherwise), seconds or milliseconds."""
        seconds = self.number
        if seconds is not None and seconds > _LAST_SECOND:
            seconds /= 1000
        if self.text:
            with suppress(ValueError):
                moment = datetime.fromisoformat(self.text)
                seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
        return seconds if seconds is not None and 0 < seconds <= _LAST_SECOND else None

    def decoded(self) -> "Row":
        """The object that a string holds as JSON; anything else as it is."""
        if self.text and self.text.startswith("{"):
            with suppress(ValueError, RecursionError):
                return Row(json.loads(self.text))
        return self

    def members(self) -> Iterator["Row"]:
        """The rows that this object would give as a document of its own."""
        for key in self.fields:
            member = self[key]
            for item in member if isinstance(member.value, list) else [member]:
                yield Row({key: item.value})


class Rows:
    """The rows of a file.

    A document gives `{key: value}` for each member, and `{key: item}` for each item of a member that is a
    list, so only one step is in memory at a time. A document that is a list gives its items.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.gaps: set[Gap] = set()  # what was skipped

    def __iter__(self) -> Iterator[Row]:
        with opened(self.path) as file:
            skipped = preamble(file)
            if '":' in skipped:  # no status text, but the end of a record
                self.gaps.add("damaged_lines")
            in_lines = _is_json_lines(_after(skipped, file))
            file, before = _after(skipped, file), skipped.count("\n")
            yield from self._lines(file, before) if in_lines else _document(_Feed(file, self.path, before))

    def _lines(self, file: TextIO, before: int) -> Iterator[Row]:
        damaged = False
        for number, line in enumerate(iter(lambda: file.readline(ROW_LIMIT + 1), ""), before + 1):
            if len(line) > ROW_LIMIT:
                raise _too_long(self.path, number)
            if line.isspace():
                continue
            if damaged:
                self.gaps.add("damaged_lines")
            try:
                records, damaged = [json.loads(line)], False
            except (ValueError, RecursionError):
                records, damaged = salvage(line)
            yield from map(Row, records)
        if damaged:
            self.gaps.add("torn_last_line")


def first_row(path: Path) -> Row:
    """Returns the first row of a file that may be anything, or an empty one."""
    with suppress(UserError):
        return next(iter(Rows(path)), Row())
    return Row()


def _after(skipped: str, file: TextIO) -> TextIO:
    file.seek(0)
    file.read(len(skipped))
    return file


def _too_long(path: Path, line: int) -> UserError:
    return UserError(f"{path}:{line}: one entry is longer than the limit of {ROW_LIMIT:,} characters")


def _is_json_lines(file: TextIO) -> bool:
    """Whether the first line is a whole record or, as it may be damaged, the next two are."""
    lines = (line for line in iter(lambda: file.readline(ROW_LIMIT), "") if not line.isspace())
    if len(first := next(lines, "")) == ROW_LIMIT:
        return False
    if (row := Row(first.strip()).decoded()).fields and "steps" not in row and "messages" not in row:
        return True
    following = [line.startswith("{") and Row(line).decoded().fields for line in islice(lines, 2)]
    return bool(following) and all(following)


class _Feed:
    """Hands the parser a line at a time, so that its errors have a line number."""

    def __init__(self, file: TextIO, path: Path, line: int) -> None:
        self.file, self.path = file, path
        self.line = line
        self.since_row = 0
        self._line_ended = True

    def read(self, size: int) -> bytes:
        text = self.file.readline(size)
        if text:
            self.line += self._line_ended
            self._line_ended = text.endswith("\n")
        self.since_row += len(text)
        if self.since_row > ROW_LIMIT:
            raise _too_long(self.path, self.line)
        return text.encode("utf-8")


def _document(feed: _Feed) -> Iterator[Row]:
    import ijson

    key: str | None = None
    in_list = False
    events = ijson.basic_parse(feed, use_float=True)
    try:
        for index, (event, value) in enumerate(events):
            if event == "map_key":
                key = value
            elif event in ("start_array", "end_array") and in_list == (event == "end_array"):
                in_list = not in_list
            elif index and event != "end_map":
                item = _build(ijson.ObjectBuilder(), event, value, events)
                feed.since_row = 0
                yield Row(item if key is None else {key: item})
    except (ijson.JSONError, ValueError) as error:
        if not feed.line:
            raise UserError(f"{feed.path}:1: the file is empty") from None
        # Later lines of the parser's message quote the file.
        cause = str(error).partition("\n")[0].partition("\\n")[0]
        raise UserError(f"{feed.path}:{feed.line}: not valid JSON: {cause}") from None


def _build(builder: Any, event: str, value: object, events: Iterator[tuple[str, object]]) -> object:
    depth = 0
    while True:
        builder.event(event, value)
        depth += event.startswith("start_") - event.startswith("end_")
        if not depth:
            return builder.value
        event, value = next(events)
