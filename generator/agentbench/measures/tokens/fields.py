"""Where the tokens of JSON answers go, summed from what each observation noted while it was measured."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from agentbench.measures.tokens.details import FieldNote, TokensDetails
from agentbench.model import Observation, Run

Waste = Literal["empty", "constant", "equal", "prefix"]


@dataclass(frozen=True)
class Field:
    path: str  # such as callers[].path
    entries: int
    tokens: int  # what dropping it saves, counted by tokenizing the answers again
    leaf: bool  # false where its tokens include those of other fields
    waste: Waste | None  # why it carries nothing, in every entry
    sibling: str | None  # the field that it equals or starts


@dataclass(frozen=True)
class Anatomy:
    answers: int
    tokens: int
    compact: int  # the same answers without white space or \u escapes
    payload: int  # their values alone
    fields: list[Field]  # dearest first


def anatomy(run: Run, arm: str, task: str | None = None) -> Anatomy | None:
    """Over the first repeat of the arm's right answers. None where no answer was JSON."""
    cases = {case.id for case in run.header.cases if task in (None, case.task)}
    chosen = [
        o for o in run.observations if o.arm == arm and o.case in cases and o.repeat == 1 and o.status == "ok"
    ]
    return anatomy_of(chosen)


def anatomy_of(observations: list[Observation]) -> Anatomy | None:
    answers = [answer for observation in observations for answer in TokensDetails.of(observation).json]
    if not answers:
        return None
    notes: dict[str, list[FieldNote]] = {}
    for answer in answers:
        for path, note in answer.fields.items():
            notes.setdefault(path, []).append(note)
    fields = sorted((_field(path, found) for path, found in notes.items()), key=lambda f: (-f.tokens, f.path))
    tokens, compact, payload = map(
        sum, zip(*((a.tokens, a.compact, a.payload) for a in answers), strict=True)
    )
    return Anatomy(len(answers), tokens, compact, payload, fields)


def _field(path: str, notes: list[FieldNote]) -> Field:
    waste: Waste | None = None
    sibling = None
    entries = sum(note.entries for note in notes)
    if entries > 1:  # one entry shows no pattern
        values = {note.value for note in notes}
        if all(note.empty for note in notes):
            waste = "empty"
        elif sibling := _in_all([[*note.equal] for note in notes]):
            waste = "equal"
        elif sibling := _in_all([[*note.equal, *note.prefix] for note in notes]):
            waste = "prefix"
        elif len(notes) > 1 and len(values) == 1 and None not in values:
            waste = "constant"
    tokens = sum(note.tokens for note in notes)
    return Field(path, entries, tokens, not any(note.nested for note in notes), waste, sibling)


def _in_all(lists: list[list[str]]) -> str | None:
    counts = Counter(name for names in lists for name in names)
    return min((name for name, count in counts.items() if count == len(lists)), default=None)


def field_tokens(observations: list[Observation]) -> dict[str, int]:
    found = anatomy_of(observations)
    return {item.path: item.tokens for item in found.fields if item.leaf} if found else {}
