"""What a page says of a tokens case's requests."""

import re

from agentbench.measures.tokens.plan import SymbolCase, name_of, place_of
from agentbench.model import ArmSpec, Evidence, StepSpec

_KINDS = ("cat", "read", "read_definition", "grep", "grep_then_cat", "call", "run")


def describe(step: StepSpec) -> str:
    """Writes a step on one line, its kind first."""
    words = []
    for key, value in sorted(step.items(), key=lambda item: item[0] not in _KINDS):
        if key in _KINDS:
            words += [key, *(value if isinstance(value, list) else [value])]
        elif key == "with":
            words += [f"{name}={argument}" for name, argument in step["with"].items()]
        else:
            words.append(key if value is True else f"{key}={value}")
    return " ".join(map(str, words))


def question(case: SymbolCase) -> str:
    return " · ".join(filter(None, (case.get("task"), name_of(case), place_of(case))))


def planned(case: SymbolCase, arm: ArmSpec) -> list[str]:
    """Returns the arm's steps for the case's task, with the case's own fields filled in."""
    steps = arm.get("steps", {}).get(case.get("task", ""), ())
    return [re.sub(r"\{\{ *(\w+) *\}\}", lambda x: str(case.get(x[1], x[0])), describe(s)) for s in steps]


def is_built_in(step: Evidence) -> bool:
    return step.step not in ("call", "run")
