"""Picks an author's text by language, and renders it as Markdown that cannot run or fetch anything."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from agentbench.model import Text

_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_RELATIVE = re.compile(rf'<a (?=href="(?!{_SCHEME.pattern}))', re.IGNORECASE)


def translation(text: Text, language: str, default: str) -> tuple[str, bool]:
    """The text, and whether it is in that language. A plain string is in the site's first language."""
    if isinstance(text, str):
        return text, language == default
    known = {code.replace("_", "-").lower(): words for code, words in text.items()}
    wanted = language.replace("_", "-").lower()
    if translated := known.get(wanted) or known.get(wanted.partition("-")[0]):
        return translated, True
    return text.get(default) or known.get("en") or known[min(known)], False


def _safe_link(url: str) -> bool:
    scheme = _SCHEME.match(url.strip())
    return not scheme or scheme[1].lower() in ("http", "https", "mailto")


@cache
def _parser(lenient: bool) -> MarkdownIt:
    """A Markdown parser: the strict one renders, and the lenient one finds what to complain of."""
    parser = MarkdownIt("commonmark", {"html": lenient}).enable(["table", "strikethrough"])
    parser.validateLink = (lambda url: True) if lenient else _safe_link  # type: ignore[method-assign]
    return parser if lenient else parser.disable("image")


def to_html(markdown: str) -> Markup:
    """Renders Markdown as one line of HTML, so that the site's own dialect never sees an author's text."""
    text = _RELATIVE.sub('<a data-ab-link="" ', _parser(False).render(markdown))
    return Markup(text.strip().replace("\n", "&#10;"))


def relative_links(markdown: str) -> Iterator[str]:
    for token in (inner for outer in _parser(False).parse(markdown) for inner in outer.children or ()):
        if token.type == "link_open" and not _SCHEME.match(url := str(token.attrs["href"])):
            yield url


def complaints(markdown: str) -> Iterator[str]:
    for outer in _parser(True).parse(markdown):
        for token in (outer, *(outer.children or ())):
            if token.type in ("html_block", "html_inline"):
                shown = token.content.strip().partition("\n")[0][:40]
                yield f"raw HTML is not allowed: {shown!r}; put it in backticks to show it as text"
                return
            if token.type == "image":
                yield "an image would make the site fetch from elsewhere; link to it instead"
            elif token.type == "link_open" and not _safe_link(url := str(token.attrs["href"])):
                yield f"a link must be http, https, mailto or relative: {url[:40]!r}"
