"""What a page says of a tokens case's requests."""

import re

from agentbench.model import Evidence, Json, Observation, Run

_KINDS = ("cat", "read", "read_definition", "grep", "grep_then_cat", "call", "run")


def describe(step: Json) -> str:
    """Writes a step on one line, its kind first."""
    words = []
    for key, value in sorted(step.items(), key=lambda item: item[0] not in _KINDS):
        if key in _KINDS:
            words += [key, *(value if isinstance(value, list) else [value])]
        elif key == "with":
            words += [f"{name}={argument}" for name, argument in value.items()]
        else:
            words.append(key if value is True else f"{key}={value}")
    return " ".join(map(str, words))


def question(case: Json) -> str:
    name, place = (
        joint.join(str(case[key]) for key in keys if case.get(key))
        for joint, keys in ((".", ("parent", "symbol")), (":", ("file", "line")))
    )
    return " · ".join(filter(None, (case.get("task"), name, place)))


def planned(run: Run, observation: Observation) -> list[str]:
    """Returns the arm's steps for the case's task, with the case's own fields filled in."""
    spec = run.header.spec
    case: Json = next((case for case in spec.get("cases", ()) if case["id"] == observation.case), {})
    steps = spec["arms"][observation.arm].get("steps", {}).get(case.get("task"), ())
    return [re.sub(r"\{\{ *(\w+) *\}\}", lambda x: str(case.get(x[1], x[0])), describe(s)) for s in steps]


def never_stored(step: Evidence) -> str:
    return "" if step.step in ("call", "run") else "corpus"
