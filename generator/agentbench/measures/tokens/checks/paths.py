"""Finds where a line of an answer names files."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from agentbench.measures.tokens.source import Sources

_LEGEND = re.compile(r"^(@\w+) ?= ?(\S.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Spot:
    start: int
    end: int
    path: str | None  # None for a file outside the corpus, whose lines must not be taken for another's


class Paths:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    @cached_property
    def _suffixes(self) -> tuple[str, ...]:
        return tuple({"." + name.rpartition(".")[2] for name in self._sources.corpus.files if "." in name})

    @cached_property
    def _modules(self) -> dict[str, str]:
        """Files by their dotted names, such as `shop.cart`."""
        stems = {name.rpartition(".")[0].removeprefix("src/"): name for name in self._sources.corpus.files}
        return {stem.replace("/", "."): name for stem, name in stems.items() if "/" in stem}

    def spots(self, line: str, heading: str | None) -> list[Spot]:
        """The files that a line names, in order. The heading's file may be repeated by its last name."""
        found = []
        for start, word, path in self._sources.mentions.words(line):
            if path:
                found.append(Spot(start, start + len(word), path))
            elif (
                word.endswith(self._suffixes)
                and ("/" in word or line[start + len(word) :][:1] in ("", ":"))
                and not f"/{heading}".endswith(f"/{word}")
            ):
                found.append(Spot(start, start + len(word), None))
        return found or self._dotted(line)

    def _dotted(self, line: str) -> list[Spot]:
        found = []
        for match in re.finditer(r"(?<![\w./])\w+(?:\.\w+)+", line):
            parts = match[0].split(".")
            names = (".".join(parts[:count]) for count in range(min(len(parts), 12), 1, -1))
            module = next((name for name in names if name in self._modules), None)
            if module and re.match(r"[.:]+\w", line[match.start() + len(module) :]):
                found.append(Spot(match.start(), match.start() + len(module), self._modules[module]))
        return found

    def leading(self, value: str) -> Spot | None:
        """The file that a key or a field's value starts with, as `a.py` and `a.py::run` do."""
        if "\n" in value or len(value) > 1000:
            return None
        value = self.expanded(value)
        first = next(iter(self.spots(value, None)), None)
        return first if first and re.fullmatch(r"""["'`]?(\w+:)?""", value[: first.start]) else None

    @staticmethod
    def expanded(text: str) -> str:
        """The text with plain paths for `file:` URIs, and for a legend's short forms, as `@1=src/app.py`."""
        text = re.sub(r"file:/+(/corpus/\S+)", lambda match: unquote(match[1]), text)
        if not text.isascii():  # macOS decomposes file names, but code stays as it is
            text = re.sub(r"[^\s:]+/[^\s:]+", lambda match: unicodedata.normalize("NFC", match[0]), text)
        legend = dict(_LEGEND.findall(text)) if "@" in text else {}
        if not legend:
            return text
        return re.sub(
            r"@\d+|@[A-Za-z]\w*", lambda match: legend.get(match[0], match[0]), _LEGEND.sub("", text)
        )
