"""From a task in words to concepts (symbols and modules), and from those to files, imports and tests."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath

from agentbench.errors import UserError
from agentbench.examples.navigator.answers import Answer
from agentbench.examples.navigator.graph import Graph
from agentbench.examples.navigator.parse import Module, is_test
from agentbench.examples.words import rarity, saturation, words

_LEADING_FILES = 3  # whose imports and tests are followed
_CONCEPTS_A_FILE = 3
_Documents = dict[str, Counter[str]]


def route(graph: Graph, task: str, limit: int) -> Answer:
    """Two thirds of the places go to direct matches, the rest to the best ones' imports and tests."""
    if limit < 1:
        raise UserError(f"limit must be 1 or more, not {limit}")
    wanted = sorted(set(words(task)))
    scores = _scores(graph, task, wanted)
    ranked = sorted(scores, key=lambda path: (is_test(path), -scores[path], path))
    reasons = dict.fromkeys(ranked[: limit - limit // 3], "match")
    related = _related(graph, list(reasons)[:_LEADING_FILES], scores)
    for path, reason in [*related, *((path, "match") for path in ranked)]:
        if len(reasons) == limit:
            break
        reasons.setdefault(path, reason)
    return {
        "files": [
            {"path": path, "reason": reason, "concepts": _concepts(graph.modules[path], set(wanted))}
            for path, reason in reasons.items()
        ]
    }


def _scores(graph: Graph, task: str, wanted: list[str]) -> dict[str, float]:
    """Equal votes for a file's path, its defined names and its text, and one for each name quoted whole."""
    scores: dict[str, float] = {}
    for documents in _fields(graph):
        for path, score in _bm25(documents, wanted):
            scores[path] = scores.get(path, 0) + score
    for name in sorted(set(re.findall(r"\w+", task))):
        if len(words(name)) > 1:  # `send` may be prose; `send_request` is not
            paths = {symbol.path for symbol in graph.symbols.get(name, [])}
            for path in paths:
                scores[path] = scores.get(path, 0) + rarity(len(paths), len(graph.modules))
    return scores


@lru_cache(maxsize=1)
def _fields(graph: Graph) -> list[_Documents]:
    modules = graph.modules.values()
    return [
        {m.path: Counter(words(m.path.removesuffix(".py"))) for m in modules},
        {m.path: Counter(words(" ".join(symbol.name for symbol in m.symbols))) for m in modules},
        {m.path: m.words for m in modules},
    ]


def _bm25(documents: _Documents, wanted: list[str]) -> Iterable[tuple[str, float]]:
    lengths = {path: counts.total() for path, counts in documents.items()}
    total = sum(lengths.values())
    for word in wanted:
        holders = [path for path, counts in documents.items() if word in counts]
        weight = rarity(len(holders), len(documents))
        for path in holders:
            yield path, weight * saturation(documents[path][word], lengths[path] * len(documents) / total)


def _related(graph: Graph, leaders: list[str], scores: dict[str, float]) -> Iterable[tuple[str, str]]:
    """For each leading file, the one import and the one test that fit the task best."""
    tests = {path: graph.imported_by(path) for path in graph.modules if is_test(path)}
    for leader in leaders:
        stem = PurePosixPath(leader).stem.strip("_")
        own_tests = [t for t, imports in tests.items() if leader in imports or t.endswith(f"test_{stem}.py")]
        imported = [path for path in graph.imported_by(leader) if path not in leaders]
        for reason, paths in ((f"imported by {leader}", imported), (f"tests {leader}", own_tests)):
            if paths:
                yield max(paths, key=lambda path: scores.get(path, 0)), reason


def _concepts(module: Module, wanted: set[str]) -> list[str]:
    shared = {s.full_name: len(wanted.intersection(words(s.name))) for s in module.symbols}
    best = sorted(shared, key=lambda name: (-shared[name], len(name)))
    return [name for name in best[:_CONCEPTS_A_FILE] if shared[name]]
