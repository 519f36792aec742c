"""Compares a published folder with the same files made anew from its raw results."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from itertools import zip_longest
from pathlib import Path

from markdown import markdown

from agentbench.measures.registry import presenter
from agentbench.project.load import load_project
from agentbench.report.folder import bytes_of
from agentbench.report.inputs import gather
from agentbench.report.ownership import generated_sources
from agentbench.report.publish import site_files
from agentbench.review.verify.findings import Findings
from agentbench.store.reader import Stored

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d]+|\S")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_FRONT_PAGE = "index.md"


class _Article(HTMLParser):
    """What a reader sees of a page's own content, without what a theme adds to it."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.text: list[str] = []
        self._inside = False
        self._added: str | None = None  # the tag that ends what the theme added
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        known = dict(attrs)
        self._inside |= tag == "article"
        if self._inside and not self._added:
            if tag in ("a", "aside", "form") and re.match("headerlink|md-", known.get("class") or ""):
                self._added = tag
            elif tag == "img":
                self.text.append(known.get("alt") or "")

    def handle_endtag(self, tag: str) -> None:
        self._inside &= tag != "article"
        if tag == self._added:
            self._added = None

    def handle_data(self, data: str) -> None:
        if self._inside and not self._added:
            self.text.append(data)


def _as_html(page: str) -> str:
    return f"<article>{markdown(_FRONT_MATTER.sub('', page), extensions=['tables', 'md_in_html'])}</article>"


def _difference(found: str, wanted: str) -> str | None:
    if found == wanted:
        return None
    sides = [_WORD.findall(text) for text in (found, wanted)]
    for at, (ours, theirs) in enumerate(zip_longest(*sides)):
        if ours != theirs:
            has, due = (" ".join(words[max(0, at - 5) : at + 4]) for words in sides)
            return f"it has '{has}' where the raw results give '{due}'"
    return None


def check_pages(folder: Path, made: Mapping[str, bytes], findings: Findings) -> None:
    """Compares `folder` with `made`. It holds the generated Markdown, or the HTML built from that."""
    built = not any((folder / name).is_file() for name in made if name.endswith(".md"))
    for name, data in made.items():
        if name.startswith("assets/"):
            continue
        path, wanted = folder / name, data.decode("utf-8", "replace")
        as_html = built and name.endswith(".md")
        if as_html:
            nested = path.with_suffix("") / "index.html"  # with MkDocs's use_directory_urls
            path = nested if nested.is_file() else path.with_suffix(".html")
        try:
            found = path.read_bytes().decode("utf-8", "replace")
        except OSError as error:
            findings.fail(path, f"cannot be read: {error.strerror}")
            continue
        if name == _FRONT_PAGE and "ab-card" in wanted and "ab-card" not in found:
            findings.note(path, "is the project's own front page, and is not checked")
            continue
        if as_html:
            found, wanted = (" ".join(_Article(html).text) for html in (found, _as_html(wanted)))
        findings.checked["site files"] += 1
        if difference := _difference(found, wanted):
            findings.fail(path, difference)


def check_committed(root: Path, stored: Mapping[str, Stored], findings: Findings) -> None:
    """Checks the few generated files that a clone has, such as a badge, against the project's results."""
    site = root / "site"
    if not (present := sorted(name for name in generated_sources(site) if name.startswith("pages/"))):
        return
    project = load_project(root, prose=True)
    made = site_files(*gather(root, project.site, list(project.plans.values()), stored), presenter)
    for name in (name for name in present if name not in made):
        findings.fail(site / name, "the results no longer give it; run `agentbench build --no-run`")
    wanted = {name.removeprefix("pages/"): bytes_of(made[name]) for name in present if name in made}
    check_pages(site / "pages", wanted, findings)
