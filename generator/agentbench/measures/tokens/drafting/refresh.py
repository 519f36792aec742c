"""Brings cases up to date after the code has moved."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from agentbench.errors import UserError
from agentbench.harness.drafter import Refreshed
from agentbench.measures.tokens.drafting.expect import CALLER_TASKS, TASKS, collapse, expectation, last_lines
from agentbench.measures.tokens.drafting.survey import Subject, Survey

_Case = dict[str, Any]


def refresh(root: Path, files: Sequence[str], cases: Sequence[Mapping[str, Any]]) -> Refreshed:
    """Updates `file`, `line`, `parent` and `expect`. Ids and other fields stay, and no case is dropped."""
    for number, case in enumerate(cases, 1):
        _check(number, case)
    survey = Survey(root, files)
    result = Refreshed()
    for old in cases:
        case = deepcopy(dict(old))
        if "symbol" in case:
            _follow(survey, case, result)
        if fields := [key for key in ("file", "line", "parent", "expect") if case.get(key) != old.get(key)]:
            result.changed[case["id"]] = fields
        result.cases.append(case)
    return result


def _check(number: int, case: object) -> None:
    if not isinstance(case, Mapping) or not isinstance(case.get("id"), str | int):
        raise UserError(f"case {number}: must be a map with an id")
    if not isinstance(case.get("symbol", ""), str):
        raise UserError(f"case '{case['id']}': symbol must be text")
    expect = case.get("expect") or {}
    if not isinstance(expect, Mapping):
        raise UserError(f"case '{case['id']}': expect must be a map")
    if not all(isinstance(fragment, str) for fragment in _fragments(case)):
        raise UserError(f"case '{case['id']}': expect.contains must be a list of strings")


def _fragments(case: Mapping[str, Any]) -> list[str]:
    contains = (case.get("expect") or {}).get("contains", [])
    return contains if isinstance(contains, list) else [contains]


def _follow(survey: Survey, case: _Case, result: Refreshed) -> None:
    found = _candidates(survey, case)
    name = ".".join(str(part) for part in (case.get("parent"), case["symbol"]) if part)
    if not found:
        namesakes = survey.named(case["symbol"])
        hint = f"; the name remains at {_places(namesakes)}" if namesakes else ""
        result.gone[case["id"]] = f"{name} is no longer defined{hint}"
    elif len(found) > 1:
        result.unclear[case["id"]] = f"{name} could be at {_places(found)}; set its file, parent or line"
    else:
        _move(case, found[0])
        if case.get("task") in TASKS and (doubt := _renew_expect(survey, case, found[0])):
            result.unclear[case["id"]] = f"{name} {doubt}; check its expect"


def _candidates(survey: Survey, case: _Case) -> list[Subject]:
    found, parent = survey.named(case["symbol"]), case.get("parent") or None
    same_parent = [subject for subject in found if subject.definition.parent == parent]
    if parent and (same_parent or survey.named(str(parent))):
        found = same_parent  # the class was not renamed, so another class's method is only a namesake
    clues: list[Callable[[Subject], bool]] = [
        lambda subject: subject.file == case.get("file"),
        lambda subject: subject.definition.parent == parent,
        lambda subject: subject.definition.kind != "declaration",
        lambda subject: all(collapse([f]) in collapse(survey.source(subject)) for f in _fragments(case)),
        lambda subject: (subject.file, subject.definition.line) == (case.get("file"), case.get("line")),
    ]
    for clue in clues:
        found = list(filter(clue, found)) or found
    return found


def _places(found: list[Subject]) -> str:
    places = ", ".join(f"{subject.file}:{subject.definition.line}" for subject in found[:5])
    return places + (f" and {len(found) - 5} more" if len(found) > 5 else "")


def _move(case: _Case, subject: Subject) -> None:
    case.update(file=subject.file, line=subject.definition.line)
    if subject.definition.parent:
        case["parent"] = subject.definition.parent
    elif case.get("parent"):
        del case["parent"]


def _renew_expect(survey: Survey, case: _Case, subject: Subject) -> str | None:
    """Returns why it could not, if so."""
    about_callers = case["task"] in CALLER_TASKS
    if about_callers and len(survey.named(case["symbol"])) > 1:
        return "has a namesake, whose callers cannot be told from its own"
    fresh = expectation(survey, case["task"], subject)
    if fresh is None:
        return "has no caller" if about_callers else "has no distinctive last line"
    if "contains" in fresh:
        fresh["contains"] = _renew_fragments(_fragments(case), fresh["contains"], survey.source(subject))
    expect = case.get("expect") or {}
    if "files" in expect:
        files = fresh.get("files", [subject.file])
        same = isinstance(expect["files"], list) and sorted(map(str, expect["files"])) == files
        fresh["files"] = expect["files"] if same else files
    case["expect"] = {**expect, **fresh}
    return None


def _renew_fragments(old: list[str], fresh: list[str], source: list[str]) -> list[str]:
    """Fragments that still hold may be the author's own, so they stay. One must be near the end."""
    kept = [fragment for fragment in old if collapse([fragment]) in collapse(source)]
    ending = collapse(source[max(1, last_lines(source)[-1]) :])
    if kept == old and any(collapse([fragment]) in ending for fragment in kept):
        return old
    return list(dict.fromkeys([*kept, *fresh]))
