"""A measure's `version` is raised when it counts the same plan differently, or old runs pass for current."""

import json
import shutil

import pytest
import yaml

from agentbench.basics.digests import sha256
from agentbench.measures.registry import MEASURES, measure_named
from agentbench.project.load import load_project
from support import REPOSITORY, in_process

DATA = REPOSITORY / "tests/data"
# What each version counts of the frozen projects. Never change the line of a version that was released.
COUNTS = {
    ("agent", 2): "b10d5d03a324",
    ("agent", 3): "d0ac59ae5812",
    ("resident", 1): "86b040bd58b6",
    ("retrieval", 2): "a78cfb3f7038",
    ("tokens", 2): "b0043e2a3b4e",
}


def measure_anew(name, folder):
    """Measures a frozen project's plan, without the example server, and returns its runs."""
    frozen, plan = ("suites-1", "tools") if name == "tokens" else ("format-1", name)
    root = shutil.copytree(DATA / frozen, folder / "project", ignore=shutil.ignore_patterns("results"))
    spec = yaml.safe_load((path := root / f"specs/{plan}.yaml").read_text())
    if name == "tokens":
        spec = {key: value for key, value in spec.items() if key not in ("subject", "budgets")}
        del spec["arms"]["navigator"]
    path.write_text(yaml.safe_dump(spec))
    if name == "agent":
        case = load_project(root).plans[plan].cases[0].id
        for sample in sorted((DATA / "transcripts").glob("*/mcp/disk.jsonl")):
            trial = ("--case", case, "--arm", "navi", "--transcript", sample, "--root", "/srv/shop")
            in_process("record", plan, *trial, cwd=root)
    else:
        in_process("run", plan, cwd=root, code=int(name == "tokens"))  # its grep fails some cases
    project = load_project(root)
    return [run for name in project.plans for run in project.stored(name).runs]


@pytest.mark.parametrize("name", MEASURES)
def test_a_measure_counts_as_its_version_did(name, tmp_path):
    counts = []
    for run in measure_anew(name, tmp_path):
        timed = {metric.name for metric in run.header.metrics if metric.unit in ("ms", "us", "bytes")}
        for found in run.observations:
            exact = {
                metric: round(value, 6) for metric, value in found.metrics.items() if metric not in timed
            }
            counts.append([found.slot, found.status, exact])
    assert counts
    counted, version = sha256(json.dumps(counts, sort_keys=True).encode())[:12], measure_named(name).version
    remedy = f"raise its `version` unless {version} is unreleased, and put {counted} in COUNTS"
    assert counted == COUNTS.get((name, version)), f"{name} counts differently: {remedy}"
