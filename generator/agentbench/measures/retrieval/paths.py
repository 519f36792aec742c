"""From what a tool says to corpus paths."""

import re
from collections.abc import Collection
from typing import Any
from urllib.parse import unquote

from agentbench.basics.reasons import Reason
from agentbench.corpus.mentions import relative
from agentbench.harness import expect
from agentbench.harness.answers import Answer, parse_json
from agentbench.process.children import ToolError
from agentbench.spec.source import corpus_path

_LINES = re.compile(r"(?::\d+(?:[:-]\d+)?|#L\d+(?:-L?\d+)?)$")


def candidate(written: str, files: Collection[str]) -> str:
    """The corpus file that is meant, also by a URL or a place such as `a.py:12`; else the path itself."""
    forms = (
        corpus_path(relative(corpus_path(form)))
        for text in (written, unquote(written))
        for form in (text, _LINES.sub("", text))
    )
    plain = next(forms)
    return plain if plain in files else next((form for form in forms if form in files), plain)


def selected(expression: str, answer: Answer) -> list[str]:
    """The paths that `paths` picks from an answer. A mistake in it raises, or it would pass for recall 0."""
    if not answer.text.strip():
        return []
    data = _json_lines(answer.text) if answer.data is None else answer.data
    if data is None:
        raise ToolError(Reason.of("next", first=Reason.of("check.no_json"), second=Reason.of("drop_paths")))
    found = expect.search(expression, data)
    if found is None:
        raise ToolError(Reason.of("no_paths", text=expression, remedy=f"{expression} || `[]`"))
    paths = found if isinstance(found, list) else [found]
    if not all(isinstance(path, str) for path in paths):
        raise ToolError(Reason.of("nested_paths", text=expression))
    return [path for path in paths if path.strip()]


def _json_lines(text: str) -> list[Any] | None:
    values = [parse_json(line) for line in text.split("\n") if line.strip()]
    return None if None in values else values
