"""The fields of a case that come from the code. A field that is None is left out."""

from agentbench.measures.tokens.drafting.callers import ResolvedUses
from agentbench.measures.tokens.drafting.survey import Subject, Survey
from agentbench.model import Json


def place(survey: Survey, subject: Subject) -> Json:
    """Where a definition is. `namesake`, as in "2 of 5", tells it from others of its name when it moves."""
    namesakes = survey.named(subject.name)
    return {
        "parent": subject.definition.parent,
        "file": subject.file,
        "line": subject.definition.line,
        "namesake": f"{namesakes.index(subject) + 1} of {len(namesakes)}" if len(namesakes) > 1 else None,
    }


def with_callers(case: Json, found: ResolvedUses) -> Json:
    lists = {"callers": found.callers, "not_callers": found.look_alikes or None}
    notes = {"unresolved": len(found.unresolved) or None, "matched_by": "name" if found.by_name else None}
    return updated(case, {"expect": updated(case.get("expect") or {}, lists), **notes})


def updated(old: Json, changes: Json) -> Json:
    """A copy with the changes, in which None removes a key."""
    return {key: value for key, value in (old | changes).items() if value is not None or key not in changes}
