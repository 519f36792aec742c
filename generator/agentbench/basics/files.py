"""Where agentbench keeps things, and how it reads and writes single files."""

import json
import os
import secrets
from collections.abc import Collection
from pathlib import Path
from unicodedata import normalize

from agentbench.basics import limits
from agentbench.errors import FileError

# Folders of a project that hold the benchmark and not its subject.
OUTPUT_FOLDERS = ("results", "site", "seals")
OWN_FOLDERS = ("specs", *OUTPUT_FOLDERS)
EXACT_BYTES = "# Checksums cover exact bytes, so git must leave line ends alone.\n* -text\n"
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
    """Expands a leading ~. Unlike with Path.expanduser, an unknown user is no crash."""
    return os.path.expanduser(path)  # noqa: PTH111


def write_file(path: Path, content: bytes | str, sync: bool = True) -> None:
    """Writes a file whole or not at all, even on a full disk. It keeps its mode, and a link stays a link."""
    data = utf8(content) if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(data)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def on_disk(path: Path) -> Path:
    """Returns the path in the Unicode form in which it exists: macOS once saved names decomposed."""
    if str(path).isascii() or os.path.lexists(path):
        return path
    parent = on_disk(path.parent)
    forms = (parent / name for name in (path.name, normalize("NFC", path.name), normalize("NFD", path.name)))
    return next((form for form in forms if os.path.lexists(form)), path)


def read_bytes(path: Path, name: str, most: int = -1) -> bytes:
    """Reads a file, which messages call `name`. Raises FileError."""
    try:
        with on_disk(path).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise FileError(name, f"cannot be read: {error.strerror}") from None


def read_text(path: Path, name: str, largest: int = limits.SPEC_BYTES, encoding: str | None = None) -> str:
    """Reads an input file as text. Raises FileError."""
    return decode(read_bytes(path, name, largest + 1), name, largest, encoding)


def decode(data: bytes, name: str, largest: int = limits.SPEC_BYTES, encoding: str | None = None) -> str:
    """Returns an input file's text: by default UTF-8 or UTF-16, with or without a byte order mark."""
    if len(data) > largest:
        raise FileError(name, f"the file is larger than {largest // limits.MB} MB")
    try:
        return data.decode(encoding or json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(name, "this is not UTF-8 text; save the file as UTF-8", line) from None


def utf8(text: str) -> bytes:
    """Encodes text as UTF-8. Half a surrogate pair, which JSON can carry, becomes a question mark."""
    return text.encode("utf-8", "replace")


def json_bytes(value: object, indent: int | None = 1) -> bytes:
    """Returns a value as stored: UTF-8 JSON with a last line feed, on one line where `indent` is None."""
    separators = None if indent else (",", ":")
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent, separators=separators)
    return utf8(text + "\n")
