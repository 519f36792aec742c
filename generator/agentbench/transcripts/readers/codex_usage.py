"""Gives each response of a Codex rollout its tokens, from the two kinds of row that report them."""

from ..events import Response, Usage
from ..log import Log
from ..rows import Row


class Meter:
    """Prefers `token_usage_record`, which alone covers compaction, to the older `token_count`."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.open: Response | None = None  # its usage comes after its calls
        self.model: str | None = None  # of the current turn
        self.ids: set[str] = set()
        self.counted: Usage | None = None  # the running total of `token_count`
        self.thread: Usage | None = Usage(0, 0, 0, 0)  # what the records' running total should be, if known
        self.unlisted: list[Usage] = []  # what it rose by without a record
        self.recorded = False  # a record has come since the last count
        self.unrecorded: Usage | None = None  # the last count, if no record came before it
        self.silent = False  # the last response wrote nothing into the conversation

    def response(self) -> Response:
        self.open = self.open or self.log.response()
        return self.open

    def record(self, payload: Row) -> None:
        key, used, total = payload["response_id"].text, usage(payload["usage"]), payload["thread_token_usage"]
        if key in self.ids:
            return
        self.ids.add(key or "")
        if self.open or used != self.unrecorded:
            self._close(used)
            self.recorded = True
        if total and self.thread and (usage(total).input or 0) > (self.thread.input or 0):
            self.unlisted.append(usage(total).minus(self.thread))
        self.thread, self.unrecorded = usage(total) if total else None, None

    def count(self, info: Row, copied: bool = False) -> None:
        total, before = usage(info["total_token_usage"]), self.counted
        if not total.size or total == before:
            return
        if not (copied or self.recorded):
            # The first total may include a parent's responses, and a resumed rollout may start again from 0.
            rose = before and (total.input or 0) > (before.input or 0)
            last = usage(info["last_token_usage"] or info["total_token_usage"])
            self.unrecorded = total.minus(before) if before and rose else last
            self._close(self.unrecorded)
        self.counted, self.recorded = total, False

    def compacted(self, payload: Row) -> None:
        """Notes a compaction whose tokens no row gave. One that left a summary in clear text was counted."""
        key = payload["compaction_response_id"].text
        if not (key in self.ids if key else payload["message"] or (self.recorded and self.silent)):
            self.log.response()

    def finish(self) -> None:
        """States the running total, where it exceeds the records and covers the last response."""
        responses = self.log.listed_responses()
        if self.unlisted and responses and not responses[-1].gap:
            listed = (response.usage for response in responses if not response.gap)
            self.log.totals = Usage.total([*listed, *self.unlisted])

    def _close(self, used: Usage) -> None:
        self.silent = self.open is None
        response = self.response()
        response.usage, response.model = used, self.model
        self.thread = self.thread and Usage.total([self.thread, used])
        self.open = self.log.fault = None


def usage(counts: Row) -> Usage:
    names = ("input_tokens", "cached_input_tokens", "cache_write_input_tokens", "output_tokens")
    return Usage(*(counts[name].count for name in names))
