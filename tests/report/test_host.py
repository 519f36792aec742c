"""A project that already has a site of its own."""

from support import tokens_plan

TAGGED = "site_name: !ENV [NAME, Host]\nx: !!python/name:material.extensions.emoji.twemoji\n"


def test_init_and_build_say_what_to_set(project):
    project.write("specs/plan.yaml", tokens_plan())
    project.write("mkdocs.yml", TAGGED)
    project.commit()
    for command in (["init", "--github"], ["build", "--no-run"]):
        assert "set `site_dir: public` in it" in project(*command).stderr
    assert (project.root / "mkdocs.yml").read_text() == TAGGED
