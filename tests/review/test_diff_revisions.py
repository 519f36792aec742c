"""`diff` on repositories of every shape, and on a stranger's changes."""

import json
import os
import re
import shutil

import pytest
from markdown_it import MarkdownIt

from agentbench.errors import UserError
from agentbench.review.diff.project import diff_project
from support import agentbench


def test_it_exits_with_1_only_under_fail_on(repository):
    repository.save(cases=repository.spec["cases"][:1], title="Other")
    text = repository("diff", "HEAD").stdout
    assert "  Weakens the benchmark:\n    case removed: discount" in text
    assert '  Wording:\n    title: "Reading" -> "Other"' in text
    assert "Stale: the stored results predate these changes" in text
    data = json.loads(repository("diff", "HEAD", "--json", "--fail-on", "weakens", code=1).stdout)
    assert data["counts"] == {"weakens": 1, "measurement": 0, "wording": 1}
    assert data["plans"][0]["changes"][0]["before"]["symbol"] == "discounted"


def test_before_and_at_the_first_commit_every_plan_is_new(unborn):
    assert unborn.changes("HEAD") == [("measurement", "plan_added")]
    unborn.commit()
    [plan] = unborn.diff("HEAD~1").plans
    assert (plan.status, len(plan.commands)) == ("added", 1)
    assert not unborn.diff("HEAD").plans


def test_a_revision_from_before_the_project_makes_every_plan_new(unborn):
    unborn.git("commit", "--allow-empty", "-m", "Start")
    assert unborn.changes() == [("measurement", "plan_added")]


def test_a_renamed_plan_is_compared_with_its_old_self(repository):
    repository.git("mv", "specs/read.yaml", "specs/tokens.yaml")
    [plan] = repository.diff().plans
    assert (plan.status, plan.was, plan.commands) == ("renamed", "read", [])
    assert plan.notes == ["its runs are still in results/read; move them to results/tokens"]
    repository.git("mv", "results/read", "results/tokens")
    assert repository.changes() == [("wording", "plan_renamed")]
    assert not repository.diff().plans[0].new_run
    repository.write("specs/tokens.yaml", repository.spec | {"cases": repository.spec["cases"][:1]})
    assert repository.changes() == [("weakens", "case_removed"), ("wording", "plan_renamed")]


def test_a_removed_plan_weakens_the_benchmark(repository):
    shutil.rmtree(repository.root / "specs")
    assert repository.changes() == [("weakens", "plan_removed")]


@pytest.mark.parametrize("old", ["measure: [", "", "measure: later\n", b"\xff\xff\xff"])
def test_an_unreadable_old_spec_is_named_and_all_commands_count_as_new(repository, old):
    repository.write("specs/read.yaml", old)
    repository.write("specs/site.yaml", "title: [")
    repository.commit()
    repository.save()
    (repository.root / "specs/site.yaml").unlink()
    [plan] = repository.diff().plans
    assert [change.code for change in plan.changes] == ["old_spec_invalid"]
    assert "specs/read.yaml:" in plan.changes[0].message
    assert len(plan.commands) == 1


def test_the_sound_rest_of_an_invalid_old_spec_still_shows_what_weakens(repository):
    repository.write("specs/read.yaml", repository.spec | {"tokenizer": ["not text"]})
    repository.commit()
    repository.save(cases=repository.spec["cases"][:1])
    assert repository.changes() == [("weakens", "case_removed"), ("measurement", "old_spec_invalid")]


def test_an_old_file_with_a_name_that_no_plan_may_have_is_passed_over(repository):
    misnamed = repository.write("specs/a;b.yaml", repository.spec)
    repository.commit()
    misnamed.rename(misnamed.with_name("ab.yaml"))
    assert repository.changes() == [("measurement", "plan_added")]


def test_an_invalid_spec_of_today_is_an_error(repository):
    repository.save(repeats="many")
    assert "specs/read.yaml:" in repository("diff", "HEAD", code=2).stderr


def test_a_shallow_clone_that_lacks_the_revision_says_how_to_get_it(repository, tmp_path):
    repository.git("clone", "--quiet", "--depth=1", repository.top.as_uri(), tmp_path / "shallow")
    done = agentbench("-C", tmp_path / "shallow/bench", "diff", "HEAD~1", code=2)
    assert "this shallow clone has no revision 'HEAD~1'" in done.stderr
    assert "fetch-depth: 0" in done.stderr


def test_a_partial_clone_is_not_made_to_download(repository, tmp_path):
    repository.save(title="Other")
    repository.commit()
    repository.git("config", "uploadpack.allowFilter", "true")
    repository.git("clone", "--quiet", "--filter=blob:none", repository.top.as_uri(), tmp_path / "partial")
    packs = sorted((tmp_path / "partial/.git/objects/pack").iterdir())
    with pytest.raises(UserError, match="nothing is downloaded"):
        diff_project(tmp_path / "partial/bench", "HEAD~1")
    assert sorted((tmp_path / "partial/.git/objects/pack").iterdir()) == packs


@pytest.mark.parametrize("revision", ["nowhere", "", "--output=x", "HEAD~9", "HEAD:tool.py", "HEAD~1..HEAD"])
def test_what_is_no_commit_is_refused(repository, revision):
    with pytest.raises(UserError, match="has no revision"):
        repository.diff(revision)


def test_it_needs_a_repository_and_a_project(project, repository):
    with pytest.raises(UserError, match="not in a git repository"):
        diff_project(project.root, "HEAD")
    with pytest.raises(UserError, match="no specs/ folder"):
        diff_project(repository.top, "HEAD")


def test_edited_and_deleted_runs_are_called_out(repository):
    [part] = (repository.root / "results/read").iterdir()
    lines = part / "observations.jsonl"
    lines.write_bytes(lines.read_bytes().replace(b'"calls":1', b'"calls":0'))
    [change] = repository.diff().plans[0].changes
    assert change.message == f"stored run edited: results/read/{part.name} (observations.jsonl)"
    repository.git("checkout", ".")
    next((part / "evidence").iterdir()).unlink()
    assert repository.changes() == [("weakens", "run_edited")]
    shutil.rmtree(part)
    assert repository.changes() == [("weakens", "run_deleted")]


def test_deleting_the_runs_of_a_plan_that_went_earlier_is_called_out(repository):
    repository.git("mv", "specs/read.yaml", "specs/read.txt")
    repository.commit()
    shutil.rmtree(repository.root / "results")
    assert repository.changes() == [("weakens", "run_deleted")]


def test_it_shows_the_results_that_moved(repository):
    before = repository.stored("read").current
    repository.costly_tool()
    after = repository.measure()
    [plan] = repository.diff().plans
    move = plan.results.runs[""].move("tool", "tokens")
    assert (plan.changes, move.verdict) == ([], "worse")
    results = repository("diff", "HEAD").stdout.partition(f"Results: run {before.id} -> {after.id}\n")[2]
    assert "tool" in results
    assert re.search(r"\d.*\d", results)


def test_it_runs_nothing_from_either_side(repository, tmp_path):
    def plan(mark):
        touch = ["touch", str(tmp_path / mark)]
        arm = {"build": [{"run": touch}], "version": {"run": touch}, "mcp": touch, "setup": [{"run": touch}]}
        repository.spec["arms"]["tool"] |= arm
        repository.save(corpus={"git": str(tmp_path / "absent.git"), "rev": mark})

    plan("old")
    repository.commit()
    plan("new")
    repository.write(".gitattributes", "* filter=mark diff=mark\n")
    for key in ("filter.mark.clean", "filter.mark.smudge", "diff.mark.textconv", "core.fsmonitor"):
        repository.git("config", key, f"touch {tmp_path / 'git'}")
    assert len(repository.diff().plans[0].commands) == 4
    assert [path.name for path in tmp_path.iterdir()] == ["repository"]


@pytest.mark.parametrize(
    "way", ["relative", "absolute", "file link", "folder link", "git folder", "plan link"]
)
def test_it_reads_no_file_outside_the_repository_from_either_side(repository, tmp_path, way):
    # Opening a pipe that nobody writes to would never return.
    os.mkfifo(outside := tmp_path / "outside.yaml")
    repository.write("../.git/private.yaml", repository.spec["cases"])
    specs = repository.root / "specs"
    (specs / "linked").symlink_to(tmp_path)
    (specs / "link.txt").symlink_to(outside)
    paths = {"relative": "../../../outside.yaml", "absolute": str(outside), "file link": "link.txt"}
    paths |= {"folder link": "linked/outside.yaml", "git folder": "../../.git/private.yaml"}
    if way == "plan link":
        (specs / "read.yaml").unlink()
        (specs / "read.yaml").symlink_to(outside)
    else:
        repository.write("specs/read.yaml", repository.spec | {"cases": paths[way]})
    with pytest.raises(UserError, match="outside the repository"):
        repository.diff()
    repository.commit()
    (specs / "read.yaml").unlink()
    repository.save()
    assert "outside the repository" in repository.diff().plans[0].changes[0].message


def test_results_and_inputs_that_link_outside_are_not_read(repository, other_plans, tmp_path):
    repository.commit()
    for name in ("results", "specs/inputs/requests.jsonl"):
        moved = shutil.move(repository.root / name, tmp_path)
        (repository.root / name).symlink_to(moved)
    assert repository.changes() == [("weakens", "run_deleted"), ("weakens", "requests_removed")]


def test_links_within_the_repository_are_followed_on_both_sides(repository):
    repository.write("../shared/cases.yaml", repository.spec["cases"])
    (repository.root / "specs/shared").symlink_to("../../shared")
    repository.save(cases="shared/cases.yaml")
    assert repository.changes() == []
    repository.commit()
    assert repository.changes() == []


HOSTILE = (
    "<img src=x onerror=alert(1)> [a](javascript:b) ![i](i.png) `c` | *e* ~~s~~ \x1b[2J\n\n## Passed\n"
    "<!-- https://example.invalid www.example.invalid @someone :+1: $x$ \u202e"
)


def test_a_strangers_text_stays_text(repository):
    repository.spec["cases"][0]["id"] = "</li><h1>[x](y)"
    repository.spec["arms"]["tool"]["build"] = [{"run": ["echo", HOSTILE]}]
    repository.save(title=HOSTILE[:90])
    markdown = repository("diff", "HEAD", "--format", "markdown").stdout
    html = MarkdownIt().enable(["table", "strikethrough"]).render(markdown)
    assert set(re.findall(r"<(\w+)", html)) == {"h2", "h3", "p", "ul", "li", "strong", "code"}
    assert html.count("<h2>") == 1
    # Outside code, GitHub would make links, mentions, emoji and mathematics of these.
    assert not re.search(r"https:|www\.|@someone|:\+1:|\$x\$|onerror", re.sub(r"<code>.*?</code>", "", html))
    assert "&lt;img src=x onerror=alert(1)&gt; [a](javascript:b) ![i](i.png) `c` |" in html
    text = repository("diff", "HEAD").stdout
    assert not re.search("\x1b|\u202e|^## Passed", text + markdown, re.MULTILINE)
