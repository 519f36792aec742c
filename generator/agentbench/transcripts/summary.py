"""From a transcript's events to the figures of a trial."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from agentbench.basics.digests import file_sha256

from .events import Call, Event, Fault, Gap, ModelUsage, Response, Usage
from .log import Log
from .names import names_program, names_tool
from .paths import in_checkout, join, within
from .tokens import exploration, tally


@dataclass(frozen=True)
class Transcript:
    """What a transcript shows; None where it cannot tell. Whether the task succeeded is not among it.

    Files are distinct, in the order of first use, and relative to the repository's root. The first edit is
    the first successful one inside that root; without one, the two figures that depend on it are None.
    """

    format: str
    sha256: str
    companion_sha256: tuple[str, ...]  # of subagents' files and continuations
    agent: str | None
    version: str | None
    models: tuple[str, ...]  # of the main agent
    permission_mode: str | None
    started_at: datetime | None
    duration_ms: int | None  # as the agent states it, or else from the first timestamp to the last
    tokens: Usage
    by_model: Mapping[str, ModelUsage]  # those of the tokens whose model is known
    usd: float | None  # as the agent states it
    exploration_tokens: int | None
    least_tokens: Usage  # lower bounds, for the counts that `tokens` lacks
    least_exploration_tokens: int | None
    tokens_difference: int  # the stated input and output, less the sum of the responses
    files_read: tuple[str, ...] | None
    files_read_before_edit: tuple[str, ...] | None
    files_edited: tuple[str, ...] | None
    tool_calls: Mapping[str, int]  # failed and nested ones included
    tools_run: frozenset[str]  # those that were not always refused
    programs: frozenset[str] = field(repr=False)  # run in a shell; private, so only matched with `uses`
    fault: Fault | None
    gaps: tuple[Gap, ...]
    events: tuple[Event, ...]

    def matching(self, globs: Sequence[str]) -> set[str]:
        """Returns the tools and the programs that ran, and that one of the globs names."""
        tools = {tool for tool in self.tools_run if any(names_tool(g, tool, self.agent) for g in globs)}
        return tools | {name for name in self.programs if any(names_program(g, name) for g in globs)}


def transcript_of(log: Log, format_name: str, path: Path, root: str | None) -> Transcript:
    if log.lacks_subagents():
        log.gaps.add("missing_subagents")
    log.calls.clear()
    log.responses.clear()
    places = _Places(log, root)
    first_edit = next((i for i, e in enumerate(log.entries) if _event(e, log, places).edited), None)
    before_edit = None if first_edit is None else _read_before(first_edit, log, places)
    tokens = tally(log)
    editing = None if first_edit is None else log.entries[first_edit]
    asked_by = editing.response if isinstance(editing, Call) else None
    explored, least_explored = exploration(log, asked_by, tokens.difference) if asked_by else (None, None)
    covered = "missing_subagents" not in log.gaps or (log.usd and log.totals_cover_subagents)
    by_model, usd = log.by_model(), log.own_usd() if covered else None
    tools_run = frozenset(entry.tool for entry in log.entries if isinstance(entry, Call) and entry.ran)
    events = tuple(_event(entry, log, places) for entry in _drained(log.entries))
    hidden = bool(log.gaps & {"hidden_calls", "missing_subagents"})
    reads_known = not hidden and "hidden_commands" not in log.gaps and "read" not in places.unplaced
    edits_known = not hidden and "edit" not in places.unplaced
    return Transcript(
        format=format_name,
        sha256=file_sha256(path),
        companion_sha256=tuple(map(file_sha256, log.companions)),
        agent=log.agent,
        version=log.version,
        models=tuple(log.models),
        permission_mode=log.permission_mode,
        started_at=datetime.fromtimestamp(log.start, UTC) if log.start else None,
        duration_ms=log.duration_ms or milliseconds(log.start, log.end) or None,
        tokens=tokens.exact,
        by_model=by_model,
        usd=usd,
        exploration_tokens=explored if edits_known else None,
        least_tokens=tokens.at_least,
        least_exploration_tokens=least_explored if edits_known else None,
        tokens_difference=tokens.difference,
        files_read=_distinct(event.read for event in events) if reads_known else None,
        files_read_before_edit=before_edit if reads_known and edits_known else None,
        files_edited=_distinct(event.edited for event in events) if edits_known else None,
        tool_calls=dict(Counter(event.tool for event in events if event.tool)),
        tools_run=tools_run,
        programs=frozenset(log.programs),
        fault=log.fault,
        gaps=tuple(sorted(log.gaps)),
        events=events,
    )


def milliseconds(start: float | None, end: float | None) -> int | None:
    return round((end - start) * 1000) if start and end and end >= start else None


class _Places:
    """Sorts paths into those of the repository and the others."""

    def __init__(self, log: Log, root: str | None) -> None:
        given, cwd = (path and in_checkout(path) for path in (join(None, root or ""), log.cwd))
        if given and cwd and within(given, cwd) is None and not _worked_below(log, given):
            given = None  # the agent ran in another copy of the repository
        self.root = given or cwd or "."
        self.cwd = log.cwd or self.root
        self.gaps = log.gaps
        self.unplaced: set[str] = set()

    def inside(self, kind: str, path: str | None) -> str | None:
        full = join(self.cwd, path) if path else None
        if full is None:
            self.gaps.add("unresolved_paths")
        elif relative := within(self.root, in_checkout(full)):
            return None if relative == "." else join(".", "./" + relative)
        elif self.root == "." and full.startswith("/"):
            self.gaps.add("no_root")
            self.unplaced.add(kind)
        return None


def _worked_below(log: Log, root: str) -> bool:
    """Whether the agent started above the root, as in a repository of several packages, and went into it."""
    calls = (entry for entry in log.entries if isinstance(entry, Call))
    paths = (join(log.cwd, touch.path) for call in calls for touch in call.touches if touch.path)
    return bool(within(in_checkout(log.cwd or "."), root)) and any(
        p and within(root, in_checkout(p)) for p in paths
    )


def _drained(entries: list[Response | Call]) -> Iterator[Response | Call]:
    """Lets go of each entry in turn, so that entries and their events are not in memory together."""
    entries.reverse()
    while entries:
        yield entries.pop()


def _event(entry: Response | Call, log: Log, places: _Places) -> Event:
    at_ms = milliseconds(log.start, entry.time)
    if isinstance(entry, Response):
        return Event("response", at_ms, tokens=entry.usage)
    touches = entry.touches if entry.ok is not None else ()
    placed = [(touch.kind, places.inside(touch.kind, touch.path)) for touch in touches]
    read, edited = (tuple(p for kind, p in placed if p and kind == wanted) for wanted in ("read", "edit"))
    return Event("call", at_ms, None, entry.tool, entry.ok, entry.nested, read, edited)


def _read_before(first_edit: int, log: Log, places: _Places) -> tuple[str, ...]:
    """The files read before the first edit, also by its own command line, which may read and then edit."""
    call = log.entries[first_edit]
    same_call = []
    for touch in call.touches if isinstance(call, Call) else ():
        if path := places.inside(touch.kind, touch.path):
            if touch.kind == "edit":
                break
            same_call.append(path)
    return _distinct([*(_event(entry, log, places).read for entry in log.entries[:first_edit]), same_call])


def _distinct(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(path for group in groups for path in group))
