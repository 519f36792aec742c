"""Checks a project's own message catalogue against the English one."""

from typing import Any

from agentbench.basics.catalogues import PLACEHOLDER, Catalogue, Message, entries, shipped
from agentbench.spec.problems import Place, Problem, SpecError
from agentbench.spec.yaml_reader import Places, read_yaml


def _forms(message: Any) -> list[Any]:
    return list(message.values()) if isinstance(message, dict) else [message]


def placeholders(message: Message) -> set[str]:
    return {name for form in _forms(message) for name in PLACEHOLDER.findall(form)}


def read(language: str, text: str) -> Catalogue:
    """Reads a project's catalogue. It may leave messages out, and add some for its own templates."""
    name = f"templates/languages/{language}.yaml"
    problems: list[Problem] = []
    data = read_yaml(text, name, problems) or {}
    if not isinstance(data, dict):
        raise SpecError([Problem(Place(name), "a catalogue is a map of messages by key")])
    catalogue, english, place = {}, shipped("en"), Places(text, name)
    for key, trail, message in entries(data):
        if not all(isinstance(form, str) for form in _forms(message)):
            problems.append(Problem(place(trail, False), f"'{key}' must be text"))
        elif key in english and (unknown := placeholders(message) - placeholders(english[key])):
            known = ", ".join(sorted(placeholders(english[key]))) or "none"
            complaint = f"'{key}' has no placeholder {{{min(unknown)}}}; it has: {known}"
            problems.append(Problem(place(trail, False), complaint))
        catalogue[key] = message
    if problems:
        raise SpecError(problems)
    return catalogue
