import json
import shutil

import pytest

from agentbench.errors import UserError


@pytest.fixture
def job(shop, tmp_path):
    """Adds a trial to a job's folder: a sample, with changes to its result."""
    shop.plan(["membership-upgrade"], corpus=None)

    def add(name, **changes):
        folder = shutil.copytree(shop.samples / "harbor/claude-code-subagent", tmp_path / "job" / name)
        result = json.loads((folder / "result.json").read_bytes()) | {"trial_name": name} | changes
        (folder / "result.json").write_text(json.dumps(result), encoding="utf-8")
        return folder.parent

    return add


def rewards(**values):
    return {"verifier_result": {"rewards": values}}


def test_a_job_imports_in_one_command_with_its_rewards_and_faults(shop, job):
    job("a")
    job("b", **rewards(reward=0.5))
    job("c", exception_info={"exception_type": "EnvironmentStartTimeoutError"}, **rewards(reward=0))
    job("d", exception_info={"exception_type": "AgentTimeoutError"}, verifier_result=None)
    folder = job("e", verifier_result=None, task_name="acme/membership-upgrade")
    assert "imported 5 trials" in shop.command("--harbor", folder, "--arm", "navi")
    assert [(t.repeat, t.status, t.metrics.get("success")) for t in shop.trials] == [
        (1, "ok", 1),
        (2, "ok", 0),
        (3, "error", None),
        (4, "timeout", 0),
        (5, "ok", None),
    ]
    script = json.loads((folder / "a/expected.json").read_bytes())["tokens_before_first_edit"]
    assert shop.trials[0].metrics["exploration_tokens"] == script["input_total"] + script["output"]


def test_a_job_that_is_read_again_adds_only_the_trials_that_have_finished_since(shop, job):
    folder = job("a")
    (folder / "b").mkdir()
    (folder / "b/config.json").write_text('{"task": {"path": "membership-upgrade"}}', encoding="utf-8")
    assert "1 have not finished" in shop.command("--harbor", folder, "--arm", "navi")
    shutil.rmtree(folder / "b")
    assert "1 were already there" in shop.command("--harbor", job("b"), "--arm", "navi")
    assert [t.details["trial"].split()[0] for t in shop.trials] == ["a", "b"]


def test_without_an_arm_trials_go_to_the_arms_named_after_their_agents(shop):
    arms = {"claude-code": {}, "codex": {}, "mini-swe-agent": {}}
    shop.plan(["membership-upgrade"], arms=arms, baselines=["codex"])
    shop.command("--harbor", shop.samples / "harbor")
    assert {t.arm: t.metrics["input_tokens"] for t in shop.trials} == dict(
        zip(arms, (18200, 17834, 10134), strict=True)
    )
    assert "recall" not in shop.trials[1].metrics  # Harbor's conversion hides what Codex's code mode read


@pytest.mark.parametrize(
    ("changes", "arguments", "message"),
    [
        ({"task_name": "other"}, ["--arm", "navi"], "trial z is of the task 'other'"),
        (rewards(speed=1, tests=0), ["--arm", "navi"], "name one with --reward: speed, tests"),
        ({}, [], "add --arm"),
    ],
)
def test_a_job_that_does_not_fit_the_plan_stores_nothing(shop, job, changes, arguments, message):
    job("a")
    with pytest.raises(UserError, match=message):
        shop.command("--harbor", job("z", **changes), *arguments)
    assert not shop.runs


def test_one_of_several_rewards_can_decide(shop, job):
    shop.command("--harbor", job("a", **rewards(speed=1, tests=0)), "--arm", "navi", "--reward", "tests")
    assert shop.trials[0].metrics["success"] == 0


def test_an_interrupted_import_is_not_taken_for_a_stored_one(shop, job):
    folder = job("a")
    shop.command("--harbor", folder, "--arm", "navi")
    header = shop.runs[0].parts[0].folder / "run.json"
    header.rename(header.with_name("pending.json"))
    assert "imported 1 trials" in shop.command("--harbor", folder, "--arm", "navi")
    assert [trial.repeat for trial in shop.trials] == [1]


def test_an_ending_that_harbor_lays_on_the_agent_is_a_failure_and_no_error(shop, job):
    for name in ("ContextWindowExceededError", "OutputLengthExceededError", "AgentSafetyRefusalError"):
        job(name, exception_info={"exception_type": name}, verifier_result=None)
    job("provider", exception_info={"exception_type": "ApiOverloadedError"}, **rewards(reward=0))
    folder = job("solved", exception_info={"exception_type": "NonZeroAgentExitCodeError"})
    shop.command("--harbor", folder, "--arm", "navi")
    attempts = shop.project.compare("shop")["attempts"]["navi"]
    assert [attempts[name] for name in ("successes", "failures", "errors", "solved")] == [1, 3, 1, 0]
    assert shop.trials[0].reason == "Harbor: AgentSafetyRefusalError"
