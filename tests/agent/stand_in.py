"""Stands in for a paid agent: does what its argument lists, and writes a transcript as Claude Code does."""

import json
import os
import sys
import time
from pathlib import Path

task, actions = sys.argv[1], json.loads(sys.argv[2])
transcript = Path.home() / f".agent/project/{os.getpid()}.jsonl"
transcript.parent.mkdir(parents=True, exist_ok=True)


def called(key, tool, **arguments):
    usage = {"input_tokens": 100, "cache_read_input_tokens": 0, "output_tokens": 10}
    block = {"type": "tool_use", "id": key, "name": tool, "input": arguments}
    asked = {"id": key, "model": "stand-in", "usage": usage, "stop_reason": "tool_use", "content": [block]}
    answered = {"content": [{"type": "tool_result", "tool_use_id": key, "content": "PRIVATE CODE"}]}
    with transcript.open("a", encoding="utf-8") as file:
        for kind, message in (("assistant", asked), ("user", answered)):
            row = {
                "type": kind,
                "sessionId": "s",
                "uuid": kind + key,
                "cwd": str(Path.cwd()),
                "message": message,
            }
            print(json.dumps(row), file=file)


for index, (action, value) in enumerate(actions):
    key = f"call{index}"
    if action == "read":
        called(key, "Read", file_path=str(Path(value).absolute()))
    if action in ("edit", "edit_unseen"):
        Path(value).write_text(Path(value).read_text("utf-8") + "FIXED = True\n", encoding="utf-8")
    if action == "edit":
        called(key, "Edit", file_path=value)
    if action == "source":
        called(key, "mcp__navi__source", file=value)
    if action == "log":
        with Path(value).open("a", encoding="utf-8") as log:
            print(json.dumps({"task": task, "cwd": str(Path.cwd()), "env": dict(os.environ)}), file=log)
    if action == "hang_if" and Path(value).exists():
        time.sleep(600)
    if action == "exit":
        print("PRIVATE CODE", file=sys.stderr)
        sys.exit(value)
