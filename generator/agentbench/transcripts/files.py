"""Opens a transcript as text, and finds its JSON among what crashes and status messages leave."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TextIO

from agentbench.errors import UserError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_ZSTD = b"\x28\xb5\x2f\xfd"
_JSON = re.compile(r'\s*(\{|\[\s*(\d+\s*,|[\[{"\]]|$))')
_OBJECT = re.compile(r'\{\s*"')
_BLANK = re.compile(r"[\s\0\ufeff]*")
_MOST_TRIES = 1000  # places in a damaged line at which a whole record is looked for


@contextmanager
def opened(path: Path) -> Iterator[TextIO]:
    """Opens a file as text, whatever its encoding, and decompresses Zstandard as it is read."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: not a regular file")
        with path.open("rb") as raw:
            compressed = raw.read(4) == _ZSTD
        with zstd.ZstdFile(path) if compressed else path.open("rb") as binary:
            encoding = json.detect_encoding(binary.read(4))
            binary.seek(0)
            yield io.TextIOWrapper(binary, encoding, errors="replace")
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from None
    except (zstd.ZstdError, EOFError) as error:
        raise UserError(f"{path}: the compressed data is damaged: {error}") from None


def preamble(file: TextIO) -> str:
    """Returns the text before the JSON, such as the status that `opencode export` prints."""
    head = file.read(65_536)
    start = None if _JSON.match(head) else _OBJECT.search(head)
    return head[: start.start()] if start else ""


def salvage(line: str) -> tuple[list[object], bool]:
    """Returns the whole records of a line that is not one JSON value, and whether anything else was in it.

    A writer that is stopped within a record leaves it without a newline, so the next one joins its line.
    """
    decode, records, position = json.JSONDecoder().raw_decode, [], 0
    line = line.rstrip("\0\r\n\t ")
    try:
        while position < len(line):
            blank = _BLANK.match(line, position)
            record, position = decode(line, blank.end() if blank else position)
            records.append(record)
    except (ValueError, RecursionError):
        for start in islice(_OBJECT.finditer(line, position), _MOST_TRIES):
            try:
                record, end = decode(line, start.start())
            except (ValueError, RecursionError):
                continue
            if end == len(line):
                return [*records, record], True
        return records, True
    return records, False
