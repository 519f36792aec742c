"""SHA-256, for bytes, files and JSON values."""

import hashlib
import json
from pathlib import Path


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(value: object) -> str:
    """Returns a digest that equal JSON values share. The prefix is the version of this recipe."""
    return "1:" + sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode())
