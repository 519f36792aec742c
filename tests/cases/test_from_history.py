import pytest

from agentbench.basics import git
from agentbench.harness.commit_cases import from_history
from support import UserError

AUTHOR = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
FILES = ["a.py", "会员 mới.py", "side.py"]


def commit(repository, message, *paths):
    for path in paths:
        (repository / path).parent.mkdir(exist_ok=True)
        with (repository / path).open("a", encoding="utf-8") as file:
            file.write(f"{path} {message}\n")
    git.run(repository, "add", ".")
    git.run(repository, *AUTHOR, "commit", "-m", message)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    top = tmp_path_factory.mktemp("repository")
    git.run(top, "init", "-b", "main")
    commit(top, "Start", "app/a.py")
    credits = "Thanks to a reporter.\n\nSigned-off-by: Test\nHelper: Test <test@example.invalid>"
    commit(top, f"修复会员\n\nWhy: it broke.\n{credits}", "app/会员 mới.py", "app/gone.py", "README")
    commit(top, "Sweep", "app/a.py", *(f"other/{number}.py" for number in range(10)))
    commit(top, "Only outside", "a.py")
    commit(top, "Only what is gone", "app/gone.py")
    git.run(top, "switch", "-c", "side")
    commit(top, "On a branch", "app/side.py")
    git.run(top, "switch", "main")
    git.run(top, *AUTHOR, "merge", "--no-ff", "-m", "Merge", "side")
    commit(top, "Newest", "app/a.py", "app/side.py")
    return top / "app"


def test_focused_commits_become_cases_relative_to_a_subfolder_and_without_credits(app):
    assert {case["task"]: case["expected_files"] for case in from_history(app, FILES, 50)} == {
        "Newest": ["a.py", "side.py"],
        "On a branch": ["side.py"],
        "修复会员\n\nWhy: it broke.": ["会员 mới.py"],
    }


def test_the_newest_commits_come_first_and_name_their_cases(app):
    assert [case["id"] for case in from_history(app, FILES, 1)] == [f"commit-{git.head(app)[:10]}"]


def test_no_repository_and_no_usable_commit_are_errors(app, tmp_path):
    with pytest.raises(UserError, match="cannot read its history"):
        from_history(tmp_path, FILES, 1)
    with pytest.raises(UserError, match="no commit makes a case"):
        from_history(app, ["untouched.py"], 1)
