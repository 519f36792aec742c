import pytest
from scipy.stats import binomtest

from agentbench.cli.tables import print_result
from agentbench.measures.agent.analysis import attempts, payback

TOKENS = ["--input-tokens", 1_000_000, "--cached-tokens", 600_000, "--output-tokens", 100_000]


def test_every_attempt_is_paid_for_and_cached_tokens_have_their_own_price(shop):
    shop.plan(prices={"input": 3, "cached": 0.3, "output": 15})
    for outcome in (["--status", "success"], ["--status", "failure"], ["--error", "overloaded"]):
        shop.record("navi", *TOKENS, *outcome)
    shop.record("navi", "--error", "did not start")
    found = attempts(shop.runs[-1], "navi")
    assert (found.successes, found.failures, found.unknown, found.errors) == (1, 1, 0, 2)
    assert found.tokens_per_success == 3_300_000
    assert found.cost_per_success_usd == pytest.approx(3 * (0.4 * 3 + 0.6 * 0.3 + 0.1 * 15))
    assert found.cached_cost_usd == pytest.approx(3 * 0.6 * 0.3)


def test_compare_prints_the_attempts_and_the_missed_files(shop, capsys):
    shop.plan(prices={"input": 3, "cached": 0.3, "output": 15})
    shop.typed("navi", 1, *TOKENS, read=shop.expected[:2])
    print_result("shop", shop.result)
    printed = " ".join(capsys.readouterr().out.split())
    assert "navi 1 of 1 21% to 100% 0 1,100,000 $2.8800" in printed
    assert "missed: navi, upgrade, repeat 1: tests/test_upgrade.py" in printed


def test_one_attempt_of_unknown_cost_leaves_the_total_unknown(shop):
    shop.record("navi", *TOKENS, "--status", "success")
    shop.record("navi", "--status", "failure")
    assert attempts(shop.runs[-1], "navi").tokens_per_success is None


def test_success_has_an_interval_over_cases_and_a_paired_test(shop):
    cases = list("abcdefg")
    shop.plan(cases)
    for case in cases:
        shop.typed("baseline", 2, case=case)
        shop.typed("navi", 1, case=case, status="success" if case == "a" else "failure")
    shop.typed("navi", 1, case="a")
    found, success = attempts(shop.runs[-1], "navi"), shop.summary.comparison("baseline", "navi", "success")
    assert (found.solved, found.judged, found.successes) == (1, 7, 2)
    assert found.interval == pytest.approx(tuple(binomtest(1, 7).proportion_ci(method="wilson")))
    assert (success.difference.p_value, success.verdict) == (pytest.approx(binomtest(0, 6).pvalue), "worse")


@pytest.mark.parametrize(("duration", "tasks"), [(72_000, 6), (125_000, None)])
def test_the_index_pays_for_itself_only_from_time_that_is_saved_after_reindexing(shop, duration, tasks):
    shop.typed("baseline", 1, "--duration-ms", 130_000)
    shop.typed("navi", 1, "--duration-ms", duration, "--index-ms", 260_000, "--incremental-index-ms", 8_000)
    assert payback(shop.runs[-1], "baseline", "navi").tasks == tasks
    assert payback(shop.runs[-1], "navi", "baseline") is None
