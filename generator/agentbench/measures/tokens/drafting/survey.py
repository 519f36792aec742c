"""Every definition in a corpus, and every use of a function's name."""

import ast
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.generated import is_generated
from agentbench.corpus.script_projects import ScriptProjects
from agentbench.corpus.servers import language_of
from agentbench.corpus.symbols import DEFAULT, Definition, Renaming, Use, definitions, renamings, uses

_STUB_END = re.compile(r"""(pass|\.\.\.|["'])\s*(#.*)?$""")
_MEMBER_ACCESS = re.compile(r"((?<!\.)\.|->|::|\[['\"])\s*$")
_SCRIPT_BLOCK = re.compile(r"<script\b[^>]*>(.*?)</script>", re.DOTALL)
# Files that call into a language, but which its server does not read.
_CALLING_FILES = {
    "TypeScript": (".vue", ".svelte", ".astro"),
    "Java": (".kt", ".scala", ".groovy", ".jsp"),
    "Kotlin": (".java",),
    "Ruby": (".erb", ".haml", ".slim", ".jbuilder"),
    "C#": (".cshtml", ".razor"),
    "Python": (".pyx",),
}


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

    @property
    def place(self) -> tuple[int, int]:
        return self.use.line, self.use.column

    def lies_in(self, subject: Subject) -> bool:
        found = subject.definition
        return self.file == subject.file and found.line <= self.use.line <= found.end_line


def collapse(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


class Survey:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self.scripts = corpus, ScriptProjects(corpus)
        self.lines: dict[str, list[str]] = {}
        self.defined: dict[str, list[Subject]] = {}
        self.generated: set[str] = set()  # no case is about these files, or asks for a use in them
        self._named: dict[str, list[Subject]] = defaultdict(list)
        self._languages: dict[str, str] = {}
        self._renamings: dict[str, list[Renaming]] = {}
        self._renamings_of: dict[tuple[str, str], list[tuple[str, Renaming]]] = defaultdict(list)
        self._renamings_to: dict[tuple[str, str], list[tuple[str, Renaming]]] = defaultdict(list)
        self._unread_words = cache(self._unread_words_anew)
        for file in corpus.files:
            if language := language_of(file):
                self._add(file, language)

    @property
    def main_language(self) -> str:
        """The one with the most definitions."""
        counts = Counter(subject.language for subjects in self.defined.values() for subject in subjects)
        return max(counts, key=counts.__getitem__, default="Python")

    def count_embedded_functions(self) -> int:
        """Counts the functions in the script blocks of components, which no case can be about."""
        texts = (
            self.corpus.text(name)
            for name in self.corpus.files
            if name.endswith(_CALLING_FILES["TypeScript"])
        )
        scripts = (script.encode() for text in texts for script in _SCRIPT_BLOCK.findall(text))
        return sum(d.kind in ("function", "method") for s in scripts for d in definitions("a.ts", s) or ())

    def named(self, name: str) -> list[Subject]:
        """In the order of their files and lines."""
        return self._named.get(name, [])

    def source(self, subject: Subject) -> list[str]:
        return self.lines[subject.file][subject.definition.line - 1 : subject.definition.end_line]

    def around(self, file: str, line: int, column: int) -> tuple[str, str]:
        """A line's text before and after a column in bytes."""
        text = self.lines[file][line - 1].encode()
        return text[:column].decode("utf-8", "replace"), text[column:].decode("utf-8", "replace")

    def defined_at(self, file: str, place: tuple[int, int]) -> Subject | None:
        """The definition whose name starts there."""
        here = self.defined.get(file, ())
        return next((s for s in here if (s.definition.line, s.definition.column) == place), None)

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
        """The uses of its name in its language, without the imports."""
        sites = self.uses_of(subject.language, subject.name)
        if subject.language in ("Java", "PHP") and "(" in self._after_name(subject)[:2]:
            return [site for site in sites if site.use.is_call]  # any other use is that of a variable
        if subject.language == "Rust":  # where `.name` without a call is a field
            return [s for s in sites if s.use.is_call or not self.around(s.file, *s.place)[0].endswith(".")]
        return sites

    def uses_of(self, language: str, name: str) -> list[FileUse]:
        """For the name of a definition, or one that renamings give it."""
        return self._uses[0].get((language, name), [])

    def imports(self, file: str, name: str) -> list[FileUse]:
        """The places in a file that import or export such a name."""
        return self._uses[1].get((file, name), [])

    def unread_uses(self, subject: Subject) -> list[str]:
        """Each `path:line` that has its name as a word, in files such as templates, which no server reads."""
        return self._unread_words(subject.language).get(subject.name, [])

    def is_member_access(self, site: FileUse) -> bool:
        return bool(_MEMBER_ACCESS.search(self.around(site.file, *site.place)[0][-100:]))

    def renamings_of(self, language: str, old: str) -> list[tuple[str, Renaming]]:
        """Each with its file, as in `renamings_to`."""
        return self._renamings_of.get((language, old), [])

    def renamings_to(self, language: str, new: str) -> list[tuple[str, Renaming]]:
        return self._renamings_to.get((language, new), [])

    def renaming_at(self, file: str, place: tuple[int, int]) -> Renaming | None:
        """The one with a name at the place. A default export goes by its statement's first word too."""
        for renaming in self._renamings.get(file, ()):
            is_default = renaming.new == DEFAULT and renaming.new_place[0] == place[0]
            if place in (renaming.new_place, renaming.old_place) or (is_default and not place[1]):
                return renaming
        return None

    def original_name(self, file: str, name: str) -> str:
        """The name that a file imports `as` this one; else the name itself."""
        return next((r.old for r in self._renamings[file] if r.new == name and r.old != DEFAULT), name)

    def _after_name(self, subject: Subject) -> str:
        return self.around(subject.file, subject.definition.line, subject.definition.column)[1][
            len(subject.name) :
        ]

    @cached_property
    def _uses(self) -> tuple[dict[tuple[str, str], list[FileUse]], ...]:
        """The uses by language and name, and the imports by file and name."""
        names, new = set[str](), {*self._named, DEFAULT}
        while new:
            names |= new
            renamed = (each for (_, old), each in self._renamings_of.items() if old in new)
            new = {renaming.new for each in renamed for _, renaming in each} - names
        by_language: dict[tuple[str, str], list[FileUse]] = defaultdict(list)
        by_file: dict[tuple[str, str], list[FileUse]] = defaultdict(list)
        for file, language in self._languages.items():
            for use in uses(file, self.corpus.read(file), names) if file not in self.generated else ():
                listed = by_file[file, use.name] if use.is_import else by_language[language, use.name]
                listed.append(FileUse(file, use))
        return by_language, by_file

    def _unread_words_anew(self, language: str) -> dict[str, list[str]]:
        places = defaultdict(list)
        for file in (name for name in self.corpus.files if name.endswith(_CALLING_FILES.get(language, ()))):
            for number, line in enumerate(self.corpus.text(file).split("\n"), 1):
                if not line.lstrip().startswith(("import ", "//", "*")):
                    for word in self._named.keys() & re.findall(r"[\w$]+[?!](?!=)|[\w$]+", line):
                        places[word].append(f"{file}:{number}")
        return places

    def _add(self, file: str, language: str) -> None:
        source = self.corpus.read(file)
        if (found := definitions(file, source)) is None:
            return
        self.lines[file] = source.decode("utf-8", "replace").split("\n")
        self._languages[file], self.defined[file] = language, []
        if is_generated(file, self.corpus.text(file)):
            self.generated.add(file)
        self._renamings[file] = renamings(file, source)
        for renaming in self._renamings[file]:
            self._renamings_of[language, renaming.old].append((file, renaming))
            self._renamings_to[language, renaming.new].append((file, renaming))
        around: list[Definition] = []
        for definition in found:
            # Of two on one line, only a class is taken to hold the other.
            while around and around[-1].end_line < definition.line + (around[-1].kind != "class"):
                around.pop()
            subject = Subject(file, language, definition, around[-1] if around else None)
            self.defined[file].append(subject)
            self._named[definition.name].append(subject)
            around.append(definition)
