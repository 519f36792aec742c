"""Groups the uses of a name in one file by the function that makes them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from agentbench.corpus.symbols import Definition
from agentbench.measures.tokens.source import SourceFile, squeezed


@dataclass(frozen=True)
class Site:
    """A function that uses the name. A use outside any function is a site of its own."""

    lines: tuple[int, ...]  # of the uses
    real: bool  # false for a look-alike
    function: Definition | None
    outer: frozenset[int]  # the first lines of what encloses it, to which some tools credit its uses

    @property
    def name(self) -> str:
        return ".".join(filter(None, (self.function.parent, self.function.name))) if self.function else ""


class Sites:
    def __init__(
        self,
        file: SourceFile,
        symbol: str,
        subject: Definition | None,  # the case's definition, if this is its file
        callers: Iterable[int],
        look_alikes: Iterable[int],
    ) -> None:
        self.file, self.symbol, self.subject = file, symbol, subject
        self._sites: dict[Definition | int, Site] = {}
        for real, lines in ((True, callers), (False, look_alikes)):
            grouped: dict[Definition | int, list[int]] = {}
            for line in lines:
                inner = next(iter(file.functions_around(line)), None)
                # Naming the definition itself does not say that it recurses.
                grouped.setdefault(line if inner in (None, subject) else inner or line, []).append(line)
            for key, uses in grouped.items():  # a function that has both kinds of use is a caller
                function = None if isinstance(key, int) else key
                outer = self._outer(uses[0]).union(self._callers_back(uses[0]) if real else ())
                self._sites.setdefault(key, Site(tuple(uses), real, function, outer))
        self.all = list(self._sites.values())
        self.by_line = {line: site for site in self.all for line in site.lines}

    def _outer(self, line: int) -> frozenset[int]:
        file = self.file
        around = file.functions_around(line)
        found = [n for outer in around[1:] for n in range(file.first_line(outer), outer.line + 1)]
        if around and line >= around[-1].line:
            return frozenset(found)
        # Outside any function's body, which a decorator is too.
        following = [d for d in file.definitions or () if d.line > line][:1]
        found += [d.line for d in following if file.first_line(d) <= line]
        own = file.openers(self.subject.line) if self.subject else []
        return frozenset([*found, *file.openers(line)]).difference(own)

    def _callers_back(self, line: int) -> list[int]:
        """The lines that open the calls in whose arguments the outermost function around a line lies."""
        outermost = self.file.functions_around(line)[-1:]
        return [n for function in outermost for n in self.file.openers(function.line) if self._opens_call(n)]

    def _opens_call(self, line: int) -> bool:
        return self.file.lines[line - 1].count("(") > self.file.lines[line - 1].count(")")

    def at(self, line: int) -> list[Site]:
        """The sites that an answer means by a line."""
        if line in self.by_line:
            return [self.by_line[line]]
        around = self.file.functions_around(line)
        if self.subject and (line == self.subject.line or self.subject in around[:1]):
            return []
        found = [self._sites[function] for function in around if function in self._sites][:1]
        found += [site for site in self.all if line in site.outer]
        return [site for site in found if site.real] or found

    def held_by(self, name: str) -> list[Site]:
        """The callers in the value of a constant or a field, which tools name as they would a function."""
        return self._holders.get(name, [])

    @cached_property
    def _holders(self) -> dict[str, list[Site]]:
        holders: dict[str, list[Site]] = {}
        for site in (site for site in self.all if site.real):
            outermost = self.file.functions_around(site.lines[0])[-1:]
            start = outermost[0].line if outermost else site.lines[0]
            for name in filter(None, map(self.file.declared_on, (start, *self.file.openers(start)))):
                if name != self.symbol and name not in self.file.by_name:
                    holders.setdefault(name, []).append(site)
        return holders

    def of_module(self) -> list[Site]:
        """The callers that a tool may credit to the file: outside any function's body, or in a callback."""

        def is_loose(line: int) -> bool:
            outermost = self.file.functions_around(line)[-1:]
            if not outermost or line < outermost[0].line:
                return True
            return any(map(self._opens_call, self.file.openers(outermost[0].line)[-1:]))

        return [site for site in self.all if site.real and is_loose(site.lines[0])]

    def quoted_in(self, text: str) -> list[list[int]]:
        """For each use that a text quotes in whole or in part, the lines that it could be."""
        key = squeezed(text)
        for quotes in (self._whole_lines, self._calls if squeezed(self.symbol) in key else {}):
            found = [quote for quote in quotes if quote in key]
            if found := [quote for quote in found if not any(quote in o and quote != o for o in found)]:
                return [quotes[quote] for quote in found for _ in range(key.count(quote))]
        clipped = key.strip("`").removesuffix("...").removeprefix("...").strip("…")
        if self.symbol in clipped and self._is_telling(clipped):
            return [lines for quote, lines in self._whole_lines.items() if clipped in quote][:1]
        return []

    @cached_property
    def _whole_lines(self) -> dict[str, list[int]]:
        return self._by_quote((line, squeezed(self.file.code[line - 1])) for line in self.by_line)

    @cached_property
    def _calls(self) -> dict[str, list[int]]:
        # The receiver, the name and the arguments, which may hold brackets of their own.
        call = re.compile(
            rf"(?:[\w$]+(?:\.|::|->))*(?<![\w$]){re.escape(self.symbol)}(?:\((?:[^()]|\([^()]*\))*\)?)?"
        )
        lines = self.by_line if self.symbol else ()
        return self._by_quote((n, squeezed(c)) for n in lines for c in call.findall(self.file.lines[n - 1]))

    def _by_quote(self, quotes: Iterable[tuple[int, str]]) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for line, quote in quotes:
            if self._is_telling(quote):
                found.setdefault(quote, []).append(line)
        return found

    def _is_telling(self, quote: str) -> bool:
        """Whether a quote says more than the symbol's name or signature, which any answer may repeat."""
        if re.fullmatch(rf"(?:[A-Z]\w*\W+)?{re.escape(self.symbol)}\W*", quote):
            return False
        return not (self.subject and quote in (self.file.key(self.subject.line) or ""))
