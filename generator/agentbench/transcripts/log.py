"""What a reader fills in as it goes through a transcript. Prompts, code and output are not kept."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

from .calls import DELEGATES, Result, command_of, happened, in_powershell, tool_touches
from .events import Call, Fault, Gap, ModelUsage, Purpose, Response, Touch, Usage, apart, least
from .names import names_tool
from .paths import join
from .purposes import READING, of_read, of_tool
from .rows import Row, Rows
from .shell import shell_touches
from .strangers import hidden_in

Count = Callable[[str], int | None]  # gives a text's tokens, if it can

_NOT_FOUND = re.compile(r"([\w.-]{1,200}): (?:command )?not found|command not found: ([\w.-]{1,200})")
_SHORT_ANSWER = 800  # characters: too few to compare two tokenizers on, and so to load one for
_COUNTED_ENTRIES = 200  # the answers of a session's start are enough to compare two tokenizers


@lru_cache(maxsize=10_000)
def _shared(touches: tuple[Touch, ...]) -> tuple[Touch, ...]:
    """Returns one shared copy of equal touches: a long run reads the same files again and again."""
    return touches


@cache
def _purposes(named: frozenset[Purpose], touches: frozenset[str]) -> frozenset[Purpose]:
    """Adds what a call does to files to what its name or its programs say. Equal sets are shared."""
    of_files: set[Purpose] = {"other"} if "edit" in touches else set()
    if "read" in touches and not named & READING:
        of_files.add("file")
    return named | of_files or frozenset(["other"])


@dataclass
class Log:
    reads: Mapping[str, str]
    home: Path | None = None  # the agent's, where that is not this user's
    agent: str | None = None
    count: Count | None = None  # the tokens of a text, where those of answers are wanted
    version: str | None = None
    permission_mode: str | None = None
    models: list[str] = field(default_factory=list)  # the main agent's: it chooses its subagents itself
    is_subagent: bool = False  # of a session that is in another file
    cwd: str | None = None  # where the agent started
    shell_cwd: str | None = None  # where its shell is now, if that stays open between calls
    start: float | None = None
    end: float | None = None
    duration_ms: int | None = None  # as stated by the agent
    totals: Usage | None = None  # as stated by the agent
    totals_by_model: dict[str, ModelUsage] = field(default_factory=dict)  # the same
    usd: float | None = None  # the same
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

    def model(self, name: Row, response: Response | None = None) -> None:
        """Notes the model of the session, or of a response whose thread is known."""
        if response:
            response.model = name.label
        if name.label and name.label not in self.models and not (response and response.thread):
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
            purposes = frozenset([of_tool(name, arguments)] if not touches else [])
            if any(touch.kind == "read" for touch in call.touches):
                purposes = frozenset([of_read(arguments)])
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
            call.ran, call.answer_characters = result.reached_the_tool, len(result.output)
            if self.count and call.purposes <= READING and len(self.entries) < _COUNTED_ENTRIES:
                short = len(result.output) < _SHORT_ANSWER
                call.answer_tokens = len(result.output) // 4 if short else self.count(result.output)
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

    def own_usd(self) -> float | None:
        """The stated dollars, or else the sum of the responses' if each states its own."""
        amounts = [response.usd for response in self.listed_responses() if response.usage != (0, 0, 0, 0)]
        return self.usd or (sum(filter(None, amounts)) if amounts and all(amounts) else None)

    def by_model(self) -> dict[str, ModelUsage]:
        """Each model's tokens. Those of responses that name no model are under the main one."""
        responses: dict[str, list[Response]] = {}
        for response in self.listed_responses():
            responses.setdefault(response.model or next(iter(self.models), ""), []).append(response)
        listed = {
            name: ModelUsage(least(of_model), sum(response.hour_writes for response in of_model))
            for name, of_model in responses.items()
        }
        for name, stated in self.totals_by_model.items():
            hour_writes = listed[name].hour_writes if name in listed else 0
            listed[name] = ModelUsage(stated.tokens, max(stated.hour_writes, hour_writes))
        return {name: listed[name] for name in self.totals_by_model or listed}

    def another(self) -> "Log":
        """Returns an empty log for a subagent, whose ids may repeat this one's."""
        return Log(self.reads, self.home, self.agent, self.count)

    def absorb(self, other: "Log") -> None:
        """Appends the work of a subagent or of a later step."""
        if self.usd or other.usd:
            ours, theirs = self.own_usd(), other.own_usd()
            self.usd = ours + theirs if ours and theirs else None
        self.totals_by_model = {}  # the responses have the models of both
        for response in other.listed_responses():
            response.model = response.model or next(iter(other.models), None)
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
