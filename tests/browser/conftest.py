import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import Error, sync_playwright

from report.sample_site import measured, published


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error as error:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(f"no Chromium; install it, or run `playwright install chromium`: {error.message[:80]}")
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def html(chromium, tmp_path_factory):
    return published(measured(tmp_path_factory.mktemp("browser") / "project").root)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site(html):
    """The site's address, under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=html.parent.parent)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/html/"
        server.shutdown()


@pytest.fixture
def page(chromium, site, html):
    """Every test also fails on a console error, a missing file or a request that leaves the site."""
    faults = []

    def stay_inside(route):
        if route.request.url.startswith((site, html.as_uri())):
            route.continue_()
        else:
            faults.append(route.request.url)
            route.abort()

    with chromium.new_context(viewport={"width": 1300, "height": 900}) as context:
        context.route("**/*", stay_inside)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        yield page
    assert not faults
