"""The controls: useless answers, which a sound check fails."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from agentbench.basics.cache import Cache
from agentbench.basics.digests import digest
from agentbench.basics.reasons import Reason
from agentbench.corpus.corpus import Corpus
from agentbench.harness.answers import Answer
from agentbench.measures.tokens.checks.question import Question
from agentbench.measures.tokens.checks.verdict import Checker
from agentbench.measures.tokens.plan import MIN_RECALL, SymbolCase, name_of, place_of
from agentbench.process.children import ToolError

NAMES = ("echo", "file_names", "cut_definition")


@dataclass(frozen=True)
class ControlResult:
    """The controls that pass a case, or why they could not be judged."""

    passing: tuple[str, ...] = ()
    error: Reason | None = None


class Controls:
    def __init__(self, corpus: Corpus, min_recall: float = MIN_RECALL) -> None:
        self.checker, self._corpus = Checker(corpus, min_recall), corpus
        self._min_recall, self._cache = min_recall, Cache("controls")

    def passing(self, case: SymbolCase) -> tuple[str, ...]:
        """The controls that pass a case which has no misfit. None does if its checks are sound."""
        question = Question.of(case)
        if not (question.callers or question.expect.definition):  # other checks cost less than looking up
            return self._passing(case, question)
        entry, key = digest([list(case.items()), self._min_recall]), self._corpus.digest
        if (known := self._cache.get(entry, key)) is None:
            self._cache.put(entry, key, known := " ".join(self._passing(case, question)).encode())
        return tuple(known.decode().split())

    def outcome(self, case: SymbolCase) -> ControlResult:
        try:
            return ControlResult(self.passing(case))
        except ToolError as error:  # a regular expression of the case took too long
            return ControlResult(error=error.why)

    def _passing(self, case: SymbolCase, question: Question) -> tuple[str, ...]:
        answers = (_echo(case), self._file_names(question), self._cut_definition(question))
        return tuple(
            name
            for name, text in zip(NAMES, answers, strict=True)
            if text is not None and self.checker.passes(question, Answer("run", name, text))
        )

    @cached_property
    def _listing(self) -> str:
        return "\n".join(self._corpus.files)

    def _file_names(self, question: Question) -> str | None:
        """What `grep -l` prints. The corpus is searched only as far as the verdict can depend on it."""
        expect = question.expect
        words = (word for fragment in expect.contains for word in str(fragment).split())
        if not question.symbol or not all(word in self._listing for word in words):
            return None
        names: Collection[str] = self._corpus.files
        if not (expect.contains or expect.absent or expect.matches):
            asked = {*expect.files, *(p.path for p in question.callers + question.not_callers)}
            names = sorted(asked & self._corpus.files.keys())
        return "".join(f"{name}\n" for name in names if question.symbol in self._corpus.text(name))

    def _cut_definition(self, question: Question) -> str | None:
        """The definition under its place, without the middle third of its code."""
        sources = self.checker.sources
        if not (definition := question.definition(sources)):
            return None
        file = sources.file(question.file)
        code, lines = file.code_lines(definition), file.lines
        if len(code) == 1:
            only = file.code[code[0] - 1].strip()
            kept = [only[: len(only) // 2]]
        else:
            ends = max(len(code) // 3, 1)
            first, last = code[ends], code[max(len(code) - ends - 1, ends)]
            kept = [*lines[definition.line - 1 : first - 1], "...", *lines[last : definition.end_line]]
        return "\n".join([f"{question.file}:{definition.line}", *kept])


def _echo(case: SymbolCase) -> str:
    """The request as an agent might put it, and each field of the case but `expect`."""
    fields = (f"{key}: {value}" for key, value in case.items() if key != "expect" and value is not None)
    return "\n".join([f"{case.get('task', '')} {name_of(case)} {place_of(case)}", *fields])
