"""Parse source with tree-sitter, and read names and lines off its nodes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from itertools import chain, islice
from typing import TYPE_CHECKING

from agentbench.corpus.symbols_grammars import Grammar
from agentbench.errors import UserError

if TYPE_CHECKING:
    from tree_sitter import Language, Node, Query, Tree


@cache
def _language(grammar: Grammar) -> Language:
    from tree_sitter import Language

    try:
        module = import_module(grammar.module)
    except ImportError as error:
        package = grammar.module.replace("_", "-")
        raise UserError(f"the corpus needs a grammar that is not installed: pip install {package}") from error
    return Language(getattr(module, grammar.loader)())


@cache
def _query(grammar: Grammar, query: str, having: str) -> Query:
    from tree_sitter import Query

    compiled, text = Query(_language(grammar), query), query.encode()
    for index in range(compiled.pattern_count):
        if (
            having.encode()
            not in text[compiled.start_byte_for_pattern(index) : compiled.end_byte_for_pattern(index)]
        ):
            compiled.disable_pattern(index)
    return compiled


@lru_cache(maxsize=4)  # several things are usually wanted of one file
def parse(grammar: Grammar, source: bytes) -> Tree:
    from tree_sitter import Parser

    parser = Parser(_language(grammar))
    if grammar.blanked:
        source = re.sub(grammar.blanked.encode(), _blank, source)
    texts = [source]
    if grammar.blanked_unless_worse:
        texts.insert(0, re.sub(grammar.blanked_unless_worse.encode(), _blank, source))
    return min(map(parser.parse, dict.fromkeys(texts)), key=_errors)


def _errors(tree: Tree) -> int:
    count, waiting = 0, [tree.root_node]
    while waiting:
        node = waiting.pop()
        count += node.is_error or node.is_missing
        waiting += [child for child in node.children if child.has_error]
    return count


def _blank(match: re.Match[bytes]) -> bytes:
    """The match with spaces for its last group, so that every position stays."""
    start, end = (at - match.start() for at in match.span(match.lastindex or 0))
    return match[0][:start] + re.sub(rb"[^\r\n]", b" ", match[0][start:end]) + match[0][end:]


def matches(grammar: Grammar, query: str, source: bytes, having: str = "") -> list[dict[str, list[Node]]]:
    """The captures of each match of a query, or of those of its patterns that have some text."""
    from tree_sitter import QueryCursor

    cursor = QueryCursor(_query(grammar, query, having))
    return [captures for _, captures in cursor.matches(parse(grammar, source).root_node)]


def text(node: Node) -> str:
    return (node.text or b"").decode("utf-8", "replace")


def ancestors(node: Node) -> Iterator[Node]:
    outer = node.parent
    while outer:
        yield outer
        outer = outer.parent


def imported_module(node: Node) -> str:
    """The module of the JavaScript import or export that a node is part of, if it is."""
    sources = (outer.child_by_field_name("source") for outer in islice(chain([node], ancestors(node)), 4))
    return next((text(source)[1:-1] for source in sources if source), "")


def last_part(node: Node) -> tuple[Node, Node | None]:
    """The nodes of `get` and `Map<K>` from `util::Map<K>::get<T>`."""
    scope = None
    while node.type in _COMPOUND_NAMES:
        scope = node.child_by_field_name("scope") or scope
        inner = node.child_by_field_name("name") or node.named_child(0)
        if inner is None:
            break
        node = inner
    return node, scope


_COMPOUND_NAMES = frozenset(
    (
        *("qualified_identifier", "template_function", "template_method", "template_type", "dependent_name"),
        *("qualified_name", "generic_name", "scope_resolution"),
    )
)


def type_name(node: Node) -> str:
    """`Stack` from `*Stack[T]` or `&'a mod::Stack<T>`."""
    while node.type != "type_identifier":
        inner = node.child_by_field_name("type") or node.child_by_field_name("name")
        if inner is None and node.type in ("pointer_type", "parenthesized_type"):
            inner = node.named_child(0)
        if inner is None:
            break
        node = inner
    return text(node)


def last_line(node: Node) -> int:
    """Python's grammar counts the comments after a block as its own; they are no part of the definition."""
    while code := [child for child in node.children if child.type != "comment"]:
        node = code[-1]
    return node.end_point[0] + 1


def is_markup(name: Node) -> bool:
    """Whether a name in JSX closes an element, or is that of an HTML element or an attribute."""
    outer = next(outer for outer in ancestors(name) if outer.type != "member_expression")
    is_direct = outer == name.parent and outer.type.startswith("jsx_") and outer.type != "jsx_expression"
    return is_direct or outer.type == "jsx_closing_element"


def is_quoted_member(node: Node) -> bool:
    """Whether it is the text of a string that picks a member, as in JavaScript's `cart["total"]`."""
    if node.type != "string_fragment":
        return False
    return not {"subscript_expression", "lookup_type"}.isdisjoint(
        outer.type for outer in islice(ancestors(node), 1, 3) if outer.end_byte == node.end_byte + 2
    )


def is_call_in_macro(name: Node) -> bool:
    before, after = name.prev_sibling, name.next_sibling
    if after is None or (before and before.type in ("fn", "struct")):
        return False
    is_reference = before and before.type == "::" and after.type in (",", ")") and text(name).islower()
    is_generic = after.type == "::" and after.next_sibling and after.next_sibling.type == "<"
    if not (text(after).startswith("(") or is_reference or (is_generic and text(name).islower())):
        return False
    outer = next((outer for outer in ancestors(name) if outer.type != "token_tree"), None)
    return outer is not None and outer.type != "attribute"  # `#[cfg(not(test))]` calls nothing
