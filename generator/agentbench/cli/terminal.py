"""Messages and progress, on standard error. `--help` loads this module, so its imports stay light."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.live import Live

    from agentbench.runner.execute import Progress

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 10


def harmless(text: str) -> str:
    """Escapes control characters, so that a tool's or a spec's text cannot steer the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def _for_log(message: str) -> str:
    """Clears progress of the environment's secrets. It quotes failing builds, and CI keeps it."""
    from agentbench.basics.secrets import without_environment

    return harmless(without_environment(message))


def say(message: str) -> None:
    click.echo(_for_log(message), err=True)


def describe(error: Exception) -> str:
    from agentbench.errors import UserError
    from agentbench.spec.problems import SpecError

    if isinstance(error, SpecError):
        return harmless(f"{error}\n{len(error.problems)} error{'s' * (len(error.problems) > 1)}")
    if isinstance(error, UserError):
        return harmless(f"error: {error}")
    if isinstance(error, OSError):
        return harmless(f"error: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}")
    return harmless(f"error: unexpected {type(error).__name__}: {error}\nThis is a bug; --debug shows where.")


@contextmanager
def shown_progress() -> Iterator["Progress"]:
    """Shows progress: on a terminal, a bar for each plan under way; in a log, a line every ten seconds."""
    from agentbench.runner.execute import Progress

    if sys.stderr.isatty():
        with closing(_Bars()) as bars:
            yield Progress(bars.say, bars.draw, bars.clear)
        return
    last: dict[str, float] = {}

    def line(plan: str, done: int, total: int) -> None:
        if plan not in last or done in (0, total) or time.monotonic() - last[plan] > _QUIET_SECONDS:
            say(f"{plan}: {done}/{total} observations")
            last[plan] = time.monotonic()

    yield Progress(say, line)


class _Bars:
    """Redrawn only between observations: a thread that draws would disturb what is being timed."""

    def __init__(self) -> None:
        import rich.progress as rich
        from rich.console import Console

        name = rich.TextColumn("{task.description}", markup=False)
        columns = name, rich.BarColumn(), rich.MofNCompleteColumn(), rich.TimeElapsedColumn()
        self._bars = rich.Progress(*columns, console=Console(stderr=True))
        self._tasks: dict[str, rich.TaskID] = {}
        self._live: Live | None = None

    def say(self, message: str) -> None:
        self._bars.console.out(_for_log(message), highlight=False)

    def draw(self, plan: str, done: int, total: int) -> None:
        from rich.live import Live

        if plan not in self._tasks:
            self._tasks[plan] = self._bars.add_task(plan)
        self._bars.update(self._tasks[plan], completed=done, total=total)
        if not self._live:
            console = self._bars.console
            self._live = Live(
                self._bars, console=console, transient=True, auto_refresh=False, redirect_stdout=False
            )
            self._live.start(refresh=True)
        elif total < 500 or done % 50 == 0:
            self._live.refresh()

    def clear(self, plan: str) -> None:
        """Drops a plan's bar, and hides the others until they next move."""
        self.close()
        if plan in self._tasks:
            self._bars.remove_task(self._tasks.pop(plan))

    def close(self) -> None:
        if self._live:
            self._live.stop()
        self._live = None
