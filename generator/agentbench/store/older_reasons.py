"""Reads the reasons that earlier releases stored as English text alone. Nothing else matches that text."""

import re
from functools import cache

from agentbench.basics.catalogues import PLACEHOLDER, shipped
from agentbench.basics.reasons import ANSWER, Reason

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


def why_of(text: str, why: Reason | None) -> Reason:
    """Returns a stored reason as a value. Its text is read only if it has no codes that are known here."""
    return why if why and why.known else _recognised(text) or Reason.plain(text)


def unquoted(text: str, wrong: bool = False) -> str:
    """Cuts a reason at its first colon, after which a program's words may stand. A check quotes none."""
    what, _, said = text.partition(": ")
    if not said or (wrong and text.startswith(ANSWER)):
        return text
    return str(Reason.plain(what).quoting(said).unquoted())


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """Each message's code and pattern. Those with the most words of their own come first."""
    found = []
    for key, message in shipped("en").items():
        if key.startswith("reason.") and isinstance(message, str) and key != "reason.plain":
            pieces = PLACEHOLDER.split(message)
            size = sum(map(len, pieces[::2]))
            pieces[::2] = map(re.escape, pieces[::2])
            pieces[1::2] = (f"(?P<{name}>{_VALUES.get(name, _NAME)})" for name in pieces[1::2])
            found.append((-size, key, re.compile("".join(pieces) + _SEQUEL, re.DOTALL)))
    return [(key.removeprefix("reason."), pattern) for _, key, pattern in sorted(found)]


def _recognised(text: str, group: str = "") -> Reason | None:
    for code, pattern in _patterns():
        if code.startswith(group) and (found := pattern.fullmatch(text)):
            values = found.groupdict()
            said, rest, more = map(values.pop, ("said", "next", "more"))
            own = {name: _recognised(values[name]) or values[name] for name in _OWN_WORDS if name in values}
            first = Reason(code, values | own)
            if said:
                return first.quoting(_recognised(said, "withheld.") or said)
            if rest:
                second = _recognised(ANSWER + rest, "check.") or _recognised(rest) or rest
                return Reason.of("next", first=first, second=second)
            return Reason.of("more", first=first, count=more) if more else first
    return None
