"""Where agentbench keeps things, and how it reads and writes single files."""

import json
import os
import secrets
from collections.abc import Collection
from pathlib import Path

from agentbench.errors import UserError

# Folders of a project that hold the benchmark and not its subject.
OUTPUT_FOLDERS = ("results", "site", "seals")
OWN_FOLDERS = ("specs", *OUTPUT_FOLDERS)
SEAL_FILES = ("plan.json", "corpus.json", "preparation.json", "build-recipe.json")


def is_output(names: Collection[str]) -> bool:
    """Whether a folder with these entries is a seal or a part, which `--out` can put anywhere."""
    part = "observations.jsonl" in names and ("run.json" in names or "pending.json" in names)
    return part or all(name in names for name in SEAL_FILES)


def cache_folder(name: str) -> Path:
    from platformdirs import user_cache_path

    folder = Path(os.environ.get("AGENTBENCH_CACHE_DIR") or user_cache_path("agentbench")).absolute() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def from_home(path: str) -> str:
    """With a leading ~ expanded. Unlike Path.expanduser, an unknown user is no crash."""
    return os.path.expanduser(path)  # noqa: PTH111


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the whole new one, also after a crash or on a full disk."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def decode(data: bytes, name: str) -> str:
    """The text of an input file: UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{name}:{line}: this is not UTF-8 text; save the file as UTF-8") from None


def utf8(text: str) -> bytes:
    """JSON can carry half a surrogate pair, which UTF-8 cannot; it becomes a question mark."""
    return text.encode("utf-8", "replace")
