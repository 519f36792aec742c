"""An answer, and the readings of it that checks and captures work on."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from agentbench.basics.colours import uncoloured, uncoloured_json

# "12: ", "12→", "12 | ", "  12<tab>", "> 12:", and grep's "path:12:" and "path-12-".
_LINE_NUMBER = re.compile(
    r"^[ \t]*(?:(?:>|\.\.\.)[ \t]*)?(?:[^\s:]{1,300}?\.\w{1,8}[:-]|L)?\d+(?:[ \t]*[:|│→\t]|-|[ ]|$)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Answer:
    """What one call returned, with the scratch folders renamed. It may hold secrets."""

    step: str
    request: str  # as an agent would write it
    text: str  # without colours
    structured: Any = None
    duration_ms: float = 0
    files: tuple[str, ...] | None = None  # what a step that reads the corpus opened or matched
    counted: bool = True
    flags: tuple[str, ...] = ()
    first_line: int = 1  # of the file that a step read
    other_form: str = ""  # of an MCP answer with both text and structured content, the one not counted
    coloured: str = ""  # the text as it came, where it had colours
    stderr: str = ""  # of a command. It is counted, but checks and captures do not read it
    pieces: dict[str, str] = field(default_factory=dict)  # as `Evidence.pieces`

    @property
    def said(self) -> str:
        """What the agent is sent, and so what is counted."""
        return (self.coloured or self.text) + self.stderr

    def uncoloured(self) -> Self:
        plain = uncoloured(self.text)
        if "\\u001" in plain and parse_json(plain) is not None:
            plain = uncoloured_json(plain)
        return self if plain == self.text else replace(self, text=plain, coloured=self.text)

    @cached_property
    def json(self) -> Any:
        """The text's JSON value, or None."""
        return parse_json(self.text) if self.files is None else None

    @property
    def data(self) -> Any:
        """What JMESPath expressions see."""
        return self.structured if self.json is None else self.json

    @cached_property
    def decoded(self) -> str:
        """The text with JSON's escapes undone, also where a tool wraps JSON in prose or in more JSON."""
        if self.json is not None:
            return "\n".join(_strings(self.json))
        if self.files is not None or "\\" not in self.text:
            return self.text
        return re.sub(r'"((?:[^"\\\n]|\\.)*+)"?', _unescaped, self.text)

    @cached_property
    def readings(self) -> list[str]:
        return list(dict.fromkeys([self.text, self.decoded, _LINE_NUMBER.sub("", self.decoded)]))


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse_json(text: str) -> Any:
    try:
        return json.loads(text) if text.lstrip()[:1] in ("{", "[", '"') else None
    except (ValueError, RecursionError):
        return None


def _unescaped(match: re.Match[str]) -> str:
    value = parse_json(match[0])
    return f'"{value}"' if isinstance(value, str) else match[0]


def _strings(value: Any) -> Iterator[str]:
    pending = [value]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            pending += reversed([item for entry in value.items() for item in entry])
        elif isinstance(value, list):
            pending += reversed(value)
        elif isinstance(value, str):
            inner = parse_json(value) if value[:1] in "{[" else None
            yield value
            if inner:
                pending.append(inner)
