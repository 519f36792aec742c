"""An MCP server whose tools show a file as text, as structured content, or as both. Four more do nothing.

With the argument `special`, it has other tools: those with `_meta`, and those that answer with resources.
"""

import json
import sys
from pathlib import Path
from typing import Any

INSTRUCTIONS = "Shows the files of a project.\nGive each file's path from the project's root."
_SCHEMA = {"type": "object", "properties": {"file": {"type": "string"}}, "required": ["file"]}
TOOLS: list[dict[str, Any]] = [
    {"name": name, "description": f"Shows {what}.", "inputSchema": _SCHEMA}
    for name, what in {
        "text": "a file as text",
        "structure": "a file as structured content",
        "both_forms": "a file both as text and as structured content",
        "owner": "who last changed a file",
        "count_lines": "how many lines a file has",
        "list_imports": "the modules that a file imports",
        "history": "the commits that changed a file",
    }.items()
]
META: dict[str, dict[str, int]] = {
    "always": {"anthropic/alwaysLoad": True},
    "roomy": {"anthropic/maxResultSizeChars": 80_000},
    "resources": {},
    "resources_and_structure": {},
}
SPECIAL: list[dict[str, Any]] = [
    {"name": name, "description": f"Is the {name} tool.", "inputSchema": _SCHEMA, "_meta": meta}
    for name, meta in META.items()
]
# Each field holds a mark, by which it is known in a request.
_LINK = {key: f"Q{key}Z" for key in ("name", "title", "description", "mimeType")}
RESOURCES = [
    {"type": "text", "text": "QplainZ"},
    {"type": "resource", "resource": {"uri": "file:///QsourceZ", "text": "QembeddedZ"}},
    {"type": "resource_link", "uri": "file:///QaddressZ", **_LINK},
]


def answer(tool: str, file: str) -> dict[str, object]:
    if tool.startswith("resources"):
        return {"content": RESOURCES} | ({} if tool == "resources" else {"structuredContent": {"a": 1}})
    text = Path(file).read_text(encoding="utf-8")
    result: dict[str, object] = {"content": [] if tool == "structure" else [{"type": "text", "text": text}]}
    return result if tool in ("text", "roomy") else result | {"structuredContent": {"reversed": text[::-1]}}


if __name__ == "__main__":
    for request in map(json.loads, sys.stdin):
        result, given = {}, request.get("params", {})
        if request["method"] == "initialize":
            # As servers made with the Python SDK do, it declares resources and prompts and has none.
            capabilities: dict[str, object] = {"tools": {}, "resources": {}, "prompts": {}}
            result = {"protocolVersion": given["protocolVersion"], "capabilities": capabilities}
            result |= {"serverInfo": {"name": "probe", "version": "1"}, "instructions": INSTRUCTIONS}
        elif (listed := request["method"].removesuffix("/list")) in ("tools", "resources", "prompts"):
            result = {listed: (SPECIAL if sys.argv[1:] else TOOLS) if listed == "tools" else []}
        elif request["method"] == "tools/call":
            result = answer(given["name"], given["arguments"]["file"])
        if "id" in request:
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
