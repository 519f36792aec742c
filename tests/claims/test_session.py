"""A tool whose short answers cost more over a session is not supported, wherever the claim is shown."""

import sys
from pathlib import Path

import pytest

from wording import pattern, shown


@pytest.fixture
def paged(bench):
    """Measures a tool that serves each function over four calls."""
    tool = bench.tool()
    (step,) = tool["steps"]["read_one_function"]
    pages = ("1,2p", "3,4p", "5,6p", "7,$p")
    tool["steps"]["read_one_function"] = [{"run": ["sed", "-n", page, step["run"][-1]]} for page in pages]
    bench.measure(tool)
    return bench.project


def test_more_round_trips_hold_back_fewer_tokens(paged):
    found = paged.compare("p")
    (claim,) = found["claims"]
    assert claim["total"]["interval"][0] > 1
    assert (claim["grade"], claim["reasons"]) == ("unproven", ["session_dearer"])
    assert all(entry["ratio"] < 1 and entry["break_even"] is None for entry in found["sessions"])
    assert any(
        shown(claim["text"], f"session.{key}", change=pattern("results.more"), baseline="skilled")
        for key in ("same", "between")
    )
    assert shown(paged("check", "--require", "supported", code=1).stdout, "limitation.session_dearer")

    # A client of one's own that flatters the tool does not lift the rule.
    kind = {"version": "1", "read": {"per_answer": 100000}}
    paged.commit()
    paged.write("specs/site.yaml", {"session": {"clients": {"kind": kind}}})
    paged("diff", "HEAD", "--fail-on", "weakens")
    found = paged.compare("p")
    assert found["sessions"][-1]["ratio"] > 1
    assert found["claims"][0]["reasons"] == ["session_dearer"]


def test_a_session_without_lookups_is_named_as_the_cause(bench):
    server = {"mcp": [sys.executable, str(Path(__file__).with_name("two_forms.py")), ".", "1"]}
    claim = bench.claim(bench.tool() | server, session={"lookups": 0})
    assert claim["reasons"] == ["session_dearer"]
    assert shown(claim["held_back_by"][0]["text"], "kind.session_dearer.no_lookups")


def test_assumptions_that_lift_the_rule_are_named_in_the_claim_and_in_a_review(paged):
    paged.write("README.md", "<!-- agentbench:p -->\n<!-- /agentbench -->\n")
    paged.write("specs/site.yaml", site := {"claims": ["../README.md"]})
    paged.commit()
    free = {"context": 1, "prices": {"cache_read": 0, "cache_write": 100, "output": 0}}
    paged.write("specs/site.yaml", site | {"session": free})
    (claim,) = paged.compare("p")["claims"]
    assert claim["grade"] == "supported"
    assert shown(claim["text"], "session.dearer_by_default")
    assert "session assumptions changed" in paged("diff", "HEAD", "--fail-on", "weakens", code=1).stdout
    paged("build", "--no-run")
    assert shown((paged.root / "README.md").read_text(), "session.dearer_by_default")
    paged("check", "--require", "supported")
