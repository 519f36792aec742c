"""Downloads that end, stay within a size, and are checked before anything uses them."""

import hashlib
import os
import time
from typing import IO

from agentbench.basics import limits
from agentbench.errors import UserError


def is_offline() -> bool:
    return os.environ.get("AGENTBENCH_OFFLINE", "0") not in ("", "0")


def require_network(what: str) -> None:
    if is_offline():
        raise UserError(f"{what} is not in the cache, and AGENTBENCH_OFFLINE forbids downloads")


def patience() -> float:
    """Returns the seconds that a server may stay silent."""
    value = os.environ.get("AGENTBENCH_DOWNLOAD_TIMEOUT", "20")
    if not value.replace(".", "", 1).isdecimal() or not float(value):
        raise UserError(f"AGENTBENCH_DOWNLOAD_TIMEOUT must be a number of seconds above 0, not '{value}'")
    return float(value)


def download(url: str, sha256: str, into: IO[bytes], what: str) -> None:
    require_network(what)
    import requests

    found, size = hashlib.sha256(), 0
    deadline = time.monotonic() + 30 * patience()
    headers = {"Accept-Encoding": "identity"}  # the checksum is of the file as published, not as unpacked
    try:
        with requests.get(url, stream=True, timeout=patience(), headers=headers) as reply:
            if not reply.ok:
                raise UserError(f"cannot download {what}: the server answered {reply.status_code}")
            for chunk in reply.iter_content(1 << 16):
                size += len(chunk)
                if size > limits.DOWNLOAD_BYTES:
                    raise UserError(f"{what} is larger than {limits.DOWNLOAD_BYTES // limits.MB} MB")
                if time.monotonic() > deadline:
                    raise UserError(f"cannot download {what}: it takes over {30 * patience():g} s")
                found.update(chunk)
                into.write(chunk)
    except requests.RequestException as error:
        raise UserError(f"cannot download {what}: {type(error).__name__}") from error
    require_checksum(found.hexdigest(), sha256, what)


def require_checksum(found: str, expected: str, what: str) -> None:
    if found != expected.lower():
        raise UserError(f"{what} has the SHA-256 {found}, not the expected {expected}")
