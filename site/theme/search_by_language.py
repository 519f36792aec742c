"""A MkDocs hook that gives each language a search index of its own. Without it, search spans them all."""

import json
import posixpath
import re
from pathlib import Path


def on_post_page(output, page, config):
    """The theme looks for the index, and resolves its results, below the page's `base`."""
    codes = [language["code"] for language in config.extra["languages"]]
    code = page.meta.get("lang") if page.meta.get("lang") in codes else codes[0]
    base = posixpath.relpath(f"/{code}", posixpath.dirname(f"/{page.url}")) + "/"
    settings = r'(<script id="__config"[^>]*>[^<]*?"base": ?)"[^"]*"'
    return re.sub(settings, lambda found: found[1] + json.dumps(base), output, count=1)


def on_post_build(config):
    site = Path(config.site_dir)
    whole = site / "search/search_index.json"
    if not whole.is_file():
        return
    index = json.loads(whole.read_bytes())
    codes = [language["code"] for language in config.extra["languages"]]
    for code in codes:
        entries = [
            entry | {"location": "../" + entry["location"]}
            for entry in index["docs"]
            if entry["location"].partition("/")[0] not in set(codes) - {code}
        ]
        text = json.dumps(index | {"docs": entries}, separators=(",", ":"))
        folder = site / code / "search"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "search_index.json").write_text(text, encoding="utf-8")
        (folder / "search_index.js").write_text(f"var __index = {text}", encoding="utf-8")  # for file://
