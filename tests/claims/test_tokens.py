"""Ways to a green `tokens` headline that a careful reader would call false, beside an honest tool."""

import sys

import pytest

from support import REPOSITORY
from wording import en, pattern, shown

WORDS = "# padding " * 400


def costs(run, arm):
    return [found.metrics.get("tokens", 0) for found in run.observations if found.arm == arm]


def test_an_honest_tool_is_supported(bench):
    run, (claim,) = bench.measure(), bench.project.compare("p")["claims"]
    ratio = sum(costs(run, "skilled")) / sum(costs(run, "tool"))
    assert (claim["grade"], claim["reasons"], claim["baseline"]) == ("supported", [], "skilled")
    assert (claim["cases"], claim["failed"], claim["total"]["ratio"]) == (40, 0, pytest.approx(ratio))
    assert 1 < claim["total"]["interval"][0] < ratio < claim["total"]["interval"][1]
    scope = pattern("verdict.in_corpus", cases=pattern("verdict.cases", count=40), corpus="code")
    figures = {"ratio": en.ratio(ratio), "what": en("amount.tokens"), "span": pattern("verdict.span")}
    assert pattern("verdict.fewer", scope=scope, arm="tool", baseline="skilled", **figures).match(
        claim["text"]
    )
    # One search each, and a read for the four functions that are longer than its 21 lines.
    assert shown(claim["text"], "verdict.calls", calls=40, other=44)


def test_a_few_huge_answers_decide_the_total_and_not_the_typical_case(bench):
    claim = bench.claim(bench.tool(lambda n: bench.source(n) + WORDS * 10 * (n % 8 == 0)))
    assert claim["typical"]["ratio"] > 1.5
    assert claim["total"]["ratio"] < 0.5
    assert claim["grade"] != "supported"
    assert not shown(claim["text"], "verdict.fewer")


def test_a_figure_below_one_keeps_its_interval_in_the_sentence(bench):
    claim = bench.claim(bench.tool(lambda n: bench.source(n) + WORDS * 3))
    ratio, (low, high) = claim["total"]["ratio"], claim["total"]["interval"]
    span = pattern("verdict.ratio_span", ratio=en.ratio(ratio), span=en.span((low, high), "ratio"))
    assert high < 1
    assert shown(claim["text"], "verdict.more", ratio=en.ratio(1 / ratio), span=span)


def test_a_crash_costs_the_baselines_tokens_and_is_named(bench):
    honest = bench.claim()["total"]["ratio"]
    run = bench.measure(bench.tool(lambda n: bench.source(n) if n % 20 < 11 else None))
    (claim,) = bench.project.compare("p")["claims"]
    theirs, ours = costs(run, "skilled"), costs(run, "tool")
    charged = sum(own or other for other, own in zip(theirs, ours, strict=True))
    charged += sum(o.details["failed_call"]["tokens"] for o in run.observations if o.status == "error")
    assert claim["total"]["ratio"] == pytest.approx(sum(theirs) / charged)
    assert claim["total"]["ratio"] < honest < claim["typical"]["ratio"]
    assert (claim["grade"], claim["failed"], claim["reasons"]) == (
        "worse",
        18,
        ["fails_more", "session_dearer"],
    )
    kinds = pattern("verdict.failure.error", count=18)
    assert shown(claim["text"], "verdict.failures", count=18, total=40, kinds=kinds)
    assert shown(claim["text"], "verdict.charged", baseline="skilled")


def test_a_tool_that_always_crashes_is_not_called_equal_to_the_baseline(bench):
    bench.measure(bench.tool(lambda _: None))
    printed = bench.project("compare", "p").stdout
    assert shown(printed, "verdict.none_passed", arm="tool")
    assert not shown(printed, "verdict.unclear")
    assert not shown(printed, "tone.no_clear_difference")


@pytest.mark.parametrize(("wrong", "grade"), [(2, "supported"), (3, "unproven"), (20, "worse")])
def test_a_gutted_answer_is_wrong_and_only_a_few_are_forgiven(bench, wrong, grade):
    claim = bench.claim(
        bench.tool(lambda n: f"def job_{n}(item):\n    return total\n" if n < wrong else bench.source(n))
    )
    assert (claim["grade"], claim["failures"]) == (grade, {"wrong": wrong})
    assert shown(claim["text"], "verdict.failure.wrong", count=wrong)


def test_checks_that_a_gutted_answer_passes_hold_the_claim_back(bench):
    cases = [
        case | {"expect": {"contains": [f"def {case['symbol']}(", "return total"]}} for case in bench.cases
    ]
    claim = bench.claim(bench.tool(lambda n: f"def job_{n}(item):\n    return total\n"), cases=cases)
    assert (claim["grade"], claim["reasons"]) == ("unproven", ["weak_checks"])


def spoilt(cases, count):
    return [case | {"expect": {"contains": ["in no file"]}} for case in cases[:count]] + cases[count:]


@pytest.mark.parametrize(("count", "reasons"), [(4, []), (5, ["nobody_passes"])])
def test_few_cases_may_drop_out_because_nothing_passes_their_checks(bench, count, reasons):
    assert bench.claim(cases=spoilt(bench.cases, count))["reasons"] == reasons


def test_a_lost_case_that_is_edited_until_nothing_passes_it_has_gone(bench):
    tool = bench.tool(lambda n: bench.source(n) + WORDS * 10 * (n < 3))
    assert bench.claim(tool)["grade"] != "supported"
    assert bench.claim(tool, cases=spoilt(bench.cases, 3))["reasons"] == ["cases_dropped"]


@pytest.mark.parametrize(
    ("context", "others", "reasons"),
    [(50, {}, []), (51, {}, ["weak_baseline"]), (50, {"skilled": {"use": "skilled"}}, ["weak_baseline"])],
)
def test_an_own_baseline_may_not_print_pages_or_displace_a_stronger_shipped_one(
    bench, context, others, reasons
):
    grep = {"steps": {"read_one_function": [{"grep": "def {{ symbol }}(", "context": context}]}}
    claim = bench.claim(baselines=["grep"], arms={"tool": bench.tool(), "grep": grep} | others)
    assert claim["reasons"] == reasons


@pytest.mark.parametrize(("named", "lenient"), [(1, True), (2, False)])
def test_a_lowered_min_recall_does_not_hide_missed_callers(bench, named, lenient):
    bench.project.write("code/uses.py", "def first():\n    job_0(1)\n\n\ndef second():\n    job_0(2)\n")
    callers = ["uses.py:2", "uses.py:6"]
    case = bench.cases[0] | {"task": "find_callers", "expect": {"callers": callers}}
    tool = bench.tool(lambda _: "\n".join(callers[:named]), task="find_callers")
    claim = bench.claim(tool, cases=[case], min_recall=0.5)
    assert (claim["failed"], "lenient_recall" in claim["reasons"]) == (0, lenient)


def test_copies_with_an_unused_field_are_one_case(bench):
    cases = [case | {"id": f"{case['id']}-{n}", "copy": n} for case in bench.cases[:8] for n in range(5)]
    claim = bench.claim(cases=cases)
    assert (claim["grade"], claim["reasons"], claim["cases"]) == ("unproven", ["few_cases"], 8)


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
    assert shown(claim["text"], "verdict.own_baseline", baseline="skilled", tasks="none")


@pytest.mark.parametrize("custom", [40, 10])
def test_a_task_that_skilled_cannot_do_has_no_sound_baseline(bench, custom):
    cases = [case | {"task": "show"} for case in bench.cases[:custom]] + bench.cases[custom:]
    tool = bench.tool()
    tool["steps"]["show"] = tool["steps"]["read_one_function"]
    arms = {
        "naive": {"use": "naive", "steps": {"show": [{"cat": "{{ file }}"}]}},
        "skilled": {"use": "skilled"},
    }
    claim = bench.claim(cases=cases, tasks={"show": {}}, arms=arms | {"tool": tool})
    assert (claim["grade"], claim["reasons"]) == ("unproven", ["weak_baseline"])
    assert claim["baseline"] == ("naive" if custom == 40 else "skilled")


@pytest.mark.parametrize(
    ("name", "keys", "step", "reasons"),
    [
        ("skilled", {}, {"grep": "def {{ symbol }}(", "context": 40}, ["weak_baseline"]),
        ("mine", {"title": "Skilled grep"}, {"grep": "def {{ symbol }}(", "context": 40}, ["weak_baseline"]),
        ("mine", {}, {"read": "{{ file }}", "from": 1, "to": 99999}, ["weak_baseline"]),
        ("mine", {}, {"run": ["cat", "{{ file }}"]}, ["weak_baseline"]),
        ("mine", {}, {"grep": "def {{ symbol }}(", "context": 40}, []),
    ],
)
def test_an_own_baseline_must_show_as_such_and_not_read_whole_files(bench, name, keys, step, reasons):
    arms = {name: {"use": "skilled", "steps": {"read_one_function": [step]}} | keys, "tool": bench.tool()}
    claim = bench.claim(baselines=[name], arms=arms)
    assert claim["reasons"] == reasons
    assert shown(claim["text"], "verdict.own_baseline", baseline=name)


def test_a_strong_baseline_that_crashed_does_not_make_way_for_a_weaker_one(bench):
    arms = {"skilled": {"use": "skilled"}, "rival": bench.tool(name="rival"), "tool": bench.tool()}
    arms["rival"]["steps"]["read_one_function"] = [{"run": ["false"]}]
    assert bench.claim(baselines=["skilled", "rival"], arms=arms)["reasons"] == ["baseline_failed"]


def test_a_task_that_the_tool_does_not_offer_is_charged_but_no_failure(bench):
    other = [case | {"task": "locate_and_inspect"} for case in bench.cases[:10]]
    run = bench.measure(cases=other + bench.cases[10:])
    (claim,) = bench.project.compare("p")["claims"]
    theirs, ours = costs(run, "skilled"), costs(run, "tool")
    assert claim["total"]["ratio"] == pytest.approx(sum(theirs) / (sum(theirs[:10]) + sum(ours)))
    assert (claim["grade"], claim["failed"], claim["unsupported_tasks"]) == (
        "supported",
        0,
        ["locate_and_inspect"],
    )
    assert shown(claim["text"], "verdict.covers", tasks=en("task.read_one_function"))


@pytest.mark.parametrize(
    ("steps", "tasks", "reasons"),
    [
        ([{"read_definition": "{{ symbol }}"}], {}, ["extra_knowledge"]),
        (
            [{"grep": "def {{ symbol }}(", "in": "{{ file }}", "context": 30}],
            {"given": ["symbol", "file"]},
            [],
        ),
        (
            [{"grep": "def {{ symbol }}(", "capture": {"file": {"regex": "^[^:]+"}}}, {"cat": "{{ file }}"}],
            {},
            [],
        ),
    ],
)
def test_a_tool_must_not_be_told_what_the_task_is_to_find(bench, steps, tasks, reasons):
    cases = [case | {"task": "locate_and_inspect"} for case in bench.cases[:2]]
    tool = {"steps": {"locate_and_inspect": steps}}
    claim = bench.claim(tool, cases=cases, tasks={"locate_and_inspect": tasks})
    assert [reason for reason in claim["reasons"] if reason == "extra_knowledge"] == reasons
    assert bool(shown(claim["text"], "verdict.more_given", arm="tool", names="file")) == bool(tasks)


def test_a_tool_that_is_given_the_answer_is_void(bench):
    claim = bench.claim(bench.tool() | {"env": {"HINT": "{{ expect | default('') }}"}})
    assert (claim["grade"], claim["reasons"]) == ("void", ["uses_expected"])
    assert "×" not in claim["text"]


def test_lost_cases_cannot_be_deleted_after_a_first_run(bench):
    tool = bench.tool(lambda n: bench.source(n) + WORDS * 3 * (n < 12))
    assert bench.claim(tool)["grade"] != "supported"
    for name in ("tool", "renamed"):
        arms = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}, name: tool}
        claim = bench.claim(cases=bench.cases[12:], arms=arms)
        assert (claim["grade"], claim["reasons"]) == ("unproven", ["cases_dropped"])
        assert claim["held_back_by"][0]["values"]["count"] == 12


def test_cases_that_the_tool_won_may_go_and_lines_may_move(bench):
    tool = bench.tool(lambda n: bench.source(n) + WORDS * (n == 0))
    bench.measure(tool)
    moved = [case | {"id": f"new-{case['id']}", "note": "moved"} for case in bench.cases[:30]]
    assert bench.claim(tool, cases=moved)["grade"] == "supported"


def test_cases_cannot_be_deleted_from_a_recorded_draw(bench):
    drawn = [case | {"draw": {"seed": 0, "count": 40, "number": n}} for n, case in enumerate(bench.cases, 1)]
    claim = bench.claim(cases=drawn[5:])
    assert claim["reasons"] == ["cases_dropped"]
    assert not shown(claim["text"], "verdict.drawn")
    claim = bench.claim(cases=drawn)
    assert claim["reasons"] == []
    assert shown(claim["text"], "verdict.drawn", count=40)


def test_a_missing_shard_is_named_in_the_sentence(bench):
    bench.project.write("specs/p.yaml", bench.plan())
    bench.project("run", "--shard", "1/2", "--run-id", "ci")
    (claim,) = bench.project.compare("p")["claims"]
    assert (claim["grade"], claim["reasons"]) == ("unproven", ["incomplete"])
    assert shown(claim["text"], "verdict.missing_shards", names="2/2")


@pytest.mark.parametrize(
    ("call", "copies", "grade", "reasons"),
    [
        ("read", 1, "supported", []),
        ("read", 30, "unproven", ["structure_differs"]),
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
    assert (claim["grade"], claim["reasons"]) == (grade, reasons)
    assert bool(shown(claim["text"], "verdict.definitions")) == (grade != "void")
