"""Escaping text for a page, and an author's Markdown."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agentbench.basics import catalogues
from agentbench.report import markup, own_catalogue, prose
from agentbench.report.charts import Scale
from agentbench.report.resources import shipped
from agentbench.report.sessions import less_or_more
from support import Limitation, Messages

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


@pytest.mark.parametrize("language", ["vi", "zh", "ko"])
def test_catalogues_have_the_same_keys_and_placeholders(language):
    def shape(name):
        return {key: own_catalogue.placeholders(message) for key, message in catalogues.shipped(name).items()}

    assert shape(language) == shape("en")


def test_every_message_that_a_template_names_exists():
    named = {key for text in shipped().values() for key in re.findall(r'(?<![\w.])t\("([\w.]+)"[,)]', text)}
    assert len(named) > 50
    assert named - set(catalogues.shipped("en")) == set()


def test_numbers_dates_and_plurals_follow_the_language():
    en, vi, ko = map(Messages, ("en", "vi", "ko"))
    assert (en.number(13659), vi.number(13659), vi.ratio(4.94)) == ("13,659", "13.659", "4,9×")
    assert ko.date("2026-03-04T10:00:00Z") == "2026년 3월 4일"
    assert [en("method.cpus", count=count) for count in (1, 2)] == ["1 CPU", "2 CPUs"]


def test_rounding_hides_no_loss():
    m = Messages()
    assert [m.ratio(0.96), m.ratio(0.004), m.percent(0.9999)] == ["0.96×", "0.0040×", ">99.9%"]


def test_an_unknown_limitation_is_still_readable():
    assert Messages().limitation(Limitation("cold_cache", {"count": 2})) == "Cold cache (count: 2)."


@given(st.lists(st.floats(1e-6, 1e9), min_size=1, max_size=5), st.booleans())
def test_an_axis_holds_every_value(values, log):
    ticks = Scale(values, 0, 100, log).ticks
    assert 2 <= len(ticks) <= 12
    assert ticks[0] <= min(values) * 1.000001
    assert ticks[-1] >= max(values) * 0.999999


@pytest.mark.parametrize(
    ("change", "words"),
    [(0.002, "under 1% more"), (-0.004, "under 1% less"), (0, "no more"), (0.126, "13% more")],
)
def test_a_small_change_of_a_sessions_cost_keeps_its_direction(change, words):
    assert less_or_more(change, Messages()) == words
