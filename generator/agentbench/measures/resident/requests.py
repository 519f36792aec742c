"""The pool of requests: the lines of a JSON Lines file that a plan selects, as the bytes to be sent."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import jmespath

from agentbench.basics import limits
from agentbench.basics.digests import digest, sha256
from agentbench.basics.files import read_text
from agentbench.harness.answers import compact
from agentbench.harness.expect import search, truthy
from agentbench.measures.resident.plan import ResidentPlan
from agentbench.spec.documents import read_json
from agentbench.spec.problems import Place, Problem, SpecError, fail, placed
from agentbench.store.seals import SealedRequest

_MOST_PROBLEMS = 10


@dataclass(frozen=True)
class PoolRequest:
    data: bytes  # with its line feed
    value: Any  # what `data` says
    line: Any  # the file's whole line, of which `send` may have picked a part
    place: Place
    origin: Any = None

    def sealed(self) -> SealedRequest:
        where = SealedRequest(file=self.place.file, line=self.place.line, origin=self.origin)
        return where | {"sha256": sha256(self.data), "bytes": len(self.data), "text": self.data.decode()}


@dataclass(frozen=True)
class Pool:
    """The requests that a plan selects. Of lines that are the same request, only the first is kept."""

    requests: list[PoolRequest]
    counts: dict[str, int]  # of lines: selected, excluded, duplicate and distinct

    def of(self, workload: str) -> list[PoolRequest]:
        """The requests that a workload cycles through."""
        return self.requests[:1] if workload == "same" else self.requests


def load_pool(plan: ResidentPlan) -> Pool:
    """Reads and selects a plan's requests. Raises SpecError, with the places of the first few bad lines."""
    distinct: dict[str, PoolRequest] = {}
    selected = excluded = 0
    problems: list[Problem] = []
    for place, text in _lines(plan):
        try:
            line = _parse(text, place)
            if plan.select and not truthy(search(plan.select, line)):
                excluded += 1
                continue
            request = _request(plan, text, line, place)
            distinct.setdefault(digest(_pick(plan, "distinct_by", line, place, request.value)), request)
            selected += 1
        except SpecError as error:
            problems += error.problems
            if len(problems) >= _MOST_PROBLEMS:
                break
    if problems:
        raise SpecError(problems)
    if not distinct:
        raise SpecError([_why_empty(plan, excluded)])
    counts = {"selected": selected, "excluded": excluded, "duplicate": selected - len(distinct)}
    return Pool(list(distinct.values()), counts | {"distinct": len(distinct)})


def _lines(plan: ResidentPlan) -> Iterator[tuple[Place, str]]:
    """The file's lines that are not blank. Its encoding and line ends are no part of a request."""
    name = plan.requests
    with placed():
        text = read_text(plan.path(name), name)
    # Files that were joined have a byte order mark in the middle.
    lines = [line.removeprefix("\ufeff") for line in re.split(r"\r\n|\n|\r", text)]
    if next((line.strip() for line in lines if line.strip()), "") in ("[", "{", "[{"):
        raise fail(Place(name), "this is indented JSON; put each request on one line (JSON Lines)")
    return ((Place(name, number), line) for number, line in enumerate(lines, 1) if line.strip())


def _parse(text: str, place: Place) -> Any:
    if len(text.encode("utf-8", "replace")) > limits.ANSWER_BYTES:
        raise fail(place, f"the line is longer than {limits.ANSWER_MB} MB")
    read_json(text, place)  # for its errors; its values keep a number's spelling, which JMESPath cannot use
    return json.loads(text)


def _pick(plan: ResidentPlan, key: str, line: Any, place: Place, default: Any) -> Any:
    if not (expression := getattr(plan, key)):
        return default
    try:
        found = jmespath.search(expression, line)
        json.dumps(found, allow_nan=False)
    except (ValueError, TypeError) as error:
        raise fail(place, f"`{key}` fails on this line: {str(error)[:200]}") from None
    if found is None:
        raise fail(place, f"`{key}` finds nothing in this line")
    return found


def _request(plan: ResidentPlan, text: str, line: Any, place: Place) -> PoolRequest:
    value = _pick(plan, "send", line, place, line)
    sent = compact(value) if plan.send else text
    return PoolRequest(sent.encode() + b"\n", value, line, place, _pick(plan, "origin", line, place, None))


def _why_empty(plan: ResidentPlan, excluded: int) -> Problem:
    name = plan.requests
    if not excluded:
        return plan.problem(("requests",), f"{name} holds no request")
    hint = "a number in JMESPath stands in backticks, and text in single quotes"
    return plan.problem(("select",), f"`select` excludes all {excluded} lines of {name}; {hint}")
