"""What a reader fills in as it goes through a transcript. Prompts, code and output are not kept."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from .calls import DELEGATES, Result, command_of, happened, tool_touches
from .events import Call, Fault, Gap, Response, Touch, Usage
from .paths import join
from .rows import Row
from .shell import shell_touches


@lru_cache(maxsize=10_000)
def _shared(touches: tuple[Touch, ...]) -> tuple[Touch, ...]:
    """Returns one shared copy of equal touches: a long run reads the same files again and again."""
    return touches


@dataclass
class Log:
    reads: Mapping[str, str]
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
    responses_complete: bool = True
    has_subagents: bool = False
    fault: Fault | None = None
    gaps: set[Gap] = field(default_factory=set)
    companions: list[Path] = field(default_factory=list)  # other files that were read
    named_transcript: str | None = None  # by hook events
    entries: list[Response | Call] = field(default_factory=list)
    calls: dict[str, Call] = field(default_factory=dict)
    responses: dict[str, Response] = field(default_factory=dict)
    now: float | None = None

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
            call.touches = tool_touches(name, arguments, folder, self.reads)
        else:
            workdir = arguments["workdir"] or arguments["dir_path"] or arguments["directory"]
            call.touches, ends_in = shell_touches(command, join(folder, workdir.text or "."))
            call.moves_to = ends_in if keeps_cwd and ends_in != folder else None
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

    def result(self, key: Row, result: Result) -> None:
        self.finish(self.calls.get(key.text or ""), result)

    def sort_by_time(self) -> None:
        """Interleaves the work of agents that ran side by side."""
        if all(entry.time for entry in self.entries):
            self.entries.sort(key=lambda entry: entry.time or 0)

    def lacks_subagents(self) -> bool:
        delegated = any(isinstance(e, Call) and e.ok and e.tool.lower() in DELEGATES for e in self.entries)
        return "missing_subagents" in self.gaps or (delegated and not self.has_subagents)
