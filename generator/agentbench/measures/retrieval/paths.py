"""From what a tool says to corpus paths, and to places in them."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import unquote

from agentbench.basics.reasons import Reason
from agentbench.basics.records import as_list
from agentbench.corpus.mentions import Mentions, relative
from agentbench.harness import expect
from agentbench.harness.answers import Answer, parse_json
from agentbench.harness.patterns import bounded
from agentbench.process.children import ToolError
from agentbench.spec.arms import Capture
from agentbench.spec.source import corpus_path

_LINES = re.compile(r"(?::\d+(?:[:-]\d+)?|#L\d+(?:-L?\d+)?)$")
_LINE = re.compile(r"(?::L?|#L)(\d{1,9})")
_PATH_KEY = re.compile(r"(path|file|file_?name|uri)$", re.IGNORECASE)
_LINE_KEY = re.compile(r"(start_?)?line(_?(start|number|no))?", re.IGNORECASE)


class Place(NamedTuple):
    path: str
    line: int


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
    if (data := _data(answer)) is None:
        raise ToolError(Reason.of("next", first=Reason.of("check.no_json"), second=Reason.of("drop_paths")))
    found = expect.search(expression, data)
    if found is None:
        raise ToolError(Reason.of("no_paths", text=expression, remedy=f"{expression} || `[]`"))
    paths = found if isinstance(found, list) else [found]
    if not all(isinstance(path, str) for path in paths):
        raise ToolError(Reason.of("nested_paths", text=expression))
    return [path for path in paths if path.strip()]


def _data(answer: Answer) -> Any:
    """Returns an answer's JSON or JSON Lines; None if it is neither."""
    if answer.data is not None:
        return answer.data
    values = [parse_json(line) for line in answer.text.split("\n") if line.strip()]
    return None if None in values else values


def written_places(text: str, mentions: Mentions) -> Iterator[Place]:
    """Yields the places that a text writes as `path:12` or `path#L12`."""
    text = "\n".join(filter(_LINE.search, unicodedata.normalize("NFC", text).split("\n")))
    for start, word, path in mentions.words(text):
        if path and (line := _LINE.match(text, start + len(word))):
            yield Place(path, int(line[1]))


def json_places(value: Any, files: Collection[str], path: str = "") -> Iterator[Place]:
    """Yields the places of JSON objects that have a line, and a file of their own or of an outer object."""
    if isinstance(value, dict):
        paths = (
            candidate(v, files) for key, v in value.items() if isinstance(v, str) and _PATH_KEY.search(key)
        )
        path = next(paths, path)
        lines = (v for key, v in value.items() if type(v) is int and _LINE_KEY.fullmatch(key))
        yield from (Place(path, line) for line in islice(lines, 1))
    for inner in value.values() if isinstance(value, dict) else as_list(value):
        yield from json_places(inner, files, path)


def picked_places(how: str | Capture, answer: Answer, files: Collection[str]) -> list[Place] | None:
    """Returns the places that `places` picks; None where its JMESPath does not fit the answer."""
    if isinstance(how, Capture) and how.regex:
        with bounded(how.regex, len(answer.decoded)):
            items = re.findall(how.regex, answer.decoded, re.MULTILINE)
    elif not answer.text.strip():
        return []
    elif (items := expect.search(how if isinstance(how, str) else how.json, _data(answer))) is None:
        return None
    places, path = [], ""
    for item in items if isinstance(items, list) else [items]:
        values = (
            item.values() if isinstance(item, dict) else item if isinstance(item, list | tuple) else [item]
        )
        # A line without a path is in the file that was named last, as under a heading.
        for value in sorted((str(value) for value in values if value), key=str.isdecimal):
            if not value.isdecimal():
                path = candidate(value, files)
            if line := _LINE.search(f":{value}" if value.isdecimal() else value):
                places.append(Place(path, int(line[1])))
    return places
