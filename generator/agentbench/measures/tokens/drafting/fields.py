"""The fields of a case that come from the code. A field that is None is left out."""

from typing import TypeVar, cast

from agentbench.measures.tokens.drafting.callers import ResolvedUses
from agentbench.measures.tokens.drafting.survey import Subject, Survey
from agentbench.measures.tokens.plan import ExpectSpec, SymbolCase

T = TypeVar("T", SymbolCase, ExpectSpec)


def place(survey: Survey, subject: Subject) -> SymbolCase:
    """Where a definition is. `namesake`, as in "2 of 5", tells it from others of its name when it moves."""
    namesakes = survey.named(subject.name)
    return {
        "parent": subject.definition.parent,
        "file": subject.file,
        "line": subject.definition.line,
        "namesake": f"{namesakes.index(subject) + 1} of {len(namesakes)}" if len(namesakes) > 1 else None,
    }


def with_callers(case: SymbolCase, found: ResolvedUses) -> SymbolCase:
    lists = ExpectSpec(callers=found.callers, not_callers=found.look_alikes or None)
    notes = SymbolCase(unresolved=len(found.unresolved) or None, matched_by="name" if found.by_name else None)
    return updated(case, SymbolCase(expect=updated(case.get("expect") or {}, lists)) | notes)


def updated(old: T, changes: T) -> T:
    """A copy with the changes, in which None removes a key."""
    return cast(T, {k: v for k, v in (old | changes).items() if v is not None or k not in changes})
