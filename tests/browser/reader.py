"""What a reader does and sees."""

import base64

from playwright.sync_api import expect

_CORNER = """async data => {
  const image = Object.assign(new Image(), { src: "data:image/png;base64," + data });
  await image.decode();
  const canvas = new OffscreenCanvas(3, 3).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(2, 2, 1, 1).data[1];
}"""

# From the top, as the theme reacts only to arriving at the end.
_SCROLL_DOWN = """async list => {
    for (const top of [0, list.scrollHeight]) {
        list.scrollTo(0, top)
        await new Promise(done => setTimeout(() => requestAnimationFrame(done), 50))
    }
}"""


def search(page, words):
    """Returns the addresses of all results."""
    if (opener := page.locator(".md-header__button[for=__search]")).is_visible():
        opener.click()
    page.locator(".md-search__input").click()
    page.keyboard.insert_text(words)
    page.keyboard.press("End")  # the theme reads the box when a key is released
    texts = page.evaluate("JSON.parse(document.querySelector('#__config').textContent).translations")
    count = page.locator(".md-search-result__meta")
    page.wait_for_function(
        "([meta, none]) => /\\d/.test(meta.textContent) || meta.textContent == none",
        arg=[count.element_handle(), texts["search.result.none"]],
    )
    total, items = (
        int("0" + "".join(filter(str.isdigit, count.text_content()))),
        page.locator(".md-search-result__item"),
    )
    while (shown := items.count()) < total:  # the theme adds more as the list is scrolled
        page.locator(".md-search__scrollwrap").evaluate(_SCROLL_DOWN)
        expect(items).not_to_have_count(shown)
    return page.locator(".md-search-result__link").evaluate_all("links => links.map(link => link.href)")


def switch_to(page, code):
    """Taps by position, as a locator's own tap may scroll the page first."""

    def tap(selector):
        box = page.locator(selector).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    tap(".md-select button")
    page.locator(".md-select__inner").evaluate(
        "menu => Promise.all(menu.getAnimations().map(opening => opening.finished))"
    )
    with page.expect_navigation():
        tap(f".md-select__link[hreflang={code}]")


def is_dark(page, element):
    """Whether the element's corner is painted dark."""
    return page.evaluate(_CORNER, base64.b64encode(element.screenshot()).decode()) < 128
