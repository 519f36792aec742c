"""What every command shares."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

state = {"debug": False, "measuring": False}


def _enter(_: click.Context, __: click.Parameter, folder: str | None) -> None:
    if folder:
        os.chdir(folder)


def _debug(_: click.Context, __: click.Parameter, wanted: bool) -> None:
    state["debug"] |= wanted


def global_options(function: F) -> F:
    """Accepted before the command's name and after it. Commands then work in the current folder."""
    shared: dict[str, Any] = {"expose_value": False, "is_eager": True}
    folder = click.Path(exists=True, file_okay=False)
    debug = click.option("--debug", is_flag=True, callback=_debug, help="Show tracebacks.", **shared)
    enter = click.option(
        "-C",
        "project_folder",
        type=folder,
        metavar="DIR",
        callback=_enter,
        help="Work in this project.",
        **shared,
    )
    return enter(debug(function))
