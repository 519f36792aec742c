"""The workflows and the hook: linted, and their own shell steps executed on real repositories."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from agentbench.errors import UserError
from agentbench.project.github import github_files
from support import REPOSITORY, agentbench, require

PATH = os.pathsep.join(
    [str(Path(sys.executable).parent), str(REPOSITORY / ".tools/lint/bin"), os.environ["PATH"]]
)
BUDGETS = [{"arm": "tool", "metric": "tokens", "max_increase": "5%"}]
BADGE = "pages/en/read/badge.svg"


def write_files(root):
    files = github_files(root)
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return files


def git(folder, *arguments):
    return subprocess.check_output(["git", "-C", folder, *arguments], encoding="utf-8").strip()


class Runner:
    """Executes a job's `run` steps as GitHub does. The test stands in for the actions that it `uses`."""

    def __init__(self, checkout, workflow, job="benchmark", **env):
        [path] = checkout.glob(f".github/workflows/*-{workflow}.yml")
        self.workflow, self.checkout = yaml.safe_load(path.read_bytes()), checkout
        self.steps = [step for step in self.workflow["jobs"][job]["steps"] if "run" in step]
        self._summary = checkout.parent / "summary.md"
        self._summary.write_bytes(b"")
        own = {"PATH": PATH, "RUNNER_TEMP": str(checkout.parent), "GITHUB_STEP_SUMMARY": str(self._summary)}
        self.env = os.environ | self.workflow["env"] | own | env

    @property
    def summary(self):
        return self._summary.read_text(encoding="utf-8")

    def step(self, step):
        assert "${{" not in step["run"], "an expression in a script would let a branch's name run as code"
        shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        self.last = subprocess.run(
            shell, cwd=self.checkout, env=self.env, capture_output=True, encoding="utf-8"
        )
        return self.last.returncode

    def failed_step(self):
        """Of those after the installation, which has its own tests."""
        return next((step["name"] for step in self.steps[1:] if self.step(step)), None)


def pull_request(repository, tmp_path, change):
    """The runner of a branch that is merged into a base which has moved on, in a clone of depth 2."""
    repository.save(budgets=BUDGETS)
    write_files(repository.root)
    repository.commit()
    repository.git("checkout", "--quiet", "-b", "proposal")
    change()
    repository.commit()
    repository.commit("A second commit")
    repository.git("checkout", "--quiet", "main")
    repository.write("../NEWS", "Meanwhile\n")
    repository.commit()
    repository.git("checkout", "--quiet", "-b", "merged")
    repository.git("merge", "--quiet", "--no-ff", "--no-edit", "proposal")
    repository.git("clone", "--quiet", "--depth=2", repository.top.as_uri(), tmp_path / "runner/checkout")
    return Runner(tmp_path / "runner/checkout", "pull-request")


def test_a_pull_request_whose_source_alone_costs_tokens_fails(repository, tmp_path):
    runner = pull_request(repository, tmp_path, repository.costly_tool)
    assert runner.failed_step().startswith("Build and measure"), runner.last.stderr
    assert runner.last.returncode == 1
    assert "No change." in runner.summary
    assert "**FAIL**: tool tokens max" in runner.summary
    assert "JSON field notes" in runner.summary


def test_a_pull_request_that_grows_the_corpus_and_drops_a_case_passes_and_is_described(repository, tmp_path):
    def change():
        prices = repository.root / "code/shop/prices.py"
        prices.write_bytes(
            prices.read_bytes().replace(b"(net):\n", b"(net):\n    # " + b"word " * 50 + b"\n")
        )
        repository.save(cases=repository.spec["cases"][:1])

    runner = pull_request(repository, tmp_path, change)
    assert runner.failed_step() is None, runner.last.stdout + runner.last.stderr
    assert "**Weakens the benchmark**" in runner.summary
    assert "- ok: tool tokens max" in runner.summary


def test_a_pull_request_with_an_invalid_spec_has_its_errors_in_the_summary(repository, tmp_path):
    runner = pull_request(repository, tmp_path, lambda: repository.save(baselines=["<b>\n# x"]))
    assert runner.failed_step() == "Validate the specs"
    heading, _, *lines = runner.summary.splitlines()
    assert heading == "## The specs are invalid"
    assert "specs/read.yaml:" in lines[0]
    assert all(line.startswith("    ") for line in lines)


def test_the_pull_request_workflow_has_no_secret_and_cannot_write(repository):
    text = github_files(repository.root)[
        repository.top / ".github/workflows/agentbench-bench-pull-request.yml"
    ]
    workflow = yaml.safe_load(text)
    assert (workflow[True], workflow["permissions"]) == ("pull_request", {"contents": "read"})  # `on` is True
    assert "permissions" not in workflow["jobs"]["benchmark"]
    assert "secrets." not in text
    checkout = workflow["jobs"]["benchmark"]["steps"][0]
    assert checkout["with"] == {"fetch-depth": 2, "persist-credentials": False}


def release(repository, tmp_path):
    """The runner of a tag that its branch has left behind, and the repository that it pushes to."""
    repository.save(budgets=BUDGETS)
    repository.write("README.md", "<!-- agentbench:read -->\n<!-- /agentbench -->\n")
    repository.write("specs/site.yaml", {"claims": ["../README.md"]})
    write_files(repository.root)
    repository.commit()
    repository.git("tag", "v1")
    repository.write(
        "README.md", f"Later. ![](site/{BADGE})\n\n<!-- agentbench:read -->\n<!-- /agentbench -->\n"
    )
    repository.commit("After the tag")
    repository.git("clone", "--quiet", "--bare", repository.top, origin := tmp_path / "origin.git")
    repository.git("clone", "--quiet", "--branch=v1", origin, tmp_path / "runner/checkout")
    return Runner(tmp_path / "runner/checkout", "release", BRANCH="main", TAG="v1"), origin


def test_a_release_commits_its_results_to_a_branch_that_has_moved_on(repository, tmp_path):
    repository.tool("# a change that costs nothing")
    runner, origin = release(repository, tmp_path)
    assert runner.failed_step() is None, runner.last.stdout + runner.last.stderr
    assert git(origin, "log", "-2", "--format=%s", "main") == "Add the benchmark results of v1\nAfter the tag"
    added = git(origin, "diff", "--name-only", "main~1", "main").splitlines()
    [header] = [name for name in added if name.startswith("bench/results/") and name.endswith("run.json")]
    assert json.loads(git(origin, "show", f"main:{header}"))["provenance"]["tag"] == "v1"
    assert [name for name in added if name.startswith("bench/site/")] == [f"bench/site/{BADGE}"]
    readme = git(origin, "show", "main:bench/README.md")
    assert readme.startswith("Later.")
    assert "tool" in readme
    assert (runner.checkout / "bench/site/html/index.html").is_file()


def test_a_release_that_loses_the_race_to_push_commits_on_top_of_the_winner(repository, tmp_path):
    runner, origin = release(repository, tmp_path)
    repository.commit("Another project's results")
    hook = runner.checkout / ".git/hooks/pre-push"
    hook.write_text(f'#!/bin/sh\nrm "$0"\ngit -C "{repository.top}" push --quiet "{origin}" main\n')
    hook.chmod(0o755)
    assert runner.step(runner.steps[1]) == runner.step(runner.steps[-1]) == 0, runner.last.stderr
    subjects = git(origin, "log", "-2", "--format=%s", "main").splitlines()
    assert subjects == ["Add the benchmark results of v1", "Another project's results"]
    assert f"bench/site/{BADGE}" in git(origin, "diff", "--name-only", "main~1", "main")


def test_either_project_of_a_repository_publishes_both_sites(repository):
    write_files(repository.root)
    shutil.copytree(repository.root, repository.top / "more/speed")
    repository.write("../more/speed/specs/site.yaml", {"title": "The second site"})
    write_files(repository.top / "more/speed")
    runner = Runner(repository.top, "speed-release", "publish")
    assert runner.failed_step() is None, runner.last.stderr
    first, second = (repository.top.parent / "pages" / place / "index.html" for place in ("", "more-speed"))
    assert [b"The second site" in page.read_bytes() for page in (first, second)] == [False, True]


def test_folders_with_like_names_get_their_own_workflows_and_places(repository):
    for folder in ("a/b", "a-b", ".", "a/b"):
        write_files(repository.top / folder)
    workflows = [yaml.safe_load(p.read_bytes()) for p in repository.top.glob(".github/*/*-release.yml")]
    places = {found["env"]["BENCHMARK_FOLDER"]: found["env"]["PAGES_PATH"] for found in workflows}
    assert (places["a/b"], places["."], len(set(places.values()))) == ("", "agentbench", 3)
    assert {found["jobs"]["publish"]["concurrency"]["group"] for found in workflows} == {"agentbench-pages"}


def test_a_release_over_budget_commits_nothing(repository, tmp_path):
    repository.costly_tool()
    runner, origin = release(repository, tmp_path)
    assert runner.failed_step() == "Check", runner.last.stderr
    assert git(origin, "log", "-1", "--format=%s", "main") == "After the tag"


@pytest.mark.parametrize("source", ["", "agentbench"])
def test_without_a_url_or_path_the_installation_fails_with_an_instruction(repository, source):
    write_files(repository.root)
    runner = Runner(repository.top, "release", AGENTBENCH_SOURCE=source, PIP_NO_INDEX="1")
    assert runner.step(runner.steps[0]) == 1
    assert runner.last.stdout.startswith("::error::Set AGENTBENCH_SOURCE")


def test_the_installation_takes_the_source_that_was_set(repository, tmp_path, monkeypatch):
    source = "./my wheels/sample-1-py3-none-any.whl"
    (repository.top / source).parent.mkdir()
    with zipfile.ZipFile(repository.top / source, "w") as wheel:
        wheel.writestr("sample.py", "")
        wheel.writestr("sample-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: sample\nVersion: 1\n")
        wheel.writestr("sample-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr("sample-1.dist-info/RECORD", "")
    monkeypatch.setenv("AGENTBENCH_SOURCE", source)
    write_files(repository.root)
    monkeypatch.delenv("AGENTBENCH_SOURCE")
    runner = Runner(repository.top, "pull-request", PIP_NO_INDEX="1", PIP_TARGET=str(tmp_path / "installed"))
    assert runner.step(runner.steps[0]) == 0, runner.last.stderr
    assert (tmp_path / "installed/sample.py").is_file()


GIT = {"vcs": "git", "commit_id": "abc"}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://example.org/a.git", "vcs_info": GIT}, "git+https://example.org/a.git@abc"),
        ({"url": "https://example.org/a.whl", "archive_info": {}}, "https://example.org/a.whl"),
        ({"url": "file://TOP/vendor/a%20b", "dir_info": {}}, "./vendor/a b"),
        ({"url": "file://TOP", "dir_info": {"editable": True}}, "."),
        ({"url": "file:///elsewhere", "dir_info": {}}, ""),
        ({"url": "https://name:word@example.org/a.git", "vcs_info": GIT}, ""),
        ({"url": "https://example.org/a.whl?token=1", "archive_info": {}}, ""),
        ({"url": "ssh://git@example.org/a.git", "vcs_info": GIT}, ""),
        ({"url": "https://git.internal/a.git", "vcs_info": GIT}, ""),
        ({"url": "https://192.0.2.1/a.git", "vcs_info": GIT}, ""),
        (None, ""),
    ],
)
def test_the_default_source_is_where_it_came_from_if_a_runner_can_get_there(
    tmp_path, monkeypatch, origin, source
):
    (record := tmp_path / "agentbench_reports-9.dist-info").mkdir()
    (record / "METADATA").write_bytes(b"Name: agentbench-reports\nVersion: 9\n")
    if origin:
        (record / "direct_url.json").write_text(
            json.dumps(origin).replace("TOP", str(tmp_path)), encoding="utf-8"
        )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("AGENTBENCH_SOURCE", raising=False)
    workflows = [
        yaml.safe_load(text)
        for path, text in github_files(tmp_path).items()
        if path.parent.name == "workflows"
    ]
    assert {workflow["env"]["AGENTBENCH_SOURCE"] for workflow in workflows} == {source}


def test_init_warns_of_a_corpus_that_a_runner_will_not_have(repository, tmp_path_factory):
    assert "outside" not in agentbench("init", "--github", cwd=repository.root).stderr
    elsewhere = shutil.copytree(repository.root / "code", tmp_path_factory.mktemp("elsewhere") / "code")
    repository.save(corpus={"path": str(elsewhere)})
    said = agentbench("init", "--github", cwd=repository.root).stderr
    assert "the corpus of read lies outside this repository" in said


@pytest.mark.parametrize(("exclude", "stale"), [(["*.md"], True), ([".*"], False)])
def test_init_says_when_its_files_make_a_run_stale(repository, exclude, stale):
    cases = [case | {"file": f"bench/code/{case['file']}"} for case in repository.spec["cases"]]
    repository.save(corpus={"path": "../..", "exclude": exclude}, cases=cases)
    repository.measure()
    assert ("run is stale" in agentbench("init", "--github", cwd=repository.root).stderr) == stale
    assert ("the corpus changed" in agentbench("check", cwd=repository.root, code=None).stdout) == stale


def test_a_folder_whose_name_github_would_evaluate_is_refused(repository):
    with pytest.raises(UserError, match="cannot stand in a GitHub workflow"):
        github_files(repository.top / "${{ github.token }}")


@pytest.mark.third_party
def test_the_workflows_pass_actionlint(repository):
    require(actionlint := REPOSITORY / ".tools/lint/bin/actionlint")
    for folder in (".", "bench", "a 'b'/đo: #1"):
        write_files(repository.top / folder)
    assert len(list((repository.top / ".github/workflows").iterdir())) == 6
    done = subprocess.run(
        [actionlint], cwd=repository.top, env={"PATH": PATH}, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_both_pre_commit_hooks_refuse_an_invalid_spec(repository):
    [local] = yaml.safe_load(github_files(repository.root)[repository.top / ".pre-commit-config.yaml"])[
        "repos"
    ]
    [published] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_bytes())
    repository.save(repeats=0)
    for hook, arguments in ((local["hooks"][0], []), (published, ["-C", "bench"])):
        assert (hook["always_run"], hook["pass_filenames"]) == (True, False)
        command, env = [*shlex.split(hook["entry"]), *arguments], os.environ | {"PATH": PATH}
        done = subprocess.run(command, cwd=repository.top, env=env, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr.partition(":")[0]) == (2, "specs/read.yaml")
