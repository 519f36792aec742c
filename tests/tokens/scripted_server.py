"""An MCP server that misbehaves on request. Its first argument is a habit; a call's `do` is a single act."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

HABIT, PIDS = sys.argv[1], Path(sys.argv[2])
MODERN = "2026-07-28"


def note(pid):
    with PIDS.open("a") as file:
        file.write(f"{pid}\n")


def send(request, **body):
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **body}), flush=True)


def text(value, **more):
    return {"content": [{"type": "text", "text": value}], **more}


def call(arguments, count):
    act = arguments.get("do")
    if act == "crash":
        print("out of cheese", file=sys.stderr, flush=True)
        os._exit(3)
    if act == "hang":
        note("hanging")
        time.sleep(600)
    while act == "flood":
        sys.stdout.write("x" * 1_000_000)
    while act == "chatter":
        print("still working")
    answers = {
        "refuse": text("no such symbol", isError=True),
        "vary": text("right" + " again" * count),
        "status": text(json.dumps({"ready": count >= 3 and HABIT != "never-ready", "id": str(Path.cwd())})),
        "both": text("right, at some length, in prose", structuredContent={"a": "right"}),
        "hide": text("right", structuredContent={"source": "right " * 50}),
        "where": text(f"right {Path.cwd()}/a.py {os.environ['HOME']} {os.environ.get('SERVER_PASS')}"),
        "environment": text(" ".join(sorted(os.environ))),
        "image": {
            "content": [
                {"type": "text", "text": "right"},
                {"type": "image", "data": "AA==", "mimeType": "image/png"},
            ]
        },
    }
    if act == "write":
        Path("shop/prices.py").write_text("spoiled")
    if act == "read":
        return text(Path(arguments["text"]).read_text())
    return answers.get(act) or text(arguments.get("text", "right"))


def main():
    note(os.getpid())
    if HABIT == "noisy":
        print('Listening…\n{"level": "info"}\n{"jsonrpc": broken', flush=True)
        sys.stderr.write("log " * 500_000)
    if HABIT == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # One daemon leaves the session and its parent; the other keeps the session but drops the environment.
        subprocess.run(["sh", "-c", f"trap '' TERM; sleep 600 & echo $! >> '{PIDS}'"], start_new_session=True)
        subprocess.run(["sh", "-c", f"sleep 600 & echo $! >> '{PIDS}'"], env={"PATH": os.environ["PATH"]})
    calls = 0
    modern = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"} if HABIT == "modern" else {}
    for line in sys.stdin:
        request = json.loads(line)
        method, params = request.get("method"), request.get("params") or {}
        if method == "initialize" and HABIT == "modern":
            send(
                request,
                error={
                    "code": -32022,
                    "message": "too old",
                    "data": {"supported": [MODERN], "requested": "old"},
                },
            )
        elif method == "initialize":
            info = {"serverInfo": {"name": "scripted", "version": "7"}, "instructions": "Ask me anything."}
            send(request, result={"protocolVersion": "2024-11-05", "capabilities": {"tools": {}}, **info})
        elif method == "server/discover":
            if HABIT != "modern":
                return
            send(request, result={"supportedVersions": [MODERN], "capabilities": {"tools": {}}, **modern})
        elif method == "tools/list":
            page = {"tools": [{"name": params.get("cursor") or "first", "inputSchema": {"type": "object"}}]}
            send(request, result=page | modern | ({} if params.get("cursor") else {"nextCursor": "ask"}))
        elif method == "tools/call":
            calls += 1
            send(request, result=call(params.get("arguments") or {}, calls) | modern)
    if HABIT == "stubborn":
        time.sleep(600)


main()
