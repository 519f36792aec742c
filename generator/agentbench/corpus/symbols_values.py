"""Tells what a name is given: a function, another name, or a module, each perhaps inside wrappers."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from agentbench.corpus.symbols_trees import text

if TYPE_CHECKING:
    from tree_sitter import Node

# Wrappers that are known to return a function, by their last name.
RETURNS_A_FUNCTION = re.compile(
    r"(?i:memo|memoi[sz]e\w*|\w*debounce\w*|\w*throttle\w*|once(Func|Values?)?|curry|partial|bind|wraps?"
    r"|\w*cache|\w*forwardRef|observer|connect|action|promisify|singledispatch|staticmethod|classmethod|lambda|proc)"
    r"|(with|wrap|catch|async)[A-Z_]\w*|\w*(Handler|HandlerFunc|Wrapper|Callback|Middleware|Thunk)"
    r"|use(Effect)?Event"
)
# These run the function that they are given, and return a value.
_RETURNS_A_VALUE = re.compile(
    r"(flat_?)?[mM]ap|filter|reduce(Right)?|fold|find\w*|some|every|forEach|each\w*|sort\w*|toSorted|replace\w*"
    r"|from|then|catch|finally|set(Timeout|Interval|Immediate)|requestAnimationFrame|listen|subscribe|on"
    r"|use(Memo|State|Ref|Reducer|Selector)|computed|watch|defaultdict|select|let|run|apply|also|new|freeze"
    r"|Select|Where|(super)?[rR]efine|transform|lazy|dynamic|property|cached_property"
)
_LOADERS = ("lazy", "dynamic", "loadable", "defineAsyncComponent")  # as in `lazy(() => import("./Page"))`
_FUNCTIONS = {
    *("arrow_function", "function_expression", "generator_function", "lambda", "func_literal"),
    *("lambda_expression", "closure_expression", "anonymous_function", "lambda_literal", "block", "do_block"),
    "anonymous_method_expression",
}
_CALLS = {"call", "call_expression", "method_invocation", "invocation_expression", "function_call_expression"}
_AROUND_THE_FIRST = {"as_expression", "satisfies_expression", "non_null_expression", "expression_list"}
_AROUND_THE_LAST = {
    *("parenthesized_expression", "type_assertion", "await_expression"),
    *("argument", "value_argument", "annotated_lambda"),
}
_MEMBERS = {"member_expression", "attribute", "selector_expression"}


@dataclass(frozen=True, slots=True)
class Value:
    """One of `function`, `name` and `module` is set, or else a `name` and the `module` that it is from."""

    function: Node | None = None
    name: Node | None = None
    module: str = ""  # as an import writes it
    wrapper: str = ""  # the last name of the outermost call around it


def value_of(node: Node) -> Value | None:
    """What an expression stands for. None for anything else, such as a number or the result of `map`."""
    while node.named_child_count and (node.type in _AROUND_THE_FIRST or node.type in _AROUND_THE_LAST):
        node = node.named_children[0 if node.type in _AROUND_THE_FIRST else -1]
    if node.type in _FUNCTIONS:
        return Value(function=node)
    if node.type in ("identifier", "shorthand_property_identifier"):
        return Value(name=node)
    if node.type in _MEMBERS:
        owner = value_of(node.named_children[0])
        return Value(name=node.named_children[-1], module=owner.module if owner else "")
    return _of_call(node) if node.type in _CALLS else None


def _of_call(call: Node) -> Value | None:
    wrapper, arguments = _callee(call), _arguments(call)
    if wrapper in ("require", "import", *_LOADERS):
        loaded = re.search(r"""\b(?:require|import)\([^"'`()]*["'`]([^"'`]+)""", text(call))
        return Value(module=loaded[1], wrapper=wrapper * (wrapper in _LOADERS)) if loaded else None
    if _RETURNS_A_VALUE.fullmatch(wrapper):
        return None
    values = [value_of(argument) for argument in arguments]
    inner = next((value for value in values if value and value.function), values[0] if values else None)
    return replace(inner, wrapper=wrapper) if inner else None


def _callee(call: Node) -> str:
    """`memo` from `React.memo<Props>(…)`, and `connect` from `connect(state)(…)`."""
    callee = call
    while callee.type in _CALLS:
        fields = map(callee.child_by_field_name, ("function", "method", "name"))
        callee = next(filter(None, fields), callee.children[0])
    if callee.type in _MEMBERS or callee.type in ("member_access_expression", "navigation_expression"):
        callee = callee.named_children[-1]
    return text(callee)[:100]


def _arguments(call: Node) -> list[Node]:
    """Those in brackets, then a block after them."""
    lists = [child for child in call.named_children if "argument" in child.type and "type" not in child.type]
    inside = [node for each in lists for node in each.named_children if not node.is_extra]
    blocks = ("block", "do_block", "annotated_lambda")
    return inside + [child for child in call.named_children if child.type in blocks]
