"""Parts that should be one run, and parts that must not pass for one."""

import pytest

from agentbench.errors import UserError
from agentbench.project.build import render_site as build_site
from agentbench.project.load import load_one, load_project
from agentbench.runner.execute import Progress
from agentbench.runner.run import Shard
from scripted import scripted_plan
from support import measured, result_of, run_plan, tokens_plan


def with_tool(**arm):
    tool = {"steps": {"read_one_function": [{"run": ["cat", "{{ file }}"]}]}} | arm
    return tokens_plan(arms={"naive": {"use": "naive"}, "tool": tool})


def versioned(project, version):
    return with_tool(version={"run": ["cat", str(project.write("../version", version))]})


def codes(run):
    return [found.code for found in result_of(run).limitations]


def test_a_tool_pinned_by_its_whole_project_keeps_its_fingerprint(project):
    plan, claim = with_tool(files=[".."]), "<!-- agentbench:plan -->{}<!-- /agentbench -->\n"
    project.write("README.md", claim.format("old"))
    measured(project, plan, shard=Shard(1, 2), run_id="x")
    project.write("README.md", claim.format("new"))
    project.write("site/pages/index.md", "A page")
    project.commit()
    assert measured(project, plan, shard=Shard(2, 2), run_id="x").complete
    assert "stale" not in project("check").stdout
    project.write("README.md", "Other words")
    assert "README.md" in project("check", code=1).stdout


def test_a_named_run_that_has_changed_is_not_resumed_and_not_joined_in_silence(project):
    measured(project, tokens_plan(), shard=Shard(1, 2), run_id="x")
    with pytest.raises(UserError, match="has changed since run x"):
        measured(project, tokens_plan(repeats=2), resume=True, run_id="x")
    assert "does not join it" in project("run", "--shard", "2/2", "--run-id", "x").stderr


@pytest.mark.parametrize("second", ["1.0", "2.0"])
def test_shards_of_two_versions_of_a_tool_say_so(project, second):
    measured(project, versioned(project, "1.0"), shard=Shard(1, 2), run_id="x")
    run = measured(project, versioned(project, second), shard=Shard(2, 2), run_id="x")
    assert (run.complete, "tool_changed" in codes(run)) == (True, second != "1.0")


def test_a_resume_does_not_hide_where_its_first_observations_came_from(project):
    def interrupt(_, done, total):
        if done == total - 1:
            raise KeyboardInterrupt

    project.commit()
    project.write("specs/plan.yaml", versioned(project, "1.0"))
    with pytest.raises(KeyboardInterrupt):
        run_plan(load_one(project.root, "plan"), Progress(advance=interrupt))
    project.commit()
    run = measured(project, versioned(project, "1.0"), resume=True)
    assert run.header.provenance.dirty is False
    assert "uncommitted_changes" in codes(run)


def test_shards_add_up_their_restarts_and_keep_the_highest_peak(project):
    plan = scripted_plan(project, ["crash", "crash", "say", "say"])
    run = [measured(project, plan, shard=Shard(index, 2), run_id="x") for index in (1, 2)][-1]
    peaks = [part.header.arm_facts["tool"].peak_rss_bytes for part in run.parts]
    assert (run.arm_facts["tool"].restarts, run.arm_facts["tool"].peak_rss_bytes) == (2, max(peaks))


def test_check_notices_that_a_git_corpus_has_moved(project):
    case = tokens_plan()["cases"][0] | {"file": "code/shop/prices.py"}
    project.commit()
    measured(project, tokens_plan(corpus={"git": "..", "rev": "main"}, cases=[case]))
    project.commit("Add the results")
    project("check")
    project.write("code/shop/new.py", "NEW = 1\n")
    project.commit()
    assert "the corpus changed" in project("check", code=1).stdout


def test_check_says_that_it_cannot_vouch_for_an_unpinned_tool(project):
    measured(project, with_tool())
    assert "tool has no `files`, so whether it changed is unknown" in project("check").stdout


def test_check_does_not_call_a_manual_plan_stale_where_its_tool_is_not_installed(project):
    project.write("tools/1.0", "")
    plan = with_tool() | {"manual": True}
    plan["arms"]["tool"]["files"] = ["../tools/1.0"]
    measured(project, plan)
    (project.root / "tools/1.0").unlink()
    said = project("check").stdout
    assert "tool is not installed here, so whether it changed is unknown" in said
    assert "stale" not in said


def test_build_says_why_it_measures_an_unchanged_plan_again(project):
    measured(project, with_tool())
    assert "measured again, as there is no `files` to pin tool" in project("build").stderr
    assert len(project.stored("plan").runs) == 2


def test_a_build_publishes_a_run_that_another_finished_meanwhile(project):
    measured(project, tokens_plan())
    loaded = load_project(project.root)
    stored = {"plan": loaded.stored("plan")}
    measured(project, tokens_plan())
    build_site(loaded, stored, print)
    project("verify")
