import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from report.sample_site import measured, published
from suites.conftest import Suite
from support import REPOSITORY, Project

expect.set_options(timeout=20_000)  # for a busy machine


@pytest.fixture(scope="package")  # not for the session: its event loop would stop other tests' own
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        except Error as error:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(f"no Chromium; install it, or run `playwright install chromium`: {error.message[:80]}")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def sample_html(tmp_path_factory):
    return published(measured(tmp_path_factory.mktemp("browser") / "project").root)


@pytest.fixture(scope="session")
def own_html(tmp_path_factory):
    """This project's own site, with a ranking added, so that it has every kind of page."""
    root = tmp_path_factory.mktemp("published")
    suite = Suite(Project(root))
    for name in ("specs", "results", "generator"):
        shutil.copytree(REPOSITORY / name, root / name, dirs_exist_ok=True)
    shutil.copy(REPOSITORY / "README.md", root)
    arms = {name: suite.tool(name, every=words) for name, words in {"lean": 0, "wordy": 300}.items()}
    suite.project.write("wordy/one0", "no")
    suite.measure(arms)
    return published(root)


@pytest.fixture(scope="module")
def html(chromium, own_html):
    return own_html


@pytest.fixture(scope="session")
def ranked(own_html):
    """The name of a plan's page that ranks several tools, and has footnotes."""
    pages = ((path.stem, path.read_text(encoding="utf-8")) for path in sorted(own_html.glob("en/*.html")))
    return next(name for name, text in pages if "ab-ranking" in text and 'href="#limit-' in text)


@pytest.fixture
def sample_copy(chromium, sample_html, tmp_path):
    """The sample project, to change, in one language."""
    root = shutil.copytree(
        sample_html.parent.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("site")
    )
    (root / "specs/site.yaml").unlink()
    return root


@pytest.fixture(params=["en-1280-light", "vi-375-dark", "zh-375-light", "ko-1280-dark"])
def language(request, page):
    """Sets the page up as a reader's, and returns the reader's language."""
    code, width, scheme = request.param.split("-")
    page.set_viewport_size({"width": int(width), "height": 800})
    page.emulate_media(color_scheme=scheme)
    return code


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

    with chromium.new_context(viewport={"width": 1280, "height": 900}, has_touch=True) as context:
        context.route("**/*", stay_inside)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        yield page
    assert not faults
