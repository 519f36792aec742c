"""The steps that an agent takes with a shell alone. They read the shared corpus and start no process."""

import re
import shlex
from collections.abc import Sequence
from functools import cache, lru_cache

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.listing import matcher
from agentbench.corpus.symbols import Definition, definitions
from agentbench.harness.answers import Answer
from agentbench.measures.tokens.grep import Search, definition_pattern, lines_of
from agentbench.measures.tokens.plan import Step
from agentbench.model import Json, Status
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import expand
from agentbench.spec.source import corpus_path

WINDOW = 50


class NotFound(ToolError):
    """The search ran and found nothing to read: a wrong answer, not a fault."""

    status: Status = "wrong"


class Reader:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._matching = cache(self._matching_anew)
        self._definitions = lru_cache(256)(self._definitions_anew)

    def perform(self, step: Step, values: Json) -> list[Answer]:
        """Returns one answer for each call that the step stands for. `values` fill its placeholders."""
        filled: Step = expand(step, values)
        if step.cat:
            return [self._cat(self._file(filled.cat))]
        if step.read:
            name, first = self._file(filled.read), _line("from", filled.from_)
            return [self._read(name, first, _line("to", filled.to) if step.to else None)]
        if step.read_definition:
            name, first, last = self._definition(str(filled.read_definition), values)
            return [self._read(name, start, start + WINDOW - 1) for start in range(first, last + 1, WINDOW)]
        return self._grep(filled, filled.grep if step.grep else filled.grep_then_cat, not step.grep)

    def _file(self, written: object) -> str:
        name = corpus_path(str(written))
        if why := self.corpus.lacks(name):
            raise ToolError(why)
        return name

    def _cat(self, name: str) -> Answer:
        return Answer("cat", shlex.join(["cat", name]), self.corpus.text(name), files=(name,))

    def _read(self, name: str, first: int, last: int | None) -> Answer:
        text = "".join(re.findall(r"[^\n]*\n|[^\n]+", self.corpus.text(name))[first - 1 : last])
        return Answer("read", shlex.join(["sed", "-n", f"{first},{last or '$'}p", name]), text, files=(name,))

    def _matching_anew(self, globs: tuple[str, ...]) -> dict[str, str]:
        names = filter(matcher(globs), self.corpus.files) if globs else self.corpus.files
        return {name: self.corpus.text(name) for name in names}

    def _grep(self, step: Step, pattern: object, then_cat: bool) -> list[Answer]:
        if pattern in (None, ""):
            raise ToolError("the pattern is empty once its placeholders are filled")
        globs, file = tuple(map(str, step.globs)), self._file(step.in_) if step.in_ else None
        files = {file: self.corpus.text(file)} if file else self._matching(globs)
        if step.definition:
            search = Search(definition_pattern(str(pattern), files), True, False, step.context, str(pattern))
        else:
            search = Search(str(pattern), step.regex, step.word, step.context)
        hits = list(search.hits(files))
        names, command = tuple(name for name, _ in hits), search.command(globs, file)
        if not then_cat:
            return [Answer("grep", command, search.output(self.corpus, hits), files=names)]
        return [
            Answer("grep", command.replace("nH", "l", 1), "", files=names, counted=False),
            *map(self._cat, names),
        ]

    def _definitions_anew(self, name: str) -> list[Definition] | None:
        return definitions(name, self.corpus.text(name).encode())

    def _definition(self, symbol: str, case: Json) -> tuple[str, int, int]:
        """The file and lines of the one that an agent, knowing the case, would pick among namesakes."""
        files = [self._file(case["file"])] if case.get("file") else list(self.corpus.files)
        for name in (name for name in files if symbol in self.corpus.text(name)):
            parsed = self._definitions(name)
            if parsed is None:
                spans = _by_indentation(symbol, name, lines_of(self.corpus.text(name)))
            else:
                named = [
                    found
                    for found in parsed
                    if found.name == symbol and case.get("parent") in (None, found.parent)
                ]
                # Without a parent a free function is meant; and of overloads the last, which has the body.
                named.sort(key=lambda found: (found.parent != case.get("parent"), -found.line))
                spans = [(found.line, found.end_line) for found in named]
            if spans:
                return name, *min(
                    spans, key=lambda span: abs(span[0] - case["line"]) if case.get("line") else 0
                )
        raise NotFound(f"no definition of '{symbol}' in {case.get('file') or 'the corpus'}")


def _by_indentation(symbol: str, name: str, lines: Sequence[str]) -> list[tuple[int, int]]:
    """For a language with no parser here: a definition ends where the indentation returns to its own."""
    starts = re.compile(definition_pattern(symbol, [name])).search
    spans = []
    for first in (index for index, line in enumerate(lines) if symbol in line and starts(line)):
        depth, last = len(lines[first]) - len(lines[first].lstrip()), first
        for index in range(first + 1, len(lines)):
            if code := lines[index].lstrip():
                if len(lines[index]) - len(code) <= depth and not re.match(r"[{})\]]|end\b", code):
                    break
                last = index
        spans.append((first + 1, last + 1))
    return spans


def _line(key: str, value: int | str) -> int:
    if not str(value).isdecimal() or not int(value):
        raise ToolError(f"`{key}` must be a line number, not '{value}'")
    return int(value)
