"""A project stored by the first release opens whole. Its files are never regenerated."""

import json
import shutil

import pytest

from support import REPOSITORY, agentbench, load_project, read_seal, summarise

PROJECT = REPOSITORY / "tests/data/format-1"
# What the first release did not look for.
GAINED = ("weak_checks", "ranked_baseline", "unknown_values")


def assert_holds(now, then):
    """A later release may add fields. A limitation's text may be reworded."""
    if isinstance(then, dict):
        for key in then.keys() - {"text"}:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for ours, theirs in zip(now, then, strict=True):
            assert_holds(ours, theirs)
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then)


@pytest.mark.parametrize(
    ("name", "parts", "observations"),
    [("tokens", 2, 12), ("retrieval", 1, 3), ("agent", 3, 2), ("resident", 1, 4)],
)
def test_each_run_opens_matches_its_spec_and_gives_its_figures(name, parts, observations):
    project = load_project(PROJECT)
    stored = project.stored(name)
    (run,) = stored.runs
    assert (stored.damaged, run.complete, len(run.parts), len(run.observations)) == (
        [],
        True,
        parts,
        observations,
    )
    assert run.header.spec_digest == project.plans[name].spec_digest
    expected = json.loads((PROJECT / f"expected/{name}.json").read_bytes())
    found = json.loads(json.dumps(summarise(run).to_json()))
    found["limitations"] = [item for item in found["limitations"] if item["code"] not in GAINED]
    if name == "agent":  # its one pair has no session total, so no claim can rest on it
        next(item for item in expected["limitations"] if item["code"] == "few_cases")["values"]["count"] = 0
    assert_holds(found, expected)


def test_the_seal_opens_under_its_checksum():
    checksum = (PROJECT / "expected/seal.txt").read_text().strip()
    assert read_seal(PROJECT / "seals/resident", checksum).sha256 == checksum


def test_it_builds_verifies_and_passes_its_gate(tmp_path):
    copy = shutil.copytree(PROJECT, tmp_path / "project")
    for command in (["build", "--no-run"], ["verify"], ["check"]):
        agentbench(*command, cwd=copy)
    assert (copy / "site/html/ko/resident.html").is_file()
