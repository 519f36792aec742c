"""A language server with one fault. Usage: faulty_server.py FAULT PID_FILE."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

fault, pid_file = sys.argv[1:]
helper = subprocess.Popen(["sleep", "600"], start_new_session=True)  # it holds the pipes open too
Path(pid_file).write_text(f"{os.getpid()} {helper.pid}")


def send(**message):
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    sys.stdout.buffer.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    sys.stdout.buffer.flush()


def receive():
    length = int(sys.stdin.buffer.readline().split()[1])
    while sys.stdin.buffer.readline().strip():
        pass
    return json.loads(sys.stdin.buffer.read(length))


def progress(kind, **more):
    send(method="$/progress", params={"token": "index", "value": {"kind": kind, **more}})


if fault == "silent":
    time.sleep(600)
send(id=receive()["id"], result={"capabilities": {"definitionProvider": fault != "unable"}})
if fault == "deaf":
    time.sleep(600)
if fault == "busy":
    progress("begin")
if fault == "unloaded":
    progress("begin", title="Error loading workspace", message="a module is missing")

asked = 0
while True:
    request = receive()
    if request.get("method") != "textDocument/definition":
        continue
    asked += 1
    start = {"line": 0, "character": 4}
    found = {"uri": request["params"]["textDocument"]["uri"], "range": {"start": start, "end": start}}
    if fault == "dies":
        sys.exit("out of memory")
    elif fault == "nonsense":
        send(id=request["id"], result=[{"uri": 7}])
    elif fault == "unloaded":
        send(id=request["id"], result=None)
    elif fault == "refuses":
        send(id=request["id"], error={"code": -32603, "message": "no project is loaded"})
    elif fault == "overtaken" and asked == 1:
        send(id=request["id"], error={"code": -32801, "message": "content modified"})
    elif fault == "late" and asked == 1:
        progress("begin")
        send(id=request["id"], result=None)
        send(id="question", method="workspace/workspaceFolders")
        assert receive()["id"] == "question"
        progress("end")
    else:
        send(id=request["id"], result=found)
