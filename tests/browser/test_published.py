"""This project's own site, which has every kind of page and real data."""

import pytest
from axe_playwright_python.sync_playwright import Axe

PAGES = [
    "en/index.html",
    "vi/{ranked}.html",
    "zh/httpx-retrieval.html",
    "ko/agent-demo.html",
    "en/hints.html",
    "evidence/own-source/1.html",
]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_a_phone_shows_its_charts_and_passes_axe(page, site, ranked, name):
    page.emulate_media(color_scheme="dark" if PAGES.index(name) % 2 else "light")
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(site + name.format(ranked=ranked))
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0 && image.alt)")
    serious = [
        found
        for found in Axe().run(page).response["violations"]
        if found["impact"] in ("serious", "critical")
    ]
    assert [(found["id"], found["nodes"][0]["html"]) for found in serious] == []
