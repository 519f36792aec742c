"""Removes this machine's paths and secrets from text, so that counts and results do not depend on them."""

import json
import os
import re
import socket
import sys
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

from agentbench.basics.records import T

REDACTED = "[redacted]"
_SECRET_NAME = re.compile(r"(^|_)(KEY|APIKEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)$", re.IGNORECASE)
_URL_LOGIN = re.compile(
    r"(?<=://)[^/\s:@\"']{0,200}:[^/\s@\"']{1,400}@"
    r"|(?:(?<=http://)|(?<=https://))[^/?#\s:@\"']{1,400}@"  # a token in place of the user's name
)
_SHORTEST_SECRET = 6  # replacing "1" or "true" everywhere would garble answers and hide nothing


class Scrubber:
    def __init__(
        self, project: Path, folders: Mapping[Path, str] | None = None, secrets: Iterable[str] = ()
    ) -> None:
        places = {Path.home(): "~", Path(sys.prefix): "/python", project: "/project", **(folders or {})}
        if sys.prefix == sys.base_prefix and not Path(sys.prefix).is_relative_to(Path.home()):
            del places[Path(sys.prefix)]  # such as /usr, which tells nothing and occurs in code
        names = {str(form): name for path, name in places.items() for form in (path, path.resolve())}
        self._stand_ins = {
            form: name for path, name in names.items() if len(path) > 1 for form in _forms(path)
        }
        patterns = {
            form: rf"(?:(?<![\w.-])|(?<=\\[nt])){re.escape(form)}(?![\w-]|\.\w)" for form in self._stand_ins
        }
        host = socket.gethostname()
        if len(host) >= 5 and not host.isalpha():  # a plain word would be replaced in code too
            self._stand_ins[host], patterns[host] = "[host]", rf"(?<![\w-]){re.escape(host)}(?![\w-])"
        likely = [text for name, text in os.environ.items() if _SECRET_NAME.search(name) and len(text) >= 12]
        for secret in (*likely, *(part for value in secrets for part in _parts(value))):
            for form in _forms(secret) if len(secret) >= _SHORTEST_SECRET else ():
                self._stand_ins[form], patterns[form] = REDACTED, re.escape(form)
        longest_first = sorted(patterns, key=len, reverse=True)
        self._pattern = re.compile("|".join(patterns[form] for form in longest_first))

    def text(self, text: str) -> str:
        if not any(form in text for form in self._stand_ins):
            return text
        return self._pattern.sub(lambda match: self._stand_ins[match[0]], text)

    def data(self, value: T) -> T:
        """Scrubs every string in a JSON value or a record. As these are not counted, URL logins go too."""
        return cast(T, self._scrubbed(value))

    def _scrubbed(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(_URL_LOGIN.sub("", value) if "://" in value else value)
        if isinstance(value, list | tuple):
            return [self._scrubbed(item) for item in value]
        if isinstance(value, dict):
            return {self.text(key): self._scrubbed(item) for key, item in value.items()}
        if is_dataclass(value) and not isinstance(value, type):  # its fields' names are no secrets
            return replace(value, **{f.name: self._scrubbed(getattr(value, f.name)) for f in fields(value)})
        return value


def _parts(secret: str) -> list[str]:
    """Lists a secret and the parts that a tool may quote: a key's lines, or a value without "Bearer"."""
    return [secret, secret.rpartition(" ")[2], *map(str.strip, secret.splitlines())]


def _forms(text: str) -> set[str]:
    """Returns the text as it is, and as JSON and URLs write it."""
    escaped = json.dumps(text)[1:-1]
    return {text, escaped, escaped.replace("/", "\\/"), quote(os.fsencode(text))}
