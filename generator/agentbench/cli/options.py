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


def server_options(command: F) -> F:
    named = click.option(
        "--lsp",
        multiple=True,
        metavar='"COMMAND"',
        help="Resolve callers with this language server, or with `none` match them by name. It reads the "
        'main language, or the one in front, as in "Ruby: COMMAND"; may be repeated.',
    )
    timeout = click.option(
        "--lsp-timeout",
        type=click.IntRange(1),
        default=120,
        show_default=True,
        metavar="SECONDS",
        help="How long a language server may take to index, and over each answer.",
    )
    return named(timeout(command))
