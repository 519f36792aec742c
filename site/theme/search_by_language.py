"""A MkDocs hook that sets up search: an index for each language, without numbers, read by search.js."""

import json
import posixpath
import re
from pathlib import Path

from mkdocs.plugins import CombinedEvent, event_priority

_UNSEARCHED = re.compile(r'<sup class="ab-notes">.*?</sup>|<data .*?</data>')


def _words(table):
    """Returns a table as a list of its distinct texts, without those that are figures."""
    pieces = re.split(r"</?(?:t[dh]|small)\b[^>]*>", table[0])
    texts = dict.fromkeys(re.sub(r"<[^>]*>", "", piece).strip() for piece in pieces)
    worded = (text for text in texts if re.search(r"[^\W\d]", text) and not re.match(r"[−+]?\d", text))
    return f"<ul>{''.join(f'<li>{text}</li>' for text in worded)}</ul>"


@event_priority(50)
def _before_indexing(context, page, config, nav):
    page.whole_content = page.content
    text = re.sub(r"<table\b.*?</table>", _words, _UNSEARCHED.sub("", page.content), flags=re.DOTALL)
    page.content = text.replace("<small", " <small")


@event_priority(-1)
def _after_indexing(context, page, config, nav):
    page.content = page.whole_content


on_page_context = CombinedEvent(_before_indexing, _after_indexing)


def on_post_page(output, page, config):
    """The theme looks for the index, and resolves its results, below the page's `base`."""
    codes = [language["code"] for language in config.extra["languages"]]
    code = page.meta.get("lang") if page.meta.get("lang") in codes else codes[0]
    here = posixpath.dirname(f"/{page.url}")
    own = {
        "base": posixpath.relpath(f"/{code}", here) + "/",
        "search": posixpath.relpath("/assets/search.js", here),
    }
    settings = r'(<script id="__config"[^>]*>)([^<]*)'
    return re.sub(settings, lambda found: found[1] + _json(json.loads(found[2]) | own), output, count=1)


def _json(data):
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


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
