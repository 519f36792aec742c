"""Changes fields of cases in the files that hold them, keeping comments, order and line ends."""

import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from agentbench.basics.files import decode, on_disk, write_file
from agentbench.basics.records import Json
from agentbench.errors import UserError
from agentbench.spec.problems import Trail
from agentbench.spec.scalars import read_plain

Edits = dict[Trail, Json]  # by the case's place in its file, its `difference`


def difference(old: Json, new: Json) -> Json:
    """The keys that changed, with None for one that went. A map inside holds only its own changes."""
    return {
        key: difference(old[key], new[key])
        if isinstance(old.get(key), dict) and isinstance(new.get(key), dict)
        else new.get(key)
        for key in new | old
        if new.get(key) != old.get(key)
    }


def rewrite(files: dict[Path, Edits]) -> None:
    """Makes the edits. No file is written unless all can be."""
    rewritten = {on_disk(path): _rewritten(on_disk(path), edits) for path, edits in files.items()}
    for path, data in rewritten.items():
        write_file(path, data)


def _rewritten(path: Path, edits: Edits) -> bytes:
    data = path.read_bytes()
    text, suffix = decode(data, path.name), path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        raise UserError(f"{path.name}: a spreadsheet is not rewritten; keep these cases as YAML or JSON")
    line_end = next((end for end in ("\r\n", "\r") if end in text), "\n")
    text = re.sub(r"\r\n?", "\n", text)
    if suffix in (".jsonl", ".ndjson"):
        rows = _apply([_json(line) for line in text.split("\n") if line.strip()], edits)
        changed = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    elif suffix == ".json":
        changed = json.dumps(_apply(_json(text), edits), ensure_ascii=False, indent=2) + "\n"
    else:
        from agentbench.spec.rewrite_yaml import changed_yaml

        changed = changed_yaml(text, edits)
    return changed.replace("\n", line_end).encode(json.detect_encoding(data))


def _json(text: str) -> Any:
    return json.loads(text, parse_float=read_plain)  # the id 1.10 must not become 1.1


def _apply(data: Any, edits: Edits) -> Any:
    for trail, changes in edits.items():
        _change(reduce(getitem, trail, data), changes)
    return data


def _change(target: Json, changes: Json) -> None:
    for key, value in changes.items():
        if value is None:
            target.pop(key, None)
        elif isinstance(value, dict) and isinstance(target.get(key), dict):
            _change(target[key], value)
        else:
            target[key] = value
