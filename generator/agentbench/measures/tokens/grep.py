"""grep over a corpus, with the output of `grep -nH` on its sorted files."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from agentbench.basics.reasons import Reason
from agentbench.process.children import ToolError


@dataclass(frozen=True)
class _Language:
    """What an agent greps for to find where NAME is defined, and where it is called."""

    suffixes: tuple[str, ...]
    definition: str
    call: str = ""  # by default the plain text `NAME(`
    loose: bool = False  # with no keyword to go by, `definition` also matches calls in other languages


_RUBY = (".rb", ".rake")
_LANGUAGES = (
    _Language((".py", ".pyi"), r"(def|class) NAME\b"),
    _Language((".rs",), r"(fn|struct|enum|trait|type) NAME\b"),
    _Language((".go",), r"(func( \(.*\))?|type) NAME\b"),
    _Language(
        (".java",),
        r"(class|interface|enum|record) NAME\b|^\s*(?!\s|return|new|else|throw)[\w<>\[\],.?@ ]+ NAME\(",
    ),
    _Language(
        (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"),
        r"(function\*?|class|interface|type|const|let|var) NAME\b"
        r"|^[\w\s*]*\bNAME(<.*>)?(\((.*[{(,<])?|<)\s*$"
        r"|\bNAME(: \w+)?\s*[:=]\s*(async|function|\(|<(\w+>\(|$))",
        call=r"NAME(\?\.|!)?[(<`]|[<@](\w+\.)?NAME\b",
    ),
    # A Ruby call needs no parentheses, so only the name is left to search for.
    _Language(_RUBY, r"(def|class|module) (\S+[.:])?NAME(?![\w?!=])", call=r"\bNAME(?![\w?!])"),
    _Language(
        (".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"),
        r"(class|struct|union|enum) (\w+ )?NAME\b[^;*(]*$|(define|^\}) NAME\b"
        r"|^(?!\s*return)[\w\s:<>,*&]*\bNAME *(\([^;]*(\{|$)|$)",
        call=r"\bNAME ?(<.*>)?\(",
        loose=True,
    ),
    _Language(
        (".cs",),
        r"(class|struct|interface|enum|record) NAME\b"
        r"|^\s*(?!\s|(return|new|else|throw|await)\b)"
        r"([\w<>\[\],.? ]|\([^()]*,[^()]*\))+ ([\w<>]+\.)?NAME[<(]",
        call=r"\bNAME(<| ?\()",
        loose=True,
    ),
    _Language(
        (".kt", ".kts"),
        r"(class|interface|object) NAME\b|fun ([^(]*[ .])?NAME\(",
        call=r"\bNAME ?[(<{]",
    ),
    _Language((".php",), r"(function|class|interface|trait|enum) &?NAME\b"),
)
_SUFFIXES = tuple(suffix for known in _LANGUAGES for suffix in known.suffixes)
_ANY_DEFINITION = r"\b(def|class|fn|fun|func|function|sub) NAME\b|^\w.*\bNAME\("


def _filled(pattern: str, name: str) -> str:
    """A pattern for one name. There is no word boundary before `#private` or after `empty?`."""
    if re.match(r"\W", name):
        pattern = pattern.replace(r"\bNAME", "NAME")
    if re.search(r"\W$", name):
        pattern = pattern.replace(r"NAME\b", "NAME")
    return pattern.replace("NAME", re.escape(name))


def definition_pattern(name: str, files: Iterable[str]) -> str:
    names = list(files)
    patterns = [known.definition for known in _LANGUAGES if any(f.endswith(known.suffixes) for f in names)]
    return _filled("|".join(patterns or [_ANY_DEFINITION]), name)


def definition_search(name: str, files: Mapping[str, str], context: int | None = None) -> Search:
    """The search for a definition.

    A language's loose pattern joins the others only if its own files match. Where no language's pattern
    finds anything, the definition may be in a language that has none, and a general one is tried.
    """
    searched = files
    for known in (known for known in _LANGUAGES if known.loose):
        own = {file: text for file, text in files.items() if file.endswith(known.suffixes)}
        if own and not any(Search(_filled(known.definition, name), regex=True, literal=name).hits(own)):
            searched = {file: text for file, text in searched.items() if file not in own}
    search = Search(definition_pattern(name, searched or files), regex=True, context=context, literal=name)
    general = replace(search, pattern=_filled(_ANY_DEFINITION, name))
    others = {file: text for file, text in files.items() if not file.endswith(_SUFFIXES)}
    return general if any(general.hits(others)) and not any(search.hits(files)) else search


def call_search(name: str, file: str, context: int | None = None) -> Search:
    """The search for the calls of a function that `file` defines."""
    if _is_setter(name, file):
        return Search(_filled(r"\.NAME *[-+*|&]*=(?![=~>])", name[:-1]), True, False, context, name[:-1])
    if pattern := next((known.call for known in _LANGUAGES if file.endswith(known.suffixes)), ""):
        return Search(_filled(pattern, name), regex=True, context=context, literal=name)
    return Search(f"{name}(", context=context)


def use_search(name: str, file: str, context: int | None = None) -> Search:
    """The search for every use of a name that `file` defines."""
    return Search(name[:-1] if _is_setter(name, file) else name, word=True, context=context)


def _is_setter(name: str, file: str) -> bool:
    """Ruby's `name=` is called as `user.name = x`."""
    return file.endswith(_RUBY) and bool(re.fullmatch(r"\w+=", name))


def lines_of(text: str) -> list[str]:
    """Only a newline ends a line, as for grep and sed; str.splitlines also cuts at a form feed."""
    return text.removesuffix("\n").split("\n") if text else []


def _lines_with(literal: str, text: str, matches: Callable[[str], object] | None) -> Iterator[int]:
    """The indexes of the lines that hold a text and match, found without cutting the file into lines."""
    index, start, size = 0, 0, len(text)
    while start < size and (at := text.find(literal, start)) >= 0:
        index += text.count("\n", start, at)
        start = text.find("\n", at) + 1 or size + 1
        if not matches or matches(text[text.rfind("\n", 0, at) + 1 : start - 1]):
            yield index
        index += 1


@dataclass(frozen=True)
class Search:
    pattern: str
    regex: bool = False
    word: bool = False
    context: int | None = None
    literal: str = ""  # text that every matching line holds, which spares the others the regex

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        options = (part if self.regex else re.escape(part) for part in self.pattern.split("\n"))
        source = "|".join(options)
        try:
            return re.compile(rf"(?<!\w)(?:{source})(?!\w)" if self.word else source)
        except re.error as error:
            raise ToolError(Reason.of("invalid_pattern", text=self.pattern).quoting(str(error))) from None

    def command(self, globs: Sequence[str], file: str | None) -> str:
        flags = "-" + "r" * (not file) + "nH" + ("P" if self.regex else "F") + "w" * self.word
        context = [] if self.context is None else [f"-C{self.context}"]
        return shlex.join(
            [
                "grep",
                flags,
                *context,
                *(f"--include={glob}" for glob in globs),
                self.pattern,
                *filter(None, [file]),
            ]
        )

    @property
    def needle(self) -> str:
        """Text that every matching line holds; empty where none is known."""
        return self.literal or ("" if self.regex or "\n" in self.pattern else self.pattern)

    def hits(self, files: Mapping[str, str], most: int | None = None) -> Iterator[tuple[str, list[int]]]:
        """Each file that matches, with the indexes of its matching lines, or of the first `most`."""
        literal = self.needle
        matches = self._compiled.search if self.regex or self.word or not literal else None
        for name, text in files.items():
            if found := list(islice(_lines_with(literal, text, matches), most)):
                yield name, found

    def output(self, read: Callable[[str], list[str]], hits: Sequence[tuple[str, list[int]]]) -> str:
        """What grep prints for the hits. `read` gives a file's lines."""
        printed: list[str] = []
        if (reach := self.context) is None:
            for name, found in hits:
                lines = read(name)
                printed += [f"{name}:{index + 1}:{lines[index]}\n" for index in found]
            return "".join(printed)
        for name, found in hits:
            lines, matching, previous = read(name), set(found), -2
            for hit in found:
                for index in range(max(hit - reach, previous + 1, 0), min(hit + reach + 1, len(lines))):
                    if printed and index > previous + 1:
                        printed.append("--\n")
                    mark = ":" if index in matching else "-"
                    printed.append(f"{name}{mark}{index + 1}{mark}{lines[index]}\n")
                    previous = index
        return "".join(printed)
