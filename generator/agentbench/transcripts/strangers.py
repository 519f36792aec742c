"""Tells whether a record that no reader knows carries token counts or an action on a file."""

import re
from collections.abc import Iterator

from .events import Gap
from .rows import Row

_COUNT = re.compile(r"(?i)(input|output|prompt|completion|candidates|total)_?tokens?(_?count)?$")
_COUNTS = re.compile(r"(?i)usage|^tokens$")
_ACTION = re.compile(r"(?i)(file_?paths?|changes|(unified_)?diff|patch|commands?|cmd|tool_?calls)$")
_PATH = re.compile(r"(?i)(paths?|files?|file_?name)$")
FILE_VERB = re.compile(r"(?i)(?<![a-z])(read|view|open|edit|writ|patch|replace|delete)|file_?change")
_DEEPEST = 6


def hidden_in(record: Row) -> set[Gap]:
    """Returns the gaps that skipping this record leaves."""
    gaps: set[Gap] = set()
    names_an_action = FILE_VERB.search(record["type"].text or "")
    for parent, key, value in _fields(record, "", _DEEPEST):
        if value.count and (_COUNT.search(key) or _COUNTS.search(parent) or key == "tokens"):
            gaps.add("unknown_usage")
        elif value and (_ACTION.match(key) or (names_an_action and _PATH.match(key))):
            gaps.add("unknown_actions")
    return gaps


def _fields(record: Row, parent: str, depth: int) -> Iterator[tuple[str, str, Row]]:
    if depth:
        for item in record:
            yield from _fields(item, parent, depth - 1)
        for key in record.fields:
            yield parent, key, record[key]
            yield from _fields(record[key].decoded() if key == "arguments" else record[key], key, depth - 1)
