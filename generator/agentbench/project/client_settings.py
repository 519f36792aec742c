"""Reads the MCP servers in a client's settings, each in the form that `.mcp.json` gives one."""

import re
import tomllib
from pathlib import Path

from agentbench.basics.files import decode
from agentbench.basics.records import Json, as_list, as_map
from agentbench.spec.documents import read_disk, read_json
from agentbench.spec.problems import Place, fail

URL_KEYS = ("url", "httpUrl", "serverUrl")
_STRING = r'"(?:\\.|[^"\\])*"'
_TRAILS = (("mcpServers",), ("mcp_servers",), ("servers",), ("mcp", "servers"), ("mcp",), ())


def servers_in(path: Path, file: str) -> Json:
    """Returns a file's servers by name. `file` is its name in errors."""
    text, is_toml = decode(read_disk(path), file), path.suffix.lower() == ".toml"
    data = _read_toml(text, file) if is_toml else _read_jsonc(text, file)
    for trail in _TRAILS:
        section = data
        for key in trail:
            section = as_map(section).get(key)
        servers = {
            name: entry
            for name, entry in as_map(section).items()
            if isinstance(entry, dict) and (trail or entry.keys() & {"command", *URL_KEYS})
        }
        if servers:
            translate = _from_codex if is_toml else _from_opencode if trail[:1] == ("mcp",) else dict
            return {
                name: translate(entry) | ({"disabled": True} if entry.get("enabled") is False else {})
                for name, entry in servers.items()
            }
    raise fail(Place(file), "it names no server under `mcpServers`, `servers`, `mcp` or `mcp_servers`")


def _read_toml(text: str, file: str) -> object:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise fail(Place(file), f"invalid TOML: {error}") from None


def _read_jsonc(text: str, file: str) -> object:
    for allowed in (r"//[^\r\n]*|/\*.*?\*/", r",(?=\s*[\]}])"):  # as VS Code allows; no line or column moves
        text = re.sub(
            f"({_STRING})|{allowed}", lambda m: m[1] or re.sub(r"[^\r\n]", " ", m[0]), text, flags=re.DOTALL
        )
    return read_json(re.sub(r"(?<!\$)\{env:(\w+)\}", r"${env:\1}", text), Place(file))  # OpenCode's form


def _from_codex(entry: Json) -> Json:
    """Translates a table of Codex's, which names the variables that it passes on or sends."""
    headers = as_map(entry.get("http_headers")).copy()
    headers |= {header: f"${{{name}}}" for header, name in as_map(entry.get("env_http_headers")).items()}
    if name := entry.get("bearer_token_env_var"):
        headers["Authorization"] = f"Bearer ${{{name}}}"
    passed = [str(as_map(item).get("name", item)) for item in as_list(entry.get("env_vars"))]
    return entry | {"headers": headers, "passed": passed}


def _from_opencode(entry: Json) -> Json:
    """Translates an entry of OpenCode's, whose `command` holds the arguments too."""
    if entry.get("type") not in ("local", "remote") and not isinstance(entry.get("command"), list):
        return entry  # VS Code's settings.json has `mcp.servers` too
    entry = {"env" if key == "environment" else key: value for key, value in entry.items()}
    if words := as_list(entry.get("command")):
        entry |= {"command": words[0], "args": words[1:]}
    return entry
