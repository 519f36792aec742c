"""The shipped message catalogues: nested YAML, read as messages by dotted key."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import agentbench_templates
import yaml

Message = str | dict[str, str]  # one text, or one for each plural form
Catalogue = dict[str, Message]

SHIPPED = Path(agentbench_templates.__path__[0])
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def entries(node: Any, trail: tuple[Any, ...] = ()) -> Iterator[tuple[str, tuple[Any, ...], Any]]:
    """Yields each message of a catalogue's data, after its dotted key and its trail."""
    if isinstance(node, dict) and not ("other" in node and _PLURAL_FORMS.issuperset(node)):
        for key, inner in node.items():
            yield from entries(inner, (*trail, key))
    else:
        yield ".".join(map(str, trail)), trail, node


@cache
def shipped(language: str) -> Catalogue:
    path = SHIPPED / "languages" / f"{language}.yaml"
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    data = yaml.load(path.read_bytes(), loader) if path.is_file() else {}
    return {key: message for key, _, message in entries(data)}
