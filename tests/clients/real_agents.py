"""Runs each real agent on one task: read a file, ask an MCP server, delegate a read, and edit."""

import json
import re
import sys
from pathlib import Path

from clients import programs
from clients.scripted_model import SUBTASK, TASK, Turn, scripted_model

CODE = {"fees.py": "FEE = 2\n", "loans.py": "DAYS = 14\n", "rules.py": "MOST = 5\n"}
SERVERS = {"code-nav": [sys.executable, "-S", str(Path(__file__).with_name("code_nav.py"))]}
PATCH = "*** Begin Patch\n*** Update File: fees.py\n@@\n-FEE = 2\n+FEE = 3\n*** End Patch"


def claude_code(desk):
    code = desk.code / ".claude/worktrees/late-fee"
    fees, rules = ({"file_path": str(code / name)} for name in ("fees.py", "rules.py"))
    delegate = {"description": "Rules", "prompt": SUBTASK, "subagent_type": "general-purpose"}
    main = [
        Turn("Read", fees),
        Turn("mcp__code-nav__source", {"file": "loans.py"}),
        Turn("Agent", delegate | {"run_in_background": False}),
        Turn("Edit", fees | {"old_string": "2", "new_string": "3"}),
    ]
    with scripted_model(main, [Turn("Read", rules)]) as model:
        programs.claude_code(desk, model.url, TASK, SERVERS, "--worktree", code.name)
    return model, next(desk.home.glob(".claude/projects/*/*.jsonl"))


def codex(desk):
    def spawned(request):
        return {
            "targets": re.findall(r"agent_id\W+([\w-]+)", json.dumps(request["input"])),
            "timeout_ms": 200_000,
        }

    agents = {"namespace": "multi_agent_v1"}
    main = [
        Turn("exec_command", {"cmd": "cat fees.py", "yield_time_ms": 30_000}),
        Turn("source", {"file": "loans.py"}, {"namespace": "mcp__code_nav"}),
        Turn("spawn_agent", {"message": SUBTASK, "fork_context": True}, agents),
        Turn("wait_agent", spawned, agents),
        Turn("apply_patch", item={"type": "custom_tool_call", "input": PATCH}),
    ]
    with scripted_model(
        main, [Turn("exec_command", {"cmd": "cat rules.py", "yield_time_ms": 30_000})]
    ) as model:
        stream = programs.codex(desk, model.url, TASK, SERVERS)
    thread = json.loads(stream.read_bytes().splitlines()[0])["thread_id"]
    return model, next(desk.home.glob(f".codex/sessions/**/rollout-*{thread}.jsonl"))


def gemini_cli(desk):
    change = {"file_path": "fees.py", "instruction": "Raise it.", "old_string": "2", "new_string": "3"}
    main = [
        Turn("read_file", {"file_path": "fees.py"}),
        Turn("mcp_code-nav_source", {"file": "loans.py"}),
        Turn("invoke_agent", {"agent_name": "generalist", "prompt": SUBTASK}),
        Turn("replace", change),
    ]
    sub = [
        Turn("read_file", {"file_path": "rules.py"}),
        Turn("complete_task", {"result": {"response": "Five."}}),
    ]
    with scripted_model(main, sub) as model:
        programs.gemini_cli(desk, model.url, TASK, SERVERS)
    return model, next(desk.home.glob(".gemini/tmp/*/chats/session-*.jsonl"))


def opencode(desk):
    fees, rules = ({"filePath": str(desk.code / name)} for name in ("fees.py", "rules.py"))
    main = [
        Turn("read", fees),
        Turn("code-nav_source", {"file": "loans.py"}),
        Turn("task", {"description": "Rules", "prompt": SUBTASK, "subagent_type": "general"}),
        Turn("edit", fees | {"oldString": "2", "newString": "3"}),
    ]
    with scripted_model(main, [Turn("read", rules)]) as model:
        stream = programs.opencode(desk, model.url, TASK, SERVERS)
    sessions = dict.fromkeys(re.findall(r"ses_\w+", stream.read_text(encoding="utf-8")))
    exports = [programs.opencode_command(desk, ["export", name], into=f"{name}.json") for name in sessions]
    return model, exports[0]
