"""An MCP server whose tools answer with the `result` that they are given. Its argument is their `_meta`."""

import json
import sys
from pathlib import Path

META = json.loads(sys.argv[1])
TOOLS = [{"name": name, "inputSchema": {"type": "object"}, "_meta": meta} for name, meta in META.items()]

for request in map(json.loads, sys.stdin):
    result = {"tools": TOOLS}
    if request["method"] == "initialize":
        result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {}}
    elif request["method"] == "tools/call":
        result = json.loads(Path(request["params"]["arguments"]["result"]).read_bytes())
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
