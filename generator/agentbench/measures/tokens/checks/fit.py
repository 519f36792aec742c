"""Finds what keeps a case's `definition`, `callers` and `not_callers` from being checked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from agentbench.errors import suggest
from agentbench.measures.tokens.checks.question import Question, SourceLine
from agentbench.measures.tokens.details import NamedCallers
from agentbench.measures.tokens.source import SourceFile, Sources

_LISTS = ("callers", "not_callers")
_REFRESH = "; if the code has moved, run `agentbench cases PLAN --refresh`"


@dataclass(frozen=True)
class Misfit:
    trail: tuple[str | int, ...]  # within the case
    message: str


def malformed(question: Question) -> Iterator[Misfit]:
    """The faults that show without the corpus."""
    if question.expect.definition and not (question.symbol and question.file):
        yield Misfit(("expect", "definition"), "`definition` needs the case's `symbol` and `file`")
    for key in _LISTS:
        for index, written in enumerate(getattr(question.expect, key)):
            if not SourceLine.parse(written):
                yield Misfit(("expect", key, index), f"'{written}' must be path:line, such as src/app.py:12")


def misfits(question: Question, sources: Sources) -> Iterator[Misfit]:
    """The places of a case that the corpus does not have. A case with only the other checks has none."""
    if not (question.expect.definition or question.callers or question.not_callers):
        return
    if question.file:
        yield from _of_definition(question, question.file, sources)
    for key in _LISTS:
        for index, written in enumerate(getattr(question.expect, key)):
            if (place := SourceLine.parse(written)) and (why := _of_use(question, place, sources)):
                yield Misfit(("expect", key, index), why)


def accounts_for(question: Question, stored: NamedCallers) -> bool:
    """Whether stored lists are of this case: each use in them is one of its own, and no file is left out."""
    callers, look_alikes = (
        [SourceLine.parse(re.sub(r"(.*:\d+) .*", r"\1", entry)) for entry in entries]
        for entries in ([*stored.found, *stored.missed], [*stored.look_alikes, *stored.unshown])
    )
    return (
        len(set(callers)) == len(callers)
        and set(callers) <= set(question.callers)
        and set(look_alikes) <= set(question.not_callers)
        and {place.path for place in callers if place} == {place.path for place in question.callers}
    )


def _of_definition(question: Question, path: str, sources: Sources) -> Iterator[Misfit]:
    if why := sources.corpus.lacks(path):
        yield Misfit(("file",), str(why))
        return
    file, found = sources.file(path), question.definition(sources)
    name = ".".join(filter(None, (question.parent, question.symbol)))
    if found:
        if question.line and not file.first_line(found) <= question.line <= found.end_line:
            message = f"'{name}' is defined on line {found.line} of {path}, not {question.line}{_REFRESH}"
            yield Misfit(("line",), message)
    elif question.expect.definition:
        known = [".".join(filter(None, (d.parent, d.name))) for d in file.definitions or ()]
        yield Misfit(("symbol",), f"{path} has no definition of '{name}'{suggest(name, known)}")
    elif question.line and question.line > len(file.lines):  # callers may be those of a constant or a field
        yield Misfit(("line",), f"{path} has only {len(file.lines)} lines{_REFRESH}")


def _of_use(question: Question, place: SourceLine, sources: Sources) -> str | None:
    if why := sources.corpus.lacks(place.path):
        return str(why)
    file = sources.file(place.path)
    if place.line > len(file.lines):
        return f"{place} lies past the end of the file, which has {len(file.lines)} lines{_REFRESH}"
    if not _may_use(question, file, file.lines[place.line - 1], sources):
        return f"{place} does not hold '{question.symbol}'{_REFRESH}"
    return None


def _may_use(question: Question, file: SourceFile, line: str, sources: Sources) -> bool:
    """Whether a line holds the symbol or an alias. Operators and constructors are used without their name."""
    name = question.symbol.rstrip("=")
    if name in line or re.fullmatch(r"__\w+__|constructor|initialize|operator\W.*|\W+", name):
        return True
    own = re.escape(name)
    naming = "\n".join(other for other in file.lines if name in other)
    aliases = re.findall(rf"\b{own}(?: as |: ?)(\w+)|\b(\w+) :?= (?:[\w.]+\.)?{own}\b(?![(.])", naming)
    words = set(re.findall(r"[\w$]+", line))
    if not words.isdisjoint(alias for pair in aliases for alias in pair):
        return True
    return not words.isdisjoint(alias.rstrip("?!=") for alias in sources.aliases(question.symbol))
