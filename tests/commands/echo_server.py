"""An MCP server whose one tool tells how it was started and called. With `http`, it prints its port."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

SCHEMA = {
    "required": ["symbol"],
    "properties": {
        "symbol": {"type": "string", "description": "What to look for."},
        "depth": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": 1},
        "filters": {"type": "array", "items": {"$ref": "#/$defs/Filter"}},
        "anything": True,
    },
    "$defs": {"Filter": {"type": "object", "properties": {"kind": {"enum": ["class", "function"]}}}},
}


def reply(request, seen):
    """Like a careless server, it repeats its key in a description."""
    about = f"Key {os.environ.get('API_KEY')}. " + "A long description. " * 20 + "\nIts last line."
    arguments = request.get("params", {}).get("arguments") or {}
    if request["method"] == "tools/call" and "symbol" not in arguments:
        print("a line of the log", file=sys.stderr, flush=True)
    told = json.dumps({"got": arguments, "files": sorted(map(str, Path().iterdir())), **seen})
    if log := os.environ.get("LOG"):
        Path(log).write_text(json.dumps(seen))
    results = {
        "initialize": {
            "protocolVersion": "2024-11-05",
            "serverInfo": {"name": "echo"},
            "instructions": "Ask.",
        },
        "tools/list": {"tools": [{"name": "echo", "description": about, "inputSchema": SCHEMA}]},
        "tools/call": {"content": [{"type": "text", "text": told}], "isError": "symbol" not in arguments},
    }
    return json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": results[request["method"]]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        seen = {"path": self.path, "headers": dict(self.headers)}
        body = reply(request, seen).encode() if "id" in request else b""
        self.send_response(200 if body else 202)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


if sys.argv[1:] == ["http"]:
    server = HTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
for request in map(json.loads, sys.stdin):
    if "id" in request:
        print(
            reply(request, {"argv": sys.argv[1:], "env": dict(os.environ), "cwd": str(Path.cwd())}),
            flush=True,
        )
