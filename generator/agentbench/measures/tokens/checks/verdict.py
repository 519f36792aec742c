"""Judges the answers to a case by all of its checks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agentbench.basics.reasons import Reason
from agentbench.corpus.corpus import Corpus
from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.harness.expect import Check
from agentbench.measures.tokens.checks import fit
from agentbench.measures.tokens.checks.callers import Caller, CallerCheck, Callers, Reading
from agentbench.measures.tokens.checks.definition import held
from agentbench.measures.tokens.checks.question import Question
from agentbench.measures.tokens.plan import MIN_RECALL, SymbolCase
from agentbench.measures.tokens.source import Sources

_AS_WRITTEN = Reading()


@dataclass(frozen=True)
class Judgement:
    checks: tuple[Check, ...]
    files: tuple[str, ...]  # those that the answers name, where the case expects some
    callers: Callers | None

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    @property
    def reason(self) -> Reason | None:
        return expect.reason(self.checks)


class Checker:
    def __init__(self, corpus: Corpus, min_recall: float = MIN_RECALL) -> None:
        self.sources, self._min_recall = Sources(corpus), min_recall
        self._callers = CallerCheck(self.sources)

    def misfits(self, case: SymbolCase) -> list[fit.Misfit]:
        """Why the case cannot be judged on this corpus; empty if it can."""
        question = Question.of(case)
        return [*fit.malformed(question), *fit.misfits(question, self.sources)]

    def judge(self, case: SymbolCase, answers: Sequence[Answer], reading: Reading = _AS_WRITTEN) -> Judgement:
        """The verdict on the answers to a case that has no misfit."""
        question = Question.of(case)
        files = expect.named_files(answers, self.sources.mentions) if question.expect.files else []
        checks = list(expect.checks(question.expect, answers, files))
        if question.expect.definition:
            checks.append(self._definition(question, answers))
        callers = None
        if question.callers or question.not_callers:
            callers = self._callers.named(question, answers, reading)
            checks += self._of_callers(question, callers)
        return Judgement(tuple(checks), tuple(files), callers)

    def passes(self, question: Question, answer: Answer) -> bool:
        """Whether `judge` would pass a tool's answer. It stops at the first check that fails."""
        answers = [answer]
        files = expect.named_files(answers, self.sources.mentions) if question.expect.files else []
        if not all(check.passed for check in expect.checks(question.expect, answers, files)):
            return False
        if question.expect.definition and not self._definition(question, answers).passed:
            return False
        if not (question.callers or question.not_callers):
            return True
        callers = self._callers.named(question, answers, _AS_WRITTEN)
        return all(check.passed for check in self._of_callers(question, callers))

    def _definition(self, question: Question, answers: Sequence[Answer]) -> Check:
        definition = question.definition(self.sources)
        assert definition, "a case without its definition is a misfit"
        found = held(self.sources.file(question.file), definition, answers)
        place = f"{question.file}:{found.first_lacking}"
        lacks = Reason.of("check.definition", place=place, count=found.lines + 1, total=found.total)
        return Check(
            found.first_lacking is None,
            Reason.of("check.spacing", place=place) if found.respaced else lacks,
            f"holds the definition, {found.total} code lines",
        )

    def _of_callers(self, question: Question, callers: Callers) -> Iterator[Check]:
        if question.callers:
            found, total = len(callers.found), len(callers.found) + len(callers.missed)
            yield Check(
                found / total >= self._min_recall,
                Reason.of("check.callers", count=found, total=total, places=_some(callers.missed)),
                f"names {found} of {total} callers",
            )
        if question.not_callers:
            yield Check(
                not callers.unshown,
                Reason.of("check.look_alike", places=_some(callers.unshown)),
                "shows the line of each look-alike that it names",
            )


def _some(callers: Sequence[Caller]) -> str | Reason:
    names = ", ".join(str(caller.place) for caller in callers[:3])
    return Reason.of("others", names=names, count=len(callers) - 3) if len(callers) > 3 else names
