"""The logins and keys that URLs carry."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

REDACTED = "[redacted]"

_LOGIN = re.compile(
    r"(?<=://)[^/\s:@\"']{0,200}:([^/\s\"']{1,400})@"
    r"|(?:(?<=http://)|(?<=https://))([^/?#\s:@\"']{1,400})@"  # a token in place of the user's name
)
_URL = re.compile(r"://(?:\{\{[^{}\n]{0,200}\}\}|[^\s\"'<>])+")  # a placeholder may hold spaces
_PARAMETER = re.compile(r"(?<=[?&;])([\w.%\[\]-]{1,100}=)?([^&;#\s\"'<>,{}\[\]\\]+)")
_KEY_NAME = re.compile(r"(?i)(key|token|secret|pass(word|wd)?|pwd|auth\w*|sig(nature)?|credentials?|jwt)=$")
_SETTING = re.compile(r".{0,7}|[a-z]{1,12}([_./+-][a-z]{1,12})*|[\d.-]{1,10}|.*=")


def _is_key(parameter: re.Match[str]) -> bool:
    """Tells a key from a setting such as `transport=streamable-http`, by its name or else by its looks."""
    name, value = parameter[1] or "", parameter[2]
    padded = bool(name) and len(value) > 7 and value.endswith("=")  # base64; without a name, it is the name
    return bool(_KEY_NAME.search(name)) or padded or not _SETTING.fullmatch(value)


def secrets_in(text: str) -> Iterator[str]:
    """Yields the passwords and keys in a text's URLs, as written and decoded."""
    found = [login[1] or login[2] for login in _LOGIN.finditer(text)]
    for url in _URL.findall(text):
        found += [parameter[2] for parameter in _PARAMETER.finditer(_query(url)) if _is_key(parameter)]
    for secret in found:
        yield from (secret, unquote(secret))


def without_secrets(text: str) -> str:
    """Drops the logins from a text's URLs, and redacts the keys in their queries."""

    def redacted(parameter: re.Match[str]) -> str:
        return f"{parameter[1] or ''}{REDACTED}" if _is_key(parameter) else parameter[0]

    def cleared(url: re.Match[str]) -> str:
        query = _query(url[0])
        return url[0].removesuffix(query) + _PARAMETER.sub(redacted, query)

    return _URL.sub(cleared, _LOGIN.sub("", text)) if "://" in text else text


def _query(url: str) -> str:
    return "".join(url.partition("?")[1:])
