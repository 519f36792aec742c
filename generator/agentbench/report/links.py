"""Relative links in an author's text. Each is read from a language's folder, whichever page shows it."""

import html
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from agentbench.model import SiteSpec
from agentbench.report.markup import address
from agentbench.report.prose import relative_links
from agentbench.spec.loader import plan_files

_LINK = re.compile(r'<a data-ab-link="" href="([^"]*)"')  # as prose.to_html writes one


def _target(url: str, language: str) -> str:
    """Returns the path below pages/ that a link names."""
    path = unquote(urlsplit(url).path)
    return posixpath.normpath(posixpath.join(language, path + "index.html" * path.endswith("/")))


def _source(path: str) -> str:
    return re.sub(r"\.html$", ".md", path)


def complaints(markdown: str, root: Path, site: SiteSpec) -> Iterator[str]:
    """Yields what is wrong with a text's relative links. The build checks what depends on the runs."""
    if not (urls := [url for url in relative_links(markdown) if not url.startswith("#")]):
        return
    languages, files = site["languages"], plan_files(root)
    plans = {*files, *(file.suite for file in files.values() if file.suite)}
    pages = [f"{name}.md" for name in ("index", *plans, *(f"-{plan}" for plan in plans))]
    known = {"index.md", "raw/site.json", *(f"{code}/{page}" for code in languages for page in pages)}
    folders = tuple(f"{top}/{plan}/" for top in ("raw", "evidence", *languages) for plan in plans)
    tools = tuple(f"{code}/{plan}~" for code in languages for plan in plans)
    for url in urls:
        target = _target(url, languages[0])
        if target.startswith(("/", "..")):
            yield f"the link {unquote(url)!r} leads out of the site; write its whole address, from https://"
        elif not (
            _source(target) in known
            or target.startswith(folders + tools)
            or any((root / "site/pages" / name).is_file() for name in (target, _source(target)))
        ):
            yield (
                f"the link {unquote(url)!r} leads to no page of the site; link to a plan as PLAN.md, to your "
                "own site/pages/NAME.md as ../NAME.md, or to anything else by its whole address"
            )


def resolved(files: Mapping[str, bytes], languages: Sequence[str]) -> dict[str, bytes]:
    """Returns the pages that hold such links, with each link leading from that page to its target."""
    return {
        path: _page(path, data.decode(), files, languages).encode()
        for path, data in files.items()
        if path.endswith(".md") and not path.startswith("raw/") and b"<a data-ab-link" in data
    }


def _page(path: str, text: str, generated: Collection[str], languages: Sequence[str]) -> str:
    """MkDocs adapts only Markdown links to a host's addresses, so each link gets a hidden Markdown twin."""
    language = folder if (folder := path.partition("/")[0]) in languages else languages[0]
    from_here = partial(posixpath.relpath, start=posixpath.dirname(f"/{path}"))
    twins: list[str] = []

    def adapt(match: re.Match[str]) -> str:
        url = urlsplit(html.unescape(match[1]))
        if not url.path:
            return match[0]
        target = _target(url.geturl(), language)
        target = _source(target) if _source(target) in generated else target
        source = address(from_here(f"/{target}"))
        rest = quote(url._replace(path="").geturl(), "?=&#%")
        built = re.sub(r"\.md$", ".html", source) + rest
        if target.endswith(".html"):  # that may be a file of the user's, or be made from one
            return f'<a data-ab-link="" href="{html.escape(built)}"'
        twins.append(f"[{len(twins)}]({source}{rest})")
        return f'<a data-ab-link="{len(twins) - 1}" href="{html.escape(built)}"'

    text = _LINK.sub(adapt, text)
    box = '\n<div class="ab-twins" data-search-exclude="1" hidden markdown>\n{}\n</div>\n'
    return text + box.format(" ".join(twins)) if twins else text
