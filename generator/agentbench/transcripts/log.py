"""What a reader fills in as it goes through a transcript. Prompts, code and output are not kept."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from .calls import DELEGATES, Result, command_of, happened, in_powershell, tool_touches
from .events import Call, Fault, Gap, Purpose, Response, Touch, Usage, apart
from .names import names_tool
from .paths import join
from .purposes import of_tool
from .rows import Row, Rows
from .shell import shell_touches
from .strangers import hidden_in

_NOT_FOUND = re.compile(r"([\w.-]{1,200}): (?:command )?not found|command not found: ([\w.-]{1,200})")


@lru_cache(maxsize=10_000)
def _shared(touches: tuple[Touch, ...]) -> tuple[Touch, ...]:
    """Returns one shared copy of equal touches: a long run reads the same files again and again."""
    return touches


@cache
def _purposes(named: frozenset[Purpose], touches: frozenset[str]) -> frozenset[Purpose]:
    """Adds what a call does to files to what its name or its programs say. Equal sets are shared."""
    of_files: set[Purpose] = {"lookup" if kind == "read" else "other" for kind in touches}
    return named | of_files or frozenset(["other"])


@dataclass
class Log:
    reads: Mapping[str, str]
    home: Path | None = None  # the agent's, where that is not this user's
    agent: str | None = None
    version: str | None = None
    permission_mode: str | None = None
    models: list[str] = field(default_factory=list)
    cwd: str | None = None  # where the agent started
    shell_cwd: str | None = None  # where its shell is now, if that stays open between calls
    start: float | None = None
    end: float | None = None
    duration_ms: int | None = None  # as stated by the agent
    totals: Usage | None = None  # as stated by the agent
    totals_cover_subagents: bool = True
    itemised: bool = True  # the format gives each response's tokens
    may_omit_responses: bool = True  # a higher stated total may be the agent's own work, not housekeeping
    has_subagents: bool = False
    fault: Fault | None = None
    gaps: set[Gap] = field(default_factory=set)
    companions: list[Path] = field(default_factory=list)  # other files that were read
    named_transcript: str | None = None  # by hook events
    entries: list[Response | Call] = field(default_factory=list)
    calls: dict[str, Call] = field(default_factory=dict)
    responses: dict[str, Response] = field(default_factory=dict)
    programs: set[str] = field(default_factory=set)  # that were run in a shell
    now: float | None = None

    def rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Passes rows on, and then notes any damage in their file."""
        yield from rows
        if isinstance(rows, Rows):
            self.gaps |= rows.gaps

    def unknown(self, record: Row) -> None:
        """Skips a record of an unknown type, with a gap if it carries tokens or acts on a file."""
        self.gaps |= hidden_in(record)

    def clock(self, time: Row) -> None:
        """Sets the time of the entries that follow."""
        if (now := time.time) is not None:
            self.now, self.start, self.end = now, min(now, self.start or now), max(now, self.end or now)

    def started_in(self, folder: Row) -> None:
        self.cwd = self.cwd or join(None, folder.text or "")

    def model(self, name: Row) -> None:
        if name.label and name.label not in self.models:
            self.models.append(name.label)

    def response(self, key: str | None = None) -> Response:
        """The response with this id, which is new unless the id has been seen."""
        if key in self.responses:
            return self.responses[key]
        response = Response(self.now)
        self.entries.append(response)
        if key:
            self.responses[key] = response
        return response

    def call(
        self,
        key: str | None,
        tool: str | None,
        arguments: Row,
        response: Response | None = None,
        cwd: str | None = None,
        keeps_cwd: bool = False,
    ) -> Call:
        """The call with this id, which is new unless the id has been seen."""
        if key in self.calls:
            return self.calls[key]
        # A confused model can put anything in a tool's name.
        name = sys.intern(tool) if tool and re.fullmatch(r"[\w.:-]{1,200}", tool) else "other"
        call = Call(self.now, name, response, ())
        folder = join(".", cwd or self.shell_cwd or ".")
        if (command := command_of(name, arguments)) is None:
            mapped = [key for glob, key in self.reads.items() if names_tool(glob, name, self.agent)]
            if (touches := tool_touches(name, arguments, folder, mapped)) is None:
                self.gaps.add("unknown_actions")
            call.touches = touches or ()
            purposes = frozenset([] if touches else [of_tool(name)])
        else:
            workdir = arguments["workdir"] or arguments["dir_path"] or arguments["directory"]
            start = join(folder, workdir.text or ".")
            dialect = in_powershell(name, arguments, join(self.cwd, start or "."))
            call.touches, ends_in, call.programs, purposes = shell_touches(command, start, dialect)
            call.moves_to = ends_in if keeps_cwd and ends_in != folder else None
        call.purposes = _purposes(purposes, frozenset(touch.kind for touch in call.touches))
        self.entries.append(call)
        if key:
            self.calls[key] = call
        return call

    def finish(self, call: Call | None, result: Result) -> None:
        """Notes how a call ended. Some formats report that twice; the first is the more exact, and stands."""
        if call and call.ok is None:
            call.ok, call.touches = result.ok, _shared(happened(call.touches, result))
            if call.moves_to and (result.ok or (result.ran and "cd: " not in result.output)):
                self.shell_cwd = call.moves_to
            if call.programs and (result.ok or result.ran):
                complaints = _NOT_FOUND.findall(result.output[:4000]) if "not found" in result.output else []
                absent = {first or second for first, second in complaints}
                self.programs |= {name for name in call.programs if name.partition(" ")[0] not in absent}
            call.programs = None

    def result(self, key: Row, result: Result) -> None:
        self.finish(self.calls.get(key.text or ""), result)

    def listed_responses(self) -> list[Response]:
        return [entry for entry in self.entries if isinstance(entry, Response)]

    def own_totals(self) -> Usage:
        """The stated totals, or else the sum of the responses."""
        responses = self.listed_responses()
        return self.totals or Usage.total([response.usage for response in responses] or [Usage(0, 0, 0, 0)])

    def another(self) -> "Log":
        """Returns an empty log for a subagent, whose ids may repeat this one's."""
        return Log(self.reads, self.home, self.agent)

    def absorb(self, other: "Log") -> None:
        """Appends the work of a subagent or of a later step."""
        if self.totals or other.totals:
            self.totals = Usage.total([self.own_totals(), other.own_totals()])
        if other.cwd and other.cwd != self.cwd:
            for call in (entry for entry in other.entries if isinstance(entry, Call)):
                call.touches = tuple(
                    t._replace(path=t.path and join(other.cwd, t.path)) for t in call.touches
                )
        self.cwd = self.cwd or other.cwd
        self.entries += other.entries
        self.companions += other.companions
        self.programs |= other.programs
        self.gaps |= other.gaps | ({"missing_subagents"} if other.lacks_subagents() else set())
        self.has_subagents |= other.has_subagents
        self.itemised &= other.itemised
        for name in other.models:
            self.model(Row(name))
        for moment in (other.start, other.end):
            self.clock(Row(moment))

    def adopt(self, subagent: "Log", path: Path | None) -> None:
        """Takes in a subagent's work. Its fault is one that its parent can work around."""
        subagent.gaps.discard("forked")  # from this session, which is counted
        self.companions += [path] if path else []
        apart(subagent.entries)
        self.absorb(subagent)
        self.has_subagents = True
        self.sort_by_time()

    def delegations(self) -> int:
        return sum(isinstance(e, Call) and bool(e.ok) and e.tool.lower() in DELEGATES for e in self.entries)

    def sort_by_time(self) -> None:
        """Interleaves the work of agents that ran side by side."""
        if all(entry.time for entry in self.entries):
            self.entries.sort(key=lambda entry: entry.time or 0)

    def lacks_subagents(self) -> bool:
        return "missing_subagents" in self.gaps or (not self.has_subagents and self.delegations() > 0)
