"""Which classes inherit from which, read from their headers.

Bases are matched by name, so a class may be given too many. That errs on the safe side: more uses count as
unresolved, and no tool is failed for them.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property

from agentbench.measures.tokens.drafting.survey import Subject, Survey

_HEADER_LINES = 12
_HEADER_END = {"Python": r":\s*(#.*)?$|\):", "Ruby": r"$|;"}  # elsewhere, the brace that opens the body
_NO_BASE = re.compile(r"#.*|//.*|\[[^\[\]]*\]|<[^<>]*>|\w+=[\w.]+|[\w$]+(\.|::|\\)")
_NOT_BASES = {
    "extends",
    "implements",
    "public",
    "protected",
    "private",
    "virtual",
    "final",
    "object",
    "ABC",
    "Generic",
}
_MIXIN = re.compile(r"\s*(?:include|extend|prepend|use) ([A-Z\\].*)")  # in the body, in Ruby and PHP
_INTERFACE = re.compile(r"\b(interface|trait|module) +$")


class Hierarchy:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._base_names = cache(self._base_names_anew)
        self._descendants = cache(lambda start: _reach(start, self._children.__getitem__))

    def classes(self, name: str | None, seen_from: Subject) -> list[Subject]:
        """The classes that a name may stand for in a definition's file."""
        found = [
            subject
            for subject in self._survey.named(name or "")
            if subject.definition.kind == "class"
            and subject.language == seen_from.language
            and subject != seen_from
        ]
        return [subject for subject in found if subject.file == seen_from.file] or found

    def is_interface(self, owner: Subject) -> bool:
        """Whether classes may fulfil it without a word of that in their headers."""
        before, _ = self._survey.around(owner.file, owner.definition.line, owner.definition.column)
        return bool(_INTERFACE.search(before) or {"Protocol", "interface"} & self._base_names(owner))

    def share_an_object(self, one: Subject, other: Subject) -> bool:
        """Whether an object can be of both classes: one inherits from the other, or a third from both."""
        return not self._descendants(one).isdisjoint(self._descendants(other))

    def has_library_base(self, owner: Subject) -> bool:
        return any(
            not self._named_bases(ancestor, name)
            for ancestor in _reach(owner, self._bases)
            for name in self._base_names(ancestor)
        )

    @cached_property
    def _children(self) -> dict[Subject, list[Subject]]:
        children = defaultdict(list)
        for subjects in self._survey.defined.values():
            for subject in subjects:
                for base in self._bases(subject) if subject.definition.kind == "class" else ():
                    children[base].append(subject)
        return children

    def _bases(self, owner: Subject) -> list[Subject]:
        return [base for name in self._base_names(owner) for base in self._named_bases(owner, name)]

    def _named_bases(self, owner: Subject, name: str) -> list[Subject]:
        return self.classes(name, owner) or self.classes(self._survey.original_name(owner.file, name), owner)

    def _base_names_anew(self, owner: Subject) -> set[str]:
        source = self._survey.source(owner)
        _, first = self._survey.around(owner.file, owner.definition.line, owner.definition.column)
        header = "\n".join([first.removeprefix(owner.name), *source[1:_HEADER_LINES]])
        header = re.split(_HEADER_END.get(owner.language, r"[{;]"), header, maxsplit=1, flags=re.MULTILINE)[0]
        if owner.language in ("Ruby", "PHP"):
            header += "".join(f"\n{found[1]}" for found in map(_MIXIN.match, source) if found)
        while (shorter := _NO_BASE.sub(" ", header)) != header:
            header = shorter
        return set(re.findall(r"[\w$]+", header)) - _NOT_BASES


def _reach(start: Subject, step: Callable[[Subject], list[Subject]]) -> set[Subject]:
    found, waiting = {start}, [start]
    while waiting:
        new = set(step(waiting.pop())) - found
        found |= new
        waiting += new
    return found
