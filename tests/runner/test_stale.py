"""Whatever can be known of an arm is asked in one way by `build`, `check`, carrying over and `--resume`."""

import hashlib
import json
import shutil

import pytest

from agentbench.errors import UserError
from agentbench.project.load import load_one
from agentbench.review.check.project import check_project
from agentbench.runner.execute import Progress
from agentbench.runner.run import Shard
from runner_support import plan_of
from support import measure_if_changed, measured, result_of, run_plan

LINKED = {"files": ["../tool"]}
# The arm's keys, and the file or variable whose change it must see.
CHANGES = {
    "script": ({"run": ["sh", "{{ project }}/tool.sh"]}, "tool.sh"),
    "option": ({"run": ["echo", "right", "--rules={{ project }}/my rules.toml"]}, "my rules.toml"),
    "in a script": ({"run": ["sh", "-c", "cat {{ project | quote }}/tool.sh|sh"]}, "tool.sh"),
    "after cd": ({"run": ["sh", "-c", 'cd "{{ project }}" && sh tool.sh']}, "tool.sh"),
    "above": ({"run": ["sh", "{{ project }}/../tool.sh"]}, "../tool.sh"),
    "by case": ({"run": ["cat", "right.txt", "{{ project }}/for-{{ about }}"]}, "for-two"),
    "folder": ({"env": {"PYTHONPATH": "/lib:{{ project }}/lib"}}, "lib/deep/module.py"),
    "build": ({"build": [{"run": ["sh", "make.sh"]}]}, "make.sh"),
    "link": (LINKED, "packages/core/main.sh"),
    "version": ({"version": {"run": ["sh", "-c", 'echo 1.0; cat "$V"']}}, "../installed"),
    "pass_env": ({"pass_env": ["MODE"]}, "$MODE"),
}


def write_plan(project, run=("echo", "right"), **keys):
    project.write("lock", "1")
    arm = {"files": ["../lock"], "steps": {"ask": [{"run": list(run)}]}} | keys
    project.write("specs/plan.yaml", plan := plan_of(project, {"tool": arm}))
    return plan


@pytest.fixture(params=CHANGES)
def change(request, project, monkeypatch):
    """Writes a plan, and returns what changes its tool."""
    keys, target = CHANGES[request.param]
    for name in ("for-one", "packages/core/main.sh", target):
        project.write(name, "echo right\n")
    (project.root / "tool").mkdir()
    for link, folder in (("tool/core", "packages/core"), ("packages/core/back", "tool")):
        (project.root / link).symlink_to(project.root / folder)
    monkeypatch.setenv("MODE", "old")
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    if request.param == "version":  # it names nothing that agentbench could read
        project.write("../installed", "old")
        keys = keys | {"env": {"V": str(project.root.parent / "installed")}}
    write_plan(project, **keys)
    if target == "$MODE":
        return lambda: monkeypatch.setenv("MODE", "new")
    return lambda: project.write(target, "echo right again\n")


def build(project):
    """Returns the arms that were measured."""
    run = measure_if_changed(load_one(project.root, "plan"), project.stored("plan"), False, Progress())
    return [arm for arm, facts in run.arm_facts.items() if not facts.carried_from] if run else []


def check(project):
    (plan,) = check_project(project.root, (), None, False, Progress()).plans
    usual = ("no_budgets", "grade", "sound")
    return [(finding.level, finding.code) for finding in plan.findings if finding.code not in usual]


def stop_before_the_last_case(project):
    def interrupt(_, done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_plan(load_one(project.root, "plan"), Progress(advance=interrupt))


def resume(project):
    return run_plan(load_one(project.root, "plan"), Progress(), resume=True)


def test_build_and_check_see_the_change_and_nothing_else(project, change, request):
    unknown = [("note", "version_unknown")] * (request.node.callspec.id == "version")
    assert (build(project), build(project), check(project)) == (["cat", "tool"], [], unknown)
    change()
    assert check(project) == (unknown or [("fail", "stale")])
    assert (build(project), build(project), check(project)) == (["tool"], [], unknown)


def test_a_resume_joins_no_two_versions(project, change):
    stop_before_the_last_case(project)
    assert resume(project).complete
    shutil.rmtree(project.root / "results")
    stop_before_the_last_case(project)
    change()
    with pytest.raises(UserError, match="cannot be resumed"):
        resume(project)


def test_a_shard_of_a_changed_script_is_not_resumed_and_does_not_join_in_silence(project):
    project.write("tool.sh", "echo right")
    plan = write_plan(project, ["sh", "{{ project }}/tool.sh"])
    measured(project, plan, shard=Shard(1, 2), run_id="x")
    project.write("tool.sh", "echo right again")
    with pytest.raises(UserError, match="cannot be resumed"):
        measured(project, plan, resume=True, run_id="x")
    run = measured(project, plan, shard=Shard(2, 2), run_id="x")
    assert "tool_changed" in [limitation.code for limitation in result_of(run).limitations]
    assert build(project) == ["tool"]


def test_a_file_that_the_tool_writes_is_no_change_unless_git_holds_it(project):
    write_plan(project, ["sh", "-c", 'echo right | tee -a "$0"', "{{ project }}/log"])
    assert (build(project), build(project), check(project)) == (["cat", "tool"], [], [("note", "written")])
    project.commit()
    project.write("lock", "2")
    assert (build(project), check(project)) == (["tool"], [("fail", "stale")])


def test_check_starts_no_program(project):
    write_plan(project, version={"run": ["touch", "{{ project }}/../started"]})
    build(project)
    (project.root.parent / "started").unlink()
    assert ("note", "version_unknown") in check(project)
    assert not (project.root.parent / "started").exists()


def test_a_secret_can_be_compared_only_with_a_key_that_stays_outside_the_project(
    project, monkeypatch, tmp_path
):
    monkeypatch.setenv("PIN", "4711")
    secret = project.write(".env", "PIN=4711\n").read_bytes()
    plan = write_plan(project, ["echo", "right", "--env-file={{ project }}/.env"], pass_env=["PIN"])
    marks = []
    for user in ("one", "other"):
        monkeypatch.setenv("AGENTBENCH_STATE_DIR", str(tmp_path / user))
        if marks:
            assert check(project) == [("note", "incomparable")] * 2
        assert "tool" in build(project)
        stored = project.stored("plan").current.header.marks["tool"]
        marks += [stored.variables["PIN"], stored.files[".env"]]
    assert len({mark.partition(":")[2] for mark in marks}) == 4
    key = tmp_path / "other/marks.key"
    assert key.stat().st_mode & 0o777 == 0o600
    results = "".join(path.read_text() for path in project.root.glob("results/*/*/run.json"))
    assert key.read_bytes().hex() not in results
    assert hashlib.sha256(secret).hexdigest() not in results
    monkeypatch.delenv("PIN")
    assert check(project) == [("note", "incomparable")]
    # Each shard has a machine of its own, and so a key of its own.
    for index, user in enumerate(("one", "other"), 1):
        monkeypatch.setenv("AGENTBENCH_STATE_DIR", str(tmp_path / user))
        run = measured(project, plan, shard=Shard(index, 2), run_id="x", resume=True)
    assert run.complete


def test_a_committed_file_is_compared_on_any_machine(project, monkeypatch, tmp_path):
    project.write("rules.toml", "a")
    write_plan(project, ["echo", "right", "{{ project }}/rules.toml"])
    project.commit()
    build(project)
    monkeypatch.setenv("AGENTBENCH_STATE_DIR", str(tmp_path / "other"))
    assert (build(project), check(project)) == ([], [])
    project.write("rules.toml", "b")
    assert check(project) == [("fail", "stale")]


def test_a_seal_of_an_older_measure_is_refused_for_that_reason(project):
    write_plan(project)
    project("seal", "plan", "--out", "seals/plan")
    sealed = json.loads((project.root / "seals/plan/plan.json").read_bytes())
    older = json.dumps(sealed | {"agentbench": "1.0.0", "measure_version": 1}).encode()
    project.write("seals/plan/plan.json", older)
    project.write("lock", "2")
    said = project("replay", "seals/plan", "--plan-sha256", hashlib.sha256(older).hexdigest(), code=2).stderr
    assert ("agentbench changed" in said, "1.0.0" in said, "lock" in said) == (True, True, False)


@pytest.mark.parametrize("pinned", ["", "a", "b", "ab"])
@pytest.mark.parametrize("changed", "ab")
def test_two_files_of_one_name_outside_the_project_are_told_apart(project, pinned, changed):
    scripts = {name: project.write(f"../{name}/tool.sh", "echo right\n").resolve() for name in "ab"}
    files = ["../lock", *(str(scripts[name]) for name in pinned)]
    write_plan(project, ["sh", *map(str, scripts.values())], files=files)
    assert (build(project), build(project), check(project)) == (["cat", "tool"], [], [])
    assert str(scripts["a"].parent) not in next(project.root.glob("results/plan/*/run.json")).read_text()
    scripts[changed].write_text("echo right again\n")
    assert (check(project), build(project), build(project)) == ([("fail", "stale")], ["tool"], [])


def test_an_outside_input_that_becomes_like_its_namesake_has_changed(project):
    lines = {"a": "tax Q0 shop/prices.py 1 1 x\n", "b": "tax Q0 shop/cart.py 1 1 x\n"}
    inputs = {name: project.write(f"../{name}/run.trec", line).resolve() for name, line in lines.items()}
    cases = [{"id": "tax", "task": "tax", "expected_files": ["shop/prices.py"]}]
    arms = {name: {"trec": str(path)} for name, path in inputs.items()}
    project.write(
        "specs/plan.yaml",
        {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": cases, "arms": arms},
    )
    assert (build(project), build(project), check(project)) == (["a", "b"], [], [])
    inputs["b"].write_text(lines["a"])
    assert (check(project), build(project)) == ([("fail", "stale")], ["b"])


def test_a_version_command_runs_once_for_each_measurement(project, tmp_path):
    log = tmp_path / "asked"
    write_plan(project, version={"run": ["sh", "-c", 'echo >> "$0"; echo 1.0; echo more', str(log)]})
    build(project)
    assert (project.stored("plan").current.arm_facts["tool"].version, log.read_text()) == ("1.0", "\n")
    project.commit()
    check_project(project.root, (), "HEAD", True, Progress())
    assert log.read_text() == "\n" * 3
