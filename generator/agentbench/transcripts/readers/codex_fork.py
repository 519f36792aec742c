"""Tells a forked Codex rollout's own rows from the copy of its parent's history with which it begins."""

import re

from ..rows import Row

_PAUSE = 0.5  # seconds: the copy is written at once, and a model takes longer than this to answer


class Fork:
    """Finds the copy's end. Its rows bear the time of the fork, but a turn's id holds its real start."""

    def __init__(self, meta: Row) -> None:
        """`meta` is the fork's own `session_meta` row."""
        self.written = meta["timestamp"].time or 0
        self.made = _minted(meta["payload"]["id"]) or meta["payload"]["timestamp"].time or self.written
        self.first_own = meta["payload"]["subagent_history_start_ordinal"].count
        self.in_older_turn = False
        self.over = False

    def copied(self, row: Row) -> bool:
        """Whether this row, the next in the file, is the parent's."""
        if self.over:
            return False
        payload, time = row["payload"], row["timestamp"].time or 0
        if row["type"].text == "turn_context" or payload["type"].text in ("task_started", "turn_started"):
            minted, started = _minted(payload["turn_id"]), payload["started_at"].time
            if minted or started:
                self.over = minted >= self.made if minted else (started or 0) >= int(self.made)
            self.in_older_turn = bool(minted or started)
        if not self.in_older_turn:
            ordinal = row["ordinal"].count
            self.over |= (
                ordinal >= self.first_own if ordinal and self.first_own else time - self.written >= _PAUSE
            )
        self.written = max(self.written, time)
        return not self.over


def _minted(identifier: Row) -> float | None:
    """The time in a UUID of version 7."""
    match = re.match(r"([0-9a-f]{8})-([0-9a-f]{4})-7", identifier.text or "")
    return int(match[1] + match[2], 16) / 1000 if match else None
