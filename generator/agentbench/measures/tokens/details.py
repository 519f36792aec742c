"""What a tokens observation keeps beside its metrics."""

from collections.abc import Sequence
from dataclasses import dataclass

from agentbench.basics.records import Sparse
from agentbench.pricing.calls import CallDetails


@dataclass(frozen=True)
class FieldNote(Sparse):
    """One field of one JSON answer."""

    entries: int
    tokens: int  # what dropping it saves
    empty: bool = False
    value: str | None = None  # a digest, where all entries hold the same
    equal: Sequence[str] = ()  # the siblings that it always equals
    prefix: Sequence[str] = ()  # and those that it always starts
    nested: bool = False
    spare: bool = False  # the case was shown to come out the same without it


@dataclass(frozen=True)
class JsonShape:
    tokens: int
    compact: int  # without white space or escapes
    payload: int  # of the values alone
    fields: dict[str, FieldNote]  # by path


@dataclass(frozen=True)
class NamedCallers(Sparse):
    """The functions that an answer named or missed, each as the `path:line` of a use and perhaps its name."""

    found: Sequence[str] = ()
    missed: Sequence[str] = ()
    look_alikes: Sequence[str] = ()
    unshown: Sequence[str] = ()  # look-alikes that it named without their line

    @property
    def metrics(self) -> dict[str, float]:
        """Recall and precision, each where it has something to divide by."""
        found = len(self.found)
        wholes = {
            "caller_recall": found + len(self.missed),
            "caller_precision": found + len(self.look_alikes) + len(self.unshown),
        }
        return {name: found / whole for name, whole in wholes.items() if whole}


@dataclass(frozen=True)
class TokensDetails(CallDetails):
    json: Sequence[JsonShape] = ()
    unexamined: bool = False  # a JSON answer was too large to be taken apart
    missed_files: Sequence[str] = ()
    callers: NamedCallers = NamedCallers()
    controls: Sequence[str] = ()  # those that pass the case
    other_form_tokens: int | None = None  # its tokens for a client that forwards an MCP answer's other form
