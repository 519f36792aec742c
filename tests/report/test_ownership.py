"""Which files below site/ are generated, and which of them git is given."""

import re
import shutil

import pytest

from agentbench.review.verify import verify
from support import Project, measured, tokens_plan

BADGE = "site/pages/en/a plan/badge.svg"
SECRET = "PRIVATE_ANSWER"


def plan(evidence="full", answer="return round(net"):
    step = {"run": ["cat", "{{ project }}/answer"]}
    arms = {"naive": {"use": "naive"}, "tool": {"version": answer, "steps": {"read_one_function": [step]}}}
    return tokens_plan(arms=arms, cases=tokens_plan()["cases"][:1], evidence=evidence)


def add_run(project, release, name="a plan"):
    project.write("answer", f"{SECRET} {release}")
    measured(project, plan(answer=f"release {release}"), name)
    project("build", "--no-run")


def tracked(project):
    project.commit()
    return set(project.git("ls-files", "-z", "site").split("\0")) - {""}


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_git_gets_only_a_persons_files_and_those_that_a_readme_links_to(project):
    own = {"site/pages/en/about.md", "site/pages/raw/a plan/note.txt", "site/theme/partials/footer.html"}
    for name in own:
        project.write(name, "Mine")
    add_run(project, 1)
    assert tracked(project) == own
    project.write("README.md", f"![A badge]({BADGE.replace(' ', '%20')}?raw=true)".encode("utf-16"))
    project("build", "--no-run")
    assert tracked(project) == own | {BADGE}
    project.write("site/pages/index.md", "# My front page")
    project("build", "--no-run")
    assert tracked(project) == own | {BADGE, "site/pages/index.md"}
    assert "My front page" in (project.root / "site/html/index.html").read_text()


def test_a_fresh_clone_works_without_the_pages_and_has_its_badge_verified(project, tmp_path):
    project.write("README.md", f"![A badge](<{BADGE}>)\n\n<!-- agentbench:a plan --><!-- /agentbench -->")
    project.write("specs/site.yaml", {"claims": ["../README.md"]})
    measured(project, tokens_plan(), "a plan")
    project("build", "--no-run")
    assert tracked(project) == {BADGE}
    clone = Project(tmp_path / "clone")
    shutil.rmtree(clone.root)
    project.git("clone", "--quiet", ".", str(clone.root))
    for command in (["validate"], ["check"], ["diff", "HEAD"], ["verify"]):
        clone(*command)
    badge = clone.root / BADGE
    badge.write_text(re.sub(r"(\d)×", r"9\1×", badge.read_text()))
    assert [failure.partition(": ")[0] for failure in verify(clone.root).failures] == [BADGE]
    clone("build", "--no-run")
    assert clone.git("status", "--porcelain") == ""


@pytest.mark.parametrize("how", ["an ignore file of its own", "git add --force"])
def test_a_project_that_commits_its_pages_keeps_them_whole(project, how):
    if how.startswith("an"):
        project.write("site/.gitignore", "/html/\n")
    add_run(project, 1)
    project.commit()
    if how.startswith("git"):
        project.git("add", "--force", "site/pages", "site/theme", "site/generated.yml")
    add_run(project, 2)
    committed = tracked(project)
    assert {f"site/pages/{name}" for name in files(project.root / "site/pages")} <= committed
    assert not any(name.startswith("site/html") for name in committed)


def test_whatever_a_merge_brings_in_is_ours_and_a_persons_files_stay(project, tmp_path):
    """Every file of another branch's site lands in this one, and no list names any."""
    site = project.root / "site"
    project.write("specs/site.yaml", {"languages": ["en", "ko"]})
    for release, name in enumerate(["a plan", "a plan", "gone"]):
        add_run(project, release, name)
    other_branch = shutil.copytree(site, tmp_path / "other")
    (project.root / "specs/gone.yaml").unlink()
    project.write("specs/site.yaml", {"languages": ["en"]})
    project.write("specs/a plan.yaml", plan("digest"))
    project.write("site/pages/en/copy.svg", (project.root / BADGE).read_bytes())
    for name in ("raw/survey/summary.json", "evidence/a plan/2024.md", "ko/gone/mine.md"):
        project.write(f"site/pages/{name}", "Mine")
    project("build", "--no-run")
    clean = files(site)
    assert len([data for data in clean.values() if data == b"Mine"]) == 4  # one is also in html/ as it is
    shutil.copytree(other_branch, site, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".generated"))
    shutil.copy(site / "pages/evidence/gone/1.md", site / "pages/evidence/a plan/7.md")  # git follows renames
    assert any(SECRET.encode() in data for data in files(site).values())
    project("build", "--no-run")
    merged = files(site)
    assert not any(SECRET.encode() in data for data in merged.values())
    assert {name for name in merged if "search" not in name.parts} == {
        name for name in clean if "search" not in name.parts
    }
    assert (site / "pages/en/copy.svg").is_file()


def test_the_list_of_the_first_releases_is_followed_once(project):
    project.write("site/.generated", "pages/en/a plan.md\npages/en/gone.md\n")
    for name in ("a plan", "gone", "mine"):
        project.write(f"site/pages/en/{name}.md", "No mark")
    add_run(project, 1)
    assert [str(name) for name, data in files(project.root / "site").items() if data == b"No mark"] == [
        "pages/en/mine.md"
    ]
    assert not (project.root / "site/.generated").exists()
