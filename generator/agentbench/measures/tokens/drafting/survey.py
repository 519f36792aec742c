"""Every definition and call in a corpus, by name."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from agentbench.basics.files import on_disk
from agentbench.corpus.symbols import Definition, calls, definitions
from agentbench.corpus.symbols_grammars import BY_SUFFIX
from agentbench.errors import UserError

# Python's `import os` and Go's `"net/http"`.
_IMPORT = re.compile(r'import (\w+)\s*$|(?:import |\t)"(?:[\w./-]+/)?(\w+)"\s*$')


@dataclass(frozen=True)
class Subject:
    """A definition that a case can be about."""

    file: str
    definition: Definition


class Survey:
    def __init__(self, root: Path, files: Sequence[str]) -> None:
        self.lines: dict[str, list[str]] = {}
        self.defined: dict[str, list[Definition]] = {}
        self._subjects: dict[str, list[Subject]] = defaultdict(list)
        self._calls: dict[str, dict[str, list[int]]] = defaultdict(dict)  # name -> file -> lines
        self._outside_calls: Counter[str] = Counter()
        self._modules = {part for file in files for part in re.split(r"[/.]", file)}
        self._imported: dict[str, set[str]] = {}
        for file in sorted(set(files)):
            if PurePosixPath(file).suffix in BY_SUFFIX:
                self._add(file, _read(root, file))

    def named(self, name: str) -> list[Subject]:
        return self._subjects.get(name, [])

    def has_name(self, name: str) -> bool:
        """Whether the corpus has a definition, a file or a folder of that name."""
        return name in self._subjects or name in self._modules

    def imported(self, file: str) -> set[str]:
        """The modules that a file imports whole."""
        if file not in self._imported:
            found = filter(None, map(_IMPORT.match, self.lines[file]))
            self._imported[file] = {match[1] or match[2] for match in found}
        return self._imported[file]

    def calling_files(self, name: str) -> list[str]:
        return sorted(self._calls.get(name, ()))

    def calling_lines(self, name: str, file: str) -> list[str]:
        return [self.lines[file][line - 1] for line in self._calls[name][file]]

    def callers(self, name: str) -> int:
        """The number of calls, recursion aside."""
        return self._outside_calls[name]

    def source(self, subject: Subject) -> list[str]:
        return self.lines[subject.file][subject.definition.line - 1 : subject.definition.end_line]

    def _add(self, file: str, source: bytes) -> None:
        self.lines[file] = source.decode("utf-8-sig", "replace").split("\n")
        self.defined[file] = definitions(file, source) or []
        for definition in self.defined[file]:
            self._subjects[definition.name].append(Subject(file, definition))
        for call in calls(file, source):
            self._calls[call.name].setdefault(file, []).append(call.line)
            if call.enclosing is None or call.enclosing.name != call.name:
                self._outside_calls[call.name] += 1


def _read(root: Path, file: str) -> bytes:
    try:
        return on_disk(root / file).read_bytes()
    except OSError as error:
        raise UserError(f"{file}: cannot be read: {error.strerror}") from error
