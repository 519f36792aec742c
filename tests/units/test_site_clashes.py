"""Reading where another site's configuration builds to."""

import pytest

from agentbench.report.host import clashes
from agentbench.report.publish import STARTER_CONFIG

TAGGED = "site_name: !ENV [NAME, Host]\nx: !!python/name:material.extensions.emoji.twemoji\n"


@pytest.mark.parametrize(
    ("files", "clash"),
    [
        ({"mkdocs.yml": TAGGED}, "mkdocs.yml builds into site/"),
        ({"mkdocs.yaml": "\ufeffsite_dir: ./site/\r\n"}, "mkdocs.yaml builds into site/"),
        ({"mkdocs.yml": "site_dir: !ENV [OUT, site]"}, "mkdocs.yml builds into site/"),
        ({"mkdocs.yml": STARTER_CONFIG + "site_dir: site/pages"}, "mkdocs.yml builds into site/pages/"),
        ({"docs/mkdocs.yml": "site_dir: ../site"}, "docs/mkdocs.yml builds into site/"),
        ({"zensical.toml": "[project]\nsite_name = 'Host'"}, "zensical.toml builds into site/"),
        ({"mkdocs.yml": "INHERIT: base.yml", "base.yml": TAGGED}, "mkdocs.yml builds into site/"),
        ({"mkdocs.yml": "INHERIT: base.yml", "base.yml": "site_dir: public"}, None),
        ({"mkdocs.yml": TAGGED + "site_dir: public"}, None),
        ({"docs/mkdocs.yml": TAGGED}, None),
        ({"mkdocs.yml": STARTER_CONFIG}, None),
        ({"mkdocs.yml": "site_name: ["}, None),
    ],
)
def test_a_site_dir_that_would_wipe_ours_is_noticed(project, files, clash):
    for name, text in files.items():
        project.write(name, text)
    assert [text.partition(",")[0] for text in clashes(project.root)] == [clash] * bool(clash)
