"""Loads the MkDocs theme's templates at less cost than MkDocs does, with the same result."""

import os
from pathlib import Path

from jinja2 import FileSystemLoader
from mkdocs.theme import Theme

from agentbench.report.compiled import CompiledTemplates


class _Loader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Skips hidden folders, which MkDocs lists and then drops. Material has 14,000 icons in one."""
        found: set[str] = set()
        for top in self.searchpath:
            for folder, below, names in os.walk(top):
                below[:] = [name for name in below if not name.startswith(".")]
                found.update(Path(folder, name).relative_to(top).as_posix() for name in names)
        return sorted(found)


def speed_up(theme: Theme) -> None:
    environment = theme.get_env()
    environment.loader, environment.bytecode_cache = _Loader(theme.dirs), CompiledTemplates("theme")
    theme.get_env = lambda: environment  # type: ignore[method-assign]
