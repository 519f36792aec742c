"""How a client treats a tool's definitions and answers. Each shipped one is a file in shipped/."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from agentbench.basics.records import from_json
from agentbench.model import Size
from agentbench.pricing.session import Session
from agentbench.spec.documents import read_document

Kind = Literal["mcp", "shell", "read", "search"]


@dataclass(frozen=True)
class Limit:
    """A size in any of the units of `Size`. The first that is reached holds."""

    tokens: int | None = None
    characters: int | None = None
    bytes: int | None = None
    lines: int | None = None

    def share_of(self, size: Size) -> float:
        """Returns the share of a text that fits."""
        limits = ((most, getattr(size, unit)) for unit, most in vars(self).items() if most is not None)
        return min((most / has for most, has in limits if has > most), default=1)


@dataclass(frozen=True)
class Delivery:
    """What a client does with one kind of answer."""

    limit: Limit = Limit()
    keeps: Limit | None = None  # of an answer over the limit; by default as much as fits
    per_answer: float = 0  # the tokens that it adds
    per_line: float = 0
    per_request: float = 0
    around: tuple[int, ...] = ()  # the lines that a search adds on each side of a match, for 1, 2… matches
    per_line_around: float = 0

    def lines_around(self, size: Size) -> int:
        """Returns the lines that it adds on each side of every line of this answer."""
        return self.around[size.lines - 1] if 0 < size.lines <= len(self.around) else 0

    def deliver(self, size: Size) -> tuple[float, bool]:
        """Returns the tokens that reach the model, and whether the answer was cut.

        The agent then asks once for the rest, and gets as much of it as fits.
        """
        per_line = self.per_line + 2 * self.lines_around(size) * self.per_line_around
        fits, whole = self.limit.share_of(size), max(0, size.tokens + per_line * size.lines)
        if fits == 1:
            return whole + self.per_answer, False
        kept = self.keeps.share_of(size) if self.keeps else fits  # the share that the model gets at once
        return whole * min(1, kept + fits) + 2 * self.per_answer, True


@dataclass(frozen=True)
class Definitions:
    upfront: Literal["all", "names", "server"] = "all"  # but for `all`, the rest is found by a search
    instructions: Limit = Limit()
    per_tool: float = 0  # the tokens that it adds
    per_name: float = 0
    per_server: float = 0
    search_request: float = 0
    search_finds: int = 0  # the tools that a search brings in, even if fewer are called


@dataclass(frozen=True)
class Client:
    version: str
    title: str = ""
    forwards: Literal["text", "structured"] = "text"
    structure_alone: bool = True
    definitions: Definitions = Definitions()
    mcp: Delivery = Delivery()
    shell: Delivery = Delivery()
    read: Delivery | None = None
    search: Delivery | None = None

    def delivery(self, kind: Kind) -> Delivery:
        """Returns how it treats a kind of answer. Without a tool to read or search, it uses its shell."""
        return getattr(self, kind) or self.shell


@cache
def _shipped() -> dict[str, Client]:
    files = sorted(Path(__file__).parent.glob("shipped/*.yaml"))
    return {file.stem: from_json(Client, read_document(file, file.name, []).data) for file in files}


def clients(session: Session) -> dict[str, Client]:
    """Returns the shipped clients and then the project's own, by name."""
    return _shipped() | {name: from_json(Client, data) for name, data in session.clients.items()}
