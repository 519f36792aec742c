"""Drafts an arm from a running server's tool list. The draft is a guess by names, and says so."""

import json
import re
import textwrap

from agentbench.basics.records import Json
from agentbench.harness.drafter import LaunchKeys
from agentbench.harness.tool_list import Tool
from agentbench.measures.tokens.drafting.calls import ListedServer, is_sound

_NO_STEPS = '# steps:   # to fill a gap, remove the first # here and on its line, and replace each "?"'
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


def _flow(value: object) -> str:
    """JSON is YAML; keys read better without their quotes."""
    if isinstance(value, dict):
        keys = (key if re.fullmatch(r"[A-Za-z_]\w*", key) else json.dumps(key) for key in value)
        return (
            "{"
            + ", ".join(f"{key}: {_flow(item)}" for key, item in zip(keys, value.values(), strict=True))
            + "}"
        )
    return json.dumps(value, ensure_ascii=False)


def _comment(text: str) -> str:
    return "# " + "".join(c if c.isprintable() else " " for c in text).rstrip()


def draft_arm(launch: LaunchKeys, server: str, listed: list[Json]) -> str:
    """Writes the arm of the server with that name. A task that no tool plainly fits is a commented gap."""
    tools = [Tool.of(tool) for tool in listed]
    found = ListedServer(server, tools)
    lines = [
        "# yaml-language-server: $schema=../schemas/tokens.json#/$defs/arm",
        "# Drafted from the server's tool list, by names alone. Check each step with `agentbench try`.",
        "# `agentbench call` describes the tools, and makes one call.",
        *(f"{key}: {_flow(value)}" for key, value in launch.items()),
    ]
    candidates = found.candidates()
    # Without a step to show that it works, a wrong set-up would only be in the way of `call`.
    mark = "" if any(is_sound(call) for calls in candidates.values() for call in calls) else "# "
    if setup := found.indexing():
        lines.append(f"{mark}setup: [{_flow(setup)}]")
    lines += [_NAMESAKES, _NO_STEPS if mark else "steps:"]
    for task, calls in candidates.items():
        if sound := next(filter(is_sound, calls), None):
            lines += [f"  {task}:", f"    - {_flow(sound)}"]
        else:
            why = "complete its arguments" if calls else "no tool plainly does this"
            step = _flow(calls[0] if calls else {"call": "?", "with": {}})
            lines.append("  " + _comment(f"{task}: [{step}]   # {why}"))
    lines += ["", _OPTIONAL_KEYS, "", "# The server's tools; ? marks an optional argument."]
    lines += [_comment(f"  {tool.signature}: {textwrap.shorten(tool.description, 80)}") for tool in tools]
    return "\n".join(lines) + "\n"
