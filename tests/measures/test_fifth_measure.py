"""A measure is one folder and one page template. Nothing else in the package has to know of it."""

import json
import shutil
from pathlib import Path

import pytest

from support import REPOSITORY

PAGE = '{% extends "pages/plan.md.j2" %}{% block details %}The longest has {{ most }} letters.{% endblock %}'


def test_a_fifth_measure_is_validated_measured_published_and_reviewed(project, tmp_path):
    package = shutil.copytree(REPOSITORY / "generator/agentbench", tmp_path / "package/agentbench")
    shutil.copytree(Path(__file__).with_name("toy"), package / "measures/toy")
    env = {"PYTHONPATH": str(package.parent)}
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
    (found,) = json.loads(project("compare", "words", "--json", env=env).stdout)["comparisons"]
    assert (found["ratio"]["geomean"], found["verdict"]) == (pytest.approx(3), "better")
    project("verify", env=env)

    project.commit()
    project.write("specs/words.yaml", plan | {"cases": cases[1:]})
    assert "case removed: c1" in project("diff", "HEAD", env=env).stdout
    # A release that lacks the measure still reads its run.
    assert project.compare("words")["comparisons"] == [found]
