"""Message catalogues: nested YAML, read as messages by dotted key."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from agentbench.report.resources import SHIPPED
from agentbench.spec.problems import Place, Problem, SpecError, Trail
from agentbench.spec.yaml_reader import Places, read_yaml

Message = str | dict[str, str]  # one text, or one for each plural form
Catalogue = dict[str, Message]

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def _entries(node: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Any]]:
    if isinstance(node, dict) and not ("other" in node and _PLURAL_FORMS.issuperset(node)):
        for key, inner in node.items():
            yield from _entries(inner, (*trail, key))
    else:
        yield trail, node


def _key(trail: Trail) -> str:
    return ".".join(map(str, trail))


def _forms(message: Any) -> list[Any]:
    return list(message.values()) if isinstance(message, dict) else [message]


def placeholders(message: Message) -> set[str]:
    return {name for form in _forms(message) for name in PLACEHOLDER.findall(form)}


@cache
def shipped(language: str) -> Catalogue:
    path = SHIPPED / "languages" / f"{language}.yaml"
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    data = yaml.load(path.read_bytes(), loader) if path.is_file() else {}
    return {_key(trail): message for trail, message in _entries(data)}


def own(language: str, text: str) -> Catalogue:
    """Reads a project's catalogue. It may leave messages out, and add some for its own templates."""
    name = f"templates/languages/{language}.yaml"
    problems: list[Problem] = []
    data = read_yaml(text, name, problems) or {}
    if not isinstance(data, dict):
        raise SpecError([Problem(Place(name), "a catalogue is a map of messages by key")])
    found, english, place = {}, shipped("en"), Places(text, name)
    for trail, message in _entries(data):
        key = _key(trail)
        if not all(isinstance(form, str) for form in _forms(message)):
            problems.append(Problem(place(trail, False), f"'{key}' must be text"))
        elif key in english and (unknown := placeholders(message) - placeholders(english[key])):
            known = ", ".join(sorted(placeholders(english[key]))) or "none"
            complaint = f"'{key}' has no placeholder {{{min(unknown)}}}; it has: {known}"
            problems.append(Problem(place(trail, False), complaint))
        found[key] = message
    if problems:
        raise SpecError(problems)
    return found
