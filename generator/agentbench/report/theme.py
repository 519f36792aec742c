"""Has MkDocs keep the theme's compiled templates between commands."""

from jinja2 import Environment
from mkdocs.config.base import Config, LegacyConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files

from agentbench.report.compiled import CompiledTemplates


class CompiledTheme(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def on_env(self, env: Environment, /, *, config: Config, files: Files) -> None:
        env.bytecode_cache = CompiledTemplates("theme")
