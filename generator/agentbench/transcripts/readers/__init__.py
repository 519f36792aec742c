"""The known formats. A file has the format that first claims one of its rows."""

from collections.abc import Callable
from typing import NamedTuple

from ..log import Log
from ..rows import Row, Rows
from . import atif, claude_code, codex, gemini_cli, hooks, mini_swe_agent, opencode


class Format(NamedTuple):
    name: str
    claims: Callable[[Row], bool]
    read: Callable[[Rows, Log], None]


FORMATS = (
    Format("hooks", hooks.claims, hooks.read),
    Format("claude-code-stream", claude_code.claims_stream, claude_code.read_stream),
    Format("claude-code", claude_code.claims_disk, claude_code.read_disk),
    Format("codex", codex.claims_disk, codex.read_disk),
    Format("codex-stream", codex.claims_stream, codex.read_stream),
    Format("atif", atif.claims, atif.read),
    Format("mini-swe-agent", mini_swe_agent.claims, mini_swe_agent.read),
    Format("gemini-cli", gemini_cli.claims_disk, gemini_cli.read_disk),
    Format("gemini-cli-stream", gemini_cli.claims_stream, gemini_cli.read_stream),
    Format("opencode", opencode.claims_export, opencode.read_export),
    Format("opencode-stream", opencode.claims_stream, opencode.read_stream),
)
