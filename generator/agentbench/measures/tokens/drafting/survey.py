"""Every definition in a corpus, and every use of a function's name."""

import ast
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.generated import is_generated
from agentbench.corpus.servers import language_of
from agentbench.corpus.symbols import Definition, Use, definitions, uses

_STUB_END = re.compile(r"""(pass|\.\.\.|["'])\s*(#.*)?$""")
_RENAMED = re.compile(r"([\w$]+) as ([\w$]+)")


@dataclass(frozen=True, slots=True)
class Subject:
    """A definition that a case can be about."""

    file: str
    language: str
    definition: Definition
    outer: Definition | None  # the function or class that it lies in

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def is_function(self) -> bool:
        return self.definition.kind in ("function", "method")


@dataclass(frozen=True, slots=True)
class FileUse:
    """A use, in its file."""

    file: str
    use: Use

    def lies_in(self, subject: Subject) -> bool:
        found = subject.definition
        return self.file == subject.file and found.line <= self.use.line <= found.end_line


def collapse(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


class Survey:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.lines: dict[str, list[str]] = {}
        self.defined: dict[str, list[Subject]] = {}
        self.generated: set[str] = set()  # no case is about these files, or asks for a use in them
        self._named: dict[str, list[Subject]] = defaultdict(list)
        self._languages: dict[str, str] = {}
        for file in corpus.files:
            if language := language_of(file):
                self._add(file, language)

    @property
    def main_language(self) -> str:
        """The one with the most definitions."""
        counts = Counter(subject.language for subjects in self.defined.values() for subject in subjects)
        return max(counts, key=counts.__getitem__, default="Python")

    def named(self, name: str) -> list[Subject]:
        """In the order of their files and lines."""
        return self._named.get(name, [])

    def source(self, subject: Subject) -> list[str]:
        return self.lines[subject.file][subject.definition.line - 1 : subject.definition.end_line]

    def around(self, file: str, line: int, column: int) -> tuple[str, str]:
        """A line's text before and after a column in bytes."""
        text = self.lines[file][line - 1].encode()
        return text[:column].decode("utf-8", "replace"), text[column:].decode("utf-8", "replace")

    def enclosing(self, file: str, line: int) -> Subject | None:
        """The innermost definition that holds a line."""
        inside = (s for s in reversed(self.defined.get(file, ())) if s.definition.line <= line)
        return next((subject for subject in inside if line <= subject.definition.end_line), None)

    def is_stub(self, subject: Subject) -> bool:
        """Whether it is a Python function with nothing in it but a docstring, `pass` or `...`."""
        source = self.source(subject)
        if subject.language != "Python" or not _STUB_END.search(source[-1]):
            return False
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse("\n".join([source[0].lstrip(), *source[1:]]))
        except (SyntaxError, ValueError):
            return False
        body = getattr(tree.body[0], "body", tree.body)
        return all(
            isinstance(part, ast.Pass)
            or (isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant))
            for part in body
        )

    def is_signature(self, subject: Subject) -> bool:
        """Whether it only announces a function whose body is elsewhere."""
        if subject.definition.kind == "declaration" or subject.file.endswith(".pyi"):
            return True
        line = subject.definition.line
        above = self.lines[subject.file][max(0, line - 4) : line - 1]
        return any(re.fullmatch(r"\s*@(\w+\.)?overload\s*", text) for text in above) and self.is_stub(subject)

    def sites(self, subject: Subject) -> list[FileUse]:
        """The uses of its name in its language, and of the names that imports give it; not the imports."""
        return self._sites.get((subject.language, subject.name), [])

    @cached_property
    def _sites(self) -> dict[tuple[str, str], list[FileUse]]:
        found: dict[tuple[str, str], list[FileUse]] = defaultdict(list)
        for file, language in self._languages.items():
            if file in self.generated:
                continue
            source, aliases = self.corpus.read(file), {}
            for use in uses(file, source, self._named.keys()):
                if not use.is_import:
                    found[language, use.name].append(FileUse(file, use))
                elif renamed := _RENAMED.match(self.around(file, use.line, use.column)[1]):
                    aliases[renamed[2]] = use.name
            for use in uses(file, source, aliases) if aliases else ():
                if not use.is_import and use.name != aliases[use.name]:
                    found[language, aliases[use.name]].append(FileUse(file, use))
        return found

    def original_name(self, file: str, name: str) -> str:
        """The name that a file imports `as` this one; else the name itself."""
        renamings = (_RENAMED.findall(line) for line in self.lines[file] if f" as {name}" in line)
        return next((old for found in renamings for old, new in found if new == name), name)

    def _add(self, file: str, language: str) -> None:
        source = self.corpus.read(file)
        if (found := definitions(file, source)) is None:
            return
        self.lines[file] = source.decode("utf-8", "replace").split("\n")
        self._languages[file], self.defined[file] = language, []
        if is_generated(file, self.corpus.text(file)):
            self.generated.add(file)
        around: list[Definition] = []
        for definition in found:
            # Of two on one line, only a class is taken to hold the other.
            while around and around[-1].end_line < definition.line + (around[-1].kind != "class"):
                around.pop()
            subject = Subject(file, language, definition, around[-1] if around else None)
            self.defined[file].append(subject)
            self._named[definition.name].append(subject)
            around.append(definition)
