"""Finds the session of an OpenCode subagent: as an export beside its parent's, or in OpenCode's database."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

from agentbench.errors import UserError

from ..rows import Row, Rows, first_row


class Sessions:
    def __init__(self, folder: Path, home: Path | None) -> None:
        self.folder = folder
        data = None if home else os.environ.get("XDG_DATA_HOME")
        self.data = Path(data or (home or Path.home()) / ".local/share") / "opencode"

    @cached_property
    def exports(self) -> dict[str | None, Path]:
        return {first_row(path)["info"]["id"].text: path for path in sorted(self.folder.glob("*.json"))}

    def find(self, session: str) -> Iterable[Row] | None:
        """Returns the rows that the session's export has, or would have."""
        if session in self.exports:
            return Rows(self.exports[session])
        for path in sorted(self.data.glob("opencode*.db")):
            with suppress(sqlite3.Error), _connect(path) as database:
                if database.execute("SELECT 1 FROM message WHERE session_id = ?", [session]).fetchone():
                    return _messages(path, session)
        return None


def _connect(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def _messages(path: Path, session: str) -> Iterator[Row]:
    messages = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id"
    try:
        with _connect(path) as database:
            for key, info in database.execute(messages, [session]):
                part_rows = database.execute("SELECT data FROM part WHERE message_id = ? ORDER BY id", [key])
                parts = [Row(part).decoded().value for (part,) in part_rows]
                yield Row({"messages": {"info": Row(info).decoded().value, "parts": parts}})
    except sqlite3.Error as error:
        raise UserError(f"{path}: session {session} cannot be read: {error}") from None
