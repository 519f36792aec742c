"""The steps that an agent takes with a shell alone. They read the shared corpus and start no process."""

import re
import shlex
from collections.abc import Mapping
from contextlib import nullcontext
from functools import cache

from agentbench.basics.reasons import Reason
from agentbench.basics.records import Json
from agentbench.corpus.corpus import Corpus
from agentbench.corpus.listing import matcher
from agentbench.harness.answers import Answer
from agentbench.harness.patterns import bounded
from agentbench.measures.tokens.grep import Search, call_search, definition_search, use_search
from agentbench.measures.tokens.plan import WINDOW, Step
from agentbench.measures.tokens.source import Sources
from agentbench.measures.tokens.words import Words
from agentbench.model import Status
from agentbench.process.children import ToolError
from agentbench.spec.placeholders import expand
from agentbench.spec.source import corpus_path


class NotFound(ToolError):
    """The search ran and found nothing to read: a wrong answer, not a fault."""

    status: Status = "wrong"


class Reader:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self._sources = corpus, Sources(corpus)
        self._matching = cache(self._matching_anew)
        self._words = cache(lambda globs: Words(self._matching(globs)))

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
        return self._grep(filled, filled.grep if step.grep else filled.grep_then_cat, not step.grep, values)

    def _file(self, written: object) -> str:
        name = corpus_path(str(written))
        if why := self.corpus.lacks(name):
            raise ToolError(why)
        return name

    def _cat(self, name: str) -> Answer:
        return Answer("cat", shlex.join(["cat", name]), self.corpus.text(name), files=(name,))

    def _read(self, name: str, first: int, last: int | None) -> Answer:
        text = "".join(re.findall(r"[^\n]*\n|[^\n]+", self.corpus.text(name))[first - 1 : last])
        request = shlex.join(["sed", "-n", f"{first},{last or '$'}p", name])
        return Answer("read", request, text, files=(name,), first_line=first)

    def _matching_anew(self, globs: tuple[str, ...]) -> dict[str, str]:
        names = filter(matcher(globs), self.corpus.files) if globs else self.corpus.files
        return {name: self.corpus.text(name) for name in names}

    def _grep(self, step: Step, pattern: object, then_cat: bool, case: Json) -> list[Answer]:
        if pattern in (None, ""):
            raise ToolError(Reason.of("empty_pattern"))
        globs, file = tuple(map(str, step.globs)), self._file(step.in_) if step.in_ else None
        files: Mapping[str, str] = {file: self.corpus.text(file)} if file else self._matching(globs)
        search = _search(str(pattern), step, case, files)
        files = files if file else self._words(globs).files_for(search.needle)
        with bounded(search.pattern, self.corpus.size) if step.regex else nullcontext():
            hits = list(search.hits(files, 1 if then_cat else None))
        names, command = tuple(name for name, _ in hits), search.command(globs, file)
        if not then_cat:
            text = search.output(lambda name: self._sources.file(name).lines, hits)
            return [Answer("grep", command, text, files=names)]
        return [
            Answer("grep", command.replace("nH", "l", 1), "", files=names, counted=False),
            *map(self._cat, names),
        ]

    def _definition(self, symbol: str, case: Json) -> tuple[str, int, int]:
        """Returns the file and lines of the namesake that an agent who knows the case would pick."""
        files = [self._file(case["file"])] if case.get("file") else list(self.corpus.files)
        for name in (name for name in files if symbol in self.corpus.text(name)):
            if found := self._sources.file(name).named(symbol, case.get("parent")):
                nearest = min(found, key=lambda d: abs(d.line - case["line"]) if case.get("line") else 0)
                return name, nearest.line, nearest.end_line
        raise NotFound(Reason.of("no_definition", text=symbol, what=case.get("file") or Reason.of("corpus")))


def _search(pattern: str, step: Step, case: Json, files: Mapping[str, str]) -> Search:
    """Returns a step's search. One for the calls or uses of the case's symbol is spelled by language."""
    context, regex, word = step.context, step.regex, step.word
    symbol = str(case.get("symbol", ""))
    if step.definition:
        return definition_search(pattern, files, context)
    if symbol and not regex and not word and pattern == f"{symbol}(":
        return call_search(symbol, _defining_file(case, files), context)
    if word and not regex and pattern == symbol:
        return use_search(symbol, _defining_file(case, files), context)
    return Search(pattern, regex, word, context)


def _defining_file(case: Json, files: Mapping[str, str]) -> str:
    if case.get("file"):
        return str(case["file"])
    return next((name for name, _ in definition_search(str(case["symbol"]), files).hits(files)), "")


def _line(key: str, value: int | str) -> int:
    if not str(value).isdecimal() or not int(value):
        raise ToolError(Reason.of("no_line_number", field=key, text=value))
    return int(value)
