"""A suite's history shows the rounds that were stored, and compares only whole ones."""

import csv
import re
import shutil

import pytest

from history_support import pages
from support import measured, tokens_plan
from wording import en, heading, shown


def rounds(project):
    """Each round's figures by tool, oldest first."""
    by_start = {}
    for row in reversed(list(csv.DictReader(pages(project)["raw/s/history.csv"].splitlines()))):
        by_start.setdefault((row["started"], row["parts"]), {})[row["arm"]] = float(row["figure"] or 0)
    return list(by_start.values())


def figure(result):
    return pytest.approx(result["ranking"][0]["ratio"], rel=1e-5)


def updates(project, page="en/s.md"):
    """The text of each update, newest first."""
    return pages(project)[page].partition(heading("history.heading"))[2].split("\n### ")[1:]


@pytest.mark.parametrize("half", [["s", "--shard", "1/2", "--run-id", "half"], ["s.one"]])
def test_half_a_round_recommends_nothing_and_is_compared_with_nothing(suite, half):
    suite.measure({"mine": suite.tool("mine", every=100), "other": suite.tool("other", every=200)})
    suite.write({"mine": suite.tool("mine"), "other": suite.tool("other", every=200)})
    for case in suite.project.root.glob("mine/*[13579]" if half[1:] else "mine/two*"):
        case.unlink()  # it would crash on what is not measured
    said = suite.project("run", *half).stdout + suite.project("compare", "s").stdout
    page = pages(suite.project)["en/s.md"].partition(heading("history.heading"))[0]
    for text in (said.rpartition("suite of")[2], page):
        assert en("choice.partial") in text
        assert not shown(text, "choice.best")
    assert ">12/12<" not in page
    assert en("history.fragment") in updates(suite.project)[0]
    assert not any(
        shown(updates(suite.project)[0], f"history.{key}")
        for key in ("shift", "typical_shift", "from_arm", "from_baseline")
    )


def add(suite):
    suite.add_corpus("three")


def remove(suite):
    del suite.corpora["two"]


def rename(suite):
    suite.corpora["second"] = suite.corpora.pop("two")


def rename_with_its_folder(suite):
    rename(suite)
    (suite.project.root / "results/s.two").rename(suite.project.root / "results/s.second")


@pytest.mark.parametrize("edit", [add, remove, rename, rename_with_its_folder])
def test_earlier_rounds_and_their_notes_outlast_a_change_of_the_corpora(suite, edit):
    first = suite.measure({"mine": suite.tool("mine", two=100)})
    second = suite.measure({"mine": suite.tool("mine", two=50)})
    day = suite.project.stored("s.one").runs[0].header.started[:10]
    note = {"date": day, "run": first["members"]["one"]["run"], "text": "Then {{ total }}."}
    edit(suite)
    third = suite.measure({"mine": suite.tool("mine", one=10)}, updates=[note])
    assert [figures["mine"] for figures in rounds(suite.project)] == [*map(figure, (first, second, third))]
    assert f"Then {en.ratio(first['claims'][0]['total']['ratio'])}." in updates(suite.project)[2]
    assert (en("history.break") in updates(suite.project)[0]) == (edit is not rename_with_its_folder)
    suite.project("build", "--no-run")
    suite.project("verify")


def test_a_round_that_has_lost_a_run_is_left_out(suite):
    suite.measure({"mine": suite.tool("mine", two=100)})
    remove(suite)
    now = suite.measure({"mine": suite.tool("mine")})
    shutil.rmtree(suite.project.root / "results/s.two")
    assert rounds(suite.project) == [{"mine": figure(now)}]


def test_no_round_mixes_the_runs_of_two_builds(suite):
    half = suite.measure({"mine": suite.tool("mine", every=100)}, only="s.one")
    whole = suite.measure({"mine": suite.tool("mine")})
    assert rounds(suite.project) == [{"mine": figure(half)}, {"mine": figure(whole)}]


def test_a_build_keeps_an_unchanged_corpus_in_its_round(suite):
    first = suite.measure({"mine": suite.tool("mine")})
    with (suite.project.root / "two/jobs.py").open("a", encoding="utf-8") as file:
        file.write("MORE = 1\n")
    suite.project("build")
    second = suite.project.compare("s")
    assert [second["members"][c] == first["members"][c] for c in ("one", "two")] == [True, False]
    suite.measure({"mine": suite.tool("mine", every=9)})
    assert [figures["mine"] for figures in rounds(suite.project)[:2]] == [figure(first), figure(second)]


@pytest.mark.parametrize("page", ["en/s.md", "en/s.one.md"])
def test_a_tool_under_a_new_name_is_told_with_both_figures(suite, page):
    suite.measure({"old": suite.tool("mine")})
    suite.measure({"new": suite.tool("mine", every=3000)})
    update = updates(suite.project, page)[0]
    before, after = (
        shown(update, key, arm=name, figure=re.compile(r"([−+])[\d.]+%.*?"))[1]
        for key, name in (("history.tool_removed", "old"), ("history.tool_added", "new"))
    )
    assert (before, after) == ("−", "+")
    assert en("history.unchanged") not in update


def test_new_crashes_are_a_regression_although_the_figure_rose(suite):
    before = suite.measure({"mine": suite.tool("mine", every=100)})
    arms = {"mine": suite.tool("mine")}
    (suite.project.root / "mine/two3").unlink()
    assert suite.measure(arms)["ranking"][0]["ratio"] > before["ranking"][0]["ratio"]
    assert en("history.regression", arm="mine", before=0, after=1) in updates(suite.project)[0]


def test_a_renamed_plan_or_suite_is_reproduced_under_the_name_that_its_commit_knows(suite):
    project = suite.project
    suite.write({"mine": suite.tool("mine")})
    project.write("specs/p.yaml", tokens_plan())
    commit = project.commit()
    suite.measure({"mine": suite.tool("mine")})
    measured(project, tokens_plan(), "p")
    for path in (*project.root.glob("specs/[sp].yaml"), *project.root.glob("results/*")):
        path.rename(path.with_name(f"new-{path.name}"))
    for name in ("s", "p"):
        assert f"git checkout {commit}&#10;agentbench run {name}&#10;" in pages(project)[f"en/new-{name}.md"]
