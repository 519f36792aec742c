"""Checks which callers and look-alikes the answers name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from agentbench.harness import expect
from agentbench.harness.answers import Answer
from agentbench.harness.patterns import bounded
from agentbench.measures.tokens.checks.entries import Entry
from agentbench.measures.tokens.checks.layouts import Layouts
from agentbench.measures.tokens.checks.naming import Naming
from agentbench.measures.tokens.checks.paths import Paths
from agentbench.measures.tokens.checks.question import Question, SourceLine
from agentbench.measures.tokens.checks.sites import Sites
from agentbench.measures.tokens.source import Sources


@dataclass(frozen=True)
class Reading:
    """How an arm's own answers are read for callers."""

    line_base: int = 1
    json: str = ""  # JMESPath that selects the part to read
    regex: str = ""  # its matches, or their first groups, are the part to read

    def part(self, answer: Answer) -> Any:
        if self.json:  # not `structuredContent`, unless that is what was counted
            return expect.search(self.json, answer.json)
        if self.regex:
            with bounded(self.regex, len(answer.text)):
                matches = list(re.finditer(self.regex, answer.text, re.MULTILINE))
            return "\n".join(match[1 if match.re.groups else 0] or "" for match in matches)
        return answer.text if answer.json is None else answer.json


@dataclass(frozen=True)
class Caller:
    place: SourceLine  # of its first use of the name
    name: str  # empty outside any function


@dataclass(frozen=True)
class Callers:
    found: tuple[Caller, ...]
    missed: tuple[Caller, ...]
    look_alikes: tuple[Caller, ...]  # named, with the line shown or as uncertain
    unshown: tuple[Caller, ...]  # look-alikes that are named with neither


class CallerCheck:
    def __init__(self, sources: Sources) -> None:
        self._sources, self._paths = sources, Paths(sources)
        self._sites = lru_cache(256)(lambda question: dict(self._sites_anew(question)))

    def named(self, question: Question, answers: Sequence[Answer], reading: Reading) -> Callers:
        files = self._sites(question)
        namings = {path: Naming(sites) for path, sites in files.items()}
        # What the answers name without the hits that they mark as uncertain.
        firm = {path: Naming(sites) for path, sites in files.items() if not all(s.real for s in sites.all)}
        for answer in answers:
            if answer.files is not None:
                self._take_built_in(answer, namings)
                self._take_built_in(answer, firm)
                continue
            for entry, quotes_only in self._entries(answer, reading, files):
                namings[entry.path].add(entry, quotes_only)
                if entry.path in firm and not entry.is_hedged:
                    firm[entry.path].add(entry, quotes_only)
        found, missed, look_alikes, unshown = lists = tuple(list[Caller]() for _ in range(4))
        for path, sites in files.items():
            named = namings[path].named()
            asserted = firm[path].named().sites - named.shown if path in firm else frozenset()
            for site in sites.all:
                caller = Caller(SourceLine(path, site.lines[0]), site.name)
                if site.real:
                    (found if site in named.sites else missed).append(caller)
                elif site in named.sites:
                    (unshown if site in asserted else look_alikes).append(caller)
        return Callers(*map(tuple, lists))

    def _sites_anew(self, question: Question) -> Iterator[tuple[str, Sites]]:
        lines: dict[str, tuple[list[int], list[int]]] = {}
        for kind, places in enumerate((question.callers, question.not_callers)):
            for place in places:
                lines.setdefault(place.path, ([], []))[kind].append(place.line)
        for path, (callers, look_alikes) in sorted(lines.items()):
            subject = question.definition(self._sources) if path == question.file else None
            yield path, Sites(self._sources.file(path), question.symbol, subject, callers, look_alikes)

    def _entries(self, answer: Answer, reading: Reading, files: dict[str, Sites]) -> list[tuple[Entry, bool]]:
        """What a tool's answer says of these files, each with whether only its quotes count."""
        names = {name for sites in files.values() for name in (sites.symbol, *sites.file.by_name)}
        layouts, part = Layouts(self._sources, self._paths, reading.line_base, names), reading.part(answer)
        entries = list(layouts.entries(part))
        stated = set(entries)
        # A tool that was asked to read one file need not repeat its path, but must then quote it.
        asked = self._sources.mentions.find(answer.request)
        if len(asked) == 1 and asked[0] in files:
            entries = list(layouts.entries(part, asked[0]))
        return [(entry, entry not in stated) for entry in entries if entry.path in files]

    def _take_built_in(self, answer: Answer, namings: dict[str, Naming]) -> None:
        for path in (path for path in answer.files or () if path in namings):
            printed = self._sources.file(path).printed([answer])
            if answer.step == "grep":
                for number, text in printed.items():
                    namings[path].add(Entry(path, (number,), (text,)))
            else:
                namings[path].add_listing(printed)
