"""The MkDocs settings that a project's mkdocs.yml inherits. Paths in them are relative to the project."""

import html
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import yaml

from agentbench.report.markup import plain
from agentbench.report.page import Edition, Page

SETTINGS = "generated.yml"


@cache
def theme_language(language: str) -> str:
    """The nearest language in which Material has its own words."""
    material = find_spec("material")
    folder = Path(material.origin or "").parent / "templates/partials/languages" if material else Path()
    code = language.replace("_", "-")
    return next((c for c in (code, code.partition("-")[0]) if (folder / f"{c}.html").is_file()), "en")


def _label(text: str) -> str:
    """Escapes a title, which MkDocs themes print as it is."""
    return html.escape(plain(text))


def _language(edition: Edition) -> dict[str, object]:
    m = edition.m
    name = m.locale.get_display_name() or m.language
    return {
        "code": m.language,
        "name": _label(name[:1].upper() + name[1:]),
        "theme": theme_language(m.language),
        "title": _label(edition.title),
        "toggle": _label(m("site.theme")),
        "overview": _label(m("site.overview")),
        "not_found": _label(m("site.not_found")),
    }


def _entry(page: Page) -> dict[str, object]:
    """A suite is a section, with its members under it."""
    if not page.view.members:
        return {_label(page.title): page.path}
    members = [{_label(corpus): Page(page.edition, view).path} for corpus, view in page.view.members.items()]
    return {_label(page.title): [{_label(page.m("suite.all")): page.path}, *members]}


def _menu(edition: Edition, pages: Sequence[Page]) -> dict[str, object]:
    language = edition.m.language
    entries = [_entry(page) for page in pages if page.edition is edition]
    return {language: [{_label(edition.m("site.overview")): f"{language}/index.md"}, *entries]}


def settings(editions: Sequence[Edition], pages: Sequence[Page]) -> str:
    first = editions[0]
    schemes = (("light", "default", "weather-night"), ("dark", "slate", "weather-sunny"))
    palette = [
        {
            "media": f"(prefers-color-scheme: {mode})",
            "scheme": scheme,
            "primary": "custom",
            "accent": "custom",
            "toggle": {"icon": f"material/{icon}", "name": _label(first.m("site.theme"))},
        }
        for mode, scheme, icon in schemes
    ]
    data = {
        "site_name": _label(first.title),
        "docs_dir": "site/pages",
        "site_dir": "site/html",
        "use_directory_urls": False,
        "theme": {
            "name": "material",
            "custom_dir": "site/theme",
            "language": theme_language(first.m.language),
            "font": False,
            "icon": {"logo": "material/scale-balance"},
            "palette": palette,
        },
        "plugins": {"search": {"lang": ["en"]}},
        "hooks": ["site/theme/search_by_language.py", "site/theme/check_links.py"],
        "markdown_extensions": {"tables": {}, "md_in_html": {}, "toc": {"toc_depth": 3}},
        "extra_css": ["assets/agentbench.css"],
        "extra_javascript": ["assets/agentbench.js"],
        "extra": {
            "alternate": len(editions) > 1,
            "polyfills": ["assets/iframe-worker.js"],
            "languages": [_language(edition) for edition in editions],
        },
        "nav": [_menu(edition, pages) for edition in editions],
        "not_in_nav": "/index.md\n/evidence/\n*~*.md\n",
    }
    heading = "# Written by `agentbench build`. Put your own settings in mkdocs.yml, which inherits these.\n"
    return heading + yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)
