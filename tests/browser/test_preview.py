import re
import subprocess
import sys

from playwright.sync_api import expect

REBUILD = {"timeout": 120_000}


def test_the_preview_shows_an_error_until_it_is_mended_and_follows_the_users_page(chromium, sample_copy):
    command = [sys.executable, "-m", "agentbench", "serve", "--port", "0"]
    spec, own = sample_copy / "specs/site.yaml", sample_copy / "site/pages/about.md"
    with (
        subprocess.Popen(command, cwd=sample_copy, stderr=subprocess.PIPE, text=True) as server,
        chromium.new_context(viewport={"width": 375, "height": 700}) as context,
    ):
        try:
            address = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
            page = context.new_page()
            assert page.goto(address + "about.html").status == 404
            own.write_text("# About us")
            expect(page.locator("h1")).to_have_text("About us", **REBUILD)
            spec.write_text("summary: <b>Bold</b> {{ ratio }")
            alert = page.get_by_role("alert")
            expect(alert).to_contain_text("specs/site.yaml:1:10: raw HTML is not allowed: '<b>'", **REBUILD)
            expect(alert).to_contain_text("'{{ ratio }' is half a placeholder")
            expect(alert).to_be_in_viewport(ratio=1)
            spec.write_text("title: Mended")
            expect(page).to_have_title("About us - Mended", **REBUILD)
            expect(alert).to_have_count(0)
        finally:
            server.kill()
