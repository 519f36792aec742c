"""Sorts the uses of a definition's name into its callers, its look-alikes, and those that cannot be told."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from agentbench.corpus.resolving import Position, Resolver, Target
from agentbench.measures.tokens.drafting.hierarchy import Hierarchy
from agentbench.measures.tokens.drafting.survey import FileUse, Subject, Survey

# Methods of the class that every class inherits from without saying so.
_UNIVERSAL = {
    "toString",
    "valueOf",
    "equals",
    "hashCode",
    "clone",
    "ToString",
    "Equals",
    "GetHashCode",
    "to_s",
}
_MEMBER_ACCESS = re.compile(r"(\.|->|::)\s*$")
_OWN_FIELD = re.compile(r"\b(self|this|cls)(\.|->)$")
_FREE_FUNCTION = re.compile(r"\b(function\*?|const|let|var)\s+$")


class _Kind(Enum):
    CALLER = auto()
    LOOK_ALIKE = auto()
    UNRESOLVED = auto()
    VARIABLE = auto()  # a local, a parameter or a keyword, which only happens to have the name


@dataclass(frozen=True)
class ResolvedUses:
    """Lines, each as `path:line`."""

    callers: list[str]
    look_alikes: list[str]
    unresolved: list[str]
    by_name: bool


class CallerFinder:
    def __init__(self, survey: Survey, resolver: Resolver) -> None:
        self._survey, self._resolver, self._hierarchy = survey, resolver, Hierarchy(survey)

    def find(self, subject: Subject, only_calls: bool) -> ResolvedUses:
        """Sorts the calls, or all uses. Imports and recursion are in no list, as tools rightly differ."""
        sites = [site for site in self._survey.sites(subject) if not site.lies_in(subject)]
        wanted = [site for site in sites if site.use.is_call or not only_calls]
        if not self._resolver.reads(subject.language):
            # By its name alone, a use that is not called may as well be a variable.
            calls = [site for site in wanted if site.use.is_call and site.use.name == subject.name]
            return ResolvedUses(_lines(calls), [], _lines(set(wanted) - set(calls)), by_name=True)

        found = self._sorted(subject, wanted)
        # To name a function is no fault if it may use the definition after all, even without calling it.
        suspects = set(map(_unit, found[_Kind.LOOK_ALIKE]))
        uncalled = [site for site in sites if only_calls and not site.use.is_call and _unit(site) in suspects]
        others = self._sorted(subject, uncalled)
        excused = set(map(_unit, found[_Kind.UNRESOLVED] + others[_Kind.UNRESOLVED] + others[_Kind.CALLER]))
        callers = _lines(found[_Kind.CALLER])
        look_alikes = _lines(
            (site for site in found[_Kind.LOOK_ALIKE] if _unit(site) not in excused), callers
        )
        return ResolvedUses(callers, look_alikes, _lines(found[_Kind.UNRESOLVED], callers), by_name=False)

    def _sorted(self, subject: Subject, sites: Sequence[FileUse]) -> dict[_Kind, list[FileUse]]:
        positions = [Position(site.file, site.use.line, site.use.column) for site in sites]
        found: dict[_Kind, list[FileUse]] = defaultdict(list)
        for site, targets in zip(sites, self._resolver.targets(subject.language, positions), strict=True):
            found[self._kind(subject, site, targets)].append(site)
        return found

    def _kind(self, subject: Subject, site: FileUse, targets: Sequence[Target]) -> _Kind:
        before, after = self._survey.around(site.file, site.use.line, site.use.column)
        is_bare = not site.use.is_call and not _MEMBER_ACCESS.search(before)
        # Beside a function's name, a server may give the signature of its type.
        names = (subject.name.removesuffix("="), site.use.name)
        targets = [target for target in targets if target.after.startswith(names)] or targets
        if not targets:
            is_bound = is_bare and re.match(r"[\w$]+\s*(=(?!=)|:)", after)
            return _Kind.VARIABLE if is_bound else _Kind.UNRESOLVED
        kinds = {self._leads_to(subject, target, is_bare) for target in targets}
        if any((t.file, *t.start) == (site.file, site.use.line, site.use.column) for t in targets):
            # The place that defines a variable or a field is no use of it, but may give it the function.
            return _Kind.UNRESOLVED if _Kind.CALLER in kinds else _Kind.VARIABLE
        return kinds.pop() if len(kinds) == 1 else _Kind.UNRESOLVED

    def _leads_to(self, subject: Subject, target: Target, is_bare: bool) -> _Kind:
        if target.file is None:
            return _Kind.UNRESOLVED if self._may_stand_in(subject, target) else _Kind.LOOK_ALIKE
        if other := self._definition_at(target, subject.name):
            return self._leads_to_definition(subject, other)
        if owners := self._owners_of_field(target):
            # A field is often given the free function of its name.
            return self._leads_to_member(subject, owners) if self._is_member(subject) else _Kind.UNRESOLVED
        return _Kind.VARIABLE if is_bare else _Kind.UNRESOLVED  # a variable may hold any function

    def _owners_of_field(self, target: Target) -> list[Subject]:
        holder = self._survey.enclosing(target.file or "", target.start[0])
        if holder and holder.definition.kind == "class":
            return [holder]
        if holder and _OWN_FIELD.search(target.before):
            return self._hierarchy.classes(holder.definition.parent, holder)
        return []

    def _definition_at(self, target: Target, name: str) -> Subject | None:
        """The definition whose name the target holds, or else whose first word or arrow function it is."""
        here = [other for other in self._survey.named(name) if other.file == target.file]
        for other in here:
            if target.start <= (other.definition.line, other.definition.column) <= target.end:
                return other
        if target.after.startswith(name):
            return None  # a parameter or a variable
        around = (s for s in reversed(here) if s.definition.line <= target.start[0] <= s.definition.end_line)
        return next(around, None)

    def _leads_to_definition(self, subject: Subject, other: Subject) -> _Kind:
        if other == subject:
            return _Kind.CALLER
        if self._are_twins(subject, other):
            # An overload's signature or a prototype stands for the function, if that has just one body.
            twins = (twin for twin in self._survey.named(subject.name) if self._are_twins(twin, other))
            bodies = [twin for twin in twins if not self._survey.is_signature(twin)]
            return _Kind.CALLER if bodies == [subject] else _Kind.UNRESOLVED
        # In JavaScript, an interface may also be fulfilled by an object or a module of free functions.
        may_implement = self._is_member(subject) or subject.language == "TypeScript"
        if other.definition.kind == "declaration" and other.language != "C" and may_implement:
            return _Kind.UNRESOLVED
        if other.definition.kind != "class" and other.definition.parent and self._is_member(subject):
            return self._leads_to_member(subject, self._hierarchy.classes(other.definition.parent, other))
        return _Kind.LOOK_ALIKE

    def _are_twins(self, subject: Subject, other: Subject) -> bool:
        """Whether they have one qualified name, as overloads do, or a property's getter and setter."""
        if subject.definition.parent != other.definition.parent or subject.language != other.language:
            return False
        if subject.file == other.file:
            return subject.outer == other.outer or subject.language == "C"
        same_module = re.sub(r"(\.d)?\.\w+$", "", subject.file) == re.sub(r"(\.d)?\.\w+$", "", other.file)
        return self._survey.is_signature(other) and (same_module or other.language == "C")

    def _leads_to_member(self, subject: Subject, owners: list[Subject]) -> _Kind:
        """For a use of a method or field of these classes, which may dispatch to the subject."""
        own = self._hierarchy.classes(subject.definition.parent, subject)
        related = any(self._hierarchy.share_an_object(mine, owner) for mine in own for owner in owners)
        return (
            _Kind.UNRESOLVED
            if related or any(map(self._hierarchy.is_interface, owners))
            else _Kind.LOOK_ALIKE
        )

    def _may_stand_in(self, subject: Subject, target: Target) -> bool:
        """Whether the subject may override or implement something of a library."""
        if not self._is_member(subject):
            return False
        if subject.language == "Go":
            return not target.before.startswith("func")  # a method of an interface, which any type may fulfil
        if subject.language == "Rust" or subject.name in _UNIVERSAL:
            return True
        own = self._hierarchy.classes(subject.definition.parent, subject)
        return not own or any(map(self._hierarchy.has_library_base, own))

    def _is_member(self, subject: Subject) -> bool:
        """Whether it is a method, of a class or of a JavaScript object."""
        if subject.definition.parent or subject.language != "TypeScript":
            return bool(subject.definition.parent)
        before, _ = self._survey.around(subject.file, subject.definition.line, subject.definition.column)
        return not _FREE_FUNCTION.search(before)


def _unit(site: FileUse) -> tuple[str, int]:
    """The function that a use lies in; outside any, its own line."""
    around = site.use.enclosing
    return site.file, around.line if around and around.kind != "class" else site.use.line


def _lines(sites: Iterable[FileUse], but_not: Sequence[str] = ()) -> list[str]:
    places, taken = sorted({(site.file, site.use.line) for site in sites}), set(but_not)
    return [place for file, line in places if (place := f"{file}:{line}") not in taken]
