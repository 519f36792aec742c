"""Tells which hits an answer itself marks as uncertain."""

import re
from collections.abc import Callable, Container, Mapping, Sequence

_DOUBT = (
    r"uncertain|possibl[ey]|potential(ly)?|probabl[ey]|(un)?likely|maybe|might|may[ _](be|call)"
    r"|ambiguous|tentative"
    r"|un(verified|confirmed|resolved|sure)|not[ _](verified|confirmed|resolved|certain)|guess(ed)?|inferred"
    r"|heuristic|speculative|fuzzy|candidates?|(name|text)[ _-](only|match(ed)?|based)|by[ _]name"
    r"|(low|medium)[ _-]confidence"
)
_LOW = r"low|medium|weak|0?\.([0-4]\d*|50*)|([1-4]?\d|50) ?%"
_SURE = "certain|sure|verified|confirmed|resolved|exact"
_MARK = re.compile(
    rf"(?<![\w$./-])(?<!no )(?<!not )(?<!\d )(?P<word>{_DOUBT})"
    r"(?![\w(/]|\.\w|\W{1,4}(false|no|none|null|0)\b(?!\.))"
    rf"|\b(confidence|certainty|conf)\W{{1,4}}({_LOW})(?![\w.])|\b(is_)?({_SURE})\W{{1,4}}(false|no)\b"
    r"|[|,\t] *low *([|,\t]|$)|[(\[]\?[)\]]|\s\?\s*$",
    re.IGNORECASE,
)
_LEADING_COUNT = re.compile(r"^\W*\d+ ")
_HEADING = re.compile(r"\s*(#+ .*|\*\*.*\*\*.{0,12}|[=-]{2,} .*|.*:|[A-Za-z][^:]*\(\d+\))\s*")
_FIELD = re.compile(r"\s*[\w ]+: \S.*")
_VERDICT = re.compile(
    rf"\s*\W?((\w+_)?(confidence|certainty|resolution|status|match|{_SURE}|{_DOUBT})\w*(: .*)?)\W?\s*",
    re.IGNORECASE,
)
_NAMING = {"name", "symbol", "caller", "function", "parent", "text", "code", "snippet", "content", "id"}


def is_hedged_key(words: Sequence[str]) -> bool:
    """Whether a JSON key, such as `possible_callers`, puts what it holds in doubt."""
    return bool(_MARK.search(" ".join(words)))


def has_hedged_field(fields: Mapping[str, object], words_of: Callable[[str], Sequence[str]]) -> bool:
    """Whether a hit has a field such as `"ambiguous": true` or `"confidence": 0.3`."""
    for key, value in fields.items():
        words = words_of(key)
        if isinstance(value, str) and len(value) < 40 and _NAMING.isdisjoint(words):
            said = f"{words[-1:]}: {value.replace('_', ' ')}"
        elif isinstance(value, bool | float):
            said = f"{' '.join(words)}: {value}"
        else:
            continue
        if _MARK.search(said):
            return True
    return False


def hedged_lines(lines: Sequence[str], has_path: Callable[[str], object], names: Container[str]) -> set[int]:
    """The indexes of the lines with a mark, under a heading with one, or in a block of fields with one.

    `names` are those of functions, which are no marks.
    """
    hedged: set[int] = set()
    for index, line in enumerate(lines):
        marks = _MARK.finditer(_LEADING_COUNT.sub("", line[:1000]))
        if not any(mark["word"] not in names for mark in marks):
            continue
        first, last = index, index + 1
        is_heading = _HEADING.fullmatch(line) and not has_path(line)
        if not is_heading and _VERDICT.fullmatch(line):
            while first and not has_path(lines[first]) and (first == index or _FIELD.fullmatch(lines[first])):
                first -= 1
            while last < len(lines) and _FIELD.fullmatch(lines[last]) and not has_path(lines[last]):
                last += 1
        while is_heading and last < len(lines) and not lines[last].strip():
            last += 1
        is_nested = last < len(lines) and _indent(lines[last]) > _indent(line)
        while last < len(lines) and lines[last].strip():
            is_next = _HEADING.fullmatch(lines[last]) and not has_path(lines[last])
            if _indent(lines[last]) <= _indent(line) and (is_nested or is_next or not is_heading):
                break
            last += 1
        hedged.update(range(first, last))
    return hedged


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
