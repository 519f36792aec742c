"""Why something failed, as a value: the code of a message in the catalogues, and what fills it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from agentbench.basics.catalogues import PLACEHOLDER, shipped

ANSWER = "the answer "  # in English, it leads a list of failed checks only once
_JOINTS = ("said", "next", "more")  # these add to a `first` reason


@dataclass(frozen=True)
class Reason:
    code: str
    values: "dict[str, str | Reason]" = field(default_factory=dict)

    @classmethod
    def of(cls, code: str, /, **values: object) -> "Reason":
        return cls(code, {name: _value(value) for name, value in values.items()})

    @classmethod
    def plain(cls, text: str) -> "Reason":
        """Makes a reason of words that no catalogue translates, such as a user's own."""
        return cls.of("plain", text=text)

    def quoting(self, words: "str | Reason") -> "Reason":
        """Adds another program's words after a colon. Given as text, they may be private."""
        return Reason.of("said", first=self, second=words) if words else self

    @property
    def key(self) -> str:
        return f"joint.{self.code}" if self.code in _JOINTS else f"reason.{self.code}"

    @property
    def main(self) -> str:
        """The code of what went wrong, whatever was added to it."""
        first = self.values.get("first")
        return first.main if self.code in _JOINTS and isinstance(first, Reason) else self.code

    @property
    def known(self) -> bool:
        """Whether it has only this release's codes."""
        inner = (value for value in self.values.values() if isinstance(value, Reason))
        return self.key in shipped("en") and all(value.known for value in inner)

    def edited(self, edit: Callable[[str], str]) -> "Reason":
        """Returns the reason with each of its texts edited, and its codes as they are."""
        values = self.values.items()
        return Reason(self.code, {k: v.edited(edit) if isinstance(v, Reason) else edit(v) for k, v in values})

    def unquoted(self) -> "Reason":
        """Returns the reason without any other program's words."""
        values = {k: v.unquoted() if isinstance(v, Reason) else v for k, v in self.values.items()}
        if self.code == "said" and not isinstance(values["second"], Reason):
            values["second"] = Reason.of("withheld.unpublished")
        return Reason(self.code, values)

    def __str__(self) -> str:
        """Words the reason in English."""
        words, second = {k: str(v) for k, v in self.values.items()}, self.values.get("second")
        if self.code == "next" and isinstance(second, Reason) and second.main.startswith("check."):
            words["second"] = words["second"].removeprefix(ANSWER)
        return PLACEHOLDER.sub(lambda found: words.get(found[1], ""), str(shipped("en")[self.key]))


def hint(name: str, known: Iterable[str]) -> Reason | None:
    """Returns what `errors.suggest` says, as a reason."""
    names = sorted(set(known))
    if close := get_close_matches(name, names, n=1):
        return Reason.of("suggestion", text=close[0])
    return Reason.of("choices", names=", ".join(names)) if 0 < len(names) <= 12 else None


def _value(value: object) -> str | Reason:
    if isinstance(value, Reason):
        return value
    return f"{value:g}" if isinstance(value, float) else str(value)
