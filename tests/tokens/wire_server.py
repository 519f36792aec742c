"""An MCP server whose replies are written by the test. Its arguments are a transport, habits and a port.

A call's `raw` is sent as it is, with ID in place of the request's id. Without one, its `do` is an act.
"""

import json
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

TRANSPORT, HABITS = sys.argv[1], sys.argv[2].split(",")
state = {"session": 0, "active": False, "path": ""}


def line(**message):
    return json.dumps({"jsonrpc": "2.0", **message})


def tools(cursor):
    names = ["ask", *["more"] * state["active"]]
    if "empty-cursor" in HABITS and cursor is None:
        return {"tools": [{"name": "first", "inputSchema": {}, "description": None}], "nextCursor": ""}
    last = "same" if "same-cursor" in HABITS else "" if "empty-end" in HABITS else None
    return {
        "tools": [{"name": name, "inputSchema": {"type": "object"}} for name in names],
        "nextCursor": last,
    }


def act(do):
    if do == "activate":
        state["active"] = True
        yield line(method="notifications/tools/list_changed")
    if do == "roots":
        print(line(id="r", method="roots/list"), flush=True)
        uri = json.loads(input())["result"]["roots"][0]["uri"]
        return (Path(unquote(urlsplit(uri).path)) / "right.txt").read_text()
    if do == "expire":
        state["session"] += 1
    return {"huge": "x" * 17_000_000, "path": f"right {state['path']}", "active": str(state["active"])}.get(
        do
    )


def replies(request):
    method, params = request["method"], request.get("params") or {}
    arguments = params.get("arguments") or {}
    if raw := arguments.get("raw"):
        yield raw.replace("ID", json.dumps(request["id"]))
    elif method == "initialize":
        state.update(session=state["session"] + 1, active=False)
        result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "w"}}
        yield line(id=request["id"], result=result)
    elif method == "tools/list" and "empty-end" in HABITS and "cursor" in params:
        yield line(id=request["id"], error={"code": -32602, "message": "bad cursor"})
    elif method == "tools/list":
        yield line(id=request["id"], result=tools(params.get("cursor")))
    else:
        text = (yield from act(arguments.get("do"))) or "right"
        yield line(id=request["id"], result={"content": [{"type": "text", "text": text}]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request, state["path"] = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.path
        if HABITS[0].isdecimal():
            return self.send(int(HABITS[0]), "text/plain", "go away")
        if self.headers.get("Mcp-Session-Id") not in (None, str(state["session"])):
            return self.send(404, "text/plain", "")
        if "id" not in request:
            return self.send(202, "text/plain", "")
        lines = list(replies(request))
        if "stalls" in HABITS and request["method"] == "tools/call":
            kind, start = (
                ("text/event-stream", "data: ") if TRANSPORT == "events" else ("application/json", "")
            )
            self.send(200, kind, start + lines[-1])
            return time.sleep(60)
        if TRANSPORT == "events":
            return self.send(200, "text/event-stream", "".join(f"data: {text}\n\n" for text in lines))
        return self.send(200, "application/json", lines[-1])

    def send(self, status, kind, body):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Mcp-Session-Id", str(state["session"]))
        self.end_headers()
        self.wfile.write(body.encode())


if TRANSPORT != "pipes":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[3])), Handler).serve_forever()
for request in map(json.loads, sys.stdin):
    for text in replies(request) if "id" in request else ():
        print(
            text,
            end="" if "no-line-feed" in HABITS and request["method"] == "tools/call" else "\n",
            flush=True,
        )
if "saves" in HABITS:
    time.sleep(0.3)
    print("saving", flush=True)
    Path(sys.argv[3]).write_text("saved")
