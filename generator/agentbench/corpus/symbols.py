"""Definitions, uses and comments in source files, from tree-sitter and so independent of any tool tested."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from agentbench.corpus.symbols_grammars import BY_SUFFIX, Grammar

if TYPE_CHECKING:
    from tree_sitter import Language, Node, Query, Tree

_KINDS = ("function", "class", "declaration", "scope")
_WORD = re.compile(rb"#?[\w$\x80-\xff]+")


@dataclass(frozen=True, slots=True)
class Definition:
    name: str
    parent: str | None  # the class, `impl` type or receiver
    kind: str  # function, method, class (any named type) or declaration (a signature without a body)
    line: int  # from 1; the signature's line that holds the name, so after any decorators
    end_line: int
    column: int  # of the name, in bytes from 0


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    line: int
    enclosing: Definition | None
    column: int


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


@dataclass(frozen=True, slots=True)
class _Scan:
    tree: Tree
    definitions: list[Definition]
    calls: dict[int, Call]  # by the first byte of the name
    own_names: set[int]  # the first bytes of the definitions' names
    edges: list[tuple[int, Definition | None]]  # from each of these bytes on, the innermost definition

    def enclosing(self, byte: int) -> Definition | None:
        return self.edges[bisect_right(self.edges, byte, key=lambda edge: edge[0]) - 1][1]


def definitions(path: str, source: bytes) -> list[Definition] | None:
    """A file's definitions in order, or None if its language is not supported."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source).definitions) if grammar else None


def calls(path: str, source: bytes) -> list[Call]:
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
    found = {
        start: Use(call.name, call.line, call.column, True, False, call.enclosing)
        for start, call in scan.calls.items()
        if call.name in names
    }
    for node in _identifiers(scan.tree, source, names):
        start, (row, column) = node.start_byte, node.start_point
        if start not in scan.calls and start not in scan.own_names:
            imported = any(outer.type in grammar.imports for outer in _ancestors(node))
            found[start] = Use(_text(node), row + 1, column, False, imported, scan.enclosing(start))
    return [found[start] for start in sorted(found)]


def comments(path: str, source: bytes) -> list[Span] | None:
    """A file's comments and docstrings in order, or None if its language is not supported."""
    from tree_sitter import QueryCursor

    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    if grammar is None:
        return None
    captures = QueryCursor(_query(grammar, grammar.comments)).captures(_parse(grammar, source).root_node)
    ranges = sorted(node.byte_range for node in captures.get("comment", ()))
    # Some grammars count the end of the line as part of a comment.
    return [Span(start, start + len(source[start:end].rstrip(b"\r\n"))) for start, end in ranges]


@cache
def _language(grammar: Grammar) -> Language:
    from tree_sitter import Language

    return Language(getattr(import_module(grammar.module), grammar.loader)())


@cache
def _query(grammar: Grammar, text: str) -> Query:
    from tree_sitter import Query

    return Query(_language(grammar), text)


@lru_cache(maxsize=4)  # several things are usually wanted of one file
def _parse(grammar: Grammar, source: bytes) -> Tree:
    from tree_sitter import Parser

    return Parser(_language(grammar)).parse(source)


@lru_cache(maxsize=4)
def _scan(grammar: Grammar, source: bytes) -> _Scan:
    from tree_sitter import QueryCursor

    scan = _Scan(_parse(grammar, source), [], {}, set(), [(0, None)])
    matches = QueryCursor(_query(grammar, grammar.query)).matches(scan.tree.root_node)
    found = [_subject(captures) for _, captures in matches]
    found.sort(key=lambda match: (match[1].start_byte, -match[1].end_byte))

    around: list[tuple[int, Definition]] = []  # the open definitions and scopes, with their end bytes

    def close(until: int) -> None:
        while around and around[-1][0] <= until:
            end, _ = around.pop()
            scan.edges.append((end, next((d for _, d in reversed(around) if d.kind != "scope"), None)))

    for kind, node, captures in found:
        close(node.start_byte)
        if kind in _KINDS:
            definition = _definition(kind, node, captures, around[-1][1] if around else None)
            around.append((node.end_byte, definition))
            if kind != "scope":
                scan.definitions.append(definition)
                scan.own_names.add(captures["name"][0].start_byte)
                scan.edges.append((node.start_byte, definition))
        elif kind == "call" or _is_call_in_macro(node):
            row, column = node.start_point
            scan.calls[node.start_byte] = Call(_text(node), row + 1, scan.edges[-1][1], column)
    close(len(source))
    return scan


def _identifiers(tree: Tree, source: bytes, names: Collection[str]) -> Iterator[Node]:
    """The nodes that are one of the names. Looking words up is far cheaper than walking the tree."""
    root = tree.root_node
    for word in _WORD.finditer(source):
        if word[0].decode("utf-8", "replace") in names:
            node = root.descendant_for_byte_range(*word.span())
            if node and "identifier" in node.type and _text(node) in names:
                yield node


def _ancestors(node: Node) -> Iterator[Node]:
    outer = node.parent
    while outer:
        yield outer
        outer = outer.parent


def _subject(captures: dict[str, list[Node]]) -> tuple[str, Node, dict[str, list[Node]]]:
    kind = next(name for name in captures if name not in ("name", "parent"))
    return kind, captures[kind][0], captures


def _definition(
    kind: str, node: Node, captures: dict[str, list[Node]], outer: Definition | None
) -> Definition:
    name = captures["name"][0]
    parent = outer.name if outer and outer.kind in ("class", "scope") else None
    if "parent" in captures:
        parent = _type_name(captures["parent"][0])
    return Definition(
        name=_type_name(name) if kind == "scope" else _text(name),
        parent=parent,
        kind="method" if kind == "function" and parent else kind,
        line=name.start_point[0] + 1,
        end_line=_last_line(node),
        column=name.start_point[1],
    )


def _type_name(node: Node) -> str:
    """`Stack` from `*Stack[T]` or `&'a mod::Stack<T>`."""
    while node.type != "type_identifier":
        inner = node.child_by_field_name("type") or node.child_by_field_name("name")
        if inner is None and node.type in ("pointer_type", "parenthesized_type"):
            inner = node.named_child(0)
        if inner is None:
            break
        node = inner
    return _text(node)


def _last_line(node: Node) -> int:
    """Python's grammar counts the comments after a block as its own; they are no part of the definition."""
    while code := [child for child in node.children if child.type != "comment"]:
        node = code[-1]
    return node.end_point[0] + 1


def _is_call_in_macro(name: Node) -> bool:
    before, after = name.prev_sibling, name.next_sibling
    if after is None or not _text(after).startswith("(") or (before and before.type in ("fn", "struct")):
        return False
    outer = name.parent
    while outer and outer.type == "token_tree":
        outer = outer.parent
    return outer is not None and outer.type != "attribute"  # `#[cfg(not(test))]` calls nothing


def _text(node: Node) -> str:
    return (node.text or b"").decode("utf-8", "replace")
