"""Damage to stored runs, and a switch to `evidence: digest`."""

import json
import resource
import subprocess
import sys

import pytest

from agentbench.errors import UserError
from agentbench.review.check.project import check_project
from agentbench.review.verify import verify
from agentbench.runner.execute import Progress
from agentbench.runner.run import Shard
from support import measured, result_of, tokens_plan
from wording import en


def truncate(path):
    path.write_bytes(path.read_bytes()[:200])


def answer(part):
    return next(part.glob("evidence/*"))


DAMAGE = {
    "torn header": lambda part: truncate(part / "run.json"),
    "no header": lambda part: (part / "run.json").unlink(),
    "torn observations": lambda part: truncate(part / "observations.jsonl"),
    "no observations": lambda part: (part / "observations.jsonl").unlink(),
    "edited answer": lambda part: answer(part).write_bytes(b"edited"),
    "no answer": lambda part: answer(part).unlink(),
}


def plan(script='cat "$0"', **changes):
    step = {"run": ["sh", "-c", script, "{{ file }}"]}
    tool = {"files": ["../code/shop/prices.py"], "steps": {"read_one_function": [step]}}
    return tokens_plan(arms={"naive": {"use": "naive"}, "tool": tool}) | changes


def resident(**changes):
    spec = {"measure": "resident", "requests": "in.jsonl", "expect": {"exchange": "response == request"}}
    arms = {"a": {"command": ["cat"]}, "b": {"command": ["cat", "-u"]}}
    return spec | {"warmup": 1, "timed": 5, "repeats": 1, "baselines": ["a"], "arms": arms} | changes


def folder(run):
    return run.parts[0].folder


def failures(project):
    found = check_project(project.root, (), None, False, Progress()).plans[0].findings
    return [finding.code for finding in found if finding.level == "fail"]


def claim(project):
    stored = project.stored("plan")
    return next(iter(result_of(stored.current, stored.runs).claims.values())).to_json()


def site_text(project):
    files = (path for path in (project.root / "site").rglob("*") if path.is_file())
    return b"".join(path.read_bytes() for path in files).decode("utf-8", "replace")


@pytest.mark.parametrize("kind", DAMAGE)
def test_no_older_run_stands_in_for_a_damaged_newest_one(project, kind):
    older, newest = (measured(project, plan()) for _ in range(2))
    DAMAGE[kind](folder(newest))
    assert failures(project) == ["no_run", "damaged"]
    with pytest.raises(UserError, match=f"newest run of 'plan' is damaged.*{newest.id}"):
        project.stored("plan").pick()
    assert project.stored("plan").pick(older.id).id == older.id


def test_a_torn_newest_run_shows_no_figure_until_it_is_measured_again(project):
    readme = project.write("README.md", "<!-- agentbench:plan -->\n<!-- /agentbench -->\n")
    project.write("specs/site.yaml", {"claims": ["../README.md"]})
    _, newest = (measured(project, plan()) for _ in range(2))
    DAMAGE["torn observations"](folder(newest))
    assert "its newest run is damaged" in project("build", "--no-run", code=1).stderr
    assert readme.read_text().splitlines()[1:-1] == [en("claim.newest_damaged")]
    for name in ("en/index.md", "en/plan.md", "en/plan/badge.svg"):
        text = (project.root / "site/pages" / name).read_text(encoding="utf-8")
        assert (en("mark.newest_damaged") in text, "−" in text) == (True, False)
    assert verify(project.root / "site/html").failures == []
    assert project("compare", "plan", code=2).stdout == project("run", "--resume", code=2).stdout == ""
    assert "measured again" in project("build").stderr
    assert "−" in readme.read_text(encoding="utf-8")


def test_an_edited_answer_is_measured_again_and_its_figures_stay_in_the_history(project):
    first = measured(project, plan('cat "$0"; echo $$'))
    DAMAGE["edited answer"](folder(first))
    assert "measured again" in project("build").stderr
    assert failures(project) == []
    assert first.id in (project.root / "site/pages/raw/plan/history.csv").read_text()
    assert verify(project.root / "site/html").failures == []


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_does_not_hide_that_losing_cases_were_dropped(project, kind):
    losing = 'cat "$0" "$0"'
    earlier = measured(project, plan(losing))
    folder(earlier).rename(old := folder(earlier).with_name("20200101T000000Z-aaaaaa"))
    measured(project, plan(losing, cases=plan()["cases"][:1]))
    DAMAGE[kind](old)
    assert ("cases_dropped" if "answer" in kind else "damaged_history") in claim(project)["reasons"]


def test_a_claim_that_does_not_rest_on_the_damaged_run_is_as_it_was(project):
    earlier, _ = (measured(project, plan()) for _ in range(2))
    before = claim(project)
    DAMAGE["torn observations"](folder(earlier))
    assert claim(project) == before


def test_a_claim_that_pools_a_damaged_run_is_void_also_on_the_site(project):
    project.write("specs/in.jsonl", '{"n": 1}\n')
    earlier, _ = (measured(project, resident()) for _ in range(2))
    DAMAGE["torn observations"](folder(earlier))
    assert (claim(project)["grade"], claim(project)["reasons"][0]) == ("void", "damaged_figures")
    project("build", "--no-run")
    published = json.loads((project.root / "site/html/raw/plan/summary.json").read_bytes())
    assert published["claims"][0]["grade"] == "void"
    assert verify(project.root / "site/html").failures == []


def test_a_damaged_first_shard_is_damage_to_the_newest_run(project):
    first = measured(project, plan(), shard=Shard(1, 2), run_id="ci")
    measured(project, plan(), shard=Shard(2, 2), run_id="ci")
    DAMAGE["torn observations"](folder(first))
    assert project.stored("plan").current is None


@pytest.mark.parametrize("room", [0, 512])
def test_a_full_disk_leaves_nothing_that_fails_verify(project, room):
    run = measured(project, plan())
    project.write("results/plan/29990101T000000Z-aaaaaa/observations.jsonl", "")  # as the first release left
    full = subprocess.run(
        [sys.executable, "-m", "agentbench", "run"],
        cwd=project.root,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert full.returncode == 2
    assert (verify(project.root).failures, project.stored("plan").current.id) == ([], run.id)


def test_a_switch_to_digest_takes_the_earlier_answers_off_the_site(project):
    # The shell joins the words, so that the published spec does not hold them.
    holding = [
        measured(project, plan('cat "$0"; printf %s%s priv ate_answer')),
        measured(project, plan("printf %s%s priv ate_error >&2; exit 3")),
    ]
    project("build", "--no-run")
    assert ("private_answer" in site_text(project), "private_error" in site_text(project)) == (True, True)
    measured(project, plan('cat "$0"; printf %s%s priv ate_answer', evidence="digest"))
    said = project("build", "--no-run").stderr.split()
    assert [word for word in said if word.startswith("results/")] == sorted(
        f"results/plan/{run.id}" for run in holding
    )
    assert ("private_answer" in site_text(project), "private_error" in site_text(project)) == (False, False)
    assert verify(project.root).failures == verify(project.root / "site/html").failures == []


def test_a_switch_to_digest_keeps_a_replays_samples_and_drops_its_requests(project):
    project.write("specs/in.jsonl", '{"text": "private_request"}\n')
    project.write("specs/plan.yaml", resident())
    checksum = project("seal", "plan", "--out", "seals/plan").stdout.strip()
    project("replay", "seals/plan", "--plan-sha256", checksum)
    project.write("specs/plan.yaml", resident(evidence="digest"))
    project("build", "--no-run")
    assert "private_request" not in site_text(project)
    assert verify(project.root).failures == verify(project.root / "site/html").failures == []


def test_check_reads_an_earlier_runs_answers_and_notes_their_damage(project):
    earlier, _ = (measured(project, plan()) for _ in range(2))
    edited = answer(folder(earlier))
    assert edited.name not in project("check").stdout
    DAMAGE["edited answer"](folder(earlier))
    assert edited.name in project("check").stdout
