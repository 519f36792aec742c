"""The claim is dollars for each solved task: stated, priced by model, or in tokens at the usual multiples."""

import json
import math
import random

import pytest

from wording import shown

SONNET = {"input": 3, "cached": 0.3, "cache_writes": 3.75, "output": 15}
HAIKU = {"input": 1, "cached": 0.1, "cache_writes": 1.25, "output": 5}
MAIN, SUBAGENT = (0, 0, 10_000, 1000), (0, 500_000, 60_000, 3000)
USED = {"call": "mcp__navi__find"}


def compared(shop):
    return shop.project.compare("shop")


def claim(shop):
    return compared(shop)["claims"][0]


def table(shop, rows):
    shop.project.write("runs.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    shop.command("--table", shop.project.root / "runs.jsonl")


@pytest.mark.parametrize(
    ("prices", "usd", "expected", "unpriced"),
    [
        (SONNET, 0.5, 0.5, False),
        (SONNET | {"models": {"claude-haiku-4-5": HAIKU}}, None, 0.0525 + 0.14, False),
        ({"models": {"claude-*": SONNET, "claude-haiku*": HAIKU}}, None, 0.0525 + 0.14, False),
        (SONNET, None, 0.0525 + 0.42, True),
        (SONNET, 0, 0.0525 + 0.42, True),
        ({"models": {"claude-sonnet-4-6": SONNET}}, None, None, True),
        (None, None, None, True),
    ],
)
def test_stated_dollars_win_and_each_model_has_its_price(shop, prices, usd, expected, unpriced):
    shop.plan(prices=prices)
    shop.streamed("baseline", MAIN, SUBAGENT, usd=usd)
    shop.streamed("navi", MAIN, usd=usd, **USED)
    result = compared(shop)
    assert result["attempts"]["baseline"]["cost_usd"] == pytest.approx(expected)
    assert result["claims"][0]["cost"]["unit"] == ("usd" if expected else "input_tokens")
    assert ("unpriced_models" in result["claims"][0]["reasons"]) == unpriced


@pytest.mark.parametrize(("prices", "hour"), [(SONNET, 6), (SONNET | {"cache_writes_1h": 5}, 5)])
def test_writes_for_an_hour_have_their_own_price(shop, prices, hour):
    shop.plan(prices=prices)
    shop.streamed("baseline", (0, 0, 1_000_000, 0), hour_writes=400_000)
    counts = ("--input-tokens", 1_000_000, "--cached-tokens", 0, "--output-tokens", 0)
    shop.record("navi", *counts, "--cache-write-tokens", 1_000_000, "--cache-write-1h-tokens", 400_000)
    costs = [tried["cost_usd"] for tried in compared(shop)["attempts"].values()]
    assert costs == pytest.approx([0.6 * 3.75 + 0.4 * hour] * 2)


@pytest.mark.parametrize(
    ("sample", "usd"), [("claude-code/subagent/disk.jsonl", 0.0279315), ("codex/mcp/disk.jsonl", None)]
)
def test_an_agents_own_file_states_its_dollars(shop, sample, usd):
    shop.record("navi", "--transcript", shop.samples / sample)
    assert shop.trials[0].metrics.get("cost_usd") == usd


def test_changed_prices_show_at_once_everywhere(shop):
    for price in (1, 2, 4):  # the history is remembered from its second build on
        arms = {"baseline": {"prices": SONNET | {"input": price}}, "navi": {}}
        shop.plan(prices=SONNET | {"input": 1}, arms=arms)
        for flags in ([], ["--new-run"]) if price == 1 else ():
            shop.streamed("baseline", (1_000_000, 0, 0, 0), flags=["--status", "success", *flags])
            shop.streamed("navi", (1_000_000, 0, 0, 0))
        shop.project("build")
        raw = shop.project.root / "site/pages/raw/shop"
        assert claim(shop)["cost"]["ratio"] == price
        assert json.loads((raw / "summary.json").read_text())["claims"][0]["cost"]["ratio"] == price
        assert (raw / "history.csv").read_text().count(f",cost_usd,ratio,{price:.1f},") == 2


@pytest.mark.parametrize(
    ("navi", "session", "grade", "reasons"),
    [
        ({"uses": ["mcp__navi__*"]}, USED, "supported", []),
        ({"uses": ["mcp__navi__*"]}, {}, "void", ["tool_not_used"]),
        ({}, USED, "unproven", ["use_unseen"]),
        ({"passive": True}, {}, "supported", []),
    ],
)
def test_a_saving_counts_if_the_tool_was_seen_to_run_or_is_passive(shop, navi, session, grade, reasons):
    for number, case in enumerate(shop.questions(20, arms={"baseline": {}, "navi": navi})):
        shop.streamed("baseline", MAIN, usd=1 + number / 50, case=case)
        shop.streamed("navi", SUBAGENT, usd=0.5, case=case, **session)  # many more tokens, but cheaper
    assert (claim(shop)["grade"], claim(shop)["reasons"]) == (grade, reasons)
    assert bool(shown(claim(shop)["text"], "agent.used", count=20)) == (
        "uses" in navi and grade == "supported"
    )


@pytest.mark.parametrize(
    ("prices", "usd", "chosen"), [(SONNET, None, False), (HAIKU, None, True), (SONNET, 1, True)]
)
def test_prices_that_can_make_the_saving_leave_it_self_defined(shop, prices, usd, chosen):
    shop.plan(prices=SONNET, arms={"baseline": {}, "navi": {"prices": prices}})
    shop.streamed("baseline", MAIN, usd=usd)
    shop.streamed("navi", MAIN)
    assert ("typed_values" in claim(shop)["reasons"]) == chosen


def test_fewer_tokens_at_a_higher_price_are_worse(shop):
    for number, case in enumerate(shop.questions(6)):
        shop.streamed("baseline", (0, 200_000 + 1000 * number, 0, 1000), case=case)
        shop.streamed("navi", (0, 50_000, 50_000, 1000), case=case, **USED)
    result = claim(shop)
    assert (result["grade"], result["cost"]["unit"]) == ("worse", "input_tokens")
    assert result["cost"]["ratio"] == pytest.approx((20_250 + 5000) / (5000 + 62_500 + 5000))
    assert result["total"]["ratio"] == pytest.approx(203_500 / 101_000)


@pytest.mark.parametrize(
    ("navi", "grade"), [({"uses": ["mcp__navi__*"]}, "unproven"), ({"passive": True}, "self_defined")]
)
def test_harbors_totals_show_no_use_and_are_no_transcript(shop, navi, grade):
    for number, case in enumerate(shop.questions(20, min_score=0.7, arms={"baseline": {}, "navi": navi})):
        for arm, usd in (("baseline", 1 + number / 50), ("navi", 0.5)):
            result = {"task_name": case, "agent_result": {"cost_usd": usd}}
            result["verifier_result"] = {"rewards": {"reward": 0.8}}
            shop.project.write(f"{arm}/{case}/result.json", json.dumps(result))
    for arm in ("baseline", "navi"):
        shop.command("--harbor", shop.project.root / arm, "--arm", arm)
    result = claim(shop)
    assert (result["grade"], result["total"]["ratio"]) == (grade, None)
    assert result["cost"]["ratio"] == pytest.approx(1.19 / 0.5)


def test_a_failure_is_paid_for_and_solves_nothing(shop):
    for case, status in zip(shop.questions(2), ("success", "failure"), strict=True):
        shop.record("baseline", "--cost", 1, "--status", "success", case=case)
        shop.record("navi", "--cost", 0.75, "--status", status, case=case)
    assert claim(shop)["cost"]["ratio"] == pytest.approx(1 / 1.5)
    assert "typed_values" in claim(shop)["reasons"]


def test_tasks_stay_solved_where_their_cost_is_unknown(shop):
    shop.streamed("baseline", MAIN)
    shop.record("navi", "--cost", 0.5, "--status", "success")
    assert "navi 1/1, baseline 1/1" in claim(shop)["text"]
    assert "unknown_values" in claim(shop)["reasons"]


def test_tables_of_which_nothing_is_known_are_left_out(shop):
    ids = shop.questions(6)
    table(
        shop,
        [{"case": c, "arm": arm, "cost_usd": 1, "success": 1} for c in ids for arm in ("baseline", "navi")],
    )
    printed = shop.project("compare", "shop").stdout
    assert "navi, success" in printed
    assert not any(word in printed for word in ("no figure", "exploration", "recall", "tokens a success"))
    assert "exclusions" not in [limitation["code"] for limitation in compared(shop)["limitations"]]


def test_the_advice_comes_before_any_trial_and_then_from_the_runs_own_spread(shop):
    ids = shop.questions(20)
    assert "235 for a saving of 10%" in shop.project("run", "shop", "--dry-run").stdout
    draw = random.Random(1)
    costs = [
        {"case": c, "arm": arm, "cost_usd": math.exp(draw.gauss(0, 0.1))}
        for c in ids
        for arm in ("baseline", "navi")
    ]
    table(shop, [row | {"success": 1} for row in costs])
    power = compared(shop)["power"]
    assert power["own_spread"]
    assert 0.06 < power["detectable"] < 0.13  # 9% for this spread
    assert (
        f"{power['tasks_needed']['0.05']} for a saving of 5%"
        in shop.project("run", "shop", "--dry-run").stdout
    )
