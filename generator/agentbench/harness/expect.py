"""Checks answers against `expect`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import jmespath

from agentbench.basics.reasons import Reason
from agentbench.corpus.mentions import Mentions
from agentbench.harness.answers import Answer
from agentbench.harness.patterns import bounded
from agentbench.spec.arms import Expect


@dataclass(frozen=True)
class Check:
    passed: bool
    failure: Reason  # what to say if it did not
    label: str


def search(expression: str, data: Any) -> Any:
    """Evaluates JMESPath. Gives None where the data has a shape that the expression cannot take."""
    try:
        return jmespath.search(expression, data)
    except (ValueError, TypeError, RecursionError):
        return None


def truthy(value: Any) -> bool:
    """Tells whether JMESPath takes a value as true, as it does 0."""
    return not (value is None or value is False or value in ("", [], {}))


def fragment_pattern(fragment: str) -> re.Pattern[str]:
    """Compiles a fragment, so that white space is elastic and a name is not found inside a longer one."""
    words = r"\s+".join(map(re.escape, fragment.split())) or re.escape(fragment)
    name = "[A-Za-z0-9_]"
    # The look-behind follows the first character, so that the search can still skip ahead to it.
    if re.match(name, fragment):
        words = f"{words[0]}(?<!{name}.){words[1:]}"
    return re.compile(words + (f"(?!{name})" if re.match(name, fragment[-1:]) else ""))


def _found(pattern: re.Pattern[str], answers: Sequence[Answer]) -> bool:
    if any(pattern.search(answer.text) for answer in answers):
        return True
    if any(pattern.search(reading) for answer in answers for reading in answer.readings[1:]):
        return True
    if any(pattern.search(answer.coloured) for answer in answers if answer.coloured):  # code may hold escapes
        return True
    # A fragment may span two windows of one file.
    return len(answers) > 1 and bool(pattern.search("\n".join(answer.readings[-1] for answer in answers)))


def named_files(answers: Sequence[Answer], mentions: Mentions) -> list[str]:
    named = (
        answer.files if answer.files is not None else mentions.find(answer.decoded) for answer in answers
    )
    return list(dict.fromkeys(name for names in named for name in names))


def checks(expect: Expect, answers: Sequence[Answer], named: Sequence[str]) -> Iterator[Check]:
    def holds(fragment: str) -> bool:
        return _found(fragment_pattern(str(fragment)), answers)

    for fragment in expect.contains:
        failure = Reason.of("check.lacks", fragment=repr(fragment))
        yield Check(holds(fragment), failure, f"contains {fragment!r}")
    for fragment in expect.absent:
        failure = Reason.of("check.holds", fragment=repr(fragment))
        yield Check(not holds(fragment), failure, f"absent {fragment!r}")
    for regex in expect.matches:
        with bounded(regex, sum(len(answer.text) for answer in answers)):
            matched = _found(re.compile(regex, re.MULTILINE), answers)
        yield Check(matched, Reason.of("check.no_match", text=regex), f"matches /{regex}/")
    for file in expect.files:
        yield Check(file in named, Reason.of("check.no_file", file=file), f"names {file}")
    if expression := expect.json:
        data = answers[-1].data if answers else None
        failure = Reason.of("check.no_json") if data is None else Reason.of("check.fails", text=expression)
        yield Check(data is not None and truthy(search(expression, data)), failure, f"json {expression}")


def reason(results: Sequence[Check]) -> Reason | None:
    """Says why the answer is wrong, by its first three failures; None where all checks passed."""
    if not (failures := [check.failure for check in results if not check.passed]):
        return None
    *earlier, why = failures[:3]
    if len(failures) > 3:
        why = Reason.of("more", first=why, count=len(failures) - 3)
    for failure in reversed(earlier):
        why = Reason.of("next", first=failure, second=why)
    return why
