"""An MCP server with one tool, `source`, which shows a file. It imports little, so that it starts at once."""

import json
import sys
from pathlib import Path

SCHEMA = {"type": "object", "properties": {"file": {"type": "string"}}, "required": ["file"]}

for request in map(json.loads, sys.stdin):
    result, given = {}, request.get("params", {})
    if request["method"] == "initialize":
        result = {"protocolVersion": given["protocolVersion"], "capabilities": {"tools": {}}}
        result["serverInfo"] = {"name": "code-nav", "version": "1"}
    elif request["method"] == "tools/list":
        result = {"tools": [{"name": "source", "description": "Shows a file.", "inputSchema": SCHEMA}]}
    elif request["method"] == "tools/call":
        text = Path(given["arguments"]["file"]).read_text(encoding="utf-8")
        result = {"content": [{"type": "text", "text": text}]}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
