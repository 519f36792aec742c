"""Spares MkDocs the copying of the stored runs, which are thousands of files that seldom change."""

from collections.abc import Collection

from jinja2 import Environment
from mkdocs.config.base import Config, LegacyConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files


class Uncopied(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self, names: Collection[str]) -> None:
        self._names = names
        self.included: list[str] = []  # the project's settings may exclude some

    @event_priority(-100)
    def on_env(self, env: Environment, /, *, config: Config, files: Files) -> None:
        """By now the links to the files have been checked."""
        for file in [file for file in files if file.src_uri in self._names]:
            files.remove(file)
            if file.inclusion.is_included():  # type: ignore[no-untyped-call]
                self.included.append(file.src_uri)
