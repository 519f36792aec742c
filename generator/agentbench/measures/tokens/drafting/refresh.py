"""Brings cases up to date after the code has moved, and gives each its task's check."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.resolving import Resolver
from agentbench.corpus.servers import ServerOptions
from agentbench.corpus.sources import Say
from agentbench.harness.drafter import Refreshed
from agentbench.measures.tokens.checks.controls import Controls
from agentbench.measures.tokens.drafting import fields
from agentbench.measures.tokens.drafting.aliases import Aliases
from agentbench.measures.tokens.drafting.by_name import NameMatcher
from agentbench.measures.tokens.drafting.callers import CallerFinder, ResolvedUses
from agentbench.measures.tokens.drafting.following import candidates, fragments
from agentbench.measures.tokens.drafting.survey import Subject, Survey, collapse
from agentbench.measures.tokens.plan import ExpectSpec, SymbolCase, name_of
from agentbench.measures.tokens.tasks import TASKS, Task


class _Doubt(Exception):
    """Why a case's `expect` cannot be renewed."""


def refresh(
    corpus: Corpus, cases: Sequence[SymbolCase], servers: ServerOptions, say: Say
) -> Refreshed[SymbolCase]:
    """Updates the fields that come from the code. Ids and other fields stay, and no case is dropped."""
    survey, result = Survey(corpus), Refreshed[SymbolCase]()
    with Resolver(corpus, survey.main_language, servers, say) as resolver:
        renewer = _Renewer(survey, resolver)
        for old in cases:
            case, doubt = renewer.renew(old) if "symbol" in old else (old, None)
            result.cases.append(case)
            if doubt:
                result.left[case["id"]] = doubt
            if _without_lines(case) == _without_lines(old):
                result.only_moved.add(case["id"])
    return result


class _Renewer:
    def __init__(self, survey: Survey, resolver: Resolver) -> None:
        self._survey, self._resolver = survey, resolver
        self._finder, self._by_name = CallerFinder(survey, resolver, Aliases(survey)), NameMatcher(survey)
        self._controls = Controls(survey.corpus)

    def renew(self, case: SymbolCase) -> tuple[SymbolCase, str | None]:
        """Returns the case as far as it can be followed, and why no further."""
        found = candidates(self._survey, case)
        name = name_of(case)
        if not found:
            namesakes = self._survey.named(case["symbol"])
            hint = f"; the name remains at {_places(namesakes)}" if namesakes else ""
            return case, f"{name} is no longer defined{hint}"
        if len(found) > 1:
            return case, f"{name} could be at {_places(found)}; set its file, parent or line"
        place = fields.place(self._survey, found[0])
        if "namesake" not in case and "draw" not in case:
            del place["namesake"]  # a case that was written by hand keeps its form
        case = fields.updated(case, cast(SymbolCase, {k: v for k, v in place.items() if v != case.get(k)}))
        task = TASKS.get(case.get("task", ""))
        try:
            return self._with_check(case, found[0], task) if task else case, None
        except _Doubt as doubt:
            return case, f"{name} {doubt}"

    def _with_check(self, case: SymbolCase, subject: Subject, task: Task) -> SymbolCase:
        is_new = not (case.get("expect") or {}).get(task.check)
        if task.check == "callers":
            case = self._with_callers(case, subject, task)
        else:
            case = self._with_definition(case, subject, add_files=is_new and task.hides_place)
        if is_new and (controls := self._controls.passing(case)):
            raise _Doubt(f"would still be passed by the control {controls[0]}; write a check of your own")
        return case

    def _with_definition(self, case: SymbolCase, subject: Subject, add_files: bool) -> SymbolCase:
        changes: ExpectSpec = {"definition": True}
        if old := fragments(case):
            text = collapse(self._survey.lines[subject.file])
            changes["contains"] = [fragment for fragment in old if collapse([fragment]) in text] or None
        return _with_expect(case, changes, [subject.file], add_files)

    def _with_callers(self, case: SymbolCase, subject: Subject, task: Task) -> SymbolCase:
        if not self._resolver.reads(subject.language):
            if (case.get("expect") or {}).get("callers") and case.get("matched_by") != "name":
                raise _Doubt("has resolved callers, which only a language server can follow")
            if self._by_name.obstacle(subject):
                raise _Doubt("shares its name, so only a language server can tell its callers")
        found = _with_own_lines(case, self._finder.find(subject, task.only_calls))
        if not found.callers:
            raise _Doubt(f"has no {'certain ' * bool(found.unresolved)}caller; check its expect")
        files = {_file_of(line) for line in found.callers} | (set() if task.only_calls else {subject.file})
        return _with_expect(fields.with_callers(case, found), {}, sorted(files), add_files=False)


def _with_expect(case: SymbolCase, changes: ExpectSpec, files: list[str], add_files: bool) -> SymbolCase:
    """Changes `expect`. A list of `files` that is still right keeps its order."""
    expect = case.get("expect") or {}
    same = isinstance(expect.get("files"), list) and sorted(map(str, expect["files"])) == files
    if not same and (add_files or "files" in expect):
        changes = {"files": files, **changes}
    return case | {"expect": fields.updated(expect, changes)}


def _with_own_lines(case: SymbolCase, found: ResolvedUses) -> ResolvedUses:
    """Keeps what an author decided of uses that the server cannot resolve, in files where nothing moved."""
    callers, look_alikes = map(set, _uses(case))
    unresolved = set(found.unresolved)
    strays = (callers - unresolved - set(found.callers)) | (look_alikes - unresolved - set(found.look_alikes))
    newcomers = (set(found.callers) - callers) | (set(found.look_alikes) - look_alikes)
    moved = set(map(_file_of, strays | newcomers))
    decided = {line for line in (callers | look_alikes) & unresolved if _file_of(line) not in moved}
    return replace(
        found,
        callers=_in_order({*found.callers, *(decided & callers)}),
        look_alikes=_in_order({*found.look_alikes, *(decided & look_alikes)}),
        unresolved=_in_order(unresolved - decided),
    )


def _uses(case: SymbolCase) -> tuple[list[str], list[str]]:
    expect = case.get("expect") or {}
    return expect.get("callers") or [], expect.get("not_callers") or []


def _file_of(line: str) -> str:
    return line.rpartition(":")[0]


def _in_order(lines: set[str]) -> list[str]:
    return sorted(lines, key=lambda line: (_file_of(line), int(line.rpartition(":")[2])))


def _without_lines(case: SymbolCase) -> SymbolCase:
    callers, look_alikes = (sorted(map(_file_of, lines)) for lines in _uses(case))
    expect = (case.get("expect") or ExpectSpec()) | ExpectSpec(callers=callers, not_callers=look_alikes)
    return case | {"line": None, "namesake": None, "expect": expect}


def _places(found: list[Subject]) -> str:
    places = ", ".join(f"{subject.file}:{subject.definition.line}" for subject in found[:5])
    return places + (f" and {len(found) - 5} more" if len(found) > 5 else "")
