"""Remembers each file's outline between runs, as parsing is most of what a check costs."""

import json
from dataclasses import dataclass, fields
from operator import attrgetter
from pathlib import PurePosixPath

from agentbench.basics.cache import Cache
from agentbench.corpus import symbols
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.symbols import Definition, Span
from agentbench.corpus.symbols_grammars import BY_SUFFIX

_ROW = attrgetter(*(field.name for field in fields(Definition)))


@dataclass(frozen=True)
class Outline:
    definitions: list[Definition]
    comments: list[Span]
    renamed: list[list[str]]  # each an old name and a new one


def outline(corpus: Corpus, path: str) -> Outline | None:
    """A file's outline, or None if its language has no parser here."""
    if (suffix := PurePosixPath(path).suffix) not in BY_SUFFIX:
        return None
    cache, entry = Cache("outlines"), suffix + corpus.files[path].sha256
    if known := cache.get(entry, ""):
        definitions, comments, renamed = json.loads(known)
        return Outline([Definition(*row) for row in definitions], [Span(*row) for row in comments], renamed)
    source = corpus.read(path)
    renamed = [[each.old, each.new] for each in symbols.renamings(path, source) if each.is_certain]
    found = Outline(symbols.definitions(path, source) or [], symbols.comments(path, source) or [], renamed)
    rows = [list(map(_ROW, found.definitions)), [(span.start, span.end) for span in found.comments]]
    cache.put(entry, "", json.dumps([*rows, renamed]).encode())
    return found
