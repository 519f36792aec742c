"""Messages and progress, on standard error."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from agentbench.errors import UserError
from agentbench.spec.problems import SpecError

if TYPE_CHECKING:
    from agentbench.runner.execute import Progress

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUIET_SECONDS = 10


def harmless(text: str) -> str:
    """Escapes control characters, so that a tool's or a spec's text cannot steer the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def say(message: str) -> None:
    click.echo(harmless(message), err=True)


def describe(error: Exception) -> str:
    if isinstance(error, SpecError):
        return harmless(f"{error}\n{len(error.problems)} error{'s' * (len(error.problems) > 1)}")
    if isinstance(error, UserError):
        return harmless(f"error: {error}")
    if isinstance(error, OSError):
        return harmless(f"error: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}")
    return harmless(f"error: unexpected {type(error).__name__}: {error}\nThis is a bug; --debug shows where.")


@contextmanager
def progress() -> Iterator["Progress"]:
    """Shows progress: a bar on a terminal; in a log, a line every ten seconds."""
    from agentbench.runner.execute import Progress

    if not sys.stderr.isatty():
        last = time.monotonic()

        def line(plan: str, done: int, total: int) -> None:
            nonlocal last
            if done in (0, total) or time.monotonic() - last > _QUIET_SECONDS:
                say(f"{plan}: {done}/{total} observations")
                last = time.monotonic()

        yield Progress(say, line)
        return
    import rich.progress as rich
    from rich.console import Console

    columns = (
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TimeElapsedColumn(),
    )
    # Redrawn only between observations: a thread that draws would disturb what is being timed.
    with rich.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None, visible=False)

        def draw(plan: str, done: int, total: int) -> None:
            refresh = total < 500 or done % 50 == 0
            bar.update(task, description=plan, completed=done, total=total, visible=True, refresh=refresh)

        yield Progress(lambda message: bar.console.out(harmless(message), highlight=False), draw)
