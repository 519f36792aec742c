"""Reads many of a user's transcripts, each session once, and adds up their bills."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from agentbench.errors import UserError
from agentbench.pricing.session import Prices

from .bill import Bill, bill_of, write_price
from .log import Count, Log
from .reading import read_log

_ENDINGS = (".jsonl", ".json", ".jsonl.zst")
_GAPS = ("damaged_lines", "torn_last_line", "forked", "unknown_usage")  # the others are about files
_OWN_FILES = {"codex-stream": "~/.codex/sessions", "gemini-cli-stream": "~/.gemini/tmp"}
_MOST_NAMED = 10  # of the skipped files that were found in folders


@dataclass
class SessionSurvey:
    prices: Prices
    bill: Bill = field(default_factory=Bill)
    agents: Counter[str] = field(default_factory=Counter)  # sessions, by the agent's name
    shares: list[float] = field(default_factory=list)  # of each session
    skipped: int = 0  # files
    unbilled: list[str] = field(default_factory=list)  # prices that are 1, as no token was billed at them


@dataclass(frozen=True)
class _Session:
    agent: str
    bill: Bill
    start: float | None
    inputs: tuple[int, ...]  # of the main agent's requests, which a copy in any format repeats

    def repeats(self, other: "_Session") -> bool:
        """Whether this is a copy of the other, perhaps from before the other went on."""
        apart = abs(self.start - other.start) if self.start and other.start else None
        if self.inputs == other.inputs:
            return apart is None or apart < 60  # formats differ in what they take for the start
        return apart == 0 and self.inputs == other.inputs[: len(self.inputs)]

    @property
    def rank(self) -> tuple[int, float]:
        """Of a session's copies, the longest counts, and then the one that needs the least guessing."""
        return -len(self.inputs), self.bill.parts["unlisted"]


def survey_of(
    paths: Sequence[Path], prices: Mapping[str, float], say: Callable[[str], None], count: Count
) -> SessionSurvey:
    """Adds up the sessions in these files and folders. Those that cannot be used are reported and skipped.

    `prices` are those that the user gave. `count` gives a text's tokens as a plan would count them.
    """
    surveyed = SessionSurvey(Prices(**prices))
    sessions, skipped = _read(list(_files(paths)), surveyed.prices, count)
    counted: dict[int, list[Path]] = {}
    for path, session in sorted(sessions.items(), key=lambda item: item[1].rank):
        alike = counted.setdefault(session.inputs[0], [])
        if first := next((other for other in alike if session.repeats(sessions[other])), None):
            skipped[path] = f"{path}: the same session as {first}"
            continue
        alike.append(path)
        surveyed.bill.add(session.bill)
        surveyed.agents[session.agent] += 1
        surveyed.shares.append(session.bill.share)
    if not surveyed.shares and len(skipped) == 1:
        raise UserError(*skipped.values())
    _report(skipped, set(paths), say)
    if not surveyed.shares:
        endings = f"no file there ends in {', '.join(_ENDINGS[:-1])} or {_ENDINGS[-1]}"
        raise UserError(f"no session found: {'every file was skipped' if skipped else endings}")
    billed = {"cache_read": surveyed.bill.cached_tokens, "cache_write": surveyed.bill.written_tokens}
    surveyed.unbilled = [name for name, tokens in billed.items() if not tokens and name not in prices]
    mean = write_price(surveyed.prices.cache_write, surveyed.bill.written_tokens, surveyed.bill.hour_tokens)
    surveyed.prices = replace(surveyed.prices, cache_write=round(mean, 3))
    surveyed.prices = replace(surveyed.prices, **dict.fromkeys(surveyed.unbilled, 1))
    surveyed.skipped = len(skipped)
    return surveyed


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    """Yields each file once, and a folder's own files before those below it."""
    seen = set()
    for path in paths:
        inside = (p for p in path.rglob("*") if p.name.lower().endswith(_ENDINGS) and ".meta." not in p.name)
        for file in sorted(inside, key=lambda p: (len(p.parts), p)) if path.is_dir() else [path]:
            if not (os.path.isdir(file) or os.path.realpath(file) in seen):  # noqa: PTH112 - Path's can raise
                seen.add(os.path.realpath(file))
                yield file


def _read(files: list[Path], prices: Prices, count: Count) -> tuple[dict[Path, _Session], dict[Path, str]]:
    """Returns the files' sessions, and why the other files hold none."""
    sessions, skipped = {}, {}
    parts: set[str] = set()  # subagents' files, which are read with their session

    def stands_alone(path: Path) -> bool:
        return os.path.realpath(path) not in parts

    for path in filter(stands_alone, files):
        try:
            log = _log(path, count)
            parts.update(map(os.path.realpath, log.companions))
            sessions[path] = _session(path, log, prices)
        except UserError as error:
            skipped[path] = str(error)
    return (
        {path: session for path, session in sessions.items() if stands_alone(path)},
        {path: reason for path, reason in skipped.items() if stands_alone(path)},
    )


def _log(path: Path, count: Count) -> Log:
    log, format_name = read_log(path, None, count=count)
    if log.named_transcript and os.path.isfile(log.named_transcript):  # noqa: PTH113 - Path's can raise
        log, format_name = read_log(Path(log.named_transcript), None, count=count)
    if format_name == "hooks":
        raise UserError(
            f"{path}: hook events have no token counts, and the transcript that they name is gone"
        )
    if folder := _OWN_FILES.get(format_name):
        raise UserError(f"{path}: this stream has no token counts for each turn; give the files in {folder}")
    log.agent = log.agent or format_name
    return log


def _session(path: Path, log: Log, prices: Prices) -> _Session:
    if log.is_subagent:
        raise UserError(f"{path}: a subagent's file, which none of the given sessions names")
    bill = bill_of(log, prices)
    if not bill.total:
        raise UserError(f"{path}: no turn in it has token counts")
    bill.estimates.update(gap for gap in _GAPS if gap in log.gaps)
    bill.estimates["missing_subagents"] += log.lacks_subagents()
    counted = [response for response in log.listed_responses() if response.usage.input]
    main = [response for response in counted if response.thread is None] or counted
    return _Session(log.agent or "", bill, log.start, tuple(response.usage.input or 0 for response in main))


def _report(skipped: dict[Path, str], given: set[Path], say: Callable[[str], None]) -> None:
    inside = [path for path in skipped if path not in given]
    for path in [*(path for path in skipped if path in given), *inside[:_MOST_NAMED]]:
        say(f"skipped {skipped[path]}")
    if more := inside[_MOST_NAMED:]:
        say(f"skipped {len(more)} more; give a file by name to see why")
