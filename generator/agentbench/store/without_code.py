"""Takes out of an observation the code that its requests and its reason may quote, for `evidence: digest`."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from agentbench.basics.reasons import Reason
from agentbench.basics.records import as_list, as_map
from agentbench.basics.withheld import is_withheld, withheld
from agentbench.model import Observation, Spec
from agentbench.store.older_reasons import why_of

_FILE_READS = ("cat", "read")  # their requests hold only a file's name and line numbers
# The reasons whose `text` or `fragment` is a step's or a check's, with its placeholders filled.
_FILLED = re.compile(r"check\..*|.*_pattern|no_such_file|outside|left_out|no_line_number|no_definition")
_LABEL = re.compile(r'|true|false|null|-?[\d.]+|"(?:[a-z]{1,20}(?:[ _-][a-z]{1,20}){0,4})?"')


class CodeFilter:
    """Keeps what the stored plan says anyway, and withholds what came from an answer or from a check."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._captures = {name: _captured(arm) for name, arm in spec.get("arms", {}).items()}

    @property
    def has_work(self) -> bool:
        """Whether an answer's values can reach an observation under this plan."""
        return any(self._captures.values()) or bool(self._spec.get("tally"))

    @cached_property
    def _cases(self) -> dict[str, object]:
        return {case["id"]: case for case in self._spec.get("cases", ())}

    def __call__(self, observation: Observation) -> Observation:
        details, evidence = dict(observation.details), observation.evidence
        if self._captures.get(observation.arm):
            evidence = [
                step
                if step.step in _FILE_READS
                else replace(step, request=self._request(observation, step.request, step.number))
                for step in evidence
            ]
            if failed := details.get("failed_request"):
                details["failed_request"] = self._request(observation, str(failed), None)
        if tally := as_map(details.get("tally")):
            details["tally"] = {
                expression: {v if _LABEL.fullmatch(v) else _json(v): n for v, n in as_map(counts).items()}
                for expression, counts in tally.items()
            }
        edited = replace(observation, evidence=evidence, details=details)
        if observation.reason:
            why = why_of(observation.reason, observation.why)
            if (rest := self.reason(why, observation.arm, observation.case)) != why:
                edited.because(rest)
        return edited

    def _request(self, observation: Observation, request: str, number: int | None) -> str:
        """Cuts a request to the name of its tool, if its step uses a captured value."""
        arm = as_map(self._spec["arms"][observation.arm])
        task = as_map(self._cases.get(observation.case)).get("task", "")
        steps = as_list(as_map(arm.get("steps")).get(task)) or [arm.get("search")]
        meant = [as_map(step) for step in (steps[number - 1 : number] if number else steps)]
        texts = _texts([{k: v for k, v in step.items() if k not in ("capture", "when")} for step in meant])
        used = re.findall(r"\w+", " ".join(re.findall(r"(?s)\{[{%].*?[%}]\}", " ".join(texts))))
        if self._captures[observation.arm].isdisjoint(used) or is_withheld(request):
            return request
        tool = request.partition(" ")[0]
        is_written = tool == "grep" or any(tool in text for text in _texts(meant))
        return f"{tool} {withheld(request)}" if is_written else withheld(request)

    def reason(self, why: Reason, arm: str, case: str = "") -> Reason:
        """Returns a reason without the texts that the stored plan does not hold."""
        sources = [self._spec["arms"].get(arm), self._cases.get(case), self._spec.get("expect")]
        published = "\n".join(_texts(sources))

        def edited(why: Reason) -> Reason:
            values = {k: edited(v) if isinstance(v, Reason) else v for k, v in why.values.items()}
            for key in ("text", "fragment") if _FILLED.fullmatch(why.code) else ():
                if isinstance(text := values.get(key), str) and text.strip("'\"") not in published:
                    values[key] = withheld(text)
            if why.code == "said" and why.main == "unfilled" and self._captures.get(arm):
                return Reason(why.code, values).unquoted()  # Jinja's message may quote the value
            return Reason(why.code, values)

        return edited(why)


def _json(value: str) -> str:
    return value if is_withheld(value) else json.dumps(withheld(value))


def _captured(value: object) -> set[str]:
    """Returns the names of all that an arm's steps capture."""
    inner = [*as_map(value).values(), *as_list(value)]
    return set(as_map(as_map(value).get("capture"))).union(*map(_captured, inner))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for inner in (*as_map(value).values(), *as_list(value)):
        yield from _texts(inner)
