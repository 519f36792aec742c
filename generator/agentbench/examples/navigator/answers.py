"""Answers about one symbol."""

from difflib import get_close_matches

from agentbench.errors import UserError
from agentbench.examples.navigator.graph import Graph
from agentbench.examples.navigator.parse import Symbol, is_test
from agentbench.examples.words import words

Answer = dict[str, object]
_MOST_MATCHES = 10


def source(graph: Graph, symbol: str, file: str | None) -> Answer:
    return {"definitions": [_with_source(graph, found) for found in graph.find(symbol, file)]}


def callers(graph: Graph, symbol: str, file: str | None) -> Answer:
    return {"definitions": [_place(s) | {"callers": _call_sites(graph, s)} for s in graph.find(symbol, file)]}


def edit_context(graph: Graph, symbol: str, file: str | None) -> Answer:
    return {"definitions": [_context(graph, found) for found in graph.find(symbol, file)]}


def locate(graph: Graph, query: str) -> Answer:
    """The best match in full, the outline of its file, and where the other matches are."""
    found = graph.named(query.strip()) or _search(graph, query)
    if not found:
        raise UserError(f"no symbol matches '{query}'")
    best, *others = sorted(found, key=lambda symbol: is_test(symbol.path))
    # Classes stay folded, except the one that holds the match.
    outline = [s for s in graph.modules[best.path].symbols if s.scope in ((), best.scope)]
    return {
        "definition": _with_source(graph, best),
        "outline": [f"{symbol.line} {symbol.full_name}" for symbol in outline],
        "other_matches": [_place(symbol) for symbol in others[:_MOST_MATCHES]],
        "total_matches": len(found),
    }


def _search(graph: Graph, query: str) -> list[Symbol]:
    """Names that hold every word of the query, shortest first; failing that, names spelt nearly like it."""
    wanted = words(query)
    names = [name for name in graph.symbols if wanted and all(word in name.lower() for word in wanted)]
    names = sorted(names, key=len) or get_close_matches(query, graph.symbols, cutoff=0.8)
    return [symbol for name in names for symbol in graph.symbols[name]]


def _place(symbol: Symbol) -> Answer:
    return {"symbol": symbol.full_name, "path": symbol.path, "line": symbol.line}


def _with_source(graph: Graph, symbol: Symbol) -> Answer:
    lines = graph.modules[symbol.path].lines[symbol.first_line - 1 : symbol.end_line]
    return _place(symbol) | {"end_line": symbol.end_line, "source": "\n".join(lines)}


def _context(graph: Graph, symbol: Symbol) -> Answer:
    sites = _call_sites(graph, symbol)
    return _place(symbol) | {
        "signature": symbol.signature,
        **({"summary": symbol.summary} if symbol.summary else {}),
        "callers": [site for site in sites if not is_test(str(site["path"]))],
        "tests": [site for site in sites if is_test(str(site["path"]))],
    }


def _call_sites(graph: Graph, symbol: Symbol) -> list[Answer]:
    sites: list[Answer] = []
    for call, ambiguous in graph.calls_to(symbol):
        site: Answer = {
            "path": call.path,
            "line": call.line,
            "caller": call.caller.full_name if call.caller else "<module>",
            "code": graph.modules[call.path].lines[call.line - 1].strip(),
            **({"ambiguous": True} if ambiguous else {}),
        }
        if site not in sites[-1:]:  # two calls on one line
            sites.append(site)
    return sites
