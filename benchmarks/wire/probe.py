"""An MCP server whose tools show a file as text, as structured content, or as both. Four more do nothing."""

import json
import sys
from pathlib import Path

INSTRUCTIONS = "Shows the files of a project.\nGive each file's path from the project's root."
_SCHEMA = {"type": "object", "properties": {"file": {"type": "string"}}, "required": ["file"]}
TOOLS = [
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


def answer(tool: str, file: str) -> dict[str, object]:
    text = Path(file).read_text(encoding="utf-8")
    result: dict[str, object] = {"content": [] if tool == "structure" else [{"type": "text", "text": text}]}
    return result if tool == "text" else result | {"structuredContent": {"reversed": text[::-1]}}


if __name__ == "__main__":
    for request in map(json.loads, sys.stdin):
        result, given = {}, request.get("params", {})
        if request["method"] == "initialize":
            # As servers made with the Python SDK do, it declares resources and prompts and has none.
            capabilities = {"tools": {}, "resources": {}, "prompts": {}}
            result = {"protocolVersion": given["protocolVersion"], "capabilities": capabilities}
            result |= {"serverInfo": {"name": "probe", "version": "1"}, "instructions": INSTRUCTIONS}
        elif (listed := request["method"].removesuffix("/list")) in ("tools", "resources", "prompts"):
            result = {listed: TOOLS if listed == "tools" else []}
        elif request["method"] == "tools/call":
            result = answer(given["name"], given["arguments"]["file"])
        if "id" in request:
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
