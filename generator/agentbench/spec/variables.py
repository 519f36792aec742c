"""Fills an arm's `vars` in while it is loaded, so that they work in every key and digests cover them."""

import json
import re
from typing import Any

from agentbench.errors import suggest
from agentbench.model import Json
from agentbench.spec import placeholders
from agentbench.spec.scalars import coerce

_BLOCK = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_USE = r"""(?<![\w.])vars(?:\.(\w+)|\[["'](\w+)["']\])"""
_USE_OR_TEXT = re.compile(rf"""{_USE}|"[^"]*"|'[^']*'""")
_ALONE = re.compile(rf"\{{\{{\s*{_USE}\s*\}}\}}")


def used_in(value: Any) -> set[str]:
    """Returns the variables that a text, list or map uses."""
    if isinstance(value, dict | list):
        return set().union(*map(used_in, value.values() if isinstance(value, dict) else value))
    blocks = _BLOCK.findall(value) if isinstance(value, str) else ()
    return {use[1] or use[2] for block in blocks for use in _USE_OR_TEXT.finditer(block) if use.lastindex}


def as_text(value: Any) -> str:
    """Writes a value as it was typed, so that a version 1.10 does not become 1.1."""
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def fill(text: str, values: Json) -> Any:
    """Fills the variables of a text, and leaves its other placeholders. Raises PlaceholderError."""
    if not (used := used_in(text)):
        return text
    if unknown := sorted(used - values.keys()):
        hint = suggest(unknown[0], values) or "; give it a value in `vars`"
        raise placeholders.PlaceholderError(f"unknown variable '{unknown[0]}'{hint}")
    if alone := _ALONE.fullmatch(text):
        return values[alone[1] or alone[2]]
    typed = {name: coerce(value, ["number", "boolean", "string"]) for name, value in values.items()}

    def literal(use: re.Match[str]) -> str:
        if not use.lastindex:
            return use[0]
        return "none" if (value := typed[use[1] or use[2]]) is None else json.dumps(value, ensure_ascii=False)

    def filled(block: re.Match[str]) -> str:
        if alone := _ALONE.fullmatch(block[0]):
            return as_text(values[alone[1] or alone[2]])
        return _USE_OR_TEXT.sub(literal, block[0])

    text = _BLOCK.sub(filled, text)
    return text if placeholders.names(text) else placeholders.expand(text, {})
