"""Definitions, uses and comments in source files, from tree-sitter and so independent of any tool tested."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from agentbench.corpus import symbols_trees as trees
from agentbench.corpus.symbols_grammars import BY_SUFFIX, Grammar

if TYPE_CHECKING:
    from tree_sitter import Node

_DEFINING = ("function", "class", "declaration", "prototype", "scope")
# Where one node has several captures, the earlier one counts.
_RANKS = {kind: rank for rank, kind in enumerate((*_DEFINING, "local", "setter", "call", "token", "bare"))}
_WORD = re.compile(rb"#?[\w$\x80-\xff]+")


@dataclass(frozen=True, slots=True)
class Definition:
    name: str
    parent: str | None  # the class, `impl` type or receiver
    kind: str  # function, method, class (any named type) or declaration (a signature without a body)
    line: int  # from 1; the signature's line that holds the name, so after any decorators
    end_line: int
    column: int  # of the name, in bytes from 0
    garbled: bool = False  # the parser met a syntax error in it, so `end_line` may be wrong


@dataclass(frozen=True, slots=True)
class Use:
    name: str
    line: int
    column: int
    is_call: bool
    is_import: bool
    enclosing: Definition | None


@dataclass(frozen=True, slots=True)
class Span:
    """The bytes `source[start:end]`."""

    start: int
    end: int


def definitions(path: str, source: bytes) -> list[Definition] | None:
    """A file's definitions in order, or None if its language is not supported."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source).definitions) if grammar else None


def calls(path: str, source: bytes) -> list[Use]:
    """A file's calls in order, by the last part of the called name. A decorator is a call."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source).calls.values()) if grammar else []


def uses(path: str, source: bytes, names: Collection[str]) -> list[Use]:
    """Each place where a file's code has one of the names, in order. Pass a set if they are many.

    Comments, strings and the definitions' own names are left out. A variable of the same name is not.
    """
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    if grammar is None:
        return []
    scan = _scan(grammar, source)
    found = {start: call for start, call in scan.calls.items() if call.name in names}
    for node in _identifiers(grammar, source, names):
        start, (row, column) = node.start_byte, node.start_point
        if start not in scan.calls and start not in scan.own_names:
            imported = any(outer.type in grammar.imports for outer in trees.ancestors(node))
            found[start] = Use(trees.text(node), row + 1, column, False, imported, scan.enclosing(start))
    return [found[start] for start in sorted(found)]


def comments(path: str, source: bytes) -> list[Span] | None:
    """A file's comments and docstrings in order, or None if its language is not supported."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    if grammar is None:
        return None
    found = trees.matches(grammar, grammar.comments, source)
    ranges = sorted(captures["comment"][0].byte_range for captures in found)
    # Some grammars count the end of the line as part of a comment.
    return [Span(start, start + len(source[start:end].rstrip(b"\r\n"))) for start, end in ranges]


def _identifiers(grammar: Grammar, source: bytes, names: Collection[str]) -> Iterator[Node]:
    """The nodes that are one of the names. Looking words up is far cheaper than walking the tree."""
    root = trees.parse(grammar, source).root_node
    for word in _WORD.finditer(source):
        if word[0].decode("utf-8", "replace") in names:
            node = root.descendant_for_byte_range(*word.span())
            is_name = node and ("identifier" in node.type or node.type in ("name", "constant"))
            if node and is_name and trees.text(node) in names:
                yield node


class _Scan:
    """The definitions and calls of a file, from the matches of its grammar's query."""

    def __init__(self, grammar: Grammar, source: bytes) -> None:
        self.definitions: list[Definition] = []
        self.calls: dict[int, Use] = {}  # by the first byte of the name
        self.own_names: set[int] = set()  # the first bytes of the definitions' names
        self._edges: list[tuple[int, Definition | None]] = [(0, None)]  # the innermost from that byte on
        self._open: list[tuple[int, Definition]] = []  # definitions and scopes, with their end bytes
        self._locals: set[tuple[Definition | None, str]] = set()

        found = [_subject(captures) for captures in trees.matches(grammar, grammar.query, source)]
        found.sort(key=lambda match: (match[1].start_byte, -match[1].end_byte, _RANKS[match[0]]))
        for kind, node, captures in found:
            self._close(node.start_byte)
            if kind in _DEFINING:
                self._define(kind, node, captures)
            elif node.start_byte not in self.calls:
                self._name(kind, node)
        self._close(len(source))

    def enclosing(self, byte: int) -> Definition | None:
        return self._edges[bisect_right(self._edges, byte, key=lambda edge: edge[0]) - 1][1]

    def _close(self, until: int) -> None:
        while self._open and self._open[-1][0] <= until:
            end, _ = self._open.pop()
            self._edges.append((end, next((d for _, d in reversed(self._open) if d.kind != "scope"), None)))

    def _define(self, kind: str, node: Node, captures: dict[str, list[Node]]) -> None:
        outer = self._open[-1][1] if self._open else None
        if kind == "prototype":
            if outer and outer.kind in ("function", "method"):
                return
            kind = "declaration"
        name, scope = trees.last_part(captures["name"][0])
        if name.start_byte in self.own_names:
            return
        parent = outer.name if outer and outer.kind in ("class", "scope") else None
        if owner := captures.get("parent", [scope])[0]:
            parent = trees.type_name(owner)
        definition = Definition(
            name=trees.type_name(name) if kind == "scope" else trees.text(name),
            parent=parent,
            kind="method" if kind == "function" and parent else kind,
            line=name.start_point[0] + 1,
            end_line=trees.last_line(node),
            column=name.start_point[1],
            garbled=node.has_error,
        )
        self._open.append((node.end_byte, definition))
        if kind != "scope":
            self.definitions.append(definition)
            self.own_names.add(name.start_byte)
            self._edges.append((node.start_byte, definition))

    def _name(self, kind: str, node: Node) -> None:
        name, enclosing = trees.text(node) + "=" * (kind == "setter"), self._edges[-1][1]
        if kind == "local":
            self._locals.add((enclosing, name))
            return
        if kind == "token" and not trees.is_call_in_macro(node):
            return
        if kind == "bare" and (node.start_byte in self.own_names or (enclosing, name) in self._locals):
            return
        row, column = node.start_point
        self.calls[node.start_byte] = Use(name, row + 1, column, True, False, enclosing)


_scan = lru_cache(maxsize=4)(_Scan)


def _subject(captures: dict[str, list[Node]]) -> tuple[str, Node, dict[str, list[Node]]]:
    kind = next(name for name in captures if name in _RANKS)
    node = captures[kind][0]
    return kind, node if kind in _DEFINING else trees.last_part(node)[0], captures
