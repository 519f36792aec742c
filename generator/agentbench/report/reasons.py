"""Translates why an observation failed. A run stores that in English, which the English catalogue matches.

What a tool said itself follows a colon, and is left as it is. So is any text that no message matches.
"""

import re
from collections.abc import Callable
from functools import cache

from agentbench.report import catalogue

Say = Callable[..., str]  # gives a message by its key and values

_ANSWER = "the answer "  # it leads a list of failed checks only once
_OWN_WORDS = ("cause", "ended", "what", "places", "remedy")  # placeholders that may hold a message
_VALUES = {
    "cause": ".+",
    "code": r"\d+",
    "count": r"\d+",
    "ended": r"(?:exited with status \d+|was ended by signal \d+|closed its \w+)",
    "fragment": r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[\d.-]+|True|False""",
    "remedy": ".+?",
    "text": ".*?",
}
_NAME = "(?:(?![:;] ).)+?"
_SEQUEL = r"(?:: (?P<said>.*)|; (?P<next>.*)| \(and (?P<more>\d+) more\))?"


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Each message's key and pattern. Those with the most words of their own come first."""
    found = []
    for key, message in catalogue.shipped("en").items():
        if key.startswith("reason.") and isinstance(message, str):
            pieces = catalogue.PLACEHOLDER.split(message)
            size = sum(map(len, pieces[::2]))
            pieces[::2] = map(re.escape, pieces[::2])
            pieces[1::2] = (f"(?P<{name}>{_VALUES.get(name, _NAME)})" for name in pieces[1::2])
            found.append((-size, key, re.compile("".join(pieces) + _SEQUEL, re.DOTALL)))
    return [(key, pattern) for _, key, pattern in sorted(found)]


def _translation(text: str, say: Say, group: str = "reason.") -> str | None:
    for key, pattern in _patterns():
        if key.startswith(group) and (found := pattern.fullmatch(text)):
            values = found.groupdict()
            values |= {name: translated(values[name], say) for name in _OWN_WORDS if name in values}
            words = say(key, **values)
            if said := found["said"]:
                said = _translation(said, say, "reason.withheld.") or said
                return say("joint.said", first=words, second=said)
            if rest := found["next"]:
                check = _translation(_ANSWER + rest, say, "reason.check.")
                return say("joint.next", first=words, second=check or translated(rest, say))
            return say("joint.more", first=words, count=found["more"]) if found["more"] else words
    return None


def translated(text: str, say: Say) -> str:
    return _translation(text, say) or text
