"""Tells which values of a server's settings must not be written to a spec. In doubt, a value is a secret."""

import re

from agentbench.basics.url_secrets import secrets_in

_NAME = (
    r"(?:key|token|secret|pass(?:word|wd|phrase)?|pwd|auth(?:orization)?|bearer|credentials?|cookie|jwt|dsn"
)
_NAME += r"|(?<![a-z])(?:pat|pw|pin|sig|login|session|license))(?![a-z])"
_LABELLED = re.compile(
    rf"""{_NAME}[\w-]*\\?["']?\s*[:= ]\s*\\?["']?(?!(?:bearer|basic|token) *$)[^\s"'&\\]""", re.IGNORECASE
)
_SWITCH = re.compile(r"|true|false|yes|no|on|off|none|[01]|(bearer|basic|token) ", re.IGNORECASE)
_PREFIXED = re.compile(
    r"(?<![\w-])(sk|pk|gh[pousr]|github_pat|glpat|xox[a-z])[-_]\w|[\da-f]{8}(-[\da-f]{4}){3}-"
)
_WORD = r"(?:[A-Z]?[a-z]{1,15}\d{0,2}|[A-Z]{1,12}|v?\d{1,8}[a-zA-Z]{0,2})"


def is_secret(label: str, value: str) -> bool:
    """Judges by the name of the variable or option that holds the value, and by the value's looks."""
    if _SWITCH.fullmatch(value):
        return False
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", label).lower()
    return bool(
        re.search(_NAME, name)
        or _LABELLED.search(value)
        or _PREFIXED.search(value)
        or any(secrets_in(value))
        or any(map(_is_random, re.findall(r"[A-Za-z0-9]{12,}", re.sub(r"[@#][\da-f]{40}\b", "", value))))
    )


def _is_random(run: str) -> bool:
    """Whether a run of letters and digits is neither a word nor a name in camel case."""
    return not re.fullmatch(r"[a-z]{0,24}(?:[A-Z][a-z]{2,20})*\d{0,2}|[A-Z]{1,16}", run)


def is_setting(value: str) -> bool:
    """Whether a value is made of plain words and small numbers, as a level, a path or an address is."""
    return all(re.fullmatch(_WORD, word) for word in re.findall(r"[^\W_]+", value))
