"""Reads an answer of any layout as entries: what it says of one file in one line or one JSON object."""

import json
import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from typing import Any

from agentbench.measures.tokens.checks.paths import Paths, Spot
from agentbench.measures.tokens.source import Sources, split_line_number, squeezed

_NUMBER = r"\d{1,9}(?!\d|\.\d)"
_SPAN = rf"L?{_NUMBER}(?:(?:-|–|\.\.)L?\d+|:\d+(?!\w))?"  # only its start is a line: 12-30, or 12:5
_NO_COUNT = r"(?!\w| (?!in |and )[a-z])"  # "3 matches" counts something
_SPANS = rf"{_SPAN}(?:(?:, ?| and | ){_SPAN}{_NO_COUNT}(?=$|[,; )\]]))*"
_AFTER_PATH = re.compile(
    rf"(?:[:#]|(?=[,(\t-])(?P<single>.))(?P<near>{_SPANS})"
    rf"|(?! \(\d+\))[^\w\n]{{1,6}}?(?P<far>(?>{_SPANS})){_NO_COUNT}"
)
_LABELLED = re.compile(
    rf"(?i:(?<![a-z_-])(?<!end )(?<!total )(?:start_?)?(?:lines?|line_?n\w+|ln|row))\W{{1,4}}({_SPANS})"
    rf"|(?<=[\w)`>])[:@]({_NUMBER})|(?<![\w-])(?=L\d)({_SPANS})(?!\w)"
)
_ONLY_NUMBERS = re.compile(rf"[\s*•:\[-]*({_SPANS})[\s,:\]]*")
_LOOSE_NUMBER = re.compile(rf"(?<![\w.+-]){_NUMBER}(?!\w)")
_JSON_START = re.compile(r'\{\s*"|\[\s*["{\[]')
_FIELD = re.compile(r"\s*(?P<item>[-*] +)?\W{0,2}(?P<key>[A-Za-z][\w ]{0,30}?)\W{0,2}:\W{0,2} (?P<value>.*)")

_LINE_WORDS = {"line", "lines", "lineno", "linenos", "lnum", "ln", "l", "row", "rows"}
_SPAN_WORDS = {"range", "span", "start", "begin", "loc", "location", "pos", "position", "at"}
_NO_LINE_WORDS = {
    "end",
    "last",
    "count",
    "total",
    "col",
    "column",
    "offset",
    "byte",
    "index",
    "max",
    "context",
}
_CALLEE_WORDS = {"callee", "target", "to", "def", "defined", "definition", "query"}
_DEEPEST = 40


@dataclass(frozen=True)
class Entry:
    path: str
    lines: tuple[int, ...] = ()  # from 1
    texts: tuple[str, ...] = ()  # code or words, without the path
    numbers: tuple[int, ...] = ()  # these may be lines, or counts


class Layouts:
    """Reads one answer. A path holds for its own line or object, and as a heading for what follows."""

    def __init__(self, sources: Sources, paths: Paths, line_base: int) -> None:
        self._sources, self._paths, self._shift = sources, paths, 1 - line_base

    def entries(self, value: Any, path: str | None = None) -> Iterator[Entry]:
        """The entries of a text or a JSON value that starts under the heading `path`."""
        return self._value(value, path, frozenset(), 0)

    def _value(self, value: Any, path: str | None, key: frozenset[str], depth: int) -> Iterator[Entry]:
        if depth > _DEEPEST:
            return
        if isinstance(value, dict):
            yield from self._object(value, path, depth + 1)
        elif isinstance(value, list):
            yield from self._array(value, path, key, depth + 1)
        elif isinstance(value, str):
            if _is_line_key(key) and path and (match := _ONLY_NUMBERS.fullmatch(value)):
                yield Entry(path, self._lines(match[1]))
            else:
                yield from self._text(value, path, depth + 1)
        elif type(value) is int and path:
            number = (value + self._shift,)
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
                if type(value) is int and not own and not key & _LINE_WORDS:
                    key = frozenset()  # `start` is as often a column, in an object that is part of a match
                merged += self._value(value, path, key, depth)
            else:
                if path and re.search(r"\w(\.|::|#)\w", name):
                    yield Entry(path, texts=(name,))
                yield from self._value(value, path, key, depth)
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
        yield from _joined(found, path) if numbers else found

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
        text = "\n".join(self._path_first(self._paths.expanded(text).split("\n")))
        at = 0
        while at < len(text):
            end = text.find("\n", at)
            end = len(text) if end < 0 else end
            line = text[at:end]
            if quote := self._quote(line, heading):
                yield quote
            elif embedded := self._embedded(text, at, end, heading):
                start, value, end = embedded
                heading = yield from self._line(text[at:start], heading)
                yield from self._value(value, heading, frozenset(), depth)
                end -= 1  # the rest of its last line is read next
            else:
                heading = yield from self._line(line, heading)
            at = end + 1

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

    def _quote(self, line: str, path: str | None) -> Entry | None:
        """The entry of a line that is code of the file. A path or a number within code points nowhere."""
        if not path or not line:
            return None
        file = self._sources.file(path)
        number, rest = split_line_number(line)
        if number is not None:
            counted = (number, number + 1) if rest.strip() else (number + self._shift,)
            if squeezed(rest) in map(file.key, counted):
                return Entry(path, (number + self._shift,), (rest,))
        if file.has_line(line) and not _ONLY_NUMBERS.fullmatch(line):
            return Entry(path, texts=(line,))
        return None

    def _line(self, line: str, heading: str | None) -> Generator[Entry, None, str | None]:
        """Yields a line's entries, and returns the heading for the lines after it."""
        spots = self._paths.spots(line, heading)
        if not spots:
            if heading and line.strip():
                yield self._under_heading(line, heading)
            return heading
        first = spots[0]
        quote = self._quote(line[first.end + 1 :], first.path)
        if quote and quote.lines and not (line[: first.start].strip() and line[-1].isdigit()):
            yield quote
            return first.path
        start = 0
        for spot, following in zip(spots, [*spots[1:], None], strict=True):
            end = len(line)
            if following:  # a name may stand before its path or after it, so a list is cut at its commas
                cut = max(line.rfind(mark, spot.end, following.start) for mark in (", ", "; "))
                end = following.start if cut < 0 else cut
            if spot.path:
                yield self._beside_path(spot.path, line[start : spot.start], line[spot.end : end])
            start = end
        return first.path

    def _beside_path(self, path: str, before: str, after: str) -> Entry:
        lines: tuple[int, ...] = ()
        if match := _AFTER_PATH.match(after):
            written = match["near"] or match["far"]
            if match["single"]:  # what follows the line is a column or another field
                written = re.split(r"\D", written.lstrip("L"))[0]
            lines = self._lines(written)
            after = after[match.start("near" if match["near"] else "far") + len(written) :]
        after = after[1:] if after[:1] in ":,-" else after
        found = self._words_of(path, before, after)
        return replace(found, lines=lines) if lines else found

    def _under_heading(self, line: str, path: str) -> Entry:
        if match := _ONLY_NUMBERS.fullmatch(line):
            return Entry(path, self._lines(match[1]))
        if match := re.match(rf"[\s>*•.-]*({_SPAN})\s*[:|│→\t]", line):
            return Entry(path, self._lines(match[1]), (line[match.end() :],))
        return self._words_of(path, line)

    def _words_of(self, path: str, *texts: str) -> Entry:
        if not (texts := tuple(filter(str.strip, texts))):
            return Entry(path)
        file = self._sources.file(path)
        prose = " ; ".join(text for text in texts if not file.has_line(text))
        lines = [line for match in _LABELLED.findall(prose) for line in self._lines("".join(match))]
        numbers = tuple(int(number) + self._shift for number in _LOOSE_NUMBER.findall(prose))
        return Entry(path, tuple(lines), texts, numbers)

    def _lines(self, written: str) -> tuple[int, ...]:
        return tuple(int(re.findall(r"\d+", span)[0]) + self._shift for span in re.findall(_SPAN, written))


def _words(key: str) -> frozenset[str]:
    return frozenset(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", key))


def _is_line_key(key: frozenset[str]) -> bool:
    return bool(key & (_LINE_WORDS | _SPAN_WORDS)) and not key & _NO_LINE_WORDS and key != {"num", "lines"}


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
