"""Runs each real agent on one task: read a file, ask an MCP server, delegate a read, and edit.

Each has a scratch HOME, an environment with nothing inherited but PATH, and a made-up key.
"""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from clients.scripted_model import SUBTASK, TASK, Turn, scripted_model
from support import REPOSITORY, require

SERVER = [sys.executable, "-S", str(Path(__file__).with_name("code_nav.py"))]
PATCH = "*** Begin Patch\n*** Update File: fees.py\n@@\n-FEE = 2\n+FEE = 3\n*** End Patch"
CODEX_FEATURES_OFF = (
    "api_key_model_discovery apps daemon_auto_start daemon_updates enable_request_compression plugins "
    "remote_plugin shell_snapshot tool_suggest unbounded_connection_retries"
)


def installed(pattern):
    tools = REPOSITORY / ".tools"
    require(program := next(tools.glob(pattern), tools / pattern))
    return program


@dataclass(frozen=True)
class Desk:
    """A repository and a HOME."""

    code: Path
    home: Path

    @classmethod
    def below(cls, folder):
        desk = cls(folder / "library", folder / "home")
        for name, text in {"fees.py": "FEE = 2", "loans.py": "DAYS = 14", "rules.py": "MOST = 5"}.items():
            desk.write(desk.code / name, text + "\n")
        desk.home.mkdir()
        git = ["git", "-c", "user.name=Sam", "-c", "user.email=sam@example.org"]
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
            desk.run([*git, *words])
        return desk

    def write(self, name, text):
        (path := self.home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, command, into="stdout", **variables):
        """Runs a command, and returns the file with its output."""
        env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "TMPDIR": str(self.home)} | variables
        with (self.home / into).open("wb") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": subprocess.PIPE}
            done = subprocess.run(command, cwd=self.code, env=env, timeout=300, check=False, **streams)
        assert done.returncode == 0, done.stderr
        return self.home / into


def claude_code(desk):
    program = installed("claude-code/node_modules/@anthropic-ai/claude-code-*/claude")
    code = desk.code / ".claude/worktrees/late-fee"
    fees, rules = ({"file_path": str(code / name)} for name in ("fees.py", "rules.py"))
    delegate = {"description": "Rules", "prompt": SUBTASK, "subagent_type": "general-purpose"}
    main = [
        Turn("Read", fees),
        Turn("mcp__code-nav__source", {"file": "loans.py"}),
        Turn("Agent", delegate | {"run_in_background": False}),
        Turn("Edit", fees | {"old_string": "2", "new_string": "3"}),
    ]
    servers = {"mcpServers": {"code-nav": {"command": SERVER[0], "args": SERVER[1:]}}}
    command = [program, "-p", TASK, "--model", "claude-sonnet-4-6", "--mcp-config", json.dumps(servers)]
    command += ["--output-format", "stream-json", "--verbose", "--permission-mode", "acceptEdits"]
    command += ["--allowedTools", "Read,Edit,Agent,mcp__code-nav", "--worktree", code.name]
    off = ("DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC")
    with scripted_model(main, [Turn("Read", rules)]) as model:
        desk.run(command, ANTHROPIC_BASE_URL=model.url, ANTHROPIC_API_KEY="none", **dict.fromkeys(off, "1"))
    return model, next(desk.home.glob(".claude/projects/*/*.jsonl"))


def codex(desk):
    program = installed("codex/node_modules/.bin/codex")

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
        settings = (
            {
                "model": "gpt-5.5",
                "model_provider": "scripted",
                "approval_policy": "never",
                "sandbox_mode": "danger-full-access",  # the commands are the script's own
                "allow_login_shell": False,
                "check_for_update_on_startup": False,
                "web_search": "disabled",
                "analytics.enabled": False,
                "feedback.enabled": False,
                "model_providers.scripted.name": "scripted",
                "model_providers.scripted.base_url": model.url + "/v1",
                "mcp_servers.code-nav.command": SERVER[0],
                "mcp_servers.code-nav.args": SERVER[1:],
                "mcp_servers.code-nav.required": True,
            }
            | {f"features.{name}": False for name in CODEX_FEATURES_OFF.split()}
        )
        desk.write(".codex/config.toml", "".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items()))
        stream = desk.run([program, "exec", "--json", TASK])
    thread = json.loads(stream.read_bytes().splitlines()[0])["thread_id"]
    return model, next(desk.home.glob(f".codex/sessions/**/rollout-*{thread}.jsonl"))


def gemini_cli(desk):
    program = installed("gemini-cli/node_modules/.bin/gemini")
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
    settings = {
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "tools": {"useRipgrep": False},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "mcpServers": {"code-nav": {"command": SERVER[0], "args": SERVER[1:]}},
    }
    desk.write(".gemini/settings.json", json.dumps(settings))
    with scripted_model(main, sub) as model:
        command = [program, "-p", TASK, "-m", "gemini-2.5-pro", "--yolo", "-o", "stream-json"]
        flags = {"GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true"}
        desk.run(command, GOOGLE_GEMINI_BASE_URL=model.url, GEMINI_API_KEY="none", **flags)
    return model, next(desk.home.glob(".gemini/tmp/*/chats/session-*.jsonl"))


def opencode(desk):
    program = installed("opencode/node_modules/opencode-*/bin/opencode")
    fees, rules = ({"filePath": str(desk.code / name)} for name in ("fees.py", "rules.py"))
    main = [
        Turn("read", fees),
        Turn("code-nav_source", {"file": "loans.py"}),
        Turn("task", {"description": "Rules", "prompt": SUBTASK, "subagent_type": "general"}),
        Turn("edit", fees | {"oldString": "2", "newString": "3"}),
    ]
    off = ("MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "SHARE")
    env = {f"OPENCODE_DISABLE_{name}": "1" for name in off} | {"npm_config_offline": "true"}
    with scripted_model(main, [Turn("read", rules)]) as model:
        settings = {
            "model": "anthropic/claude-sonnet-4-6",
            "provider": {"anthropic": {"options": {"baseURL": model.url + "/v1", "apiKey": "none"}}},
            "mcp": {"code-nav": {"type": "local", "command": SERVER}},
        }
        env["OPENCODE_CONFIG_CONTENT"] = json.dumps(settings)
        stream = desk.run([program, "run", "--format", "json", "--title", "Fee", TASK], **env)
    sessions = dict.fromkeys(re.findall(r"ses_\w+", stream.read_text(encoding="utf-8")))
    exports = [desk.run([program, "export", name], f"{name}.json", **env) for name in sessions]
    return model, exports[0]
