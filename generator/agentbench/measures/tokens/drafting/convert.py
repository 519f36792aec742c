"""Turns a task file, where each task has a `naive` way and a `ci` tool call, into a tokens plan."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from agentbench.errors import UserError, suggest
from agentbench.harness.drafter import LaunchKeys
from agentbench.model import StepSpec, TaskSpec
from agentbench.spec.scalars import coerce

_NAIVE_STEPS = {"cat": "cat", "grep": "grep", "grep_then_cat_matches": "grep_then_cat"}
_NAIVE_KEYS = ("type", "path", "pattern", "globs", "regex")


def convert(document: object, launch: LaunchKeys, corpus: object, place: str = "") -> dict[str, object]:
    """Each entry becomes a task with one case. Such files do not say what a right answer holds, so the
    plan's figures are "unchecked" until its cases get an `expect`."""
    entries = document.get("tasks") if isinstance(document, Mapping) else None
    if not isinstance(entries, list) or not entries:
        raise UserError(f"{place}a task file needs `tasks`, a list with at least one task")
    tasks: dict[str, TaskSpec] = {}
    naive, tool, problems = {}, {}, []
    for number, entry in enumerate(entries, 1):
        name = coerce(entry.get("id"), ["string"]) if isinstance(entry, Mapping) else None
        if not isinstance(name, str) or not name:
            problems.append(f"task {number}: must be a map with an id")
            continue
        try:
            if name in tasks:
                raise UserError("the id is used twice")
            tasks[name] = {"title": str(entry.get("description") or name).strip()}
            naive[name], tool[name] = [_naive_step(entry.get("naive"))], [_tool_step(entry.get("ci"))]
        except UserError as error:
            problems.append(f"task '{name}': {error}")
    if problems:
        raise UserError("\n".join(place + problem for problem in problems))
    return {
        "measure": "tokens",
        "corpus": corpus,
        "tasks": tasks,
        "cases": [{"id": name, "task": name} for name in tasks],
        "baselines": ["naive"],
        "arms": {"naive": {"steps": naive}, "ci": {**launch, "steps": tool}},
    }


def _naive_step(value: object) -> dict[str, object]:
    naive = _section(value, "naive", _NAIVE_KEYS)
    kind = _text(naive, "naive", "type")
    if kind not in _NAIVE_STEPS:
        raise UserError(f"unknown naive.type '{kind}'{suggest(kind, _NAIVE_STEPS)}")
    if kind == "cat":
        return {"cat": _literal(_text(naive, "naive", "path"))}
    step = {_NAIVE_STEPS[kind]: _literal(_text(naive, "naive", "pattern"))}
    if globs := _globs(naive):
        step["globs"] = _literal(list(map(str, globs)))
    regex = coerce(naive.get("regex"), ["boolean"])
    if not isinstance(regex, bool | None):
        raise UserError(f"naive.regex must be true or false, not '{regex}'")
    return step | ({"regex": True} if regex else {})


def _globs(naive: Mapping[str, Any]) -> list[str]:
    """A search's `path` is a file or a folder; with `globs` it is the folder that they apply in."""
    globs = naive.get("globs") or []
    globs = [globs] if isinstance(globs, str) else globs
    if not isinstance(globs, list) or not all(isinstance(glob, str) for glob in globs):
        raise UserError("naive.globs must be a list of strings")
    path = _text(naive, "naive", "path").removeprefix("./").rstrip("/") if naive.get("path") else ""
    if path in ("", "."):
        return globs
    inside = [glob if glob.startswith(f"{path}/") else f"{path}/**/{glob}" for glob in globs]
    return inside or [path, f"{path}/**"]


def _tool_step(value: object) -> StepSpec:
    call = _section(value, "ci", ("tool", "arguments"))
    arguments = call.get("arguments") or {}
    if not isinstance(arguments, Mapping):
        raise UserError("ci.arguments must be a map")
    return {"call": _literal(_text(call, "ci", "tool")), "with": _literal(arguments)}


def _section(value: object, name: str, keys: Sequence[str]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise UserError(f"needs `{name}`, a map")
    for key in value:
        if key not in keys:
            raise UserError(f"unknown key {name}.{key}{suggest(key, keys)}")
    return value


def _text(section: Mapping[str, Any], name: str, key: str) -> str:
    value = coerce(section.get(key), ["string"])
    if not isinstance(value, str) or not value:
        raise UserError(f"{name}.{key} must be text that is not empty")
    return value


def _literal(value: Any) -> Any:
    """A step's strings are templates and a task file's are not, so whatever would open a tag is quoted."""
    if isinstance(value := coerce(value, ["number", "boolean", "string"]), str):
        return re.sub(r"\{(?=[{%#])", "{{ '{' }}", value)
    if isinstance(value, Mapping):
        return {key: _literal(item) for key, item in value.items()}
    return [_literal(item) for item in value] if isinstance(value, list) else value
