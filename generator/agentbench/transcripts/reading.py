"""Reads a transcript of any known format, or the hook events of an agent's session."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from agentbench.errors import UserError

from .hook import session_file
from .log import Count, Log
from .readers import FORMATS, Format
from .rows import Rows
from .summary import Transcript, transcript_of

Root = str | Path | None
Reads = Mapping[str, str] | None
_OF_FILES = {"hidden_calls", "hidden_commands", "no_root"}  # gaps that hook events make up for


def read_transcript(
    path: str | Path, root: Root = None, reads: Reads = None, home: Path | None = None
) -> Transcript:
    """Reads a transcript as a stream, whatever its format.

    `root` is the absolute path of the repository where the agent ran. It is needed where the transcript names
    no folder or the agent started in a subfolder, and ignored where the agent evidently ran elsewhere.
    `reads` maps the names (or globs) of tools that read a file to the argument that names it.
    `home` is the agent's HOME, if it had its own.
    """
    return _read(Path(path), root, reads, home)[0]


def read_session(session_id: str, root: Root = None, reads: Reads = None) -> Transcript:
    """Reads what `agentbench hook` kept, and the agent's own transcript if that is still there."""
    path = Path(session_file(session_id))
    if not path.is_file():
        raise UserError(
            f"no hook events for session {session_id!r} in {path.parent}: "
            "is `agentbench hook` among the agent's hooks?"
        )
    hooks, named = _read(path, root, reads)
    if not named or not os.path.isfile(named):  # noqa: PTH113 - Path.is_file can raise
        return hooks
    try:
        transcript = read_transcript(named, root, reads)
    except UserError:
        return replace(hooks, gaps=(*hooks.gaps, "unreadable_transcript"))
    # The agent's own record has working folders and exit codes, which hook events lack.
    fuller = (
        transcript
        if transcript.files_read is not None and (transcript.tool_calls or not hooks.tool_calls)
        else hooks
    )
    return replace(
        fuller,
        format=hooks.format,
        sha256=hooks.sha256,
        companion_sha256=(transcript.sha256, *transcript.companion_sha256),
        agent=transcript.agent,
        version=transcript.version,
        permission_mode=transcript.permission_mode or hooks.permission_mode,
        models=transcript.models or hooks.models,
        tokens=transcript.tokens,
        by_model=transcript.by_model,
        usd=transcript.usd,
        least_tokens=transcript.least_tokens,
        tokens_difference=transcript.tokens_difference,
        gaps=tuple(sorted({*fuller.gaps, *set(transcript.gaps) - _OF_FILES})),
        fault=transcript.fault or hooks.fault,
    )


def read_log(
    path: Path, reads: Reads, home: Path | None = None, count: Count | None = None
) -> tuple[Log, str]:
    """Returns what a transcript holds, and the name of its format."""
    reader, rows = _recognise(Rows(path)), Rows(path)
    log = Log(reads or {}, home, count=count)
    reader.read(rows, log)
    log.gaps |= rows.gaps
    return log, reader.name


def _read(path: Path, root: Root, reads: Reads, home: Path | None = None) -> tuple[Transcript, str | None]:
    log, format_name = read_log(path, reads, home)
    return transcript_of(log, format_name, path, str(root) if root else None), log.named_transcript


def _recognise(rows: Rows) -> Format:
    for row in rows:
        for known in FORMATS:
            if known.claims(row):
                return known
    names = ", ".join(known.name for known in FORMATS)
    raise UserError(f"{rows.path}:1: not a transcript in a known format ({names})")
