import re
import shutil
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from threading import Timer

import pytest

from agentbench.report.publish import STARTER_CONFIG
from support import measured, tokens_plan


class Preview:
    def __init__(self, server):
        self._lines = server.stderr
        self._port = int(self.wait_for(r"127\.0\.0\.1:(\d+)")[1])

    def wait_for(self, pattern):
        return next(match for line in self._lines if (match := re.search(pattern, line)))

    def page(self, name):
        with closing(HTTPConnection("127.0.0.1", self._port)) as connection:
            connection.request("GET", f"/{name}")
            return connection.getresponse().read().decode()

    def wait_until_shown(self, text, name="en/plan.html"):
        self.wait_for("Rebuilt")
        while text not in self.page(name):
            self.wait_for("Rebuilt")


@pytest.fixture
def preview(project):
    project.write("arms/tool.yaml", {"use": "skilled", "title": "First name"})
    measured(project, tokens_plan(arms={"naive": {"use": "naive"}, "tool": "../arms/tool.yaml"}))
    command = [sys.executable, "-m", "agentbench", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project.root, stderr=subprocess.PIPE, text=True) as server:
        deadline = Timer(120, server.kill)  # a missed change fails the test instead of hanging it
        deadline.start()
        try:
            yield Preview(server)
        finally:
            deadline.cancel()
            server.kill()


def test_no_failed_rebuild_ends_the_preview(project, preview):
    faults = {
        "specs/site.yaml": "titel: Typo",
        "site/pages/own.md": "---\nhide: true\n---\n",
        "mkdocs.yml": STARTER_CONFIG + "theme: {features: true}",
    }
    for name, text in faults.items():
        path = project.write(name, text)
        preview.wait_for(re.escape(name))
        preview.wait_for("last good site")
        assert all(part in preview.page("en/plan.html") for part in ("First name", 'role="alert"', name))
        path.unlink()
        preview.wait_for("Rebuilt")
    assert 'role="alert"' not in preview.page("en/plan.html")


def test_the_preview_follows_files_outside_specs_and_a_deleted_site(project, preview):
    project.write("arms/tool.yaml", {"use": "skilled", "title": "Second name"})
    preview.wait_until_shown("Second name")
    cases = tokens_plan()["cases"]
    project.write("specs/plan.yaml", tokens_plan(cases="../../elsewhere/cases.yaml"))
    preview.wait_for("last good site")
    project.write("../elsewhere/cases.yaml", [cases[0] | {"title": "A titled case"}, *cases[1:]])
    preview.wait_until_shown("A titled case")
    for folder in ("site/html", "site"):
        shutil.rmtree(project.root / folder)
        preview.wait_until_shown("A titled case")
    project.write("site/pages/index.md", "# My front page")
    preview.wait_until_shown("My front page", "")
