"""The grade goes by what the lookups cost, wherever the claim is shown."""

import pytest

from history_support import pages
from wording import en, shown


@pytest.fixture
def paged(bench):
    """Measures a tool that serves each function over four calls."""
    tool = bench.tool()
    (step,) = tool["steps"]["read_one_function"]
    pieces = ("1,2p", "3,4p", "5,6p", "7,$p")
    tool["steps"]["read_one_function"] = [{"run": ["sed", "-n", page, step["run"][-1]]} for page in pieces]
    bench.measure(tool)
    return bench.project


def test_shorter_answers_in_more_round_trips_are_worse(paged):
    (claim,) = paged.compare("p")["claims"]
    assert claim["total"]["interval"][0] > 1 > claim["cost"]["interval"][1]
    assert (claim["grade"], claim["cost"]["share_of_bill"] < 0) == ("worse", True)
    assert shown(claim["text"], "lookups.pays", when=en("session.never"))
    assert shown(paged("check", "--require", "self_defined", code=1).stdout, "limitation.costs_more")


def test_a_client_of_ones_own_counts_only_if_it_is_named_and_then_defines_the_plan(paged):
    before = paged.compare("p")["claims"][0]["cost"]["ratio"]
    session = {"clients": {"kind": {"version": "1", "read": {"per_answer": 1e6}, "shell": {"per_line": 1}}}}
    paged.write("specs/site.yaml", {"session": session})
    (claim,) = paged.compare("p")["claims"]
    assert claim["cost"]["by_client"]["kind"] > 1 > claim["cost"]["ratio"] == before
    assert not shown(paged("compare", "p").stdout, "kind.self_defined.session")
    paged.write("specs/site.yaml", {"session": session | {"client": "kind"}})
    (claim,) = paged.compare("p")["claims"]
    assert claim["cost"]["ratio"] == claim["cost"]["by_client"]["kind"]
    assert shown(paged("compare", "p").stdout, "kind.self_defined.session")
    paged.write("specs/site.yaml", {"session": {"client": "cursor"}})
    assert "'cursor', which is no client" in paged("validate", code=2).stderr
    compared = paged("compare", "p")
    assert "'cursor', which is no client" in compared.stderr
    assert "cursor" not in compared.stdout


@pytest.mark.parametrize("session", [{"bill": 12}, {"prices": {"cache_read": 0}}, {"lookups": 500}])
def test_a_bill_that_cannot_hold_the_lookups_gives_no_share(bench, session):
    claim = bench.claim(session=session)
    assert claim["cost"]["interval"][0] > 1
    assert claim["cost"]["share_of_bill"] is None
    assert shown(claim["text"], "cost.cheaper")
    assert not shown(claim["text"], "lookups.cheaper")


def test_the_bill_and_the_token_factor_are_assumptions_that_need_no_run(paged):
    before = paged.compare("p")
    paged.write("specs/site.yaml", {"session": {"bill": 1.65 * 80 * 12_000 / 2}})
    share = paged.compare("p")["claims"][0]["cost"]["share_of_bill"]
    assert share == pytest.approx(2 * before["claims"][0]["cost"]["share_of_bill"])
    paged.write("specs/site.yaml", {"session": {"token_factor": 2.4}})
    was, now = (result["sessions"][0]["parts"] for result in (before, paged.compare("p")))
    assert now == pytest.approx({part: was[part] * (1 if part == "round_trips" else 2) for part in was})


def test_a_session_without_lookups_shows_no_saving(bench):
    claim = bench.claim(session={"lookups": 0})
    assert (claim["grade"], claim["cost"]["ratio"]) == ("unproven", None)
    assert shown(claim["text"], "lookups.assumed", count=0)
    assert pages(bench.project)["en/p.md"]


def test_the_cost_can_be_cited_and_budgeted_under_todays_assumptions(bench):
    ratio = bench.claim()["cost"]["ratio"]
    budgets = [{"arm": "tool", "metric": "cost", "at_least": ratio - 0.001}]
    bench.project.write("specs/p.yaml", bench.plan(summary="It is {{ cost }}.", budgets=budgets))
    assert f"It is {ratio:.2f}×." in pages(bench.project)["en/p.md"]
    bench.project("check")
    bench.project.write("specs/site.yaml", {"session": {"context": 900_000}})
    assert "tool cost at_least" in bench.project("check", code=1).stdout
