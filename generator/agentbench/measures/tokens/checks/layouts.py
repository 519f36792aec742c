"""Reads an answer of any layout as entries: text line by line, and JSON object by object."""

import json
import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from typing import Any

from agentbench.measures.tokens.checks.entries import Entry, LineReader
from agentbench.measures.tokens.checks.hedges import has_hedged_field, hedged_lines, is_hedged_key
from agentbench.measures.tokens.checks.paths import Paths, Spot
from agentbench.measures.tokens.source import Sources

_JSON_START = re.compile(r'\{\s*"|\[\s*["{\[]')
_FIELD = re.compile(r"\s*(?P<item>[-*] +)?\W{0,2}(?P<key>[A-Za-z][\w ]{0,30}?)\W{0,2}:\W{0,2} (?P<value>.*)")
_ONLY_A_PLACE = re.compile(r"(\s+)(\S.*:\d+)\s*")
_FILE_OVER_PATH = re.compile(r"^(\W*(?:file|module) +(\S+))\n +(\S*\2:1)$", re.MULTILINE)

# The words of a JSON key that say what its value is.
_LINE_WORDS = {"line", "lines", "lineno", "linenos", "lnum", "ln", "l", "row", "rows"}
_SPAN_WORDS = {"range", "span", "start", "begin", "loc", "location", "pos", "position", "at"}
_NO_LINE_WORDS = {"end", "last", "count", "total", "col", "column", "offset", "byte", "max", "context"}
_SIZE_WORDS = {"lines", "rows", "loc", "num", "n", "pos", "position"}
_CALLEE_WORDS = {"callee", "target", "to", "def", "definition", "query"}
_DEEPEST = 40


class Layouts:
    """Reads one answer. A path holds for its own line or object, and as a heading for what follows."""

    def __init__(self, sources: Sources, paths: Paths, line_base: int, names: Container[str] = ()) -> None:
        """`names` are those of the functions that the answer may list."""
        self._names = names
        self._paths, self._lines = paths, LineReader(sources, paths, line_base)

    def entries(self, value: Any, path: str | None = None) -> Iterator[Entry]:
        """The entries of a text or a JSON value that starts under the heading `path`."""
        return self._value(value, path, frozenset(), 0)

    def _value(self, value: Any, path: str | None, key: frozenset[str], depth: int) -> Iterator[Entry]:
        if depth > _DEEPEST:
            return
        if isinstance(value, dict):
            is_hit = self._file_of(value) or not any(isinstance(field, list) for field in value.values())
            yield from _hedged(
                self._object(value, path, depth + 1), is_hit and has_hedged_field(value, _spelt)
            )
        elif isinstance(value, list):
            yield from self._array(value, path, key, depth + 1)
        elif isinstance(value, str):
            if _is_line_key(key) and path and (entry := self._lines.listed(value, path)):
                yield entry
            else:
                yield from self._text(value, path, depth + 1)
        elif type(value) is int and path:
            number = (value + self._lines.shift,)
            yield Entry(path, number) if _is_line_key(key) else Entry(path, numbers=number)

    def _object(self, fields: dict[str, Any], inherited: str | None, depth: int) -> Iterator[Entry]:
        own = self._file_of(fields)
        nested = {spot.path for v in fields.values() if isinstance(v, dict) and (spot := self._file_of(v))}
        path = own.path if own else nested.pop() if len(nested) == 1 else inherited
        merged: list[Entry] = []
        for name, value in fields.items():
            key, scalar = _words(name), not isinstance(value, dict | list)
            if spot := self._paths.leading(name):
                yield from self._text(name, None, depth)
                yield from self._value(value, spot.path, frozenset({"line"}), depth)
            elif name.isdecimal() and isinstance(value, str):
                yield from self._text(f"{name}: {value}", path, depth)
            elif (scalar and key & _CALLEE_WORDS) or (key == {"end"}):
                continue
            elif scalar and "\n" not in str(value).strip():
                # `start` is as often a column in an object that is part of a match, and `lines` a count.
                if type(value) is int and (key <= _SIZE_WORDS or not (own or key & _LINE_WORDS)):
                    key = frozenset()
                merged += self._value(value, path, key, depth)
            else:
                if path and re.search(r"\w(\.|::|#)\w", name):
                    yield Entry(path, texts=(name,))
                yield from _hedged(self._value(value, path, key, depth), is_hedged_key(_spelt(name)))
        yield from _joined(merged, path)

    def _array(self, items: list[Any], path: str | None, key: frozenset[str], depth: int) -> Iterator[Entry]:
        numbers = [item for item in items if type(item) is int]
        spots = [spot for item in items if isinstance(item, str) and (spot := self._paths.leading(item))]
        if len(spots) == 1 and len(items) <= 8 and not any(isinstance(item, dict) for item in items):
            path, key = spots[0].path, frozenset({"range"})  # a row, such as [path, line, text]
        if items and all(isinstance(item, str) for item in items) and len(spots) != 1:
            yield from self._text("\n".join(items), path, depth)
            return
        if len(numbers) < len(items) or not key & _LINE_WORDS or key & _SPAN_WORDS:
            items = [*numbers[:1], *(item for item in items if type(item) is not int)]
        found = [entry for item in items for entry in self._value(item, path, key, depth)]
        cells = ", ".join(item for item in items if isinstance(item, str))
        is_hedged = numbers and hedged_lines([cells], bool, self._names)
        yield from _hedged(_joined(found, path) if numbers else found, is_hedged)

    def _file_of(self, fields: dict[str, Any]) -> Spot | None:
        spots = (
            (not key & {"file", "path", "uri", "filename"}, spot)
            for name, value in fields.items()
            if isinstance(value, str)
            and (spot := self._paths.leading(value))
            and not (key := _words(name)) & _CALLEE_WORDS
        )
        return min(spots, key=lambda pair: pair[0], default=(True, None))[1]

    def _text(self, text: str, heading: str | None, depth: int) -> Iterator[Entry]:
        text = _FILE_OVER_PATH.sub(r"\3 (file)", text)
        lines = self._path_first(self._paths.expanded(text).split("\n"))
        hedged = hedged_lines(lines, lambda line: self._paths.spots(line, None), self._names)
        text, at, index = "\n".join(lines), 0, 0
        while at < len(text):
            end = text.find("\n", at)
            end = len(text) if end < 0 else end
            line = text[at:end]
            if quote := self._lines.quote(line, heading):
                yield quote
            elif embedded := self._embedded(text, at, end, heading):
                start, value, end = embedded
                entries, heading = self._lines.read(text[at:start], heading)
                yield from entries
                yield from self._value(value, heading, frozenset(), depth)
                end -= 1  # the rest of its last line is read next
            else:
                entries, heading = self._lines.read(line, heading)
                if self._is_place_below(lines, index) and not self._paths.spots(line, None):
                    entries = []  # a name over its own place says nothing of the file above it
                # Of several hits on one line, a mark is that of the hit beside it.
                marked = [entry for entry in entries if index in hedged and self._has_mark(entry)]
                for entry in entries:
                    yield from _hedged([entry], index in hedged and entry in (marked or entries))
            index += text.count("\n", at, end + 1)
            at = end + 1

    def _is_place_below(self, lines: list[str], index: int) -> bool:
        """Whether the next line is indented further, and is nothing but a `path:line`."""
        below = _ONLY_A_PLACE.fullmatch(lines[index + 1]) if index + 1 < len(lines) else None
        return bool(below and not lines[index].startswith(below[1]) and self._paths.leading(below[2]))

    def _has_mark(self, entry: Entry) -> bool:
        return bool(hedged_lines(entry.texts, bool, self._names))

    def _embedded(self, text: str, at: int, end: int, heading: str | None) -> tuple[int, Any, int] | None:
        """JSON that starts on this line, with its start and end. A literal in a line of code is none."""
        match = _JSON_START.search(text, at, min(end + 200, len(text)))
        if not match or match.start() >= end:
            return None
        before = text[at : match.start()]
        if re.search(r"\d", before) and (heading or self._paths.spots(before, None)):
            return None
        try:
            value, length = json.JSONDecoder().raw_decode(text, match.start())
        except (ValueError, RecursionError):
            return None
        return match.start(), value, length

    def _path_first(self, lines: list[str]) -> list[str]:
        """The lines, with the `file: path` of each block of `key: value` lines moved to its top."""
        ordered: list[str] = []
        keys: set[str] = set()
        for line in lines:
            field = _FIELD.fullmatch(line)
            if not field or field["item"] or field["key"] in keys:
                keys = set()
            is_file = (
                field and _words(field["key"]) & {"file", "path"} and self._paths.leading(field["value"])
            )
            ordered.insert(len(ordered) - len(keys) if is_file else len(ordered), line)
            if field:
                keys.add(field["key"])
        return ordered


def _words(key: str) -> frozenset[str]:
    return frozenset(_spelt(key))


def _spelt(key: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", key)]


def _hedged(entries: Iterable[Entry], is_hedged: object) -> Iterator[Entry]:
    return (replace(entry, is_hedged=True) if is_hedged else entry for entry in entries)


def _is_line_key(key: frozenset[str]) -> bool:
    return bool(key & (_LINE_WORDS | _SPAN_WORDS)) and not key & _NO_LINE_WORDS


def _joined(entries: list[Entry], path: str | None) -> Iterator[Entry]:
    """The entries, with those of one file made one, as the fields of an object speak of one place."""
    yield from (entry for entry in entries if entry.path != path)
    if path and (own := [entry for entry in entries if entry.path == path]):
        yield Entry(
            path,
            tuple(line for entry in own for line in entry.lines),
            tuple(text for entry in own for text in entry.texts),
            tuple(number for entry in own for number in entry.numbers),
        )
