"""An MCP server that sends a file as text, and several copies of it as structured content."""

import json
import sys
from pathlib import Path

folder, copies = Path(sys.argv[1]), int(sys.argv[2])
for request in map(json.loads, sys.stdin):
    if request["method"] == "initialize":
        about = {"name": "two-forms", "version": "1"}
        result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
    elif request["method"] == "tools/list":
        result = {"tools": [{"name": "read", "inputSchema": {"type": "object"}}]}
    elif request["method"] == "tools/call":
        text = (folder / request["params"]["arguments"]["name"]).read_text()
        result = {"content": [{"type": "text", "text": text}], "structuredContent": {"all": [text] * copies}}
    else:
        continue
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
