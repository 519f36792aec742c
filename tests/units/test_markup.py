"""Escaping text for a page, and an author's Markdown."""

from html.parser import HTMLParser
from xml.etree import ElementTree

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.report import markup, prose

PIECES = [
    *"\\`*_[]()<>&|#!{}:\"'~^$-+=. \n\t\x02\u202ea1",
    *["<script>", "&amp;", "{: onclick=x }", "--8<-- 'a'", "![a](b)", "1. ", "!!! ", "---", "```", "[^1]"],
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join)
# With extensions that the site leaves off, but that a site which hosts the pages may have on.
MARKDOWN = markdown.Markdown(extensions=["extra", "admonition", "pymdownx.snippets"])


class Parsed(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(MARKDOWN.reset().convert(source))
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@settings(max_examples=300)
@given(TEXTS.filter(markup.plain))
def test_any_text_stays_text_in_markdown_and_svg(text):
    safe, wanted = markup.escape(text), markup.plain(text)
    for source, tags in [
        (f"{safe}", ["p"]),
        (f"# {safe}", ["h1"]),
        (f"- {safe}", ["ul", "li"]),
        (f"| {safe} |\n| --- |\n| |", ["table", "thead", "tr", "th", "tbody", "tr", "td"]),
    ]:
        found = Parsed(source)
        assert (found.tags, found.attributes, found.text.strip()) == (tags, [], wanted)
    assert Parsed(str(markup.link(text, "to"))).attributes == [("href", "to")]
    assert Parsed(str(markup.block(text))).tags == ["pre", "code"]
    assert ElementTree.fromstring(f"<text>{safe}</text>").text == wanted


def test_ordinary_text_stays_readable():
    assert markup.escape("read_one_function: 4.9× (it's httpx/_x.py)") == (
        "read_one_function: 4.9× (it's httpx/&#95;x.py)"
    )


@pytest.mark.parametrize(
    "text", ["<b onclick=x>a</b>", "[a](javascript:b)", "[a](JAVA&#83;CRIPT:b)", "![a](b)", "<data:a,b>"]
)
def test_unsafe_markdown_is_refused_and_would_be_inert(text):
    assert list(prose.complaints(text))
    found = Parsed(f"<div>{prose.to_html(text)}</div>")
    assert set(found.tags) <= {"div", "p", "a"}
    assert not any(":" in value for _, value in found.attributes)


def test_safe_markdown_is_kept():
    text = "*a* `<b>` [c](https://example.org)"
    assert not list(prose.complaints(text))
    assert Parsed(f"<div>{prose.to_html(text)}</div>").tags == ["div", "p", "em", "code", "a"]
