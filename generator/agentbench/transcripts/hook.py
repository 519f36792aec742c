"""`agentbench hook`: keeps a Claude Code or Codex hook event for `agentbench record --session`.

The agent waits for this around every tool call. So it imports next to nothing (not even pathlib or typing),
prints nothing, and always succeeds: another exit status, or any output, would steer the agent.
"""
# ruff: noqa: PTH103, PTH111, PTH117, PTH118, PTH120, PTH123

import _thread
import json
import os
import re
import time

_PATIENCE = 2.0  # seconds to wait for the event
_LARGEST = 64_000_000  # bytes in an event

_FIELDS = (
    *("hook_event_name", "session_id", "turn_id", "cwd", "transcript_path", "model", "permission_mode"),
    *("tool_name", "tool_use_id", "parent_tool_use_id", "agent_id"),
)
# Patterns stay strings, so that only those that an event needs are compiled.
_PATH_ARGUMENT = r"(?i)path|file|dir|uri"
_PROSE_ARGUMENT = r"(?i)content|text|string|body|code|source|prompt|query|task|description|pattern|^new|^old"
_PATCH_HEADER = r"\*\*\* |--- (a/|/dev/null)|\+\+\+ (b/|/dev/null)"
_HEREDOC = r"(?<!<)<<-?\s*['\"\\]?([A-Za-z_]\w*)"
_STATUS = (
    r"(?m)\A(?:Exit code:? -?\d+|apply_patch verification failed)"
    r"|^[\w/.-]+: .{0,1200}(?:No such file or directory|Is a directory|Permission denied)"
)


def main(argv: list[str]) -> int:
    """Appends the event on standard input to its session's file. Takes no arguments, and ignores any."""
    try:
        event = None if os.isatty(0) else _receive()
        if isinstance(event, dict) and isinstance(session_id := event.get("session_id"), str):
            _append(session_file(session_id), json.dumps(_trimmed(event)) + "\n")
    except (Exception, KeyboardInterrupt):
        return 0
    return 0


def session_file(session_id: str) -> str:
    """Returns the path at which the events of a session are kept."""
    name = session_id
    if not (name.isascii() and name.replace("-", "").replace("_", "").isalnum() and len(name) <= 100):
        import hashlib

        name = "sha256." + hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()
    state = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or ".local/state"
    folder = os.environ.get("AGENTBENCH_STATE_DIR") or os.path.join(state, "agentbench")
    # A relative folder starts at home: the current one is the agent's project.
    return os.path.join(os.path.expanduser("~"), os.path.expanduser(folder), "sessions", name + ".jsonl")


def _receive() -> object:
    """Reads the event in a thread, which is left behind if the input stays open; `select` is unportable."""
    received: list[object] = []
    done = _thread.allocate_lock()

    def read() -> None:
        data = bytearray()
        try:
            while not received and len(data) < _LARGEST and (chunk := os.read(0, 1 << 20)):
                data += chunk
                if chunk.rstrip(b"\0\t\r\n ").endswith(b"}"):
                    received.extend(_parsed(data))
        except Exception:
            received.clear()
        done.release()

    done.acquire()
    _thread.start_new_thread(read, ())
    done.acquire(timeout=_PATIENCE)
    return received[0] if received else None


def _parsed(data: bytearray) -> list[object]:
    try:
        return [json.loads(data.decode(json.detect_encoding(data), "replace"))]
    except ValueError:  # more is to come
        return []


def _append(path: str, line: str) -> None:
    if not os.path.isabs(path):  # there is no home folder
        return
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    optional = sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
    with open(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | optional, 0o600), "wb", 0) as file:
        file.write(line.encode("ascii"))  # one write in append mode, so that processes do not interleave


def _trimmed(event: dict[str, object]) -> dict[str, object]:
    kept: dict[str, object] = {"timestamp": time.time()}
    kept |= {name: value[:4096] for name in _FIELDS if isinstance(value := event.get(name), str)}
    if isinstance(arguments := event.get("tool_input"), dict):
        kept["tool_input"] = _arguments(str(event.get("tool_name")), arguments)
    for name in ("tool_response", "error"):
        if status := _status(event.get(name)):
            kept[name] = status
    return kept


def _arguments(tool: str, arguments: dict[str, object]) -> dict[str, object]:
    """Keeps commands, and arguments that may be paths: a plan may name any of an MCP tool's as one."""
    kept: dict[str, object] = {}
    for name, value in arguments.items():
        values = value if isinstance(value, list) else [value]
        if name in ("command", "cmd") and isinstance(value, str) and not tool.startswith("mcp__"):
            kept[name] = _without_contents(value, is_patch=tool == "apply_patch")
        elif all(isinstance(v, str) and len(v) <= 1024 and v.isprintable() for v in values) and (
            (re.search(_PATH_ARGUMENT, name) and not re.search(r"(?i)content|text", name))
            or (tool.startswith("mcp__") and not re.search(_PROSE_ARGUMENT, name))
        ):
            kept[name] = values[:1000] if isinstance(value, list) else value
    return kept


def _without_contents(command: str, is_patch: bool) -> str:
    """Drops the bodies of patches and here-documents, but for the lines that name files."""
    kept = []
    ending = None
    for line in command.split("\n"):
        if ending is not None and line.strip() == ending:
            ending = None
        elif is_patch or ending is not None:
            if not re.match(_PATCH_HEADER, line):
                continue
        elif "<<" in line and (start := re.search(_HEREDOC, line)):
            ending = start[1]
        kept.append(line)
    return "\n".join(kept)[:1_000_000]


def _status(response: object) -> object:
    """Keeps only the lines of a response that say how the call ended."""
    if isinstance(response, dict):
        if response.get("isError"):
            return {"isError": True}
        response = "\n".join(str(response[name]) for name in ("stdout", "stderr") if name in response)
    return "\n".join(re.findall(_STATUS, response)[:100]) if isinstance(response, str) and response else None
