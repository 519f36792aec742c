"""Runs MkDocs, strictly, in this process."""

import io
import logging
import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path

from agentbench.basics.files import read_text
from agentbench.errors import UserError
from agentbench.report.settings import SETTINGS

INHERITED = f"site/{SETTINGS}"
# Settings that bring in code, the environment, or files from outside site/.
_REACHES_OUT = re.compile(r"!\w|\b(hooks|plugins|markdown_extensions|custom_dir)\b")


@contextmanager
def _quietly() -> Iterator[list[logging.LogRecord]]:
    """Collects MkDocs's warnings, which it would otherwise print."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    log, handler = logging.getLogger("mkdocs"), BufferingHandler(capacity=sys.maxsize)
    handler.setLevel(logging.WARNING)
    before = log.propagate, sys.dont_write_bytecode
    log.propagate, sys.dont_write_bytecode = False, True  # the hook must leave no cache in site/
    log.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        log.removeHandler(handler)
        log.propagate, sys.dont_write_bytecode = before


def _config_file(root: Path) -> tuple[Path, str]:
    """The path and text of the project's mkdocs.yml if it inherits ours, or else of a minimal one.

    A file that does not inherit ours belongs to a site of the project's own.
    """
    for path in (root / "mkdocs.yml", root / "mkdocs.yaml"):
        if path.is_file():
            text = read_text(path, path.name)
            if any(line.startswith("INHERIT") and INHERITED in line for line in text.splitlines()):
                return path, text
    return root / "mkdocs.yml", f"INHERIT: {INHERITED}\n"


def closed_config(root: Path) -> str | None:
    """Returns the project's settings if, with them, MkDocs depends on nothing but site/; or else None."""
    text = _config_file(root)[1]
    return text if _is_closed(text) else None


def _is_closed(text: str) -> bool:
    return not any(
        _REACHES_OUT.search(line) for line in text.splitlines() if not line.lstrip().startswith("#")
    )


def build_html(root: Path, target: Path, uncopied: Collection[str]) -> list[str]:
    """Builds into `target`, and returns those of `uncopied` that it leaves to the caller to copy."""
    path, text = _config_file(root)
    source, closed = io.BytesIO(text.encode()), _is_closed(text)
    source.name = str(path)  # MkDocs resolves paths from it
    with _quietly() as warnings:
        from jinja2 import TemplateError
        from mkdocs.commands.build import build
        from mkdocs.config import load_config
        from mkdocs.exceptions import MkDocsException

        from agentbench.report.kept_markdown import KeptMarkdown
        from agentbench.report.theme import speed_up
        from agentbench.report.uncopied import Uncopied

        try:
            config = load_config(source, docs_dir=str(root / "site/pages"), site_dir=str(target), strict=True)
            speed_up(config.theme)
            config.plugins["agentbench/uncopied"] = left = Uncopied(uncopied if closed else ())
            if closed:
                config.plugins["agentbench/kept"] = KeptMarkdown(text, warnings)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
        except (MkDocsException, TemplateError, UnicodeError) as error:
            causes = "\n  ".join([record.getMessage() for record in warnings] or [str(error)])
            message = f"MkDocs could not build the site from {path.name} and site/:\n  {causes}"
            raise UserError(message) from None
    return left.included
