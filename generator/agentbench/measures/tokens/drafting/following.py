"""Finds the definition that a case is about, after the code has moved."""

import re
from collections.abc import Callable

from agentbench.measures.tokens.drafting.survey import Subject, Survey, collapse
from agentbench.measures.tokens.plan import SymbolCase


def fragments(case: SymbolCase) -> list[str]:
    return list((case.get("expect") or {}).get("contains") or ())


def candidates(survey: Survey, case: SymbolCase) -> list[Subject]:
    """One definition if it is clear which; none if it has gone."""
    namesakes, parent = survey.named(case["symbol"]), case.get("parent") or None
    position = re.fullmatch(r"([1-9]\d*) of (\d+)", str(case.get("namesake")))
    number, total = map(int, position.groups()) if position else (0, 0)

    found = namesakes
    same_parent = [subject for subject in found if subject.definition.parent == parent]
    if parent and (same_parent or survey.named(str(parent))):
        found = same_parent  # the class was not renamed, so another class's method is only a namesake
    if len(namesakes) < total:
        # One has gone. If none is left in the case's place, that was this one.
        found = [subject for subject in same_parent if subject.file == case.get("file")]
    clues: list[Callable[[Subject], bool]] = [
        lambda subject: subject.file == case.get("file"),
        lambda subject: subject.definition.parent == parent,
        lambda subject: not survey.is_signature(subject),
        lambda subject: all(collapse([f]) in collapse(survey.source(subject)) for f in fragments(case)),
        # The order holds among the definitions of one file, but a file that is renamed takes another place.
        lambda subject: (
            len(namesakes) == total
            and subject.file == case.get("file")
            and namesakes.index(subject) == number - 1
        ),
        lambda subject: (subject.file, subject.definition.line) == (case.get("file"), case.get("line")),
    ]
    for clue in clues:
        found = list(filter(clue, found)) or found
    return found
