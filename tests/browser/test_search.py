"""Search on this project's own site, held to what its pages say."""

import re
import unicodedata
from urllib.parse import unquote, urldefrag

import pytest

from browser.reader import search


def pages_saying(html, code, words):
    """Returns the pages that hold the words, but for a tool's pages on one corpus, which search skips."""
    paths = set((html / code).rglob("*.html")) - set((html / code).glob("*.*~*.html"))
    texts = {path: path.read_text(encoding="utf-8") for path in paths}
    return {
        path.relative_to(html).as_posix()
        for path, text in texts.items()
        if words in re.sub("<[^>]*>", "", re.search("<article.*</article>", text, re.DOTALL)[0]).lower()
    }


@pytest.mark.parametrize(
    ("code", "width", "typed", "words"),
    [
        ("zh", 375, "往返时间", "往返时间"),
        ("zh", 1280, "调用方", "调用方"),
        ("ko", 375, "스키마", "스키마"),
        ("ko", 1280, unicodedata.normalize("NFD", "스키마"), "스키마"),
        ("vi", 375, '"Độ chính xác"', "độ chính xác"),
        ("en", 1280, "Look-alike", "look-alike"),
    ],
)
def test_search_lists_exactly_the_pages_that_have_the_word(page, site, html, code, width, typed, words):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"{site}{code}/index.html")
    found = {unquote(urldefrag(link).url.removeprefix(site)) for link in search(page, typed)}
    assert found == pages_saying(html, code, words)
    assert 0 < len(found) < len(pages_saying(html, code, ""))
    assert {text.lower() for text in page.locator(".md-search-result mark").all_text_contents()} == {words}


@pytest.mark.parametrize(
    ("code", "typed"), [("ko", "바나나"), ("zh", "间时返往"), ("en", "callers banana"), ("en", "(a+[\\")]
)
def test_search_lists_nothing_for_a_word_that_no_page_has(page, site, code, typed):
    page.goto(f"{site}{code}/index.html")
    assert search(page, typed) == []


def test_a_tables_words_are_found_and_its_numbers_are_in_no_snippet(page, site):
    page.goto(site + "en/own-source.html")
    case = page.locator("td:first-child a[href*=evidence]").last.inner_text()
    assert any("/en/own-source.html#" in link for link in search(page, case))
    snippets = page.locator(
        ".md-search-result__item", has=page.locator("[href*='/own-source.html']")
    ).locator("p")
    assert case in snippets.all_text_contents()
    page.reload()
    assert search(page, "grep")
    texts = page.locator(".md-search-result p").all_text_contents()
    assert [text for text in texts if re.search(r"(\d[\d.,/×%]* +){3}", text)] == []
