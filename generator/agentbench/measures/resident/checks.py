"""Checks each answer, and tallies which path gave it. All of this happens outside the clock."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from agentbench.basics.reasons import Reason
from agentbench.harness import expect
from agentbench.harness.answers import Answer, compact
from agentbench.measures.resident.plan import ResidentPlan
from agentbench.measures.resident.requests import PoolRequest
from agentbench.model import Status
from agentbench.process.children import ToolError

_REMEMBERED_BYTES = 16 * 1024
_MOST_VALUES = 20  # of one tally; it is meant for paths, not for answers
_LONGEST_VALUE = 100
_OTHER = ""  # no JSON value is written so


class WrongAnswer(ToolError):
    status: Status = "wrong"


class _Path(NamedTuple):
    values: tuple[str, ...]  # of each tally, as JSON
    fallback: bool


class RowChecker:
    """Checks one row's answers. A repeated one is not parsed again, so that the child idles less."""

    def __init__(self, plan: ResidentPlan) -> None:
        self._expect, self._tally, self._fallback = plan.expect, plan.tally, plan.fallback
        self._known: dict[int, tuple[bytes, _Path]] = {}  # by the request's line
        self._paths: Counter[_Path] = Counter()

    def check(self, request: PoolRequest, line: bytes) -> None:
        known = self._known.get(request.place.line)
        if not known or known[0] != line:
            known = line, self._examine(request, line)
            if len(line) <= _REMEMBERED_BYTES:
                self._known[request.place.line] = known
        self._paths[known[1]] += 1

    def _examine(self, request: PoolRequest, line: bytes) -> _Path:
        try:
            text = line.decode("utf-8")
            response = _DECODER.decode(text)
        except (ValueError, RecursionError) as error:
            raise ToolError(Reason.of("invalid_json").quoting(str(getattr(error, "msg", error)))) from None
        results = list(expect.checks(replace(self._expect, json=""), [Answer("request", "", text)], ()))
        exchange = {"request": request.value, "response": response, "line": request.line}
        for expression, data in ((self._expect.json, response), (self._expect.exchange, exchange)):
            if expression:
                passed = expect.truthy(expect.search(expression, data))
                results.append(expect.Check(passed, Reason.of("check.fails", text=expression), expression))
        if reason := expect.reason(results):
            raise WrongAnswer(reason)
        values = [expect.search(expression, response) for expression in self._tally]
        written = tuple(text if len(text) <= _LONGEST_VALUE else _OTHER for text in map(compact, values))
        return _Path(written, self._fell_back(response, values))

    def _fell_back(self, response: Any, values: list[Any]) -> bool:
        if self._fallback:
            return expect.truthy(expect.search(self._fallback, response))
        return any(
            ("fallback" in expression.lower() and bool(value)) or str(value).lower().startswith("fallback")
            for expression, value in zip(self._tally, values, strict=True)
        )

    @property
    def fallbacks(self) -> int:
        return sum(count for path, count in self._paths.items() if path.fallback)

    def tally(self) -> dict[str, dict[str, int]]:
        """Counts each expression's commonest values, as JSON, and the others as one."""
        found = {}
        for index, expression in enumerate(self._tally):
            counts: Counter[str] = Counter()
            for path, count in self._paths.items():
                counts[path.values[index]] += count
            found[expression] = dict(counts.most_common(_MOST_VALUES))
            if rest := counts.total() - sum(found[expression].values()):
                found[expression][_OTHER] = found[expression].get(_OTHER, 0) + rest
        return found


def _refuse_constant(word: str) -> None:
    raise ValueError(f"{word} is not a number")


_DECODER = json.JSONDecoder(parse_constant=_refuse_constant)
