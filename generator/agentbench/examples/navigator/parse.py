"""One Python file as the navigator sees it: definitions, calls, imports and words."""

import ast
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.util import decode_source

from agentbench.examples.words import words

_TEST_PATH = re.compile(r"(^|/)(tests?/|tests?\.py$|test_[^/]*$|conftest\.py$)|_test\.py$")
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(frozen=True, slots=True)
class Symbol:
    path: str
    name: str
    scope: tuple[str, ...]  # the enclosing classes and functions, outermost first
    kind: str  # class, method or function
    first_line: int  # with decorators
    line: int
    end_line: int
    signature: str
    summary: str

    @property
    def full_name(self) -> str:
        return ".".join((*self.scope, self.name))


@dataclass(frozen=True, slots=True)
class Call:
    path: str
    name: str
    line: int
    caller: Symbol | None
    receiver: str | None  # None for `f()`, "x" for `x.f()`, "" where the receiver is an expression


@dataclass(slots=True)
class Module:
    path: str
    lines: list[str]
    symbols: list[Symbol] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    imports: dict[str, str] = field(default_factory=dict)  # local name -> absolute dotted name
    words: Counter[str] = field(default_factory=Counter)


def is_test(path: str) -> bool:
    return _TEST_PATH.search(path) is not None


@lru_cache(maxsize=100_000)
def _identifier_words(identifier: str) -> list[str]:
    return words(identifier)


def parse(path: str, source: bytes) -> Module:
    """Raises SyntaxError, ValueError or RecursionError for a file that Python could not compile."""
    text = decode_source(source)
    module = Module(path, text.split("\n"))
    _collect(module, ast.parse(text))
    module.symbols.sort(key=lambda symbol: symbol.line)
    module.calls.sort(key=lambda call: call.line)
    for identifier, count in Counter(re.findall(r"\w+", text)).items():
        for word in _identifier_words(identifier):
            module.words[word] += count
    return module


def _collect(module: Module, tree: ast.AST) -> None:
    pending: list[tuple[ast.AST, Symbol | None]] = [(tree, None)]
    while pending:
        node, owner = pending.pop()
        if isinstance(node, ast.Name | ast.Constant):
            continue
        if isinstance(node, ast.Call):
            _add_call(module, node.func, owner)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            module.imports |= _imported(module.path, node)
        elif isinstance(node, _Definition):
            owner = _symbol(module.path, node, owner)
            module.symbols.append(owner)
            for decorator in node.decorator_list:  # `@f` calls f
                _add_call(module, decorator, owner)
        pending += [(child, owner) for child in ast.iter_child_nodes(node)]


def _add_call(module: Module, callee: ast.expr, caller: Symbol | None) -> None:
    if isinstance(callee, ast.Name):
        module.calls.append(Call(module.path, callee.id, callee.lineno, caller, None))
    elif isinstance(callee, ast.Attribute):
        receiver = callee.value.id if isinstance(callee.value, ast.Name) else ""
        line = callee.end_lineno or callee.lineno  # in a chain, the line that holds the name
        module.calls.append(Call(module.path, callee.attr, line, caller, receiver))


def _imported(path: str, node: ast.Import | ast.ImportFrom) -> dict[str, str]:
    package: list[str] = []
    if isinstance(node, ast.ImportFrom):
        package = path.split("/")[: -node.level] if node.level else []
        package += [node.module] if node.module else []
    imported = {}
    for alias in node.names:
        dotted = ".".join([*package, alias.name])
        imported[dotted if alias.name == "*" else alias.asname or alias.name] = dotted
    return imported


def _symbol(path: str, node: _Definition, owner: Symbol | None) -> Symbol:
    if isinstance(node, ast.ClassDef):
        kind = "class"
        bases = ", ".join(ast.unparse(base) for base in [*node.bases, *node.keywords])
        signature = f"class {node.name}({bases})" if bases else f"class {node.name}"
    else:
        kind = "method" if owner and owner.kind == "class" else "function"
        keyword = "async def" if isinstance(node, ast.AsyncFunctionDef) else "def"
        returns = f" -> {ast.unparse(node.returns)}" if node.returns else ""
        signature = f"{keyword} {node.name}({ast.unparse(node.args)}){returns}"
    return Symbol(
        path=path,
        name=node.name,
        scope=(*owner.scope, owner.name) if owner else (),
        kind=kind,
        first_line=node.decorator_list[0].lineno if node.decorator_list else node.lineno,
        line=node.lineno,
        end_line=node.end_lineno or node.lineno,
        signature=signature,
        summary=(ast.get_docstring(node, clean=False) or "").strip().partition("\n")[0],
    )
