"""The command group, and the one place where errors become messages and exit statuses."""

import io
import os
import signal
import sys
import threading
from importlib import import_module
from typing import Any, NoReturn

import click

from agentbench import __version__
from agentbench.basics.signals import STOPS, heeded
from agentbench.cli.options import global_options, state
from agentbench.cli.terminal import describe

# Each command's module, in the order of the help. They import the rest of the package only when they run.
_COMMANDS = {
    "init": "authoring",
    "tools": "authoring",
    "validate": "authoring",
    "cases": "authoring",
    "schemas": "authoring",
    "call": "call",
    "try": "measuring",
    "run": "measuring",
    "build": "measuring",
    "serve": "measuring",
    "compare": "results",
    "export": "results",
    "session": "trials",
    "record": "trials",
    "hook": "trials",
    "seal": "seals",
    "replay": "seals",
    "diff": "review",
    "check": "review",
    "verify": "review",
}


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        found = vars(import_module(f"agentbench.cli.{_COMMANDS[cmd_name]}")).values()
        command = next(item for item in found if isinstance(item, click.Command) and item.name == cmd_name)
        command.short_help = command.get_short_help_str(limit=200)  # wrapped in a narrow terminal, not cut
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in _COMMANDS and not args[0].startswith("-"):
            from agentbench.errors import suggest

            ctx.fail(f"no command '{args[0]}'{suggest(args[0], _COMMANDS)}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="agentbench")
@global_options
def agentbench() -> None:
    """Benchmark tools for coding agents from YAML specs, and publish the results as a site."""


class _Stopped(BaseException):
    """A signal to stop, raised so that every clean-up on the way out runs."""


_received: list[int] = []


def _stop(number: int, _: object) -> None:
    _received.append(number)
    raise _Stopped(number)


def _unraisable(event: "sys.UnraisableHookArgs") -> None:
    """Sends a signal again that struck in a finaliser, where Python drops exceptions."""
    if not isinstance(event.exc_value, _Stopped):
        sys.__unraisablehook__(event)
        return
    again = threading.Timer(0.05, os.kill, (os.getpid(), _received[-1]))
    again.daemon = True
    again.start()


def _exit_stopped() -> NoReturn:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    kept = "; finished observations are kept for `agentbench run --resume`"
    click.echo("stopped" + kept * state["measuring"], err=True)
    sys.exit(128 + _received[-1])


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.unraisablehook = _unraisable
    for stop in heeded():
        signal.signal(stop, _stop)
    try:
        agentbench(prog_name="agentbench")
    except _Stopped:
        _exit_stopped()
    except Exception as error:
        if _received:  # a library that was being imported has wrapped it in an error of its own
            _exit_stopped()
        if state["debug"]:
            raise

        click.echo(describe(error), err=True)
        sys.exit(2)
