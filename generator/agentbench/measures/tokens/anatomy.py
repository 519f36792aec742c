"""Notes where the tokens of one JSON answer go, in a form that holds none of its values.

A field's cost is what the answer saves when the field is cut out of the text as the tool wrote it.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from agentbench.basics.digests import digest
from agentbench.harness.answers import compact
from agentbench.measures.tokens.details import FieldNote, JsonShape

_MOST_FIELDS = 200
_MOST_WORK = 20_000_000  # characters to tokenize for one answer
_SPACE = re.compile(r"\s*")
_NAME = re.compile(r"[A-Za-z_$@][\w$-]{0,40}", re.ASCII)
_DECODER = json.JSONDecoder()


@dataclass
class _Entry:
    """One member of one object."""

    name: str
    value: Any
    start: int
    end: int
    siblings: list["_Entry"] = field(repr=False)


class Scanner:
    """Walks valid JSON for what the json module does not tell: where each member stands."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.entries: dict[str, list[_Entry]] = {}
        self.scalars: list[str] = []
        self.value(self.skip(0), "")

    def skip(self, at: int) -> int:
        found = _SPACE.match(self.text, at)
        return found.end() if found else at

    def value(self, at: int, path: str) -> tuple[Any, int]:
        opening = self.text[at]
        if opening not in "{[":
            value, end = _DECODER.raw_decode(self.text, at)
            self.scalars.append(value if isinstance(value, str) else self.text[at:end])
            return value, end
        items: list[Any] = []
        members: list[_Entry] = []
        at = self.skip(at + 1)
        while self.text[at] not in "}]":
            if opening == "[":
                value, end = self.value(at, f"{path}[]")
                items.append(value)
            else:
                key, end = _DECODER.raw_decode(self.text, at)
                if not _NAME.fullmatch(key):  # a map keyed by data, such as paths
                    self.scalars.append(key)
                name = key if _NAME.fullmatch(key) else "*"
                inner = f"{path}.{name}" if path else name
                value, end = self.value(self.skip(self.skip(end) + 1), inner)
                members.append(_Entry(name, value, at, end, members))
                items.append([key, value])
                self.entries.setdefault(inner, []).append(members[-1])
            at = self.skip(end)
            at = self.skip(at + 1) if self.text[at] == "," else at
        return (items if opening == "[" else dict(items)), at + 1

    def without(self, paths: Collection[str]) -> str:
        """Returns the text with these fields cut out."""
        kept, at = list[str](), 0
        entries = (entry for path in paths for entry in self.entries.get(path, ()))
        for entry in sorted(entries, key=lambda entry: entry.start):
            if entry.start < at:  # it went with its parent
                continue
            kept += filter(None, [self.text[at : entry.start]])
            if self.text[after := self.skip(entry.end)] == ",":
                at = self.skip(after + 1)
            else:  # the last member takes the comma in front of it along
                kept[-1], at = kept[-1].rstrip().removesuffix(","), entry.end
        return "".join(kept) + self.text[at:]


def _related(entry: _Entry) -> Iterator[tuple[str, str]]:
    """The siblings that already hold this entry's value. Of two equal ones, the later is the copy."""
    if isinstance(entry.value, bool) or _is_empty(entry.value) or entry.name == "*":
        return
    for other in entry.siblings:
        if type(other.value) is not type(entry.value) or other.name == "*":
            continue
        if other.value == entry.value:
            if other.start < entry.start:
                yield "equal", other.name
        elif isinstance(entry.value, str) and other.value.startswith(entry.value):
            yield "prefix", other.name


def _is_empty(value: Any) -> bool:
    return value is None or value in ("", [], {})


def _note(entries: list[_Entry], tokens: int, nested: bool) -> FieldNote:
    if all(_is_empty(entry.value) for entry in entries):
        return FieldNote(len(entries), tokens, empty=True, nested=nested)
    value = digest(entries[0].value)[2:10] if all(e.value == entries[0].value for e in entries) else None
    related = [{name: kind for kind, name in _related(entry)} for entry in entries]
    names = sorted(set(related[0]).intersection(*related))
    equal = tuple(name for name in names if all(kinds[name] == "equal" for kinds in related))
    return FieldNote(
        len(entries), tokens, False, value, equal, tuple(n for n in names if n not in equal), nested
    )


def examine(text: str, value: Any, tokens: int, count: Callable[[str], int]) -> JsonShape | None:
    """Takes an answer apart, given its parsed `value`. None if it is no object or list, or too large."""
    if not isinstance(value, dict | list) or len(text) > _MOST_WORK // 10:
        return None
    try:
        scanner = Scanner(text)
        tight = compact(value)
    except RecursionError:
        return None
    if len(scanner.entries) > _MOST_FIELDS or len(scanner.entries) * len(text) > _MOST_WORK:
        return None
    fields = {}
    for path, entries in scanner.entries.items():
        nested = any(other.startswith((f"{path}.", f"{path}[]")) for other in scanner.entries)
        fields[path] = _note(entries, tokens - count(scanner.without([path])), nested)
    costs = {scalar: count(scalar) for scalar in set(scanner.scalars)}
    payload = min(tokens, sum(costs[scalar] for scalar in scanner.scalars))
    return JsonShape(tokens, count(tight), payload, fields)
