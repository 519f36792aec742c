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
from agentbench.corpus.symbols_values import RETURNS_A_FUNCTION, Value, value_of

if TYPE_CHECKING:
    from tree_sitter import Node

DEFAULT = "default"  # stands for the name of what a JavaScript module exports without one

_DEFINING = ("function", "class", "declaration", "prototype", "scope")
_BINDING = ("bound", "member", "exported", "renamed", "unpacked")
_NAMING = ("local", "setter", "call", "token", "bare")
# Where one node has several captures, the earlier one counts.
_RANKS = {kind: rank for rank, kind in enumerate((*_DEFINING, *_BINDING, *_NAMING))}
_ONLY_RENAMING = ("call", "alias", "preproc_def", "use_as_clause")  # no imports, but no uses either
_EXPORTS = re.compile(r"(module\.)?exports\b(\.[\w$]+)?")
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
    wrapper: str = ""  # `memo` for `Row = memo(function Item() {…})`; the result may be no function
    inner_name: str = ""  # `Item` there
    value_start: int = 0  # the bytes of a function that is given to the name; else both are 0
    value_end: int = 0


@dataclass(frozen=True, slots=True)
class Use:
    name: str
    line: int
    column: int
    is_call: bool
    is_import: bool
    enclosing: Definition | None


@dataclass(frozen=True, slots=True)
class Renaming:
    """A place that makes something known by a name. Places are a line from 1 and a column in bytes."""

    old: str
    new: str
    old_place: tuple[int, int]  # that of the new name, if the old one is not written
    new_place: tuple[int, int]
    is_certain: bool  # false for the result of a wrapper, and for a field of another name
    module: str = ""  # that it is imported from, as JavaScript writes it


@dataclass(frozen=True, slots=True)
class Span:
    """The bytes `source[start:end]`."""

    start: int
    end: int


def definitions(path: str, source: bytes) -> list[Definition] | None:
    """A file's definitions in order, or None if its language is not supported."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source).definitions) if grammar else None


def outer_functions(path: str, source: bytes) -> list[Definition]:
    """A file's functions and methods that lie in no other. It is quicker than `definitions`."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    outline = _Scan(grammar, source, only_outline=True).definitions if grammar else []
    return [definition for definition in outline if definition.kind in ("function", "method")]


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
    for word, node in _identifiers(grammar, source, names):
        if (start := word.start()) not in scan.calls and start not in scan.own_names:
            imported = start in scan.imported or any(n.type in grammar.imports for n in trees.ancestors(node))
            line = node.start_point[0] + 1 + source.count(b"\n", node.start_byte, start)
            column = start - source.rfind(b"\n", 0, start) - 1
            name = word[0].decode("utf-8", "replace")
            found[start] = Use(name, line, column, False, imported, scan.enclosing(start))
    return [found[start] for start in sorted(found)]


def renamings(path: str, source: bytes) -> list[Renaming]:
    """A file's renamings in order: by imports, by exports, and by assignments outside its functions."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    return list(_scan(grammar, source).renamings) if grammar else []


def comments(path: str, source: bytes) -> list[Span] | None:
    """A file's comments and docstrings in order, or None if its language is not supported."""
    grammar = BY_SUFFIX.get(PurePosixPath(path).suffix)
    if grammar is None:
        return None
    found = trees.matches(grammar, grammar.comments, source)
    ranges = sorted(captures["comment"][0].byte_range for captures in found)
    # Some grammars count the end of the line as part of a comment.
    return [Span(start, start + len(source[start:end].rstrip(b"\r\n"))) for start, end in ranges]


def _identifiers(
    grammar: Grammar, source: bytes, names: Collection[str]
) -> Iterator[tuple[re.Match[bytes], Node]]:
    """The words of code that are one of the names, with their nodes. This is far cheaper than a tree walk."""
    root = trees.parse(grammar, source).root_node
    for word in _WORD.finditer(source):
        if word[0].decode("utf-8", "replace") in names and (
            node := root.descendant_for_byte_range(*word.span())
        ):
            is_name = (
                "identifier" in node.type or node.type in ("name", "constant") or trees.is_quoted_member(node)
            )
            # The grammars do not take apart the body of a C macro, or Ruby's `:name`.
            if node.type in ("preproc_arg", "simple_symbol") or (
                is_name and trees.text(node) in names and not trees.is_markup(node)
            ):
                yield word, node


class _Scan:
    """The definitions, calls and renamings of a file, from the matches of its grammar's query."""

    def __init__(self, grammar: Grammar, source: bytes, only_outline: bool = False) -> None:
        self.definitions: list[Definition] = []
        self.calls: dict[int, Use] = {}  # by the first byte of the name
        self.own_names: set[int] = set()  # the first bytes of the definitions' names
        self.renamings: list[Renaming] = []
        self.imported: set[int] = set()  # those of names that an assignment only imports or exports
        self._edges: list[tuple[int, Definition | None]] = [(0, None)]  # the innermost from that byte on
        self._open: list[tuple[int, Definition]] = []  # definitions and scopes, with their end bytes
        self._locals: set[tuple[Definition | None, str]] = set()

        found = list(map(_subject, trees.matches(grammar, grammar.query, source, "@name" * only_outline)))
        found.sort(key=lambda match: (match[1].start_byte, -match[1].end_byte, _RANKS[match[0]]))
        for kind, node, captures in found:
            self._close(node.start_byte)
            if only_outline and any(outer.kind in ("function", "method") for _, outer in self._open):
                continue
            if kind in _DEFINING:
                self._define(kind, node, captures)
            elif kind == "renamed":
                self._rename(node, captures["name"][0], next(iter(captures.get("old", ())), None))
            elif kind in _BINDING:
                self._bind(kind, node, captures)
            elif node.start_byte not in self.calls:
                self._name(kind, node)
        self._close(len(source))

    def enclosing(self, byte: int) -> Definition | None:
        return self._edges[bisect_right(self._edges, byte, key=lambda edge: edge[0]) - 1][1]

    def _close(self, until: int) -> None:
        while self._open and self._open[-1][0] <= until:
            end, _ = self._open.pop()
            self._edges.append((end, next((d for _, d in reversed(self._open) if d.kind != "scope"), None)))

    def _bind(self, kind: str, node: Node, captures: dict[str, list[Node]]) -> None:
        """Takes a name that is given a value: a definition if that is a function, or else a renaming."""
        name, value = captures["name"][0], value_of(captures["value"][0])
        if value is None:
            return
        is_local = any(outer.kind in ("function", "method") for _, outer in self._open)
        is_default = kind == "exported" or _assigned(node) == "module.exports"
        if kind == "unpacked":
            old = captures["old"][0]
            if value.module:
                self.imported |= {old.start_byte, name.start_byte}
            if value.module or not is_local:
                self._rename(node, name, old, True, value.module)
        elif value.function:
            if not (is_local and value.wrapper) or RETURNS_A_FUNCTION.fullmatch(value.wrapper):
                self._define("function", node, captures, value, is_default)
        elif value.module or not is_local:
            is_export = is_default or (kind == "member" and _is_export(node))
            if value.module or (is_export and not value.wrapper):
                self.imported |= {part.start_byte for part in (name, value.name) if part}
            if value.wrapper:  # `memo(Row)` as a default export has no other name than Row
                is_same = bool(value.module or (is_default and RETURNS_A_FUNCTION.fullmatch(value.wrapper)))
            else:
                is_same = kind == "bound" or is_export or not value.name or _text(value.name) == _text(name)
            self._rename(node, name, value.name, is_same, value.module, is_default)

    def _rename(
        self,
        node: Node,
        new: Node,
        old: Node | None,
        is_certain: bool = True,
        module: str = "",
        is_default: bool = False,
    ) -> None:
        names = _text(old) if old else DEFAULT, DEFAULT if is_default else _text(new)
        module = module or trees.imported_module(node)
        self.renamings.append(Renaming(*names, _place(old or new), _place(new), is_certain, module))
        if old and node.type in _ONLY_RENAMING:
            self.imported |= {_start(old), _start(new)}

    def _define(
        self,
        kind: str,
        node: Node,
        captures: dict[str, list[Node]],
        value: Value | None = None,
        is_default: bool = False,
    ) -> None:
        outer = self._open[-1][1] if self._open else None
        if kind == "prototype":
            if outer and outer.kind in ("function", "method"):
                return
            kind = "declaration"
        name, scope = trees.last_part(captures["name"][0])
        if _start(name) in self.own_names:
            return
        function = value.function if value else None
        inner = function.child_by_field_name("name") if function else None
        if is_default:
            self._rename(node, name, inner or name, is_default=True)
            name = inner or name
        if inner:
            self.own_names.add(inner.start_byte)
        parent = outer.name if outer and outer.kind in ("class", "scope") else None
        if owner := captures.get("parent", [scope])[0]:
            parent = trees.type_name(owner)
        definition = Definition(
            name=trees.type_name(name) if kind == "scope" else _text(name),
            parent=parent,
            kind="method" if kind == "function" and parent else kind,
            line=name.start_point[0] + 1,
            end_line=trees.last_line(node),
            column=_place(name)[1],
            garbled=node.has_error,
            wrapper=value.wrapper if value else "",
            inner_name=trees.text(inner) if inner and inner != name else "",
            value_start=function.start_byte if function else 0,
            value_end=function.end_byte if function else 0,
        )
        self._open.append((node.end_byte, definition))
        if kind != "scope":
            self.definitions.append(definition)
            self.own_names.add(_start(name))
            self._edges.append((node.start_byte, definition))

    def _name(self, kind: str, node: Node) -> None:
        name, enclosing = _text(node) + "=" * (kind == "setter"), self._edges[-1][1]
        if kind == "local":
            self._locals.add((enclosing, name))
            return
        if kind == "token" and not trees.is_call_in_macro(node):
            return
        if kind == "bare" and (node.start_byte in self.own_names or (enclosing, name) in self._locals):
            return
        self.calls[_start(node)] = Use(name, *_place(node), True, False, enclosing)


_scan = lru_cache(maxsize=4)(_Scan)


def _subject(captures: dict[str, list[Node]]) -> tuple[str, Node, dict[str, list[Node]]]:
    kind = next(name for name in captures if name in _RANKS)
    node = captures[kind][0]
    return kind, trees.last_part(node)[0] if kind in _NAMING else node, captures


def _text(name: Node) -> str:
    """A name, without the colon of a Ruby symbol. So too `_start` and `_place`."""
    return trees.text(name)[name.type == "simple_symbol" :]


def _start(name: Node) -> int:
    return name.start_byte + (name.type == "simple_symbol")


def _place(name: Node) -> tuple[int, int]:
    return name.start_point[0] + 1, name.start_point[1] + (name.type == "simple_symbol")


def _assigned(node: Node | None) -> str:
    """The left side of a JavaScript assignment."""
    left = node.child_by_field_name("left") if node and node.type == "assignment_expression" else None
    return trees.text(left) if left else ""


def _is_export(member: Node) -> bool:
    """Whether it is `exports.name = …`, or a field of the object that a module exports."""
    holder = member.parent.parent if member.parent and member.parent.type == "object" else member
    return bool(holder and (holder.type == "export_statement" or _EXPORTS.fullmatch(_assigned(holder))))
