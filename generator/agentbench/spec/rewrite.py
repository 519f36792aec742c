"""Changes fields of cases in the files that hold them, keeping comments, order and line ends."""

import io
import json
import re
from pathlib import Path
from typing import Any

from agentbench.basics.files import decode, on_disk, write_file
from agentbench.errors import UserError
from agentbench.model import Json
from agentbench.spec.problems import Trail
from agentbench.spec.scalars import read_plain

Edits = dict[Trail, Json]  # by the case's place in its file; a field that is None goes


def rewrite(files: dict[Path, Edits]) -> None:
    """No file is written unless all can be."""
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
        changed = _yaml(text, edits)
    return changed.replace("\n", line_end).encode(json.detect_encoding(data))


def _json(text: str) -> Any:
    return json.loads(text, parse_float=read_plain)  # the id 1.10 must not become 1.1


def _yaml(text: str, edits: Edits) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.resolver import VersionedResolver

    class AsTyped(VersionedResolver):
        """Leaves `+1` and `2026-1-2` text, so that they are written back as they were typed."""

        def add_version_implicit_resolver(self, version: Any, tag: Any, regexp: Any, first: Any) -> None:
            if tag.endswith((":merge", ":null")):
                super().add_version_implicit_resolver(version, tag, regexp, first)

    yaml, out = YAML(), io.StringIO()
    yaml.Resolver = AsTyped
    yaml.preserve_quotes, yaml.width = True, 110
    if not any(line.startswith("- ") for line in text.splitlines()):
        yaml.indent(mapping=2, sequence=4, offset=2)
    data = next(document for document in list(yaml.load_all(text)) if document is not None)
    _stop_inheriting(
        _at(data, next(iter(edits))[:-1]), {name for fields in edits.values() for name in fields}
    )
    edits = {
        trail: {name: str(value) if isinstance(value, int) else value for name, value in fields.items()}
        for trail, fields in edits.items()
    }
    yaml.dump(_apply(data, edits), out)
    return out.getvalue()


def _stop_inheriting(cases: list[Any], names: set[str]) -> None:
    """A case that merges another with `<<` must not move along with it."""
    for case in cases:
        if getattr(case, "merge", None):
            case.update({name: case.get(name) for name in sorted(names) if name in case or name == "parent"})


def _at(data: Any, trail: Trail) -> Any:
    for step in trail:
        data = data[step]
    return data


def _apply(data: Any, edits: Edits) -> Any:
    for trail, fields in edits.items():
        case = _at(data, trail)
        for name, value in fields.items():
            if value is None:
                case.pop(name, None)
            else:
                case[name] = value
    return data
