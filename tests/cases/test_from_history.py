"""`cases --from-git`."""

import subprocess

import pytest
import yaml

from support import agentbench

AUTHOR = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")


def git(repository, *arguments):
    return subprocess.check_output(["git", *AUTHOR, *arguments], cwd=repository, encoding="utf-8")


def from_git(folder, count, code=0):
    return agentbench("cases", "--from-git", "--corpus", ".", "--count", count, cwd=folder, code=code)


def commit(repository, message, *paths):
    for path in paths:
        (repository / path).parent.mkdir(exist_ok=True)
        with (repository / path).open("a", encoding="utf-8") as file:
            file.write(f"{path} {message}\n")
    git(repository, "add", ".")
    git(repository, "commit", "-m", message)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    top = tmp_path_factory.mktemp("repository")
    git(top, "init", "-b", "main")
    commit(top, "Start", "app/a.py")
    credits = "Thanks to a reporter.\n\nSigned-off-by: Test\nHelper: Test <test@example.invalid>"
    commit(top, f"修复会员\n\nWhy: it broke.\n{credits}", "app/会员 mới.py", "app/gone.py", "README")
    commit(top, "Sweep", "app/a.py", *(f"other/{number}.py" for number in range(10)))
    commit(top, "Only outside", "a.py")
    commit(top, "Only what is gone", "app/gone.py")
    git(top, "switch", "-c", "side")
    commit(top, "On a branch", "app/side.py")
    git(top, "switch", "main")
    git(top, "merge", "--no-ff", "-m", "Merge", "side")
    commit(top, "Newest", "app/a.py", "app/side.py")
    (top / "app/gone.py").unlink()
    return top / "app"


def test_focused_commits_become_cases_relative_to_a_subfolder_and_without_credits(app):
    cases = yaml.safe_load(from_git(app, 50).stdout)
    assert {case["task"]: case["expected_files"] for case in cases} == {
        "Newest": ["a.py", "side.py"],
        "On a branch": ["side.py"],
        "修复会员\n\nWhy: it broke.": ["会员 mới.py"],
    }


def test_the_newest_commits_come_first_and_name_their_cases(app):
    cases = yaml.safe_load(from_git(app, 1).stdout)
    assert [case["id"] for case in cases] == [f"commit-{git(app, 'rev-parse', 'HEAD')[:10]}"]


def test_no_repository_and_no_usable_commit_are_errors(app, tmp_path):
    (tmp_path / "untouched.py").write_text("x = 1\n")
    assert "cannot read its history" in from_git(tmp_path, 1, code=2).stderr
    git(tmp_path, "clone", "--no-checkout", app.parent, "clone")
    (tmp_path / "clone/app").mkdir()
    (tmp_path / "untouched.py").rename(tmp_path / "clone/app/untouched.py")
    assert "no commit makes a case" in from_git(tmp_path / "clone/app", 1, code=2).stderr
