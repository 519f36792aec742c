"""Definitions and calls in source files, from tree-sitter and so independent of any tool under test."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from agentbench.corpus.symbols_grammars import BY_SUFFIX, Grammar

if TYPE_CHECKING:
    from tree_sitter import Language, Node, Query

_KINDS = ("function", "class", "declaration", "scope")


@dataclass(frozen=True, slots=True)
class Definition:
    name: str
    parent: str | None  # the class, `impl` type or receiver
    kind: str  # function, method, class (any named type) or declaration (a signature without a body)
    line: int  # from 1; the signature's line that holds the name, so after any decorators
    end_line: int


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    line: int
    enclosing: Definition | None


def definitions(path: str, source: bytes) -> list[Definition] | None:
    """A file's definitions in order, or None if its language is not supported."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source)[0]) if grammar else None


def calls(path: str, source: bytes) -> list[Call]:
    """A file's calls in order, by the last part of the called name. A decorator is a call."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source)[1]) if grammar else []


@cache
def _load(grammar: Grammar) -> tuple[Language, Query]:
    from tree_sitter import Language, Query

    language = Language(getattr(import_module(grammar.module), grammar.loader)())
    return language, Query(language, grammar.query)


@lru_cache(maxsize=16)  # definitions and calls of one file are usually wanted together
def _scan(grammar: Grammar, source: bytes) -> tuple[list[Definition], list[Call]]:
    from tree_sitter import Parser, QueryCursor

    language, query = _load(grammar)
    tree = Parser(language).parse(source)
    found = [_subject(captures) for _, captures in QueryCursor(query).matches(tree.root_node)]
    found.sort(key=lambda match: (match[1].start_byte, -match[1].end_byte))

    defined: list[Definition] = []
    called: list[Call] = []
    around: list[tuple[int, Definition]] = []  # the open definitions and scopes, with their end bytes
    for kind, node, captures in found:
        while around and around[-1][0] <= node.start_byte:
            around.pop()
        if kind in _KINDS:
            definition = _definition(kind, node, captures, around[-1][1] if around else None)
            around.append((node.end_byte, definition))
            if kind != "scope":
                defined.append(definition)
        elif kind == "call" or _is_call_in_macro(node):
            enclosing = next((outer for _, outer in reversed(around) if outer.kind != "scope"), None)
            called.append(Call(_text(node), node.start_point[0] + 1, enclosing))
    return defined, called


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
