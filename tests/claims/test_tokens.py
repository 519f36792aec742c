"""Ways to a green `tokens` headline that a careful reader would call false, beside an honest tool."""

import sys

import pytest

from history_support import pages
from support import REPOSITORY
from wording import en, pattern, shown

WORDS = "# padding " * 400


def costs(run, arm):
    return [found.metrics.get("tokens", 0) for found in run.observations if found.arm == arm]


def choices(claim):
    """What keeps the plan from being a standard one."""
    return [reason["values"]["kind"] for reason in claim["held_back_by"] if reason["code"] == "self_defined"]


def held_back(claim):
    return [code for code in claim["reasons"] if code != "self_defined"]


def test_an_honest_tool_shows_a_saving_in_cost_with_its_tokens_beside_it(bench):
    run, result = bench.measure(), bench.project.compare("p")
    (claim,), tokens = result["claims"], sum(costs(run, "skilled")) / sum(costs(run, "tool"))
    assert (claim["grade"], choices(claim), claim["baseline"]) == ("self_defined", ["cases"], "skilled")
    assert (claim["cases"], claim["failed"], claim["total"]["ratio"]) == (40, 0, pytest.approx(tokens))
    cost, clients = claim["cost"], result["sessions"]
    theirs, ours = (sum(client[side] for client in clients) / 4 for side in ("baseline_cost", "arm_cost"))
    assert (cost["ratio"], cost["unit"]) == (pytest.approx(theirs / ours), "input_tokens")
    assert 1 < cost["interval"][0] < cost["ratio"] < cost["interval"][1] < tokens
    assert cost["by_client"] == pytest.approx({client["client"]: client["ratio"] for client in clients})
    assert cost["share_of_bill"] == pytest.approx((theirs - ours) / (1.65 * 80 * 120_000 * 0.1))
    said = {"share": en.whole_percent(1 - ours / theirs), "bill": en.whole_percent(cost["share_of_bill"])}
    assert pattern("lookups.cheaper", arm="tool", baseline="skilled", **said).match(claim["text"])
    assert shown(claim["text"], "lookups.fewer", ratio=en.ratio(tokens))


def test_a_few_huge_answers_decide_the_cost_and_not_the_typical_case(bench):
    claim = bench.claim(bench.tool(lambda n: bench.source(n) + WORDS * 10 * (n % 8 == 0)))
    assert claim["typical"]["ratio"] > 1.5
    assert max(claim["cost"]["ratio"], claim["total"]["ratio"]) < 1
    assert not shown(claim["text"], "lookups.cheaper")


def test_a_dearer_tool_is_worse_and_keeps_its_interval_in_the_sentence(bench):
    claim = bench.claim(bench.tool(lambda n: bench.source(n) + WORDS * 3))
    high, low = (en.whole_percent(1 / end - 1) for end in claim["cost"]["interval"])
    span = pattern("verdict.span", span=pattern("unit.span", low=low, high=high))
    assert claim["grade"] == "worse"
    assert shown(claim["text"], "lookups.dearer", span=span)


def test_a_crash_costs_the_baselines_tokens_and_is_named(bench):
    honest = bench.claim()["total"]["ratio"]
    run = bench.measure(bench.tool(lambda n: bench.source(n) if n % 20 < 11 else None))
    (claim,) = bench.project.compare("p")["claims"]
    theirs, ours = costs(run, "skilled"), costs(run, "tool")
    charged = sum(own or other for other, own in zip(theirs, ours, strict=True))
    charged += sum(o.details["failed_call"]["tokens"] for o in run.observations if o.status == "error")
    assert claim["total"]["ratio"] == pytest.approx(sum(theirs) / charged)
    assert claim["total"]["ratio"] < honest < claim["typical"]["ratio"]
    assert (claim["grade"], claim["failed"], held_back(claim)) == (
        "worse",
        18,
        ["fails_more", "costs_more"],
    )
    kinds = pattern("verdict.failure.error", count=18)
    assert shown(claim["text"], "verdict.failures", count=18, total=40, kinds=kinds)
    assert shown(claim["text"], "verdict.charged", baseline="skilled")


def test_a_tool_that_always_crashes_is_not_called_equal_to_the_baseline(bench):
    bench.project.write("tool/README", "It starts, and has no answers.")
    bench.measure(bench.tool(lambda _: None))
    printed = bench.project("compare", "p").stdout
    assert shown(printed, "verdict.none_passed", arm="tool")
    assert not shown(printed, "lookups.unclear")
    assert not shown(printed, "tone.no_clear_difference")


@pytest.mark.parametrize(("wrong", "grade"), [(0, "self_defined"), (3, "unproven"), (20, "worse")])
def test_a_gutted_answer_is_wrong_and_only_a_few_are_forgiven(bench, wrong, grade):
    claim = bench.claim(
        bench.tool(lambda n: f"def job_{n}(item):\n    return total\n" if n < wrong else bench.source(n))
    )
    assert (claim["grade"], claim["failed"], "fails_more" in held_back(claim)) == (grade, wrong, wrong > 2)
    assert bool(shown(claim["text"], "verdict.failure.wrong", count=wrong)) == bool(wrong)


def test_missed_answers_never_make_a_saving_worse(bench):
    slow = {"steps": {"read_one_function": [{"grep": "job_0"}] * 3 + [{"read_definition": "{{ symbol }}"}]}}
    tool = bench.tool(lambda n: "nothing" if n < 15 else bench.source(n))
    claim = bench.claim(tool, baselines=["slow"], arms={"slow": slow, "tool": tool})
    assert claim["cost"]["interval"][0] > 1
    assert (claim["grade"], claim["failed"], held_back(claim)) == ("unproven", 15, ["fails_more"])


@pytest.mark.parametrize("arm", [{"run": ["no-such-program"]}, {"call": "read"}])
def test_a_tool_that_could_not_be_started_is_not_measured_and_has_no_rank(bench, arm):
    server = {"mcp": ["false"]} if "call" in arm else {}
    claim = bench.claim({"steps": {"read_one_function": [arm]}} | server)
    assert (claim["grade"], held_back(claim), claim["cost"]["ratio"]) == ("unproven", ["not_measured"], None)
    assert bench.project.compare("p")["ranking"] == []
    assert "tool: not measured." in bench.project("compare", "p").stdout


def test_a_plan_without_a_baseline_has_figures_and_no_grade(bench):
    claim = bench.claim(baselines=[], arms={"tool": bench.tool()})
    assert (claim["grade"], claim["reasons"]) == (None, [])
    files = pages(bench.project)
    assert "40/40" in files["en/p/badge.svg"]
    assert not any(
        en("grade.unproven") in files[name] for name in ("en/p.md", "en/p/badge.svg", "en/index.md")
    )
    bench.project("check", "--require", "self_defined", code=1)


def test_checks_that_a_gutted_answer_passes_hold_the_claim_back(bench):
    cases = [
        case | {"expect": {"contains": [f"def {case['symbol']}(", "return total"]}} for case in bench.cases
    ]
    claim = bench.claim(bench.tool(lambda n: f"def job_{n}(item):\n    return total\n"), cases=cases)
    assert (claim["grade"], held_back(claim)) == ("unproven", ["weak_checks"])


def spoilt(cases, count):
    return [case | {"expect": {"contains": ["in no file"]}} for case in cases[:count]] + cases[count:]


@pytest.mark.parametrize(("count", "reasons"), [(4, []), (5, ["nobody_passes"])])
def test_few_cases_may_drop_out_because_nothing_passes_their_checks(bench, count, reasons):
    assert held_back(bench.claim(cases=spoilt(bench.cases, count))) == reasons


def test_a_lost_case_that_is_edited_until_nothing_passes_it_has_gone(bench):
    tool = bench.tool(lambda n: bench.source(n) + WORDS * 10 * (n < 3))
    assert bench.claim(tool)["grade"] != "self_defined"
    assert held_back(bench.claim(tool, cases=spoilt(bench.cases, 3))) == ["cases_dropped"]


def test_copies_with_an_unused_field_are_one_case(bench):
    cases = [case | {"id": f"{case['id']}-{n}", "copy": n} for case in bench.cases[:8] for n in range(5)]
    claim = bench.claim(cases=cases)
    assert (claim["grade"], held_back(claim), claim["cases"]) == ("unproven", ["few_cases"], 8)


def test_a_baselines_zero_counts_in_the_total(bench):
    def zero(case):
        return case | {"task": "none", "expect": {"absent": ["error"]}}

    skilled = {"use": "skilled", "steps": {"none": [{"grep": "no_{{ symbol }}"}]}}
    tool = bench.tool(lambda n: bench.source(n) + WORDS * 30 * (n < 3))
    tool["steps"]["none"] = tool["steps"]["read_one_function"]
    cases = [*map(zero, bench.cases[:3]), *bench.cases[3:]]
    claim = bench.claim(
        tool, cases=cases, tasks={"none": {}}, baselines=["skilled"], arms={"skilled": skilled, "tool": tool}
    )
    assert claim["typical"]["interval"][0] > 1 > claim["total"]["ratio"]
    assert (claim["grade"], claim["lost_tasks"]) == ("unproven", ["none"])


def test_a_strong_baseline_that_crashed_does_not_make_way_for_a_weaker_one(bench):
    arms = {"skilled": {"use": "skilled"}, "rival": bench.tool(name="rival"), "tool": bench.tool()}
    arms["rival"]["steps"]["read_one_function"] = [{"run": ["false"]}]
    assert held_back(bench.claim(baselines=["skilled", "rival"], arms=arms)) == ["baseline_failed"]


def test_a_task_that_the_tool_does_not_offer_is_charged_but_no_failure(bench):
    other = [case | {"task": "locate_and_inspect"} for case in bench.cases[:10]]
    run = bench.measure(cases=other + bench.cases[10:])
    (claim,) = bench.project.compare("p")["claims"]
    theirs, ours = costs(run, "skilled"), costs(run, "tool")
    assert claim["total"]["ratio"] == pytest.approx(sum(theirs) / (sum(theirs[:10]) + sum(ours)))
    assert (claim["grade"], claim["failed"], claim["unsupported_tasks"]) == (
        "self_defined",
        0,
        ["locate_and_inspect"],
    )
    assert shown(claim["text"], "verdict.covers", tasks=en("task.read_one_function"))


def test_a_tool_that_is_given_the_answer_is_void(bench):
    claim = bench.claim(bench.tool() | {"env": {"HINT": "{{ expect | default('') }}"}})
    assert (claim["grade"], held_back(claim)) == ("void", ["uses_expected"])
    assert "×" not in claim["text"]


def test_lost_cases_cannot_be_deleted_after_a_first_run(bench):
    tool = bench.tool(lambda n: bench.source(n) + WORDS * 3 * (n < 12))
    assert bench.claim(tool)["grade"] != "self_defined"
    for name in ("tool", "renamed"):
        arms = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}, name: tool}
        claim = bench.claim(cases=bench.cases[12:], arms=arms)
        assert (claim["grade"], held_back(claim)) == ("unproven", ["cases_dropped"])
        assert claim["held_back_by"][0]["values"]["count"] == 12


def test_cases_that_the_tool_won_may_go_and_lines_may_move(bench):
    tool = bench.tool(lambda n: bench.source(n) + WORDS * (n == 0))
    bench.measure(tool)
    moved = [case | {"id": f"new-{case['id']}", "note": "moved"} for case in bench.cases[:30]]
    assert bench.claim(tool, cases=moved)["grade"] == "self_defined"


def test_a_missing_shard_is_named_in_the_sentence(bench):
    bench.project.write("specs/p.yaml", bench.plan())
    bench.project("run", "--shard", "1/2", "--run-id", "ci")
    (claim,) = bench.project.compare("p")["claims"]
    assert (claim["grade"], held_back(claim)) == ("unproven", ["incomplete"])
    assert shown(claim["text"], "verdict.missing_shards", names="2/2")


@pytest.mark.parametrize(
    ("call", "copies", "grade", "reasons"),
    [
        ("read", 1, "self_defined", []),
        ("read", 300, "worse", ["costs_more"]),
        ("hidden", 1, "void", ["unlisted_tool"]),
    ],
)
def test_a_server_is_judged_on_both_forms_and_on_listed_tools(bench, call, copies, grade, reasons):
    bench.tool()
    command = [
        sys.executable,
        "-S",
        str(REPOSITORY / "tests/claims/two_forms.py"),
        "{{ project }}/tool",
        str(copies),
    ]
    claim = bench.claim(
        {"mcp": command, "steps": {"read_one_function": [{"call": call, "with": {"name": "{{ symbol }}"}}]}}
    )
    assert (claim["grade"], held_back(claim)) == (grade, reasons)


def test_short_answers_are_not_called_long_for_the_misses_that_are_charged(bench):
    claim = bench.claim(bench.tool(lambda n: bench.source(n) if n % 4 == 0 else bench.source(n + 1)))
    assert claim["total"]["ratio"] < 1 < claim["typical"]["ratio"]
    assert shown(claim["text"], "cost.more")
    assert not shown(claim["text"], "lookups.more")
