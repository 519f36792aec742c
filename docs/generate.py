"""Writes the pages of the manual that follow from the code: `make docs`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from agentbench.analysis.codes import RULES
from agentbench.basics.catalogues import shipped
from agentbench.cli.main import agentbench
from agentbench.measures.registry import MEASURES
from agentbench.model import Json
from agentbench.spec import schema as schemas

NOTICE = "<!-- Written by `make docs`. -->\n"
TYPES = {"string": "text", "integer": "whole number", "array": "list", "object": "map", "null": "empty"}
Rows = dict[str, tuple[str, str, str]]


def table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def kind(schema: Json) -> str:
    if values := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return ", ".join(f"`{value}`" for value in values)
    if schema.get("x-command"):
        return "command"
    if schema.get("x-prose") and "propertyNames" in schema:
        return "text by language"
    names = [
        "file" if name == "string" and schema.get("x-part") else TYPES.get(name, name)
        for name in schemas.types(schema)
    ]
    return " or ".join(names)


def keys(schema: Json, path: str = "") -> Iterator[tuple[str, tuple[str, str, str]]]:
    for name, inner in schema.get("properties", {}).items():
        default = f"`{json.dumps(inner['default'])}`" if "default" in inner else ""
        default = "required" if name in schema.get("required", ()) else default
        yield f"{path}.{name}".lstrip("."), (kind(inner), default, inner["description"])
        yield from keys(inner, f"{path}.{name}")
    for key, suffix in (("items", "[]"), ("additionalProperties", ".NAME")):
        if isinstance(schema.get(key), dict):
            yield from keys(schema[key], path + suffix)


def without_repeats(rows: Rows) -> Rows:
    """The keys below one whose keys were listed before give way to a pointer."""
    kept: Rows = {}
    first: dict[tuple[object, ...], str] = {}
    skipped = "\0"
    for key, row in rows.items():
        if key.startswith((f"{skipped}.", f"{skipped}[")):
            continue
        below = tuple(
            (other[len(key) :], value)
            for other, value in rows.items()
            if other.startswith((f"{key}.", f"{key}["))
        )
        if below and first.setdefault(below, key) != key:
            row, skipped = (*row[:2], f"{row[2]} Its keys are those of `{first[below]}`."), key
        kept[key] = row
    return kept


def spec_reference() -> str:
    measures = {
        name: dict(keys(MEASURES[name]().schema)) for name in ("tokens", "retrieval", "agent", "resident")
    }
    assert sorted(measures) == list(MEASURES)

    def shared(*names: str) -> Rows:
        found = {
            key: row
            for key, row in measures[names[0]].items()
            if all(measures[n].get(key) == row for n in names)
        }
        for name in names:
            measures[name] = {key: row for key, row in measures[name].items() if key not in found}
        return found

    sections = {"Every plan": shared(*measures), "tokens and retrieval": shared("tokens", "retrieval")}
    sections |= measures | {"site.yaml": dict(keys(schemas.load(schemas.SITE)))}
    text = (
        "# Spec reference\n\nFrom the JSON Schemas. `NAME` is a name of your choice, and `[]` an "
        "item of a list. [Specs](specs.md) has the rules\n"
        "that hold for all keys.\n"
    )
    for title, rows in sections.items():
        lines = [[f"`{key}`", *row] for key, row in without_repeats(rows).items()]
        text += f"\n## {title}\n\n{table(['key', 'value', 'default', 'meaning'], lines)}"
    return text


def commands() -> str:
    text = (
        "# Commands\n\nEvery command works in the current folder or in `-C DIR`, and takes "
        "`--debug` and `--help`.\n"
        "[Operation](operation.md#exit-status) lists the exit statuses.\n"
    )
    top = click.Context(agentbench, info_name="agentbench")
    for name in agentbench.list_commands(top):
        command = agentbench.get_command(top, name)
        context = click.Context(command, top, name)
        about = "\n\n".join(" ".join(part.replace("\b", "").split()) for part in command.help.split("\n\n"))
        usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
        text += f"\n## {name}\n\n    {usage}\n\n{about}\n"
        options = (p for p in command.params if isinstance(p, click.Option) and p.expose_value)
        rows = [
            [f"`{usage}`", meaning]
            for usage, meaning in (option.get_help_record(context) for option in options)
        ]
        text += f"\n{table(['option', 'meaning'], rows)}" if rows else ""
    return text


def limitations() -> str:
    messages = {
        key.partition(".")[2]: text for key, text in shipped("en").items() if key.startswith("limitation.")
    }
    remedies = shipped("en")
    rows = [
        [
            f"`{code}`",
            RULES[code].effect,
            text if isinstance(text, str) else text["other"],
            remedies.get(f"remedy.{code}", ""),
        ]
        for code, text in sorted(messages.items())
    ]
    about = (
        "A limitation comes from the data, and travels with the figure that it qualifies. `compare "
        "--json` gives its\n"
        "`code`, its `values`, its `effect` and its English `text`. A plan's own `limitations` stand beside "
        "these on its page.\n\nA limitation voids a [claim](statistics.md#the-grade), blocks it from showing "
        "a saving, makes it `self_defined` at best, or only informs.\n`tool_not_used` voids where it holds "
        "for all trials, blocks for most, and otherwise informs."
    )
    return f"# Limitation codes\n\n{about}\n\n{table(['code', 'effect', 'says', 'remedy'], rows)}"


def pages() -> dict[Path, str]:
    written = {
        "spec-reference.md": spec_reference(),
        "commands.md": commands(),
        "limitations.md": limitations(),
    }
    return {Path(__file__).with_name(name): NOTICE + text for name, text in written.items()}


if __name__ == "__main__":
    for file, content in pages().items():
        file.write_text(content, encoding="utf-8")
