"""A file's outermost functions, each known as `path::Parent.name`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from agentbench.corpus import symbols

_DECORATOR = re.compile(r"\s*(@|#\[)")


def uncommented(source: bytes, comments: Iterable[symbols.Span]) -> list[str]:
    """Returns a file's lines without these comments."""
    kept, at = [], 0
    for span in comments:
        if span.start >= at:
            kept += [source[at : span.start], b"\n" * source.count(b"\n", span.start, span.end)]
            at = span.end
    return b"".join([*kept, source[at:]]).decode("utf-8", "replace").split("\n")


@dataclass(frozen=True, eq=False)
class Function:
    """All definitions of one name in one file: overloads are one function, and so are a getter and setter."""

    file: "ParsedFile"
    name: str  # Parent.name
    line: int  # of its name
    numbers: list[int] = field(default_factory=list)  # of its lines, with the decorators

    @property
    def label(self) -> str:
        return f"{self.file.path}::{self.name}"

    @property
    def text(self) -> str:
        return "\n".join(self.file.lines[number - 1] for number in self.numbers)


class ParsedFile:
    """One file. Lines count from 1, and one in a language without a parser has no functions."""

    def __init__(self, path: str, source: bytes) -> None:
        self.path, self._source = path, source

    @cached_property
    def lines(self) -> list[str]:
        return self._source.decode("utf-8", "replace").split("\n")

    @cached_property
    def code(self) -> list[str]:
        """The lines without comments and docstrings."""
        return uncommented(self._source, symbols.comments(self.path, self._source) or ())

    @cached_property
    def functions(self) -> dict[str, Function]:
        """By name. A nested function is a part of the one around it."""
        functions: dict[str, Function] = {}
        end = 0
        for each in symbols.outer_functions(self.path, self._source):
            if each.line > end:  # a minified line would be the text of each of its functions
                name, start = ".".join(filter(None, (each.parent, each.name))), each.line
                while start - 1 > end and _DECORATOR.match(self.lines[start - 2]):
                    start -= 1
                end = each.end_line
                functions.setdefault(name, Function(self, name, each.line)).numbers.extend(
                    range(start, end + 1)
                )
        return functions

    @cached_property
    def by_line(self) -> dict[int, Function]:
        return {number: function for function in self.functions.values() for number in function.numbers}
