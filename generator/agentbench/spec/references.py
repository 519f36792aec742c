"""Checks that names refer to something. They run beside the schema's, so they trust no shape."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from agentbench.basics.records import Json, as_list, as_map
from agentbench.errors import suggest
from agentbench.spec import placeholders
from agentbench.spec import schema as schemas
from agentbench.spec.arms import WITHOUT_ENV
from agentbench.spec.plan import OPTIONAL_FIELDS
from agentbench.spec.problems import Trail
from agentbench.spec.schema_errors import Complaint

Cases = list[tuple[int, Json]]

_MEANT_AS_CHECK = re.compile(r"(?i)expect(s|ed)?|(expect(s|ed)?[_. ])?(contains|absent|matches|files)")


def complaints(spec: Json, schema: Json, standard: Json, absent: Sequence[str]) -> Iterator[Complaint]:
    """Yields what refers to nothing.

    `standard` are the measure's standard tasks, and `absent` the arms that do not run on the plan's corpus.
    """
    cases = [(index, case) for index, case in enumerate(as_list(spec.get("cases"))) if isinstance(case, dict)]
    yield from _cases(cases)
    yield from _arm_names(spec, absent)
    if standard:
        if not isinstance(spec.get("tasks"), str):  # else its file could not be read
            yield from _task_names(spec, cases, [*standard, *as_map(spec.get("tasks"))])
        yield from _stray_checks(spec, cases)
        for task, body in as_map(spec.get("tasks")).items():
            own = [(index, case) for index, case in cases if case.get("task") == task]
            yield from _placeholders(as_map(body).get("expect"), {}, ("tasks", task, "expect"), set(), own)
    arms_schema = schemas.child(schema, "arms")
    for name, arm in as_map(spec.get("arms")).items():
        yield from _arm_placeholders(as_map(arm), schemas.child(arms_schema, name), ("arms", name), cases)


def _cases(cases: Cases) -> Iterator[Complaint]:
    seen = set()
    for index, case in cases:
        if isinstance(case_id := case.get("id"), str):
            if case_id in seen:
                yield ("cases", index, "id"), f"duplicate case id '{case_id}'", False
            seen.add(case_id)
        for name in case.keys() & set(placeholders.BUILT_IN):
            message = f"'{name}' is a built-in placeholder; give this field another name"
            yield ("cases", index, name), message, True


def _stray_checks(spec: Json, cases: Cases) -> Iterator[Complaint]:
    """Finds mistyped or wrongly indented checks. A case may have any field, so the schema accepts them."""
    templates = " ".join(re.findall(r"\{[{%].*?[%}]\}", str([spec.get("arms"), spec.get("tasks")])))
    used = {"expect", *re.findall(r"\w+", templates)}
    for index, case in cases:
        for name in (name for name in case if name not in used and _MEANT_AS_CHECK.fullmatch(name)):
            how = "checks go under 'expect' (in CSV, a column such as expect.contains)"
            yield ("cases", index, name), f"nothing uses the field '{name}'; {how}", True


def _arm_names(spec: Json, absent: Sequence[str]) -> Iterator[Complaint]:
    arms = [*as_map(spec.get("arms")), *absent]
    baselines = as_list(spec.get("baselines"))
    named: list[tuple[Trail, Any]] = [(("baselines", index), name) for index, name in enumerate(baselines)]
    named.append((("subject",), subject := spec.get("subject")))
    if subject and subject in baselines:
        yield ("subject",), f"'{subject}' is a baseline; the subject is the tool under test", False
    for index, budget in enumerate(as_list(spec.get("budgets"))):
        named += [(("budgets", index, key), as_map(budget).get(key)) for key in ("arm", "baseline")]
    for trail, name in named:
        if arms and isinstance(name, str) and name not in arms:
            yield trail, f"unknown arm '{name}'{suggest(name, arms)}", False
    for index, name in enumerate(baselines):
        if name in baselines[:index]:
            yield ("baselines", index), f"duplicate baseline '{name}'", False


def _task_names(spec: Json, cases: Cases, tasks: list[str]) -> Iterator[Complaint]:
    named: list[tuple[Trail, Any, bool]] = []
    named += [(("cases", index, "task"), case.get("task"), False) for index, case in cases]
    for name, arm in as_map(spec.get("arms")).items():
        named += [(("arms", name, "steps", task), task, True) for task in as_map(as_map(arm).get("steps"))]
    for index, budget in enumerate(as_list(spec.get("budgets"))):
        named.append((("budgets", index, "task"), as_map(budget).get("task"), False))
    for trail, task, key in named:
        if isinstance(task, str) and task not in tasks:
            yield trail, f"unknown task '{task}'{suggest(task, tasks)} (a new one goes under 'tasks')", key


def _captures(step: Any) -> set[str]:
    return set(as_map(as_map(step).get("capture")))


def _arm_placeholders(arm: Json, schema: Json, trail: Trail, cases: Cases) -> Iterator[Complaint]:
    known = {*placeholders.BUILT_IN, *["port"] * ("url" in arm), *["installed"] * ("install" in arm)}
    known.update(*map(_captures, [*as_list(arm.get("setup")), arm.get("ready")]))
    for key, value in arm.items():
        inner = schemas.child(schema, key)
        offered = known.union(inner.get("x-offers", ()), ["env"] * (key not in WITHOUT_ENV))
        if key != "steps":
            seen = cases if inner.get("x-per-case") else None
            yield from _placeholders(value, inner, (*trail, key), offered, seen)
            continue
        for task, steps in as_map(value).items():
            own = [(index, case) for index, case in cases if case.get("task") == task]
            visible = set(offered)
            for index, step in enumerate(as_list(steps)):
                step_schema = schemas.child(schemas.child(inner, task), index)
                yield from _placeholders(step, step_schema, (*trail, key, task, index), visible, own)
                visible |= _captures(step)


def _placeholders(
    value: Any, schema: Json, trail: Trail, known: set[str], cases: Cases | None
) -> Iterator[Complaint]:
    """Finds bad or unknown placeholders. `cases` are those whose fields the value sees; None if none is."""
    for here, text, _ in schemas.walk(value, schema, trail, skip=("x-prose", "x-literal")):
        try:
            used = placeholders.names(text, required=True) - known if isinstance(text, str) else frozenset()
        except placeholders.PlaceholderError as error:
            yield here, str(error), False
            continue
        for name in sorted(used if cases is None else used.difference(OPTIONAL_FIELDS)):
            lacking = [(index, case) for index, case in cases or [] if name not in case]
            if cases is None or (cases and len(lacking) == len(cases)):
                fields = {field for _, case in cases or [] for field in case}
                if cases and name in ("symbol", "file"):
                    first = cases[0][1].get("id")
                    message = f"{{{{ {name} }}}} needs the field '{name}', which case '{first}' lacks"
                else:
                    message = f"unknown placeholder '{name}'{suggest(name, known | fields)}"
                yield here, message, False
                continue
            for index, case in lacking:
                message = f"case '{case.get('id')}' lacks '{name}', which '{trail[1]}' uses"
                yield ("cases", index), message, False
