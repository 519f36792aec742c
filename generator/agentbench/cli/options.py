"""What every command shares."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

FOLDER = click.Path(exists=True, file_okay=False)
state = {"debug": False, "measuring": False}


def _enter(_: click.Context, __: click.Parameter, folder: str | None) -> None:
    if folder:
        os.chdir(folder)


def _debug(_: click.Context, __: click.Parameter, wanted: bool) -> None:
    state["debug"] |= wanted


def global_options(function: F) -> F:
    """Adds -C and --debug, which go before or after a command's name. -C changes the current folder."""
    shared: dict[str, Any] = {"expose_value": False, "is_eager": True}
    debug = click.option("--debug", is_flag=True, callback=_debug, help="Show tracebacks.", **shared)
    hint = "Work in this project."
    enter = click.option("-C", "project", type=FOLDER, metavar="DIR", callback=_enter, help=hint, **shared)
    return enter(debug(function))
