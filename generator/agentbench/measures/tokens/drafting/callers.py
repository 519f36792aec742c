"""Sorts the uses of a definition's name into its callers, its look-alikes, and those that cannot be told."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from agentbench.corpus.resolving import Position, Resolver, Target
from agentbench.corpus.symbols import DEFAULT, Renaming
from agentbench.measures.tokens.drafting.aliases import Alias, Aliases, AliasUse
from agentbench.measures.tokens.drafting.hierarchy import Hierarchy
from agentbench.measures.tokens.drafting.libraries import Libraries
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
_NOMINAL = ("C", "Java", "C#", "Kotlin")
_MOST_STEPS = 8  # from a use through renamings to a definition
_PLATFORM = re.compile(r"(\.(d|ios|android|native|web))?\.\w+$")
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

    @property
    def is_mostly_unresolved(self) -> bool:
        return len(self.unresolved) > len(self.callers) + len(self.look_alikes)


class CallerFinder:
    def __init__(self, survey: Survey, resolver: Resolver, aliases: Aliases) -> None:
        self._survey, self._resolver, self._hierarchy = survey, resolver, Hierarchy(survey)
        self._aliases, self._libraries = aliases, Libraries(survey)

    def find(self, subject: Subject, only_calls: bool) -> ResolvedUses:
        """Sorts the calls, or all uses. Imports and recursion are in no list, as tools rightly differ."""
        by_name = not self._resolver.reads(subject.language)
        kinds = self._by_name(subject) if by_name else self._by_server(subject)
        sites = {kind: [site for site in kinds if kinds[site] == kind] for kind in _Kind}
        # To name a function is no fault if it may use the definition after all, even without calling it.
        handed_on = sites[_Kind.UNRESOLVED if by_name else _Kind.CALLER]
        doubtful = [site for site in handed_on if only_calls and not site.use.is_call]
        excused = set(map(_unit, sites[_Kind.UNRESOLVED] + doubtful))
        asked = {kind: [site for site in sites[kind] if site.use.is_call or not only_calls] for kind in _Kind}
        doubtful += asked[_Kind.UNRESOLVED] + [s for s in asked[_Kind.LOOK_ALIKE] if _unit(s) in excused]
        callers = _lines(asked[_Kind.CALLER])
        look_alikes = _lines((s for s in asked[_Kind.LOOK_ALIKE] if _unit(s) not in excused), callers)
        unresolved = _lines(doubtful, callers) + self._survey.unread_uses(subject)
        return ResolvedUses(callers, look_alikes, unresolved, by_name)

    def _by_name(self, subject: Subject) -> dict[FileUse, _Kind]:
        """By its name alone, a use that is not called may as well be a variable."""
        own_name = [AliasUse(site, True, True) for site in self._survey.sites(subject)]
        kinds = {}
        for use in own_name + self._aliases.uses(subject):
            if not use.site.lies_in(subject):
                is_sure = use.is_certain and use.is_plain and use.site.use.is_call
                kinds[use.site] = _Kind.CALLER if is_sure else _Kind.UNRESOLVED
        return kinds

    def _by_server(self, subject: Subject) -> dict[FileUse, _Kind]:
        def may_rename(alias: Alias) -> bool:
            place = Position(alias.file, *alias.renaming.old_place)
            return self._kind(subject, place, subject.name, is_bare=False) != _Kind.LOOK_ALIKE

        renamed = {use.site: use for use in self._aliases.uses(subject, may_rename)}
        sites = [site for site in (*self._survey.sites(subject), *renamed) if not site.lies_in(subject)]
        places = [Position(site.file, *site.place) for site in sites]
        self._resolver.targets(subject.language, places)  # so that all their files are opened at once
        kinds = {}
        for site, place in zip(sites, places, strict=True):
            is_bare = not site.use.is_call and not self._survey.is_member_access(site)
            kind = self._kind(subject, place, site.use.name, is_bare)
            # Another name that leads elsewhere is no look-alike, as nothing makes it look like this one.
            is_doubt = site in renamed and renamed[site].is_plain and kind == _Kind.UNRESOLVED
            if site not in renamed or is_doubt or kind == _Kind.CALLER:
                kinds[site] = kind
        return kinds

    def _kind(self, subject: Subject, place: Position, name: str, is_bare: bool, steps: int = 0) -> _Kind:
        """What the use of `name` at a place is to the subject."""
        (targets,) = self._resolver.targets(subject.language, [place])
        before, after = self._survey.around(*place)
        stops_short = all(self._is_import(target, name) for target in targets)
        if stops_short and self._libraries.hold(place, name) and (targets or not is_bare):
            # A library's object, such as Flask's `current_app`, may be of a class of the corpus.
            is_object = self._is_member(subject) and before.endswith(".")
            if subject.language == "Go" or not (is_object and self._may_override(subject)):
                return _Kind.LOOK_ALIKE
        # Beside a function's name, a server may give the signature of its type.
        named = [
            target for target in targets if target.after.startswith((subject.name.removesuffix("="), name))
        ]
        if not targets:
            is_bound = is_bare and re.match(r"[\w$]+\??\s*(=(?!=)|:)", after)
            return _Kind.VARIABLE if is_bound else _Kind.UNRESOLVED
        kinds = {self._leads_to(subject, target, name, is_bare, steps) for target in named or targets}
        is_shorthand = subject.language == "TypeScript" and is_bare and re.match(r"[\w$]+\s*([,}]|$)", after)
        if is_shorthand and _Kind.CALLER in kinds:
            return _Kind.CALLER  # `{ total }` leads to its field as well
        if any((target.file, *target.start) == place for target in targets) and kinds != {_Kind.CALLER}:
            # The place that defines a variable or a field is no use of it, but may give it the function.
            return _Kind.UNRESOLVED if _Kind.CALLER in kinds else _Kind.VARIABLE
        return kinds.pop() if len(kinds) == 1 else _Kind.UNRESOLVED

    def _leads_to(self, subject: Subject, target: Target, name: str, is_bare: bool, steps: int) -> _Kind:
        if target.file is None:
            return _Kind.UNRESOLVED if self._may_stand_in(subject, target) else _Kind.LOOK_ALIKE
        other = self._definition_at(target, subject.name)
        if other := other or self._survey.defined_at(target.file, target.start):
            return self._leads_to_definition(subject, other)
        if (renaming := self._survey.renaming_at(target.file, target.start)) and steps < _MOST_STEPS:
            kind = self._renamed(subject, target.file, renaming, is_bare, steps + 1)
            if renaming.is_certain and kind in (_Kind.CALLER, _Kind.LOOK_ALIKE):
                return kind
            if kind == _Kind.CALLER or renaming.module:
                return _Kind.UNRESOLVED
        if self._is_import(target, name):
            if steps >= _MOST_STEPS:
                return _Kind.UNRESOLVED
            kind = self._kind(subject, Position(target.file, *target.start), name, False, _MOST_STEPS)
            return _Kind.UNRESOLVED if kind == _Kind.VARIABLE else kind
        if owners := self._owners_of_field(target):
            # A field is often given the free function of its name.
            return self._leads_to_member(subject, owners) if self._is_member(subject) else _Kind.UNRESOLVED
        # A variable may hold any function. One at the top of the subject's file may be given the subject.
        is_shared = target.file == subject.file and not target.before.startswith((" ", "\t"))
        is_local = not is_shared or self._survey.enclosing(target.file, target.start[0])
        return _Kind.VARIABLE if is_bare and (is_local or subject.outer) else _Kind.UNRESOLVED

    def _renamed(self, subject: Subject, file: str, renaming: Renaming, is_bare: bool, steps: int) -> _Kind:
        """What the old name of a renaming is to the subject. Servers stop short at some kinds of them."""
        before, _ = self._survey.around(file, *renaming.old_place)
        if renaming.old == DEFAULT and (origin := self._survey.scripts.imported_file(file, renaming.module)):
            exports = self._survey.renamings_to(subject.language, DEFAULT)
            export = next((export for other, export in exports if other == origin), None)
            if export and export.is_certain and steps < _MOST_STEPS:
                return self._renamed(subject, origin, export, is_bare, steps + 1)
        elif renaming.old_place == renaming.new_place and not renaming.module and "const {" not in before:
            at_top = [s for s in self._survey.named(renaming.old) if s.file == file and not s.outer]
            if len(at_top) == 1:  # as in `module.exports = { total }`
                return self._leads_to_definition(subject, at_top[0])
        return self._kind(subject, Position(file, *renaming.old_place), renaming.old, is_bare, steps)

    def _is_import(self, target: Target, name: str) -> bool:
        """Whether the server got no further than the import."""
        return any(
            target.start <= site.place <= target.end for site in self._survey.imports(target.file or "", name)
        )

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
        if target.start == (1, 0) and all(target.end[0] > other.definition.end_line for other in here):
            return None  # the whole file, for a module of that name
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
        if other.name != subject.name:
            return _Kind.LOOK_ALIKE
        if self._are_twins(subject, other):
            # An overload's signature or a prototype stands for the function, if that has just one body.
            twins = (twin for twin in self._survey.named(subject.name) if self._are_twins(twin, other))
            bodies = [twin for twin in twins if not self._survey.is_signature(twin)]
            return _Kind.CALLER if bodies == [subject] else _Kind.UNRESOLVED
        # In JavaScript, an interface may also be fulfilled by an object or a module of free functions.
        may_implement = self._is_member(subject) or subject.language == "TypeScript"
        if other.definition.kind == "declaration" and other.language not in _NOMINAL and may_implement:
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
        if subject.language == "Go":  # one package has a name twice only in files for different builds
            return subject.file.rpartition("/")[0] == other.file.rpartition("/")[0]
        same_module = _PLATFORM.sub("", subject.file) == _PLATFORM.sub("", other.file)
        if same_module and subject.language == "TypeScript":
            return not (subject.outer or other.outer) or self._survey.is_signature(other)
        return self._survey.is_signature(other) and (same_module or other.language == "C")

    def _leads_to_member(self, subject: Subject, owners: list[Subject]) -> _Kind:
        """For a use of a method or field of these classes, which may dispatch to the subject."""
        own = self._hierarchy.classes(subject.definition.parent, subject)
        # Go has no overriding. In a nominal language, a class names each interface that it fulfils.
        related = subject.language != "Go" and any(
            self._hierarchy.share_an_object(mine, owner) for mine in own for owner in owners
        )
        is_open = subject.language not in _NOMINAL and any(map(self._hierarchy.is_interface, owners + own))
        return _Kind.UNRESOLVED if related or is_open else _Kind.LOOK_ALIKE

    def _may_stand_in(self, subject: Subject, target: Target) -> bool:
        """Whether the subject may override or implement something of a library."""
        if not self._is_member(subject):
            return False
        if subject.language == "Go":
            # A method of an interface, which any type may fulfil.
            return not target.before.startswith("func") and target.after.startswith(f"{subject.name}(")
        return self._may_override(subject)

    def _may_override(self, subject: Subject) -> bool:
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
