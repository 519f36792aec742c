"""Reads YAML as plain values, from the parser's events: duplicate keys are errors, and growth is capped."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import yaml

from agentbench.basics import limits
from agentbench.spec.problems import Place, Problem, Trail, fail
from agentbench.spec.scalars import read_plain

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Text copied from a web page or a chat. YAML takes a no-break space for a letter.
_NO_BREAK_SPACE = re.compile(r"\s*([\w.-]+:|-)?\xa0")
_RETYPE = "a no-break space stands where YAML needs an ordinary one; type it again"
_CURLY = 'curly quotes are no quotes to YAML; type "straight" ones'


def read_yaml(text: str, name: str, problems: list[Problem]) -> Any:
    """Reads YAML text. Errors that leave the rest readable are added to `problems`; others are raised."""
    try:
        return _Builder(yaml.parse(text, _Loader), name, problems).document()
    except yaml.MarkedYAMLError as error:
        place = _place(name, error.problem_mark or error.context_mark)
        cause = _usual_cause(text.splitlines()[place.line - 1 : place.line])
        said = f"{error.problem} {error.context or ''}".strip()
        said += "; put text with a backslash in single quotes" * _is_bad_escape(error, text)
        raise fail(place, f"invalid YAML: {cause or said}") from None
    except yaml.reader.ReaderError as error:
        place = Place(name, text.encode()[: error.position].count(b"\n") + 1)
        raise fail(place, f"invalid YAML: {error.reason}") from None


def _place(name: str, mark: Any) -> Place:
    return Place(name, mark.line + 1, mark.column + 1) if mark else Place(name)


def _is_bad_escape(error: yaml.MarkedYAMLError, text: str) -> bool:
    """Tells whether a text in double quotes failed at a backslash, or just behind one."""
    opened, at = error.context_mark, error.problem_mark
    if not (opened and at and at.index < len(text) and text[opened.index : opened.index + 1] == '"'):
        return False
    return "\\" in text[max(opened.index, at.index - 2) : at.index + 1]


def _usual_cause(lines: list[str]) -> str | None:
    line = "".join(lines).lstrip(" ")
    if line.startswith("\t"):
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the lines of ```, which belong to Markdown"
    if "“{{" in line:
        return _CURLY
    return _RETYPE if _NO_BREAK_SPACE.match(line) else None


class _Builder:
    def __init__(self, events: Iterator[Any], name: str, problems: list[Problem]) -> None:
        self.events, self.name, self.problems = events, name, problems
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def place(self, event: Any) -> Place:
        return _place(self.name, event.start_mark)

    def check_pasted(self, event: Any) -> None:
        if not event.style and event.value.startswith("“{{"):
            raise fail(self.place(event), f"invalid YAML: {_CURLY}")
        if not event.style and "\xa0" in event.value and _NO_BREAK_SPACE.match(event.value):
            raise fail(self.place(event), f"invalid YAML: {_RETYPE}, or quote the text")

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), 1)
                if found is not None and value is not None:
                    raise fail(self.place(event), "a second YAML document starts here; a file holds one")
                found = value if found is None else found
        return found

    def grow(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > limits.SPEC_DEPTH:
            raise fail(self.place(event), f"nested more than {limits.SPEC_DEPTH} levels deep")
        if self.values > limits.SPEC_VALUES or self.characters > limits.SPEC_BYTES:
            most = f"{limits.SPEC_VALUES:,} values or {limits.SPEC_BYTES // limits.MB} MB"
            raise fail(self.place(event), f"with its aliases expanded, the file holds more than {most}")

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f"no anchor '{event.anchor}' ends before here; quote text that starts with *"
                raise fail(self.place(event), message)
            value, values, characters, height = self.anchors[event.anchor]
            self.grow(event, values, characters, depth + height)
            return value
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        self.grow(event, 1, len(getattr(event, "value", "")), depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            message = f"the tag {event.tag} is not supported; quote text that starts with !"
            self.problems.append(Problem(self.place(event), message))
        if isinstance(event, yaml.ScalarEvent):
            self.check_pasted(event)
            value = event.value if event.style or event.tag else read_plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self.value(item, depth + 1))
        else:
            value = self.mapping(depth)
        if event.anchor:
            size = self.values - values, self.characters - characters, self.deepest - depth
            self.anchors[event.anchor] = (value, *size)
        self.deepest = max(deepest, self.deepest)
        return value

    def mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                message = 'a key must be text; if this is a placeholder, quote it: "{{ name }}"'
                raise fail(self.place(key), message)
            self.check_pasted(key)
            value = self.value(next(self.events), depth + 1)
            if key.value == "<<" and not key.style:
                for other in value if isinstance(value, list) else [value]:
                    if not isinstance(other, dict):
                        raise fail(self.place(key), "<< merges maps only")
                    merged = other | merged
            elif key.value in own:
                self.problems.append(Problem(self.place(key), f"duplicate key '{key.value}'"))
            else:
                own[key.value] = value
        return merged | own if merged else own


class Places:
    """Finds lines and columns. The tree is composed only once an error needs it."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name

    @cached_property
    def root(self) -> Any:
        try:
            return next(yaml.compose_all(self.text, _Loader), None)
        except yaml.YAMLError:
            return None

    def __call__(self, trail: Trail, key: bool) -> Place:
        node = found = self.root
        for step in trail:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = found = node.value[step]
            elif entry := _entry(node, step):
                node, found = entry[1], entry[0 if key else 1]
            else:
                break
        return _place(self.name, found and found.start_mark)


def _entry(node: Any, name: str | int) -> Any:
    if isinstance(node, yaml.MappingNode):
        for entry in node.value:
            if entry[0].value == name:
                return entry
        for key, merged in node.value:
            if key.value == "<<":
                others = merged.value if isinstance(merged, yaml.SequenceNode) else [merged]
                return next(filter(None, (_entry(other, name) for other in others)), None)
    return None
