"""The scripted agent: it does a run's lookups with a client's own tools, among turns of other work."""

import json
import random
import re
import shlex
from collections.abc import Callable, Iterator, Sequence

from agentbench.basics.digests import sha256
from agentbench.model import Evidence
from clients.scripted_model import Served, Turn
from wire.dialects import Dialect
from wire.product import NAVIGATOR, Product
from wire.prompts import answers

OTHER_TURNS = 50


def _figures(seed: int, size: int) -> str:
    """Returns about `size` tokens of text in which no lookup finds anything."""
    draw = random.Random(seed).randrange
    return "".join(" ".join(str(draw(100, 1000)) for _ in range(10)) + "\n" for _ in range(size // 20))


# Each turn of other work reads one of these.
OTHER_FILES = {f"data/{number}.txt": _figures(number, 300) for number in range(OTHER_TURNS)}


def lines_of(step: Evidence) -> int:
    assert step.text
    return step.text.lines


def window(step: Evidence) -> tuple[str, int, int]:
    _, _, lines, file = shlex.split(step.request)
    first, last = map(int, lines.removesuffix("p").split(","))
    return file, first, last


def call_for(client: Dialect, step: Evidence) -> tuple[str, Turn]:
    """Returns the kind of tool with which a client takes a step, and the call."""
    if step.step == "call":
        tool, _, arguments = step.request.partition(" ")
        return "mcp", client.call("navigator", tool, json.loads(arguments))
    if step.step == "read":
        return "read", client.read(*window(step))
    _, flags, *rest = shlex.split(step.request)
    if not rest[0].startswith(("-A", "-C")):  # no client's own search takes these
        pattern = rest[0] if "P" in flags else re.escape(rest[0])
        if own := client.search(rf"\b{pattern}\b" if "w" in flags else pattern, (*rest, None)[1]):
            return "search", own
    return "shell", client.shell(step.request)


def _trips(client: Dialect, steps: Sequence[Evidence], heard: Callable[[], str]) -> Iterator[Turn]:
    """Yields a response for each call of a task. It does not read lines that a search has just shown."""
    for step in steps:
        if step is steps[0] or step.step != "read" or not _is_shown(step, heard()):
            yield call_for(client, step)[1]
            if not _is_answered(step, heard()):
                raise RuntimeError(f"{client.name} answered `{step.request}` with: {heard()[:500]}")


def _is_answered(step: Evidence, answer: str) -> bool:
    """Tells an answer from a client's complaint. navigator's must be the very one that was measured."""
    if step.step == "call":
        return any(sha256(found.encode()) == step.sha256 for found in re.findall(r"\{.*", answer))
    return not step.tokens or step.step == "read" or ".py" in answer


def _is_shown(step: Evidence, answer: str) -> bool:
    first = window(step)[1]
    shown = set(map(int, re.findall(r"(?m)^L(\d+)[-:] ", answer)))
    return shown.issuperset(range(first, first + lines_of(step)))


def play(client: Dialect, product: Product, arm: str, preamble: int) -> tuple[list[Served], list[bool]]:
    """Runs a session that opens with `preamble` tokens, and whose lookups are evenly spread.

    Returns its responses, and for each whether it was part of a lookup.
    """
    lookups: list[bool] = []

    def script(model) -> Iterator[tuple[Turn, bool]]:
        places = {int((n + 0.5) * OTHER_TURNS / len(product.cases)): c for n, c in enumerate(product.cases)}
        calls = (step for o in product.observed.values() if o.arm == arm for step in o.evidence)
        tools = sorted({step.request.split()[0] for step in calls if step.step == "call"})
        search = tools and client.discover("navigator", tools)
        for place, file in enumerate(OTHER_FILES):
            if case := places.get(place):
                if search:
                    yield search, False
                    search = None
                attempt = product.observed[arm, case]
                falls_back = arm != "skilled" and attempt.status != "ok"
                for steps in (attempt, *[product.observed["skilled", case]] * falls_back):
                    trips = _trips(client, steps.evidence, lambda: answers(model.request)[-1])
                    yield from ((turn, True) for turn in trips)
            yield client.read(file), False
        yield Turn(), False

    def noted(model) -> Iterator[Turn]:
        for turn, looks_up in script(model):
            lookups.append(looks_up)
            yield turn

    servers = {"navigator": NAVIGATOR} if arm == "navigator" else {}
    served = client.play("Check these figures.\n" + _figures(-1, preamble), servers, noted)
    if len(served) != len(lookups):
        raise RuntimeError(f"{client.name} went on after its script had failed")
    return served, lookups
