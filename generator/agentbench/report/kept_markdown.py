"""Remembers the HTML that MkDocs makes of each page's Markdown, which is most of its work."""

import pickle
from collections.abc import Sized
from functools import partial
from typing import Any, cast

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from agentbench.basics.cache import Cache
from agentbench.basics.digests import digest

_RENDERED = ("content", "toc", "_title_from_render", "present_anchor_ids")  # what Page.render sets


class KeptMarkdown(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self, settings: str, warnings: Sized) -> None:
        """`settings` are the project's own. `warnings` grows as MkDocs warns."""
        self._settings, self._warnings, self._cache = settings, warnings, Cache("markdown")

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        page.render = partial(self._render, page)  # type: ignore[method-assign]

    def _render(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        entry, key = str(page.file.abs_src_path), digest([self._settings, page.markdown])
        if kept := self._cache.get(entry, key):
            targets, values, anchors = pickle.loads(kept)
            if all(_address(files.get_file_from_path(path)) == was for path, was in targets.items()):
                vars(page).update(values)
                page.links_to_anchors = {files.src_uris[path]: links for path, links in anchors.items()}
                return
        links, before = _Links(files), len(self._warnings)
        Page.render(page, config, cast(Files, links))
        if len(self._warnings) == before:  # or the next build would not warn
            values = {name: getattr(page, name) for name in _RENDERED}
            anchors = {file.src_uri: own for file, own in (page.links_to_anchors or {}).items()}
            self._cache.put(entry, key, pickle.dumps((links.targets, values, anchors)))


class _Links:
    """Stands in for the site's files, and notes those that a page links to."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self.targets: dict[str, Any] = {}

    def get_file_from_path(self, path: str) -> File | None:
        found = self._files.get_file_from_path(path)
        self.targets[path] = _address(found)
        return found


def _address(file: File | None) -> tuple[str, int] | None:
    return (file.url, file.inclusion.value) if file else None
