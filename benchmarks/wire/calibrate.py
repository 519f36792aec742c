"""Measures the tokens that a client adds, for its data file."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from clients.scripted_model import Served, compact
from wire import probe
from wire.cuts import PROBE
from wire.dialects import Dialect
from wire.lookups import call_for, lines_of
from wire.product import Product
from wire.prompts import answers, blocks, tokens

Keys = dict[str, float]


def overheads(
    dialect: type[Dialect], product: Product, folder: Path, around: Sequence[int]
) -> dict[str, Keys]:
    """Returns keys of a data file. `around` is the lines that its search shows around 1, 2… matches."""
    client, rows, requests = dialect(folder, product.files), defaultdict(list), defaultdict(list)
    steps = [step for case in product.cases for step in product.observed["skilled", case].evidence]
    steps = list({step.request: step for step in steps if lines_of(step) < 100}.values())  # none is cut
    calls = [call_for(client, step) for step in steps]
    bare = client.play("Look.", {}, lambda _: [call for _, call in calls])
    for step, (kind, call), (asked, answered) in zip(steps, calls, _exchanges(bare), strict=True):
        kind, lines = "shell" if call.tool == client.shell("").tool else kind, lines_of(step)
        added = 2 * lines * around[lines - 1] if kind == "search" and 0 < lines <= len(around) else 0
        rows[kind].append((1, lines * (kind != "shell"), added, answered - (step.tokens or 0)))
        requests[kind].append(asked - (step.request_tokens or 0))

    files = [name for name, text in product.files.items() if 200 < len(text) < 3000][:5]
    search = [*filter(None, [client.discover("probe", ["text", "structure", "both_forms"])])]
    asks = [client.call("probe", "text", {"file": file}) for file in files]
    served = client.play("Look.", PROBE, lambda _: search + asks)
    for file, (asked, answered) in zip(files, list(_exchanges(served))[len(search) :], strict=True):
        rows["mcp"].append((1, 0, 0, answered - tokens(product.files[file])))
        requests["mcp"].append(asked - tokens(f"text {compact({'file': file})}"))

    found = {kind: _fitted(rows[kind]) | {"per_request": fmean(requests[kind])} for kind in rows}
    found["definitions"] = _definitions(served, bare[0])
    if search:
        found["definitions"]["search_request"] = next(_exchanges(served))[0]
    return {part: {k: round(v, 1) for k, v in keys.items() if round(v, 1)} for part, keys in found.items()}


def _exchanges(served: list[Served]) -> Iterator[tuple[int, int]]:
    """Yields the tokens of each call and of its answer, as first sent. Each response has one call."""
    for response in served[1:]:
        call = [block for block in blocks(response.request) if block.kind == "call"][-1]
        yield tokens(call.text), tokens(answers(response.request)[-1])


def _fitted(rows: Sequence[tuple[float, ...]]) -> Keys:
    """Returns the least-squares weights of the columns that give the last one."""
    table = np.array(rows, dtype=float)
    weights = np.linalg.lstsq(table[:, :-1], table[:, -1], rcond=None)[0]
    return dict(zip(("per_answer", "per_line", "per_line_around"), map(float, weights), strict=True))


def _definitions(served: list[Served], bare: Served) -> Keys:
    """Splits what the probe server adds to a session into its own text and the client's."""
    listed = {tool["description"]: tokens(compact(tool)) for tool in probe.TOOLS}
    first, last = ([block.text for block in blocks(served[at].request)] for at in (0, -1))

    def defining(texts: list[str]) -> list[str]:
        return [text for text in texts if any(description in text for description in listed)]

    def instructions(texts: list[str]) -> int:
        return sum(tokens(line) for line in probe.INSTRUCTIONS.splitlines() if line in "".join(texts))

    sent = defining(last)
    own = [size for description, size in listed.items() if description in "".join(sent)]
    names = re.findall(r"(?m)^(mcp__probe__(\w+)\n)", "".join(first))
    added = sum(map(tokens, first)) - sum(tokens(block.text) for block in blocks(bare.request))
    added -= sum(map(tokens, [*defining(first), *(line for line, _ in names)])) + instructions(first)
    return {
        "per_tool": (sum(map(tokens, sent)) - sum(own) - instructions(sent)) / len(own),
        "per_name": fmean([tokens(line) - tokens(name) for line, name in names] or [0]),
        "per_server": added,
    }
