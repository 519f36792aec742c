"""What can still be told of a damaged part, and what its loss means for the runs around it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from agentbench.model import Header, Limitation, Run

_NAMED = re.compile(r"(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)Z-")
_STARTED = re.compile(rb'"started": "(\d{4}-[\d-]{5}T[\d:.]{15}Z)"')
_UNKNOWN = "9999"  # after every run, so that a part of unknown age counts as the newest


@dataclass(frozen=True)
class Loss:
    """A part whose observations cannot be read. The last four fields are known if its run.json is sound."""

    part: str
    started: str
    run: str | None = None
    fingerprint: str | None = None
    cases: Sequence[str] = ()  # their keys
    tools: int = 0

    @classmethod
    def of(cls, part: str, header: Header | None, remains: bytes) -> Self:
        """Describes a part by its header, or else by its folder's name and the remains of its run.json."""
        if header:
            keys = [case.key for case in header.cases]
            return cls(part, header.started, header.run, header.fingerprint, keys, _tools(header))
        second = "{}-{}-{}:{}:{}".format(*named.groups()) if (named := _NAMED.match(part)) else ""
        written = found[1].decode() if (found := _STARTED.search(remains)) else ""
        if written and written.startswith(second):
            return cls(part, written)
        return cls(part, f"{second}.999999Z" if second else _UNKNOWN)

    def may_belong_to(self, run: Run) -> bool:
        if self.run is None:
            return self.part == run.id or not run.complete
        return (self.run, self.fingerprint) == (run.id, run.header.fingerprint)

    def displaces(self, run: Run) -> bool:
        """Tells whether the run cannot be taken for the newest whole one."""
        return self.started >= run.header.started or self.may_belong_to(run)

    def limitation(self, run: Run) -> Limitation | None:
        """Returns what the loss does to the run's claims, if they may rest on this part."""
        header, unknown = run.header, self.run is None
        earlier = self.started < header.started
        pooled = earlier and header.metrics[0].noisy and self.fingerprint in (None, header.fingerprint)
        if pooled or (self.may_belong_to(run) and (earlier or not unknown)):
            return Limitation("damaged_figures", {"part": self.part})
        other_cases = set(self.cases) - {case.key for case in header.cases}
        if earlier and (unknown or other_cases or self.tools > _tools(header)):
            return Limitation("damaged_history", {"part": self.part})
        return None


def _tools(header: Header) -> int:
    return len(header.arms.keys() - header.baselines)


def note_losses(runs: Iterable[Run], losses: Sequence[Loss]) -> None:
    """Gives each run, in memory only, the limitations that follow from the losses."""
    for run in runs:
        run.header.limit(filter(None, (loss.limitation(run) for loss in losses)))
