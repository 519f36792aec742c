"""Runs Codex against a scripted model, which this process serves on loopback.

    python scripted.py CASE grep|navigator CODEX TASK

The model decides nothing. It searches, reads each file that the search names, and applies the edit in
script.json. It reports a token for every four bytes of a request or a response.
"""

import json
import re
import shlex
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

# Everything with which Codex would reach beyond this machine, or leave a process behind.
FEATURES_OFF = (
    "api_key_model_discovery apps daemon_auto_start daemon_updates enable_request_compression plugins "
    "remote_plugin shell_snapshot tool_suggest unbounded_connection_retries"
)
SETTINGS = """\
model = "gpt-5.5"  # selects Codex's set of tools; no such model is asked
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"  # the commands are this file's own; never do this with a real model
allow_login_shell = false
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "http://127.0.0.1:{port}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0

[features]
{features}
"""
NAVIGATOR = """
[mcp_servers.navigator]
command = {python}
args = ["-P", "-m", "agentbench.examples.navigator", "."]
required = true
startup_timeout_sec = 120
"""


def call(name, **arguments):
    return {"type": "function_call", "name": name, "arguments": json.dumps(arguments)}


def shell(command):
    return call("exec_command", cmd=command, yield_time_ms=30_000)


def turns(script, way, task):
    """Yields each response, and is sent the result of the call that it asked for."""
    if way == "navigator":
        yield {"type": "tool_search_call", "execution": "client", "arguments": {"query": "navigator route"}}
        found = yield call("route", task=task, limit=3) | {"namespace": "mcp__navigator"}
    else:
        found = yield shell(f"grep -ril --include='*.py' {shlex.quote(script['search'])} lending")
    for name in sorted(set(re.findall(r"lending/\w+\.py", found))):
        yield shell(f"cat {name}")
    new = script.get(f"wrong_with_{way}", script["new"])
    patch = f"*** Begin Patch\n*** Update File: {script['file']}\n@@\n-{script['old']}\n+{new}\n*** End Patch"
    yield {"type": "custom_tool_call", "name": "apply_patch", "input": patch}
    yield {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request, server = self.rfile.read(int(self.headers["Content-Length"])), self.server
        results = [item for item in json.loads(request)["input"] if item.get("type", "").endswith("_output")]
        item = server.turns.send(json.dumps(results[-1]) if results else None)
        item["call_id"] = name = f"scripted_{len(results)}"
        sent, answered = len(request) // 4, len(json.dumps(item)) // 4
        usage = {"input_tokens": sent, "output_tokens": answered, "total_tokens": sent + answered}
        usage["input_tokens_details"] = {"cached_tokens": min(server.cached, sent)}
        server.cached = sent
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in (
            {"type": "response.created", "response": {"id": name}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": name, "usage": usage}},
        ):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        pass


def main(case, way, codex, task):
    if not Path(codex).exists():
        sys.exit("Codex is not installed; run `make agent-tools`")
    script = json.loads(Path(__file__).with_name("script.json").read_bytes())[case]
    server = HTTPServer(("127.0.0.1", 0), Model)
    server.turns, server.cached = turns(script, way, task), 0
    threading.Thread(target=server.serve_forever, daemon=True).start()
    features = "\n".join(f"{name} = false" for name in FEATURES_OFF.split())
    settings = SETTINGS.format(port=server.server_port, features=features)
    if way == "navigator":
        settings += NAVIGATOR.format(python=json.dumps(sys.executable))
    (Path.home() / ".codex").mkdir()  # fails in a real HOME, whose settings must not be overwritten
    (Path.home() / ".codex/config.toml").write_text(settings, encoding="utf-8")
    sys.exit(subprocess.call([codex, "exec", "--skip-git-repo-check", "--", task]))


if __name__ == "__main__":
    main(*sys.argv[1:])
