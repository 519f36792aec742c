"""Reads one input file, in any accepted format, as plain values whose places can be looked up."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agentbench.basics import limits
from agentbench.basics.files import decode, on_disk
from agentbench.spec.csv_reader import read_csv
from agentbench.spec.problems import Place, Problem, Trail, fail, placed
from agentbench.spec.scalars import read_plain
from agentbench.spec.yaml_reader import Places, read_yaml

Read = Callable[[Path], bytes]  # from the disk, or from a git revision; raises OSError


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    locate: Callable[[Trail, bool], Place]  # of the value or, given True, of its key


def read_disk(path: Path) -> bytes:
    with on_disk(path).open("rb") as file:
        return file.read(limits.SPEC_BYTES + 1)


def read_document(
    path: Path, name: str, problems: list[Problem], read: Read = read_disk, key_column: str = "id"
) -> Document:
    """Reads a file that messages call `name`. Raises OSError or SpecError where nothing can be read."""
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods", ".numbers"):
        raise fail(Place(name), "a workbook cannot be read; save its sheet as CSV, in UTF-8")
    with placed():
        text = decode(read(path), name)
    if suffix in (".csv", ".tsv"):
        return _rows(path, name, *read_csv(text, name, problems, key_column))
    if suffix in (".jsonl", ".ndjson"):
        lines = {number: line for number, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()}
        if next(iter(lines.values()), "").strip() in ("[", "{"):
            message = "JSON Lines has a whole value on each line; end this file's name in .json"
            raise fail(Place(name), message)
        values = [read_json(line, Place(name, number)) for number, line in lines.items()]
        return _rows(path, name, values, list(lines))
    if suffix == ".json":
        return Document(path, read_json(text, Place(name)), Places(_as_yaml(text), name))
    return Document(path, read_yaml(text, name, problems), Places(text, name))


def _rows(path: Path, name: str, rows: list[Any], lines: list[int]) -> Document:
    def locate(trail: Trail, key: bool) -> Place:
        return Place(name, lines[trail[0]] if trail and isinstance(trail[0], int) else 1)

    return Document(path, rows, locate)


def _as_yaml(text: str) -> str:
    """Masks the two things in JSON that YAML refuses, without moving any line or column."""
    return text.replace("\t", " ").replace("\\u", "\\\\").replace("\\\\\\", "___")


def read_json(text: str, start: Place) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            again: list[Problem] = []
            read_yaml(_as_yaml(text), start.file, again)  # its parser knows the line
            if not again:
                raise fail(start, "duplicate key")
            place = again[0].place
            raise fail(Place(start.file, start.line + place.line - 1, place.column), again[0].message)
        return found

    def constant(word: str) -> None:
        found = next(found for found in re.finditer(r'"(?:\\.|[^"\\])*"|(NaN|-?Infinity)', text) if found[1])
        raise json.JSONDecodeError(f"{word} is not a number", text, found.start())

    try:
        value = json.loads(text, object_pairs_hook=unique, parse_float=read_plain, parse_constant=constant)
        _check_depth(value, limits.SPEC_DEPTH)
    except json.JSONDecodeError as error:
        place = Place(start.file, start.line + error.lineno - 1, error.colno)
        raise fail(place, f"invalid JSON: {_cause(error)}") from None
    except RecursionError:
        raise fail(start, f"nested more than {limits.SPEC_DEPTH} levels deep") from None
    except ValueError as error:
        raise fail(start, f"invalid JSON: {error}") from None
    return value


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not after:
        return "the file is empty"
    # Python points behind that comma, and since 3.13 at it.
    closing = after.removeprefix(",").lstrip().startswith(("]", "}"))
    if closing and (before.endswith(",") or after.startswith(",")):
        return "remove the comma after the last item"
    if after.startswith("```"):
        return "remove the lines of ```, which belong to Markdown"
    return "it cannot hold comments; YAML can" if after.startswith(("//", "/*", "#")) else error.msg


def _check_depth(value: Any, left: int) -> None:
    if left <= 0:
        raise RecursionError
    if isinstance(value, str):
        value.encode()  # half a surrogate pair could not be stored
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_depth(item, left - 1)
