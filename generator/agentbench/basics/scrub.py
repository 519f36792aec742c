"""Takes this machine out of text: counts must not depend on a temporary folder, nor results hold a secret."""

import json
import os
import re
import socket
import sys
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

from agentbench.basics.records import T, as_json, from_json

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
        likely = [
            value for name, value in os.environ.items() if _SECRET_NAME.search(name) and len(value) >= 12
        ]
        for secret in (*likely, *(part for value in secrets for part in _parts(value))):
            for form in _forms(secret) if len(secret) >= _SHORTEST_SECRET else ():
                self._stand_ins[form], patterns[form] = REDACTED, re.escape(form)
        self._pattern = re.compile(
            "|".join(patterns[form] for form in sorted(patterns, key=len, reverse=True))
        )

    def text(self, text: str) -> str:
        if not any(form in text for form in self._stand_ins):
            return text
        return self._pattern.sub(lambda match: self._stand_ins[match[0]], text)

    def data(self, value: T) -> T:
        """Scrubs every string in a JSON value or a record. None is counted, so a URL's password goes too."""
        found = self._json(as_json(value) if is_dataclass(value) else value)
        return cast(T, from_json(type(value), found) if is_dataclass(value) else found)

    def _json(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(_URL_LOGIN.sub("", value) if "://" in value else value)
        if isinstance(value, list | tuple):
            return [self._json(item) for item in value]
        if isinstance(value, dict):
            return {self.text(key): self._json(item) for key, item in value.items()}
        return value


def _parts(secret: str) -> list[str]:
    """A tool may quote a key by the line, or a header's value without its "Bearer"."""
    return [secret, secret.rpartition(" ")[2], *map(str.strip, secret.splitlines())]


def _forms(text: str) -> set[str]:
    """As it is, and as JSON and URLs write it."""
    escaped = json.dumps(text)[1:-1]
    return {text, escaped, escaped.replace("/", "\\/"), quote(os.fsencode(text))}
