"""Starts each real agent on a task, with a model on loopback and the given MCP servers.

Each has a scratch HOME, an environment with nothing inherited but PATH, and a made-up key.
"""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"
_PROGRAMS = {
    "claude-code": "@anthropic-ai/claude-code-*/claude",
    "codex": ".bin/codex",
    "gemini-cli": ".bin/gemini",
    "opencode": "opencode-*/bin/opencode",
}
_SERVER_START = 300  # seconds, as a busy machine may need more than the clients wait by default
_RIPGREP = "codex/node_modules/@openai/*/vendor/*/codex-path"
_CODEX_FEATURES_OFF = (
    "api_key_model_discovery apps daemon_auto_start daemon_updates enable_request_compression plugins "
    "remote_plugin shell_snapshot tool_suggest unbounded_connection_retries"
)


def program(client):
    """Returns where `make test-tools` puts a client."""
    packages = TOOLS / client / "node_modules"
    return next(packages.glob(_PROGRAMS[client]), packages / _PROGRAMS[client])


@dataclass(frozen=True)
class Desk:
    """A repository and a HOME."""

    code: Path
    home: Path

    @classmethod
    def below(cls, folder, files):
        desk = cls(folder / "library", folder / "home")
        for name, text in files.items():
            desk.write(desk.code / name, text)
        desk.home.mkdir()
        git = ["git", "-c", "user.name=Sam", "-c", "user.email=sam@example.org"]
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
            desk.run([*git, *words])
        return desk

    def write(self, name, text):
        (path := self.home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, command, into="stdout", stdin="", **variables):
        """Runs a command, and returns the file with its output."""
        # OpenCode would download ripgrep if it found none.
        path = os.pathsep.join([os.environ["PATH"], *map(str, TOOLS.glob(_RIPGREP))])
        env = {"PATH": path, "HOME": str(self.home), "TMPDIR": str(self.home)} | variables
        with (self.home / into).open("wb") as output:
            streams = {"input": stdin.encode(), "stdout": output, "stderr": subprocess.PIPE}
            done = subprocess.run(command, cwd=self.code, env=env, timeout=1800, check=False, **streams)
        assert done.returncode == 0, done.stderr
        return self.home / into


def _listed(servers):
    return {name: {"command": command[0], "args": command[1:]} for name, command in servers.items()}


def claude_code(desk, url, task, servers, *options):
    command = [program("claude-code"), "-p", "--model", "claude-sonnet-4-6"]
    command += ["--mcp-config", json.dumps({"mcpServers": _listed(servers)})]
    command += ["--output-format", "stream-json", "--verbose", "--permission-mode", "acceptEdits"]
    command += ["--allowedTools", ",".join(["Read,Edit,Agent,Bash", *(f"mcp__{name}" for name in servers)])]
    off = ("DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC")
    env = dict.fromkeys(off, "1") | {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": "none"}
    return desk.run([*command, *options], stdin=task, MCP_TIMEOUT=str(1000 * _SERVER_START), **env)


def codex(desk, url, task, servers, model="gpt-5.5"):
    settings = {
        "model": model,
        "model_provider": "scripted",
        "approval_policy": "never",
        "sandbox_mode": "danger-full-access",  # the commands are the script's own
        "allow_login_shell": False,
        "check_for_update_on_startup": False,
        "web_search": "disabled",
        "analytics.enabled": False,
        "feedback.enabled": False,
        "model_providers.scripted.name": "scripted",
        "model_providers.scripted.base_url": url + "/v1",
    }
    settings |= {f"features.{name}": False for name in _CODEX_FEATURES_OFF.split()}
    for name, server in _listed(servers).items():
        server |= {"required": True, "startup_timeout_sec": _SERVER_START}
        settings |= {f"mcp_servers.{name}.{key}": value for key, value in server.items()}
    desk.write(".codex/config.toml", "".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items()))
    return desk.run([program("codex"), "exec", "--json"], stdin=task)


def gemini_cli(desk, url, task, servers):
    settings = {
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "tools": {"useRipgrep": False},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "mcpServers": _listed(servers),
    }
    desk.write(".gemini/settings.json", json.dumps(settings))
    command = [program("gemini-cli"), "-m", "gemini-2.5-pro", "--yolo", "-o", "stream-json"]
    flags = {"GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true"}
    return desk.run(command, stdin=task, GOOGLE_GEMINI_BASE_URL=url, GEMINI_API_KEY="none", **flags)


def opencode(desk, url, task, servers):
    settings = {
        "model": "anthropic/claude-sonnet-4-6",
        "snapshot": False,  # a git commit at every step, which no model sees
        "provider": {"anthropic": {"options": {"baseURL": url + "/v1", "apiKey": "none"}}},
        "mcp": {
            name: {"type": "local", "command": command, "timeout": 1000 * _SERVER_START}
            for name, command in servers.items()
        },
    }
    words = ["run", "--format", "json", "--title", "Task"]
    return opencode_command(desk, words, stdin=task, OPENCODE_CONFIG_CONTENT=json.dumps(settings))


def opencode_command(desk, words, **options):
    off = ("MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD", "SHARE")
    env = {f"OPENCODE_DISABLE_{name}": "1" for name in off} | {"npm_config_offline": "true"}
    return desk.run([program("opencode"), *words], **env, **options)
