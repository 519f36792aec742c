"""Holds each client's data file to what the client does with long answers, their forms, and `_meta`."""

import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, get_args

from agentbench.model import Size
from agentbench.pricing.clients import Client, Delivery, Kind
from agentbench.process.content import Reply
from wire import probe
from wire.dialects import Dialect, together
from wire.prompts import answers, blocks, tokens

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


def _marks(text: str) -> set[str]:
    return set(re.findall(r"Q\w+?Z", text))


def _share(text: str, answer: str) -> float:
    """Returns the share of a text's lines that an answer holds."""
    return len(_marks(answer) & _marks(text)) / text.count("\n")


def _texts(delivery: Delivery) -> Iterator[tuple[str, str]]:
    """Yields texts just under and over each limit, and two that show a limit which the file leaves out."""
    for unit, most in vars(delivery.limit).items():
        for share in (0.98, 1.02) if most else ():
            lines = round(share * most * 100 / getattr(_size(_text(100, _LINES[unit])), unit))
            yield f"{share:.0%} of {most} {unit}", _text(lines, _LINES[unit])
    yield "3000 short lines", _text(3000, "")
    yield "900 long lines", _text(900, " word" * 20)


def cuts(dialect: type[Dialect], said: Client, folder: Path) -> list[Cut]:
    kinds = [kind for kind in get_args(Kind) if getattr(said, kind)]
    probes = [(kind, *text) for kind in kinds for text in _texts(said.delivery(kind))]
    client = dialect(
        folder / "cuts", {f"{n}.txt": text for n, (*_, text) in enumerate(probes)} | {"form.txt": "stop"}
    )
    ask: dict[str, Callable[[str], Any]] = {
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
        seen = _share(text, answers(response.request)[-1])
        found.append(Cut(f"{kind}, {what}", said.delivery(kind).kept(_size(text)), seen))
    both, alone = answers(last.request)[-2:]
    return [
        *found,
        Cut("the text of both forms", said.forwards == "text", "stop" in both),
        Cut("the structure of both forms", said.forwards == "structured", "pots" in both),
        Cut("structure alone", said.structure_alone, "pots" in alone),
        *_special(dialect, said, folder / "special"),
    ]


def _special(dialect: type[Dialect], said: Client, folder: Path) -> Iterator[Cut]:
    """Yields the probes of `_meta`, of resources and of a command's standard error."""
    roomy = said.mcp.for_tool(probe.META["roomy"])
    texts = [_text(lines, " word" * 18 + "end") for lines in (784, 816)]  # 2% under and over the tool's limit
    client = dialect(folder, {f"{n}.txt": text for n, text in enumerate(texts)})
    search = [*filter(None, [client.discover("probe", list(probe.META)[1:])])]
    calls = [("roomy", "0.txt"), ("roomy", "1.txt"), ("resources", ""), ("resources_and_structure", "")]
    script = [client.call("probe", tool, {"file": file}) for tool, file in calls]
    script.append(client.shell("echo QerrorZ >&2"))
    served = client.play("Look.", {"probe": [*PROBE["probe"], "special"]}, lambda _: search + script)
    *long, resources, with_structure, error = (answers(s.request)[-1] for s in served[len(search) + 1 :])
    for text, answer in zip(texts, long, strict=True):
        yield Cut(
            f"{len(text)} characters under a tool's own limit", roomy.kept(_size(text)), _share(text, answer)
        )
    opening = "".join(block.text for block in blocks(served[0].request))
    always = said.definitions.upfront == "all" or said.definitions.upfront_key in probe.META["always"]
    yield Cut("a tool that asks to be loaded", always, probe.SPECIAL[0]["description"] in opening)
    forwarded = Reply.of("probe", {"content": probe.RESOURCES}).pieces[said.resources]
    yield Cut("the words of resources", True, _marks(resources) == _marks(forwarded) | {"QplainZ"})
    beside = said.forwards == "text" or said.resources_with_structure
    yield Cut("resources with structure", beside, "QembeddedZ" in with_structure)
    yield Cut("standard error", True, "QerrorZ" in error)
