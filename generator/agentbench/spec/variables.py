"""Fills an arm's `vars` in while it is loaded, so that they work in every key and digests cover them."""

import json
import re
from typing import Any

from agentbench.basics.records import Json
from agentbench.errors import suggest
from agentbench.spec import placeholders
from agentbench.spec.scalars import Plain, coerce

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


def _literal(name: str, written: Any) -> str:
    """Writes a variable's value into an expression."""
    value = coerce(written, ["number", "boolean", "string"])
    if isinstance(written, Plain) and type(value) in (int, float):
        raise placeholders.PlaceholderError(
            f"this expression would read '{name}' as {value}, not {written}; where it is set, write "
            f'"{written}" for the text, or {value} for the number'
        )
    return "none" if value is None else json.dumps(value, ensure_ascii=False)


def fill(text: str, values: Json) -> Any:
    """Fills the variables of a text, and leaves its other placeholders. Raises PlaceholderError."""
    if not (used := used_in(text)):
        return text
    if unknown := sorted(used - values.keys()):
        hint = suggest(unknown[0], values) or "; give it a value in `vars`"
        raise placeholders.PlaceholderError(f"unknown variable '{unknown[0]}'{hint}")
    if alone := _ALONE.fullmatch(text):
        return values[alone[1] or alone[2]]

    def literal(use: re.Match[str]) -> str:
        return _literal(name, values[name]) if (name := use[1] or use[2]) else use[0]

    def filled(block: re.Match[str]) -> str:
        if alone := _ALONE.fullmatch(block[0]):
            return as_text(values[alone[1] or alone[2]])
        return _USE_OR_TEXT.sub(literal, block[0])

    text = _BLOCK.sub(filled, text)
    return text if placeholders.names(text) else placeholders.expand(text, {})
