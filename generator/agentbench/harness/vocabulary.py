"""Finds a tiktoken vocabulary. Wherever it comes from, it has the checksum that tiktoken pins."""

import hashlib
import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from agentbench.basics.digests import sha256
from agentbench.basics.download import download
from agentbench.basics.files import cache_folder, write_file
from agentbench.errors import UserError, suggest


@dataclass(frozen=True)
class Vocabulary:
    name: str
    pattern: str
    sha256: str
    data: bytes


def encoding_name(name: str) -> str:
    """Returns the encoding that an encoding's or a model's name stands for."""
    from tiktoken.model import MODEL_TO_ENCODING, encoding_name_for_model
    from tiktoken_ext.openai_public import ENCODING_CONSTRUCTORS

    try:
        found = name if name in ENCODING_CONSTRUCTORS else encoding_name_for_model(name)
    except KeyError:
        encodings = list(ENCODING_CONSTRUCTORS)
        hint = suggest(name, [*encodings, *MODEL_TO_ENCODING]) or suggest(name, encodings)
        raise UserError(f"'{name}' is no tiktoken encoding or model{hint}") from None
    return "r50k_base" if found == "gpt2" else found  # the same ranks, in the usual file format


def _published(name: str) -> tuple[str, str, str]:
    """Returns the encoding's URL, checksum and pattern, as tiktoken hands them to its loader.

    That loader downloads with no time-out, so for this one call it is replaced by one that takes notes.
    """
    from tiktoken_ext import openai_public

    noted: list[str] = []

    def note(url: str, expected_hash: str) -> dict[bytes, int]:
        noted.extend((url, expected_hash))
        return {}

    loader, openai_public.load_tiktoken_bpe = openai_public.load_tiktoken_bpe, note
    try:
        pattern = openai_public.ENCODING_CONSTRUCTORS[name]()["pat_str"]
    finally:
        openai_public.load_tiktoken_bpe = loader
    return noted[0], noted[1], pattern


def _candidates(url: str) -> Iterator[Path]:
    import tiktoken_ext

    default = Path(tempfile.gettempdir()) / "data-gym-cache"
    folder = Path(os.environ.get("TIKTOKEN_CACHE_DIR") or os.environ.get("DATA_GYM_CACHE_DIR") or default)
    yield folder / hashlib.sha1(url.encode(), usedforsecurity=False).hexdigest()
    yield from sorted(folder.glob("*.tiktoken"))
    yield from sorted(cache_folder("vocabularies").glob(url.rpartition("/")[2]))
    for plugins in tiktoken_ext.__path__:
        yield from sorted(Path(plugins).rglob("*.tiktoken"))


def find_vocabulary(name: str) -> Vocabulary:
    url, checksum, pattern = _published(name)
    file = url.rpartition("/")[2]
    for path in _candidates(url):
        with suppress(OSError):
            if sha256(data := path.read_bytes()) == checksum:
                return Vocabulary(name, pattern, checksum, data)
    fetched = io.BytesIO()
    try:
        download(url, checksum, fetched, f"the {name} vocabulary")
    except UserError as error:
        raise UserError(
            f"{error}. To fix it, run once with access to {url}; or save that file as {file} in a folder and "
            "name the folder in TIKTOKEN_CACHE_DIR; or install a tiktoken plug-in that ships it"
        ) from error
    with suppress(OSError):
        write_file(cache_folder("vocabularies") / file, fetched.getvalue())
    return Vocabulary(name, pattern, checksum, fetched.getvalue())
