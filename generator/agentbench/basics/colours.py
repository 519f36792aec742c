"""The escape sequences with which programs colour their output."""

import re

# Colours and cursor moves, hyperlinks and titles, and the character set that `tput sgr0` selects.
_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([0-9A-B])")
_IN_JSON = re.compile(r"(\\\\)|\\u001[bB]\[[0-9;:]*[mK]")


def uncoloured(text: str) -> str:
    return _SEQUENCE.sub("", text) if "\x1b" in text else text


def uncoloured_json(text: str) -> str:
    """Removes the colours from the strings of a JSON text. Code that spells out an escape keeps it."""
    return _IN_JSON.sub(lambda match: match[1] or "", text)
