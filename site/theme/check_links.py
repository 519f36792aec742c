"""A MkDocs hook that refuses a relative link in an author's text if it leads to no file or section."""

import html
import logging
import posixpath
import re
from urllib.parse import unquote, urlsplit

log = logging.getLogger("mkdocs.agentbench")


def on_env(env, config, files):
    # The links name files as they are built without directory URLs.
    built = {re.sub(r"\.md$", ".html", file.src_uri): file for file in files}
    for file in files.documentation_pages():
        text = file.page.content if file.page else ""
        for address in re.findall(r'<a data-ab-link\S* href="([^"]*)"', text or ""):
            url = urlsplit(html.unescape(address))
            path = posixpath.normpath(posixpath.join(posixpath.dirname(file.src_uri), unquote(url.path)))
            target, section = built.get(path) if url.path else file, unquote(url.fragment)
            if not target:
                log.warning(f"{file.src_uri}: a spec's link {unquote(address)!r} leads to no file")
            elif section and target.page and section not in target.page.present_anchor_ids:
                log.warning(
                    f"{file.src_uri}: a spec's link {unquote(address)!r} leads to no section; "
                    "a heading's address differs by language, but #limitations is the same in all"
                )
