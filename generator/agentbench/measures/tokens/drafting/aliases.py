"""The other names that a function may go by, and the uses of those, as far as the syntax tells."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from agentbench.corpus.symbols import DEFAULT, Renaming
from agentbench.measures.tokens.drafting.by_name import is_library_name
from agentbench.measures.tokens.drafting.survey import FileUse, Subject, Survey

_SHARED_SCOPE = ("Go", "Ruby", "C")  # where a file sees the names of others without importing each
_IMPORTS_ALL = re.compile(r"(import |::)\*")


@dataclass(frozen=True, slots=True)
class Alias:
    file: str
    renaming: Renaming
    is_certain: bool  # that each step from the function to it keeps the function as it is


@dataclass(frozen=True, slots=True)
class AliasUse:
    site: FileUse
    is_certain: bool  # as of its alias
    is_plain: bool  # that the name can hardly mean anything but the alias


class Aliases:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._at_top = {(s.file, s.name) for each in survey.defined.values() for s in each if not s.outer}

    def uses(self, subject: Subject, may_rename: Callable[[Alias], bool] = lambda _: True) -> list[AliasUse]:
        """The uses of its other names. `may_rename` can tell that a renaming is that of a namesake."""
        by_name = defaultdict(list)
        for alias in self._of(subject, may_rename):
            if alias.renaming.new not in (subject.name, DEFAULT):
                by_name[alias.renaming.new].append(alias)
        return [
            use for name, aliases in by_name.items() for use in self._uses(subject.language, name, aliases)
        ]

    def _of(self, subject: Subject, may_rename: Callable[[Alias], bool]) -> Iterator[Alias]:
        waiting, seen = [(subject.name, subject.file, True)], set()
        while waiting:
            name, origin, is_certain = waiting.pop()
            for file, renaming, is_exact in self._renamings(subject.language, name, origin):
                if (file, renaming) not in seen:
                    seen.add((file, renaming))
                    alias = Alias(file, renaming, is_certain and is_exact and renaming.is_certain)
                    # Only the first step can be told by the subject's name; the later ones follow from it.
                    if renaming.new == name or name != subject.name or may_rename(alias):
                        yield alias
                        waiting.append((renaming.new, file, alias.is_certain))

    def _renamings(self, language: str, name: str, origin: str) -> Iterator[tuple[str, Renaming, bool]]:
        """Those of a name that `origin` gives, each with whether it is surely from there."""
        if name == DEFAULT:
            yield from ((*each, True) for each in self._default_imports[origin])
            folder, _, stem = re.sub(r"\.\w+$", "", origin).rpartition("/")
            last = folder.rpartition("/")[2] if stem == "index" else stem
            yield from ((*each, False) for each in self._default_imports[f"/{last}"])
            return
        for file, renaming in self._survey.renamings_of(language, name):
            is_own = (file, name) in self._at_top and not renaming.module and file != origin
            if not is_own or f".{name}" in self._survey.lines[file][renaming.old_place[0] - 1]:
                yield file, renaming, True

    @cached_property
    def _default_imports(self) -> dict[str, list[tuple[str, Renaming]]]:
        """By the file that they import. Where that cannot be told, by a slash and their path's last part."""
        projects, imports = self._survey.scripts, defaultdict(list)
        for file, renaming in self._survey.renamings_of("TypeScript", DEFAULT):
            folder, _, last = renaming.module.rpartition("/")
            if origin := renaming.module and projects.imported_file(file, renaming.module):
                imports[origin].append((file, renaming))
            elif folder:
                imports["/" + re.sub(r"\.[cm]?[jt]sx?$", "", last)].append((file, renaming))
        return imports

    def _uses(self, language: str, name: str, aliases: list[Alias]) -> Iterator[AliasUse]:
        survey, binders = self._survey, {alias.file: alias for alias in aliases}
        others = set(survey.renamings_to(language, name)) - {
            (alias.file, alias.renaming) for alias in aliases
        }
        rebinders = {file for file, renaming in others if renaming.old != name}
        is_unique = not (rebinders or survey.named(name) or is_library_name(name))
        for site in survey.uses_of(language, name):
            alias = binders.get(site.file)
            is_certain = alias.is_certain if alias else all(each.is_certain for each in aliases)
            if not (is_certain or site.use.is_call) or (alias and alias.renaming.new_place == site.place):
                continue
            if survey.is_member_access(site):
                yield AliasUse(site, is_certain, is_unique)
            elif alias:
                yield AliasUse(site, is_certain, True)
            elif site.file not in rebinders and (site.file, name) not in self._at_top:
                if survey.imports(site.file, name):
                    yield AliasUse(site, is_certain, not survey.named(name))
                elif language in _SHARED_SCOPE or _IMPORTS_ALL.search(survey.corpus.text(site.file)):
                    yield AliasUse(site, is_certain, is_unique)
