"""A history names each release, and leads to each listed run's requests and answers."""

import posixpath
import re

from history_support import pages, release, tool_plan
from wording import en, shown


def test_each_run_has_its_release_and_its_own_answers(project):
    plan = tool_plan()
    plan["arms"]["lens"]["version"] = {"run": ["cat", "{{ project }}/version.txt"]}
    project.write("version.txt", "7.1\n")
    release(project, plan, padding=3)
    project.commit()
    project.git("tag", "v1")
    release(project, plan, padding=3)
    project.commit()
    project.write("version.txt", "7.2\n")
    release(project, plan, padding=9)
    found = pages(project)
    newest, *earlier = [
        row for row in found["en/p.md"].partition(en("history.runs"))[2].splitlines() if "| lens |" in row
    ]
    assert "7.2" in newest
    assert en("history.uncommitted") in newest
    assert "v1 · 7.1" in earlier[0]
    assert en("history.uncommitted") not in earlier[0]
    for row, words in ((newest, 9), (earlier[0], 3), (earlier[1], 3)):
        address = re.search(rf"\[{en('evidence.link')}\]\(([^?]*)", row)[1]
        evidence = found[posixpath.normpath(f"en/{address}")]
        assert max(len(run.split()) for run in re.findall("(?:word ?)+", evidence)) == words


def test_a_digest_run_shows_its_requests_and_says_why_it_has_no_answers(project):
    release(project, tool_plan(evidence="digest"), padding=3)
    evidence = pages(project)["evidence/p/1.md"]
    assert "word word" not in evidence
    assert "grep -A1" in evidence
    assert shown(evidence, "evidence.unshown.digest")
