"""Remembers each file's definitions and comments between runs, as parsing is most of what a check costs."""

import json
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cache
from importlib import metadata
from operator import attrgetter
from pathlib import Path, PurePosixPath

from agentbench.basics.digests import digest, file_sha256
from agentbench.basics.files import cache_folder
from agentbench.corpus import symbols
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.symbols import Definition, Span
from agentbench.corpus.symbols_grammars import BY_SUFFIX

_ROW = attrgetter(*(field.name for field in fields(Definition)))


@dataclass(frozen=True)
class Outline:
    definitions: list[Definition]
    comments: list[Span]


def outline(corpus: Corpus, path: str) -> Outline | None:
    """A file's outline, or None if its language has no parser here."""
    if (suffix := PurePosixPath(path).suffix) not in BY_SUFFIX:
        return None
    cached = None
    # The cache only saves time, so a missing, damaged or read-only one is passed over.
    with suppress(OSError, ValueError, TypeError, metadata.PackageNotFoundError):
        cached = cache_folder("outlines") / digest([_parser(suffix), corpus.files[path].sha256])
        definitions, comments = json.loads(cached.read_bytes())
        return Outline([Definition(*row) for row in definitions], [Span(*row) for row in comments])
    source = corpus.read(path)
    found = Outline(symbols.definitions(path, source) or [], symbols.comments(path, source) or [])
    if cached:
        with suppress(OSError):
            rows = [list(map(_ROW, found.definitions)), [(span.start, span.end) for span in found.comments]]
            cached.write_bytes(json.dumps(rows).encode())
    return found


@cache
def _parser(suffix: str) -> str:
    """A digest of all that decides how files of one kind are parsed."""
    own = [file_sha256(path) for path in sorted(Path(symbols.__file__).parent.glob("symbols*.py"))]
    return digest([suffix, own, metadata.version("tree-sitter"), metadata.version(BY_SUFFIX[suffix].module)])
