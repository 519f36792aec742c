"""Changes fields of cases in the files that hold them, keeping comments, order and line ends."""

import io
import json
from pathlib import Path
from typing import Any

from agentbench.errors import UserError
from agentbench.files import decode, write_atomically
from agentbench.model import Json
from agentbench.spec.documents import on_disk
from agentbench.spec.problems import Trail

Edits = dict[Trail, Json]  # by the case's place in its file; a field that is None goes


def rewrite(files: dict[Path, Edits]) -> None:
    """No file is written unless all can be."""
    rewritten = {on_disk(path).resolve(): _rewritten(on_disk(path), edits) for path, edits in files.items()}
    for path, data in rewritten.items():
        write_atomically(path, data)


def _rewritten(path: Path, edits: Edits) -> bytes:
    data = path.read_bytes()
    text, suffix = decode(data, path.name), path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        raise UserError(f"{path.name}: a spreadsheet is not rewritten; keep these cases as YAML or JSON")
    if suffix in (".jsonl", ".ndjson"):
        rows = _apply([json.loads(line) for line in text.split("\n") if line.strip()], edits)
        changed = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    elif suffix == ".json":
        changed = json.dumps(_apply(json.loads(text), edits), ensure_ascii=False, indent=2) + "\n"
    else:
        changed = _yaml(text.replace("\r\n", "\n"), edits)
    return (changed.replace("\n", "\r\n") if "\r\n" in text else changed).encode(json.detect_encoding(data))


def _yaml(text: str, edits: Edits) -> str:
    from ruamel.yaml import YAML

    yaml, out = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 110
    if not any(line.startswith("- ") for line in text.splitlines()):
        yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_apply(yaml.load(text), edits), out)
    return out.getvalue()


def _apply(data: Any, edits: Edits) -> Any:
    for trail, fields in edits.items():
        case = data
        for step in trail:
            case = case[step]
        for name, value in fields.items():
            if value is None:
                case.pop(name, None)
            else:
                case[name] = value
    return data
