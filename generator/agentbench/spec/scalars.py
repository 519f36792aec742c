"""Types unquoted values by the schema. YAML 1.1 would read `no` as false, `010` as 8 and `1.10` as 1.1."""

import json
import math
import re
from typing import Any

_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,29})?(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Plain(str):
    """Unquoted text that may still turn out to be a number or a boolean."""


def read_plain(text: str) -> Any:
    """Reads unquoted text, typing it only where the text can be had back from the value."""
    if text in _WORDS:
        return _WORDS[text]
    value = _number(text)
    return value if value is not None and repr(value) == text else Plain(text)


def _number(text: str) -> int | float | None:
    if _NUMBER.fullmatch(text):
        for kind in (int, float):
            try:
                value = kind(text)
            except ValueError:
                continue
            return value if math.isfinite(value) else None
    return None


def coerce(value: Any, types: list[str]) -> Any:
    """Converts a scalar to one of the schema's types, if it can be. With no types, text stays text."""
    if isinstance(value, Plain):
        if ("number" in types or "integer" in types) and (number := _number(value)) is not None:
            return coerce(number, types)
        if "boolean" in types and (value.lower() in ("true", "false") or "string" not in types):
            return _YES_NO.get(value.lower(), str(value))
        return str(value)
    if "string" in types:
        if isinstance(value, bool):
            return value if "boolean" in types else json.dumps(value)
        if isinstance(value, int | float) and "number" not in types and "integer" not in types:
            return json.dumps(value)
    if "integer" in types and isinstance(value, float) and value.is_integer():
        return int(value)
    return value
