"""Holds each client's data file to what the client does with long answers, and with the two forms of one."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from agentbench.model import Size
from agentbench.pricing.clients import Client, Delivery
from wire.dialects import Dialect, together
from wire.prompts import answers, tokens

PROBE = {"probe": [sys.executable, "-S", str(Path(__file__).with_name("probe.py"))]}
# A line that reaches the limit in this unit before any other. Accents tell bytes from characters.
_LINES = {"lines": "", "tokens": " 1 2 3" * 15, "characters": " café" * 18, "bytes": " café" * 18}


class Cut(NamedTuple):
    what: str
    said: float  # the share of the answer that the model gets, by the data file
    seen: float

    @property
    def holds(self) -> bool:
        return (self.said == 1) == (self.seen == 1) and abs(self.said - self.seen) <= 0.03


def _text(lines: int, rest: str) -> str:
    return "".join(f"Q{number:04d}Z{rest}\n" for number in range(lines))


def _size(text: str) -> Size:
    return Size.of(text, tokens(text))


def _texts(delivery: Delivery) -> Iterator[tuple[str, str]]:
    """Yields texts just under and over each limit, and two that show a limit which the file leaves out."""
    for unit, most in vars(delivery.limit).items():
        for share in (0.98, 1.02) if most else ():
            lines = round(share * most * 100 / getattr(_size(_text(100, _LINES[unit])), unit))
            yield f"{share:.0%} of {most} {unit}", _text(lines, _LINES[unit])
    yield "3000 short lines", _text(3000, "")
    yield "900 long lines", _text(900, " word" * 20)


def cuts(dialect: type[Dialect], said: Client, folder: Path) -> list[Cut]:
    kinds = [kind for kind in ("mcp", "shell", "read", "search") if getattr(said, kind)]
    probes = [(kind, *text) for kind in kinds for text in _texts(said.delivery(kind))]
    client = dialect(folder, {f"{n}.txt": text for n, (*_, text) in enumerate(probes)} | {"form.txt": "stop"})
    ask = {
        "mcp": lambda file: client.call("probe", "text", {"file": file}),
        "shell": lambda file: client.shell(f"cat {file}"),
        "read": client.read,
        "search": lambda file: client.search("^Q", file),
    }
    script = [ask[kind](f"{n}.txt") for n, (kind, *_) in enumerate(probes)]
    script.append(
        together([client.call("probe", t, {"file": "form.txt"}) for t in ("both_forms", "structure")])
    )
    search = [*filter(None, [client.discover("probe", ["text", "both_forms", "structure"])])]
    # Each answer is taken from the request that follows it, as a client may shorten it later.
    *long, last = client.play("Look.", PROBE, lambda _: search + script)[len(search) + 1 :]
    found = []
    for (kind, what, text), response in zip(probes, long, strict=True):
        seen = len(re.findall(r"Q\d{4}Z", answers(response.request)[-1])) / text.count("\n")
        found.append(Cut(f"{kind}, {what}", said.delivery(kind).kept(_size(text)), seen))
    both, alone = answers(last.request)[-2:]
    return [
        *found,
        Cut("the text of both forms", said.forwards == "text", "stop" in both),
        Cut("the structure of both forms", said.forwards == "structured", "pots" in both),
        Cut("structure alone", said.structure_alone, "pots" in alone),
    ]
