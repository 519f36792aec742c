"""A measure is one folder and one page template. Nothing else in the package has to know of it."""

import json
import shutil
from pathlib import Path

import pytest

from support import REPOSITORY

PAGE = '{% extends "pages/plan.md.j2" %}{% block details %}The longest has {{ most }} letters.{% endblock %}'

BY_BREATHS = """
    def costs(self, measured):
        from agentbench.analysis.rows import cost_table

        return cost_table(measured.counted_together, cost="breaths")
"""


@pytest.fixture
def toy(tmp_path):
    """The toy's folder, in a copy of the package."""
    package = shutil.copytree(REPOSITORY / "generator/agentbench", tmp_path / "package/agentbench")
    return shutil.copytree(Path(__file__).with_name("toy"), package / "measures/toy")


def test_a_second_cost_ranks_and_grades_with_no_change_outside_the_folder(project, toy):
    env = {"PYTHONPATH": str(toy.parents[2])}
    arms = {"loud": {"copies": 4, "breaths": 4}, "short": {"breaths": 8}, "calm": {"copies": 2}}
    cases = [{"id": f"c{n}", "word": "a" * n} for n in range(1, 21)]
    project.write("specs/words.yaml", {"measure": "toy", "baselines": ["loud"], "arms": arms, "cases": cases})
    project("run", env=env)

    def result():
        data = json.loads(project("compare", "words", "--json", env=env).stdout)
        claims = {claim["arm"]: (claim["grade"], claim["total"]["ratio"]) for claim in data["claims"]}
        return [(row["arm"], row["ratio"]) for row in data["ranking"]], claims

    assert result() == (
        [("short", 4), ("calm", 2), ("loud", 1)],
        {"short": ("supported", 4), "calm": ("supported", 2)},
    )
    with (toy / "measure.py").open("a", encoding="utf-8") as file:
        file.write(BY_BREATHS)
    assert result() == (
        [("calm", 4), ("loud", 1), ("short", 0.5)],
        {"short": ("worse", 4), "calm": ("supported", 2)},
    )
    project("build", "--no-run", env=env)
    assert "calm is the best choice" in (project.root / "site/html/en/words.html").read_text()


def test_a_fifth_measure_is_validated_measured_published_and_reviewed(project, toy):
    env = {"PYTHONPATH": str(toy.parents[2])}
    cases = [{"id": f"c{n}", "word": "a" * n} for n in range(1, 8)]
    plan = {"measure": "toy", "baselines": ["loud"], "arms": {"loud": {"copies": 3}, "quiet": {}}}
    project.write("templates/pages/toy.md.j2", PAGE)
    project.write("specs/words.yaml", plan | {"cases": cases, "typo": 1})
    assert "unknown key 'typo'" in project("validate", env=env, code=2).stderr

    project.write("specs/words.yaml", plan | {"cases": cases})
    project("build", env=env)
    page = (project.root / "site/html/en/words.html").read_text()
    assert "The longest has 21 letters." in page
    assert "edition 3" in page
    found, _ = json.loads(project("compare", "words", "--json", env=env).stdout)["comparisons"]
    assert (found["ratio"]["geomean"], found["verdict"]) == (pytest.approx(3), "better")
    project("verify", env=env)

    project.commit()
    project.write("specs/words.yaml", plan | {"cases": cases[1:]})
    assert "case removed: c1" in project("diff", "HEAD", env=env).stdout
    # A release that lacks the measure still reads its run.
    assert project.compare("words")["comparisons"][0] == found
