"""Works out which sites of one file an answer names: by a line, by a name, or by quoting the use."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import pairwise

from agentbench.corpus.symbols import Definition
from agentbench.measures.tokens.checks.entries import Entry
from agentbench.measures.tokens.checks.sites import Site, Sites
from agentbench.measures.tokens.source import squeezed

_NAME = re.compile(r"#?[\w$]+[?!]?(?:(?:\)?\.|::|[/#]|->| > )#?[\w$]+[?!]?)*")
_LABELS = {"in", "by", "at", "from", "and", "on", "function", "method", "def", "func", "fn", "caller"}


@dataclass(frozen=True)
class Named:
    sites: frozenset[Site]
    shown: frozenset[Site]  # those of them whose use is quoted


class Naming:
    """Takes an answer's entries for one file. What is in doubt may name a caller, but never a look-alike."""

    def __init__(self, sites: Sites) -> None:
        self._sites, self._file = sites, sites.file
        self._pointed: set[int] = set()
        self._quoted: set[int] = set()
        self._numbered: set[int] = set()  # quoted, with the line's number
        self._repeated: list[list[int]] = []  # for each quote that fits several uses, their lines
        self._spelt: set[int] = set()  # the lines of functions that are named with their parent
        self._bare: set[Definition] = set()
        self._held: set[Site] = set()  # named by the constant whose value they lie in
        self._says_module = False
        self._previous: int | None = None  # the line that was quoted last

    def add_listing(self, lines: Container[int]) -> None:
        """Takes lines that are known to be shown."""
        self._quoted.update(line for line in self._sites.by_line if line in lines)

    def add(self, entry: Entry, quotes_only: bool = False) -> None:
        pointed, words = set(entry.lines), []
        for text in entry.texts:
            if line := self._numbered_line(text, entry):
                self._numbered.add(line)
                self._quoted.add(line)
                self._previous = line
                pointed -= {line - 1, line}
            elif not self._take_quote(text) or text.strip().isidentifier():
                words.append(text)
        if not quotes_only:
            self._pointed |= pointed
            self._take_names(" ; ".join(words), entry)

    def _numbered_line(self, text: str, entry: Entry) -> int | None:
        """The line that a text is, if the entry gives its number. The text decides if they count from 0."""
        key = squeezed(text)
        lines = [*entry.lines, *entry.numbers, *(line + 1 for line in entry.lines)] if key else entry.lines
        return next((line for line in lines if self._file.key(line) == key), None)

    def _take_quote(self, text: str) -> bool:
        """Notes the code that a text quotes, and says whether the text is nothing else."""
        if not (key := squeezed(text)):
            return True
        following = self._previous and self._next_line(self._previous)
        if following and self._file.key(following) == key:
            self._quoted.add(following)
            self._previous = following
            return True
        lines = self._file.numbers(key) or self._file.numbers(re.sub(r"^[-*>•|]*`*|`*\|?$", "", key))
        if not lines or not key.strip("-*>•|`"):
            self._repeated += self._sites.quoted_in(text)
            return False
        self._previous = lines[0] if len(lines) == 1 else None
        if self._previous:
            self._quoted.add(self._previous)
        elif uses := [line for line in lines if line in self._sites.by_line]:
            self._repeated.append(uses)
        return True

    def _next_line(self, line: int) -> int:
        line += 1
        while self._file.key(line) == "":
            line += 1
        return line

    def _take_names(self, text: str, entry: Entry) -> None:
        path = re.escape(self._file.path.rpartition("/")[2])
        if "<module>" in text or (1 in entry.lines and re.search(rf"(?i)\b(file|module|{path})\b", text)):
            self._says_module = True
        if not (matches := list(_NAME.finditer(text))):
            return
        words = {part for match in matches for part in _parts(match[0])}
        for number in entry.numbers:
            if any(function.name in words for function in self._file.functions_around(number)[:1]):
                self._pointed.add(number)
        subject = self._sites.subject
        located = any(self._file.functions_around(line)[:1] not in ([], [subject]) for line in entry.lines)
        for match in matches:
            parts = _parts(match[0])
            if found := self._qualified(parts):
                self._spelt.add(found.line)
            elif not located and not _is_prose(match, text) and (found := self._unqualified(parts, words)):
                self._bare.add(found)
            elif not _is_prose(match, text):
                self._held.update(self._sites.held_by(parts[-1]))

    def _qualified(self, parts: list[str]) -> Definition | None:
        """The innermost function that a name such as `Cart.total` or `Cart/total/price` spells out."""
        for parent, name in reversed(list(pairwise(parts))):
            for found in reversed(self._file.by_name.get(name, ())):
                outer = [function.name for function in self._file.functions_around(found.line)[1:2]]
                objects = map(self._file.declared_on, self._file.openers(found.line)[:2])
                if found.kind != "class" and (parent in (found.parent, *outer) or parent in objects):
                    return found
        return None

    def _unqualified(self, parts: list[str], words: set[str]) -> Definition | None:
        """The definition that a name means without its parent, if only one can be meant."""
        stem = self._file.path.rpartition("/")[2].partition(".")[0]
        if len(parts) > 1 and parts[-2] not in (stem, *self._file.path.split("/")):
            return None
        found = self._file.by_name.get(parts[-1], [])
        with_parent = [d for d in found if d.parent in words]
        found = with_parent or [d for d in found if not d.parent] or found
        return found[-1] if len({d.parent for d in found}) == 1 else None

    def named(self) -> Named:
        sites, file = self._sites, self._file
        pointed, doubtful = set(self._pointed), set()
        for run in self._runs():
            holds_symbol = any(sites.symbol in file.lines[line - 1] for line in run)
            if holds_symbol:  # a search hit, which the agent can judge as it stands
                doubtful |= pointed.intersection(run)
                pointed.difference_update(run)
            if self._points(run):
                (doubtful if holds_symbol else pointed).add(run[0])
        taken = {f.name for line in pointed | doubtful for f in file.functions_around(line)[:1]}
        for found in self._bare:
            if found.name not in taken:
                (doubtful if found.name == sites.symbol else pointed).add(found.line)
        named = {site for line in pointed | self._spelt for site in sites.at(line)} | self._held
        named |= {site for line in doubtful for site in sites.at(line) if site.real}
        if self._says_module:
            named.update(sites.of_module())
        shown = self._shown(named)
        return Named(frozenset(named | shown), frozenset(shown))

    def _runs(self) -> Iterator[list[int]]:
        """The quoted lines, grouped where only blank lines lie between them."""
        run: list[int] = []
        for line in sorted(self._quoted):
            if run and line > self._next_line(run[-1]):
                yield run
                run = []
            run.append(line)
        if run:
            yield run

    def _points(self, run: list[int]) -> bool:
        """Whether quoted lines point at a function, rather than pass through it as context does."""
        if any(line in self._sites.by_line for line in run):
            return False
        if len(run) == 1 and run[0] in self._numbered:
            return True
        around = self._file.functions_around(run[0])[:1]
        return any(run[0] <= function.line <= run[-1] <= function.end_line for function in around)

    def _shown(self, named: set[Site]) -> set[Site]:
        """A quote that fits several uses shows one: a use that the answer locates, or else a caller."""
        by_line = self._sites.by_line
        lines = self._quoted.intersection(by_line)
        shown = {by_line[line] for line in lines}

        def rank(line: int) -> tuple[bool, ...]:
            site = by_line[line]
            return line not in self._pointed, site not in named, site in shown, not site.real

        for fitting in sorted(self._repeated, key=len):
            if free := [line for line in fitting if line not in lines]:
                lines.add(line := min(free, key=rank))
                shown.add(by_line[line])
        return shown


def _parts(name: str) -> list[str]:
    return re.findall(r"(?:(?<![\w$])#)?[\w$]+[?!]?", name)


def _is_prose(match: re.Match[str], text: str) -> bool:
    """Whether a plain word, such as `request`, is part of a sentence or a compound, and so no name."""
    if not (match[0].isalpha() and match[0][1:].islower()):
        return False
    start, end = match.span()
    if re.fullmatch(r"\w-", text[max(start - 2, 0) : start]) or re.match(r"-[A-Za-z]", text[end : end + 2]):
        return True
    before = re.findall(r"([A-Za-z]+) \Z", text[max(start - 30, 0) : start])
    after = re.findall(r"\A ([a-z]+)", text[end : end + 30])
    return any(word.lower() not in _LABELS for word in before + after)
