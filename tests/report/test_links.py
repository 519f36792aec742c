"""Links and placeholders in an author's text."""

import re

import pytest

from agentbench.errors import UserError
from report.sample_site import published
from support import agentbench, tokens_plan


def test_a_relative_link_leads_to_the_same_place_from_every_page(root):
    (root / "site/pages").mkdir(parents=True)
    (root / "site/pages/about.md").write_text("# About\n\n## Who")
    links = "[a](main.md#limitations) [b](<odd name.html>) [c](../about.md#who) [d](../about.html)"
    summary = f"{links} [e](../raw/main/observations.csv) [f](https://example.org/a.md)"
    (root / "specs/site.yaml").write_text(f"languages: [en, ko]\nsummary: '{summary}'")
    agentbench("validate", cwd=root)
    html = published(root)
    for name, folder, top in [("index.html", "en/", ""), ("ko/index.html", "", "../")]:
        prose = re.search('<div class="ab-prose">.*?</div>', (html / name).read_text(encoding="utf-8"))[0]
        assert re.findall('href="([^"]*)"', prose) == [
            f"{folder}main.html#limitations",
            f"{folder}odd%20name.html",
            f"{top}about.html#who",
            f"{top}about.html",
            f"{top}raw/main/observations.csv",
            "https://example.org/a.md",
        ]


def test_validate_names_each_link_that_leads_nowhere(project):
    nowhere, outside = (
        ["docs/design.md", "plna.md", "../about.md"],
        ["../../README.md", "/en/", "//example.org/a"],
    )
    urls = [*nowhere, *outside, "plan.md", "plan~skilled.html", "./", "#limitations"]
    project.write("specs/plan.yaml", tokens_plan(limitations=[f"[a]({url})" for url in urls]))
    said = project("validate", code=2).stderr
    assert re.findall(r"specs/plan.yaml:\d+:\d+: the link '(.*)' leads to no page", said) == nowhere
    assert re.findall(r"specs/plan.yaml:\d+:\d+: the link '(.*)' leads out of the site", said) == outside


def test_the_build_refuses_a_link_to_a_missing_section_or_file(root):
    (root / "specs/site.yaml").write_text("summary: '[a](main.md#nope) [b](main/nope.html) [c](#gone)'")
    with pytest.raises(UserError) as refused:
        published(root)
    for words in (
        "'main.html#nope' leads to no section",
        "'main/nope.html' leads to no file",
        "'#gone' leads",
    ):
        assert words in str(refused.value)
