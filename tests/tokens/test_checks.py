"""The checks of definitions and callers, from a plan to its pages."""

import copy
import json

import pytest

from agentbench.errors import UserError
from agentbench.review.verify import verify
from history_support import forge
from support import REPOSITORY, agentbench, measured, tokens_plan
from wording import en, shown

FORMAT_1 = REPOSITORY / "tests/data/format-1"
FILES = {
    "code/shop/scale.py": (
        "class Scale:\n"
        "    def weigh(self, item):\n"
        '        """In grams."""\n'
        "        tare = item.box  # the empty box\n"
        "        gross = item.mass\n"
        "        return gross - tare\n"
        "\n\n"
        "class Jury:\n"
        "    def weigh(self, claim):\n"
        "        return claim.merit\n"
        "\n"
        "    def decide(self, claim):\n"
        "        return self.weigh(claim) > 0\n"
    ),
    "code/shop/post.py": (
        "def postage(scale, item):\n"
        "    return scale.weigh(item) * 2\n"
        "\n\n"
        "def is_heavy(scale, item):\n"
        "    return scale.weigh(item) > 900\n"
    ),
}
SUBJECT = {"symbol": "weigh", "parent": "Scale", "file": "shop/scale.py", "line": 2}
USES = {"callers": ["shop/post.py:2", "shop/post.py:6"], "not_callers": ["shop/scale.py:14"]}
CASES = [
    {"id": "read", "task": "read_one_function", **SUBJECT, "expect": {"definition": True}},
    {"id": "callers", "task": "find_callers", **SUBJECT, "expect": USES},
    {"id": "edit", "task": "pre_edit_blast_radius", **SUBJECT, "expect": USES},
    {"id": "locate", "task": "locate_and_inspect", **SUBJECT, "expect": {"definition": True}},
]


@pytest.fixture
def shop(project):
    for name, text in FILES.items():
        project.write(name, text)
    return project


def doing(*command, **keys):
    return {"steps": {case["task"]: [{"run": list(command)}] for case in CASES}, **keys}


def plan(cases=CASES, min_recall=None, **arms):
    baselines = {"naive": {"use": "naive"}, "skilled": {"use": "skilled"}}
    found = tokens_plan(cases=copy.deepcopy(cases), baselines=list(baselines), arms=baselines | arms)
    return found if min_recall is None else found | {"min_recall": min_recall}


def statuses(run, arm):
    return [observation.status for observation in run.observations if observation.arm == arm]


def codes(result):
    return {limitation["code"]: limitation for limitation in result["limitations"]}


def test_the_baselines_pass_and_useless_answers_do_not(shop):
    useless = {
        "names": doing("grep", "-rlw", "{{ symbol }}", "."),
        "cut": doing("sed", "-n", "2,3p;6p", SUBJECT["file"]),
        "namesake": doing("sed", "-n", "9,11p", SUBJECT["file"]),
        "error": doing("echo", "Error: shop/scale.py is not indexed"),
    }
    run = measured(shop, plan(**useless))
    assert statuses(run, "naive") == statuses(run, "skilled") == ["ok"] * 4
    assert {arm: statuses(run, arm) for arm in useless} == {arm: ["wrong"] * 4 for arm in useless}
    reasons = {(o.case, o.arm): o.reason for o in run.observations}
    assert reasons["read", "cut"] == "the answer lacks shop/scale.py:4, code line 2 of the definition's 4"
    assert reasons["callers", "names"] == (
        "the answer names 0 of 2 callers, and misses shop/post.py:2, shop/post.py:6"
    )
    assert "weak_checks" not in codes(shop.compare("plan"))


def test_recall_and_precision_are_compared_by_difference_also_for_wrong_answers(shop):
    measured(shop, plan(half=doing("echo", "shop/post.py:1")))
    compared = {
        (c["arm"], c["metric"]): c["difference"]
        for c in shop.compare("plan")["comparisons"]
        if c["baseline"] == "skilled" and c["metric"].startswith("caller_")
    }
    means = {key: (round(found["arm"], 2), round(found["baseline"], 2)) for key, found in compared.items()}
    assert means == {
        ("half", "caller_recall"): (0.5, 1),
        ("half", "caller_precision"): (1, 0.67),
        ("naive", "caller_recall"): (1, 1),
        ("naive", "caller_precision"): (0.67, 0.67),
    }


def test_a_plan_may_ask_for_less_recall(shop):
    run = measured(shop, plan(CASES[1:2], 0.5, half=doing("echo", "shop/post.py:1")))
    assert statuses(run, "half") == ["ok"]


def test_an_arm_says_how_its_answers_are_read_and_all_of_them_is_counted(shop):
    answer = json.dumps({"callers": ["shop/post.py:0", "shop/post.py:4"], "nearby": ["shop/scale.py:12"]})
    arms = {
        "plain": doing("echo", answer),
        "zero": doing("echo", answer, line_base=0),
        "json": doing("echo", answer, line_base=0, callers_in={"json": "callers"}),
        "regex": doing("echo", answer, line_base=0, callers_in={"regex": r"shop/post\.py:\d+"}),
    }
    found = {o.arm: o for o in measured(shop, plan(CASES[1:2], **arms)).observations}
    assert [found[arm].status for arm in arms] == ["wrong", "wrong", "ok", "ok"]
    assert found["zero"].reason == "the answer names a look-alike without showing its line: shop/scale.py:14"
    assert len({found[arm].metrics["tokens"] for arm in arms}) == 1


def test_a_window_names_only_the_callers_in_it(shop):
    steps = {"find_callers": [{"read": "shop/post.py", "from": 3, "to": 6}]}
    found = measured(shop, plan(CASES[1:2], window={"steps": steps})).observations[-1]
    assert found.details["callers"] == {
        "found": ["shop/post.py:6 is_heavy"],
        "missed": ["shop/post.py:2 postage"],
    }


@pytest.mark.parametrize("evidence", ["full", "digest"])
def test_try_and_the_pages_list_callers_and_look_alikes(shop, evidence):
    draw = {"seed": 0, "count": 2, "number": 1, "resolvers": {"Python": "ty 1.5.0", "Ruby": "name"}}
    cases = [CASES[1] | {"unresolved": 7, "draw": draw}, CASES[2] | {"matched_by": "name"}]
    tool = doing("echo", "shop/post.py:1 shop/scale.py:13")
    shop.write("specs/site.yaml", {"languages": ["en"]})
    shop.write("specs/plan.yaml", plan(cases, tool=tool) | {"evidence": evidence})
    tried = shop("try", "plan", "--case", "callers", code=None)
    printed = " ".join((tried.stdout + tried.stderr).replace("─", " ").replace("--", " ").split())
    assert "callers found shop/post.py:2 postage" in printed
    assert "callers missed shop/post.py:6 is_heavy" in printed
    assert "look-alikes named without their line shop/scale.py:14 Jury.decide" in printed

    shop("build")
    pages = {path: path.read_text() for path in (shop.root / "site").rglob("*.md")}
    (listed,) = (text for text in pages.values() if en("evidence.callers.missed") in text)
    assert all(shown(listed, f"evidence.callers.{key}") for key in ("found", "look_alikes", "unshown"))
    assert "shop/post.py:6" in listed
    assert ("is_heavy" in listed) == (evidence == "full")
    assert "scale.weigh" not in listed
    (page,) = (text for text in pages.values() if en("metric.caller_recall") in text)
    assert shown(page, "tokens.unresolved", count=7)
    assert shown(page, "tokens.resolvers", resolvers="ty 1.5.0")
    assert shown(page, "tokens.matched_by_name", count=1, total=2)
    assert "50%" in page
    assert not verify(shop.root).failures


@pytest.mark.parametrize(("sound", "limited"), [(9, False), (8, True)])
def test_over_a_tenth_of_weak_cases_is_a_limitation(shop, sound, limited):
    weak = CASES[1] | {"id": "weak", "expect": {"files": ["shop/post.py"]}}
    unchecked = {"id": "unchecked", "task": "find_callers", "symbol": "weigh"}
    measured(shop, plan([weak, unchecked, *(CASES[0] | {"id": f"c{n}"} for n in range(sound))]))
    found = codes(shop.compare("plan")).get("weak_checks")
    assert bool(found) == limited
    if found:
        assert found["values"] == {"count": 1, "total": 9}
        assert found["text"] == en("limitation.weak_checks", count=1, total=9)
        tried = shop("try", "plan", "--case", "weak", "--arm", "skilled")
        assert "file_names" in tried.stdout + tried.stderr


@pytest.mark.parametrize(
    ("changes", "line", "message"),
    [
        ({"file": "shop/scales.py"}, "file:", "the corpus has no file 'shop/scales.py'; did you mean"),
        ({"line": 10}, "line:", "'Scale.weigh' is defined on line 2 of shop/scale.py, not 10"),
        ({"symbol": "weight"}, "symbol:", "has no definition of 'Scale.weight'; did you mean 'Scale.weigh'?"),
        ({"file": None}, "definition:", "`definition` needs the case's `symbol` and `file`"),
        ({"expect": {"callers": ["shop/post.py"]}}, "- shop/post.py", "must be path:line"),
        ({"expect": {"callers": ["shop/post.py:0"]}}, "- shop/post.py:0", "must be path:line"),
        ({"expect": {"callers": ["post.py:2"]}}, "- post.py:2", "did you mean 'shop/post.py'?"),
        ({"expect": {"not_callers": ["shop/post.py:7"]}}, "- shop/post.py:7", "which has 6 lines"),
        ({"expect": {"callers": ["shop/post.py:1"]}}, "- shop/post.py:1", "does not hold 'weigh'"),
    ],
)
def test_a_case_that_does_not_fit_is_refused_with_its_place(shop, changes, line, message):
    case = {key: value for key, value in (CASES[0] | changes).items() if value is not None}
    with pytest.raises(UserError) as refused:
        measured(shop, plan([case]))
    lines = (shop.root / "specs/plan.yaml").read_text().splitlines()
    number = next(n for n, text in enumerate(lines, 1) if text.strip().startswith(line))
    said = str(refused.value)
    assert f"specs/plan.yaml:{number}:" in said
    assert message in said
    assert not (shop.root / "results").exists()


def test_a_caller_may_use_an_alias_and_cases_may_be_csv(shop):
    shop.write("code/shop/mail.py", "from shop.post import postage as price\n\n\ndef bill():\n    price()\n")
    shop.write(
        "specs/cases/all.csv",
        "id,task,symbol,file,expect.definition,expect.callers\n"
        "read,read_one_function,postage,shop/post.py,true,\n"
        "edit,pre_edit_blast_radius,postage,shop/post.py,,shop/mail.py:5\n",
    )
    run = measured(shop, plan("cases/all.csv"))
    assert (statuses(run, "naive"), statuses(run, "skilled")) == (["ok", "ok"], ["ok", "wrong"])


def test_a_task_and_its_case_may_both_ask_for_the_definition(shop):
    tasks = {"read_one_function": {"expect": {"definition": True}}}
    run = measured(shop, plan(CASES[:1]) | {"tasks": tasks})
    assert run.header.spec["cases"][0]["expect"] == {"definition": True}


def test_diff_counts_a_removed_check_as_weakening(shop):
    shop.write("specs/plan.yaml", plan(tool=doing("echo")))
    shop.commit()
    cases = [
        CASES[0] | {"expect": {"definition": False}},
        CASES[1] | {"expect": USES | {"callers": USES["callers"][:1]}},
        CASES[2] | {"expect": {"callers": USES["callers"]}},
        CASES[3] | {"expect": {"contains": ["weigh"]}},
    ]
    shop.write("specs/plan.yaml", plan(cases, 0.5, tool=doing("echo", callers_in={"json": "sure"})))
    (changed,) = json.loads(shop("diff", "HEAD", "--json", code=None).stdout)["plans"]
    assert {change["path"] for change in changed["changes"] if change["kind"] == "weakens"} == {
        "min_recall",
        "arms.tool.callers_in.json",
        "cases.read.expect.definition",
        "cases.callers.expect.callers",
        "cases.edit.expect.not_callers",
        "cases.locate.expect.definition",
    }


@pytest.mark.parametrize(
    ("forgery", "message"),
    [
        ({}, "caller_recall is 1, but its evidence gives 0.5"),
        ({"found": ["shop/post.py:2", "shop/post.py:2"]}, "lacks the evidence"),
        ({"found": ["shop/post.py:3"]}, "lacks the evidence"),
    ],
)
def test_verify_derives_recall_from_the_stored_callers(shop, forgery, message):
    def flatter(rows):
        rows[-1]["metrics"]["caller_recall"] = 1
        rows[-1]["details"]["callers"] = forgery or rows[-1]["details"]["callers"]

    (part,) = measured(shop, plan(CASES[1:2], half=doing("echo", "shop/post.py:1"))).parts
    assert not verify(shop.root).failures
    forge(part.folder, flatter)
    (failure,) = verify(shop.root).failures
    assert message in failure


def test_a_run_from_before_the_controls_is_weakly_checked():
    found = codes(json.loads(agentbench("compare", "tokens", "--json", cwd=FORMAT_1).stdout))["weak_checks"]
    assert found["values"]["count"] == found["values"]["total"] > 0


def test_a_damaged_cache_of_outlines_changes_nothing(shop, monkeypatch, tmp_path):
    monkeypatch.setenv("AGENTBENCH_CACHE_DIR", str(tmp_path / "cache"))
    first, cached = (measured(shop, plan(), name) for name in ("first", "cached"))
    outlines = list((tmp_path / "cache/outlines").iterdir())
    for path, damage in zip(outlines, ["[[", "[[[1]], []]"], strict=True):
        path.write_text(damage)
    again = measured(shop, plan(), "again")
    results = [[(o.status, o.details) for o in run.observations] for run in (first, cached, again)]
    assert results[0] == results[1] == results[2]


def test_a_plan_large_enough_for_several_cores_keeps_each_case_its_own_result(shop):
    # Two files in turn, so that sorting by file moves every case.
    other = {"symbol": "postage", "parent": None, "file": "shop/post.py", "line": 1}
    cases = [CASES[0] | {"id": f"c{n}"} | (other if n % 2 else {}) for n in range(250)]
    for n in (2, 249):
        cases[n] |= {"expect": {"contains": [cases[n]["symbol"]]}}
    run = measured(shop, plan(cases))
    assert statuses(run, "naive") == ["ok"] * 250
    assert {o.case for o in run.observations if o.details.get("controls")} == {"c2", "c249"}

    for n in (4, 7, 200):
        cases[n]["symbol"] = "gone"
    with pytest.raises(UserError, match=r"(?s)'c4'.*no definition of.*'c7'.*'c200'"):
        measured(shop, plan(cases))
