"""Drafts an arm from a running server's tool list. The draft is a guess by names, and says so."""

import json
import re
import textwrap

from agentbench.model import Json

# Words of a tool's name that suggest a task, the most telling first.
_TASK_WORDS = {
    "read_one_function": "body source definition node symbol function read",
    "find_callers": "callers caller references referencing usages uses grep search",
    "pre_edit_blast_radius": "impact blast context dependents callers references referencing usages search",
    "locate_and_inspect": "locate explore find search symbol",
}
# A tool that changes things is never drafted into a step.
_WRITES = "write edit replace insert delete remove rename create move set execute run clear build refresh"
_SETUP = re.compile(r"^(build|create|run)?_?(\w+_)?index(_(folder|repo\w*|project|code\w*|directory))?$")
_BODY_SWITCH = re.compile(r"(include|with) (body|code|source)")
_NAMESAKES = """\
# Many functions share their name. If the server can be told which one is meant, pass {{ file }} (but not to
# locate_and_inspect), or Parent.symbol as "{{ [parent, symbol] | select | join('.') }}"."""
_OPTIONAL_KEYS = """\
# Other keys that a server may need:
# setup: [{run: [my-tool, index, "{{ corpus }}"]}]     # if a command must index the code first
# ready: {call: index_status, expect: {json: ready}}   # if it indexes in the background
# errors: ["^Failed to"]                               # failures that it sends as ordinary text
# line_base: 0                                         # if it counts lines from 0
# files: [../../target/release/my-tool]                # pins it, so that `build` can skip the plan"""


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]+", re.sub(r"([A-Z])", r"_\1", name).lower())


def _argument(name: str) -> str | None:
    words = set(_words(name))
    if words & {"symbol", "name", "function", "query", "pattern", "identifier"} and "file" not in words:
        return "{{ symbol }}"
    if words & {"root", "project", "repo", "folder", "directory", "dir"}:
        return "{{ corpus }}"
    if words & {"file", "filename", "path"}:
        return "{{ file }}"
    return "{{ line }}" if words == {"line"} else None


def _call(tool: Json, about_symbol: bool) -> Json | None:
    """None where a required argument cannot be guessed."""
    schema = tool["inputSchema"]
    arguments = {name: _argument(name) for name in schema.get("required", [])}
    if about_symbol and "{{ symbol }}" not in arguments.values():
        optional = [name for name in schema.get("properties", {}) if _argument(name) == "{{ symbol }}"]
        arguments |= dict.fromkeys(optional[:1], "{{ symbol }}")
    if None in arguments.values() or (about_symbol and not arguments):
        return None
    if not about_symbol:
        arguments = dict.fromkeys(arguments, "{{ corpus }}")
    return {"call": tool["name"]} | ({"with": arguments} if arguments else {})


def _step(task: str, tools: list[Json]) -> Json | None:
    readers = [
        tool
        for tool in tools
        if not set(_WRITES.split()).intersection(_words(tool["name"])) or "context" in _words(tool["name"])
    ]
    ranked = [
        tool
        for word in _TASK_WORDS[task].split()
        for tool in readers
        if word in _words(tool["name"]) and "files" not in _words(tool["name"])  # those match files' names
    ]
    calls = [
        call for tool in ranked or readers[:1] * (len(tools) == 1) if (call := _call(tool, about_symbol=True))
    ]
    return min(calls, key=lambda call: "{{ symbol }}" not in call["with"].values(), default=None)


def _steps(tools: list[Json]) -> dict[str, list[Json]]:
    steps = {task: [step] if (step := _step(task, tools)) else [] for task in _TASK_WORDS}
    read, locate = steps["read_one_function"], steps["locate_and_inspect"]
    for step in (*read, *locate):
        schema = next(tool["inputSchema"] for tool in tools if tool["name"] == step["call"])
        names = schema.get("properties", {})
        step["with"] |= {name: True for name in names if _BODY_SWITCH.fullmatch(" ".join(_words(name)))}
    if locate and locate != read and "search" in _words(locate[0]["call"]):
        locate += read  # a search shows where the function is, but not its body
    if not any(steps.values()):  # an arm needs a step, and this one shows its author what to fill in
        needed = tools[0]["inputSchema"].get("required", [])
        read.append({"call": tools[0]["name"], "with": dict.fromkeys(needed, "{{ symbol }}")})
    return steps


def _flow(value: object) -> str:
    """JSON is YAML; keys read better without their quotes."""
    if isinstance(value, dict):
        keys = (key if re.fullmatch(r"\w+", key) else json.dumps(key) for key in value)
        return (
            "{"
            + ", ".join(f"{key}: {_flow(item)}" for key, item in zip(keys, value.values(), strict=True))
            + "}"
        )
    return json.dumps(value, ensure_ascii=False)


def draft_arm(launch: Json, tools: list[Json]) -> str:
    lines = [
        "# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm",
        "# Drafted from the server's tool list, by names alone. Check each step with `agentbench try`.",
        *(f"{key}: {_flow(value)}" for key, value in launch.items()),
    ]
    indexing = (
        _call(tool, about_symbol=False)
        for tool in tools
        if _SETUP.match(tool["name"]) and "refresh" not in tool["name"]
    )
    if setup := next(filter(None, indexing), None):
        lines.append(f"setup: [{_flow(setup)}]")
    lines += [_NAMESAKES, "steps:"]
    for task, steps in _steps(tools).items():
        lines.append(f"  {task}:" if steps else f"  # {task}: no tool's name suggests it")
        lines += [f"    - {_flow(step)}" for step in steps]
    lines += ["", _OPTIONAL_KEYS, "", "# The server's tools; ? marks an optional argument."]
    for tool in tools:
        schema = tool["inputSchema"]
        names = [
            name + "?" * (name not in schema.get("required", [])) for name in schema.get("properties", {})
        ]
        about = f"{tool['name']}({', '.join(names)}): {textwrap.shorten(tool['description'], 80)}"
        lines.append("#   " + "".join(c if c.isprintable() else " " for c in about).strip())
    return "\n".join(lines) + "\n"
