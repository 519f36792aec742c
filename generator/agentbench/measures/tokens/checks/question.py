"""What a case asks about, and what it expects."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self

from agentbench.basics.records import from_json
from agentbench.corpus.symbols import Definition
from agentbench.measures.tokens.plan import SymbolCase, TokensExpect
from agentbench.measures.tokens.source import Sources
from agentbench.spec.source import corpus_path


@dataclass(frozen=True, order=True)
class SourceLine:
    path: str
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    @classmethod
    def parse(cls, written: object) -> Self | None:
        """The place that `path:line` means, or None if it is not written so."""
        match = re.fullmatch(r"(.+):([1-9][0-9]{0,8})", str(written))
        return cls(corpus_path(match[1]), int(match[2])) if match else None


@dataclass(frozen=True)
class Question:
    symbol: str
    parent: str | None
    file: str | None
    line: int | None
    expect: TokensExpect = field(compare=False)
    callers: tuple[SourceLine, ...]
    not_callers: tuple[SourceLine, ...]

    @classmethod
    def of(cls, case: SymbolCase) -> Self:
        expect = from_json(TokensExpect, case.get("expect") or {})
        return cls(
            case.get("symbol") or "",
            case.get("parent"),
            case.get("file"),
            case.get("line"),
            expect,
            _places(tuple(expect.callers)),
            _places(tuple(expect.not_callers)),
        )

    def definition(self, sources: Sources) -> Definition | None:
        """The definition that is meant: of the namesakes in the case's file, the nearest to its line."""
        if not self.symbol or self.file not in sources.corpus.files:
            return None
        found, line = sources.file(self.file).named(self.symbol, self.parent), self.line
        if not line:
            return next(iter(found), None)
        return min(found, key=lambda d: (not d.line <= line <= d.end_line, abs(d.line - line)), default=None)


@lru_cache(1024)
def _places(written: tuple[str, ...]) -> tuple[SourceLine, ...]:
    return tuple(sorted(set(filter(None, map(SourceLine.parse, written)))))
