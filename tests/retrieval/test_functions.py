"""Cases that expect functions: what counts as shown or named, and what a search then costs."""

import json
import sys

import pytest

from agentbench.errors import UserError
from agentbench.measures.registry import measured_run
from agentbench.measures.retrieval import analysis
from agentbench.measures.retrieval.plan import FoundFiles
from support import result_of
from wording import en

BODY = [f'    total += amounts["line {n}"] < limit' for n in range(9)]
SETTLE = ["def settle(amounts, limit):", '    """Adds up what is due."""', *BODY]
OTHERS = "".join(f"def other_{n}():\n    return {n}\n" for n in range(20))  # from line 13, two lines each
CASE = {"id": "due", "task": "Settle the amounts", "expected_functions": ["pay.py::settle"]}
BM25 = {"use": "bm25-functions"}
TRIP, TOKEN = 12_000, 1.2 * (1.25 + 4)
UNAIDED = 4.5 * TRIP + 3000 * TOKEN + 175 * (TOKEN + 6)


@pytest.fixture(autouse=True)
def corpus(project):
    project.write("code/pay.py", "\n".join(SETTLE) + "\n\n" + OTHERS)


@pytest.fixture
def says(project):
    def arm(text, **search):
        name = f"answer-{len(list(project.root.glob('answer-*')))}"
        project.write(name, text if isinstance(text, str) else json.dumps(text))
        return {"search": {"run": ["cat", f"{{{{ project }}}}/{name}"], **search}}

    return arm


def shares(run):
    return {o.arm: (o.metrics["function_recall"], o.metrics["functions_shown"]) for o in run.observations}


def costs(run):
    return {arm: rows[0].costs["cost_tokens"] for arm, rows in measured_run(run).table.rows.items()}


def test_a_function_is_shown_by_its_path_and_most_of_its_code(measure, says):
    code = [SETTLE[0], *BODY]
    arms = {
        "numbered": says("pay.py\n" + "\n".join(f"{n}\t{line}" for n, line in enumerate(SETTLE, 1))),
        "escaped": says({"file": "pay.py", "code": "\n".join(SETTLE)}),
        "xml": says("<file>pay.py</file>" + "\n".join(SETTLE).replace("<", "&lt;")),
        "most": says("\n".join(["pay.py", *code[:8]])),
        "less": says("\n".join(["pay.py", *code[:7]])),
        "pathless": says("\n".join(SETTLE)),
        "bare": says("pay.py settle"),
    }
    found, missed = ("numbered", "escaped", "xml", "most"), ("less", "pathless", "bare")
    assert shares(measure(arms, cases=[CASE])) == dict.fromkeys(found, (1, 1)) | dict.fromkeys(missed, (0, 0))


def test_a_function_is_named_by_a_place_among_the_first_twelve(measure, says):
    others = [f"pay.py:{line}" for line in range(13, 37)]  # twelve functions, each twice
    hit = {"name": "settle", "line": 5, "file": "./pay.py"}
    arms = {
        "twelfth": says("\n".join([*others[2:], "(pay.py:5)"])),
        "link": says("file:///corpus/pay.py#L1-L11"),
        "objects": says({"files": [{"path": "/corpus/pay.py", "hits": [{"startLine": 1}]}]}),
        "lists": says({"hits": [hit]}, places="hits[].[file, line]"),
        "maps": says({"hits": [hit]}, places={"json": "hits[].{line: line, file: file}"}),
        "heading": says("# pay.py\nother_0 at 13\nsettle at 1", places={"regex": r"^# (\S+)|at (\d+)"}),
        "thirteenth": says("\n".join([*others, "pay.py:5"])),
        "between": says("pay.py:12"),
        "unpicked": says({"hits": [{"file": "pay.py", "score": 5}]}),
    }
    run, missed = measure(arms, cases=[CASE]), ("thirteenth", "between", "unpicked")
    assert shares(run) == dict.fromkeys(arms, (1, 0)) | dict.fromkeys(missed, (0, 0))
    assert {o.metrics["recall"] for o in run.observations} == {1}


def test_places_that_do_not_fit_are_an_error_and_no_miss(measure, says):
    run = measure({"tool": says({"hits": []}, places="hist[].[file, line]")}, cases=[CASE])
    assert run.observations[0].why.code == "no_places"


def test_an_answer_is_cut_as_each_client_would_cut_it(measure, says):
    late = "\npay.py:1\n" + "\n".join(SETTLE)
    run = measure({"long": says("word " * 7000 + late), "huge": says("word " * 12000 + late)}, cases=[CASE])
    assert shares(run) == {"long": (0.75, 0.75), "huge": (0, 0)}
    assert [view.clients for view in FoundFiles.of(run.observations[0]).views if view.missed] == [
        ["claude-code"]
    ]


def test_the_cost_is_the_search_and_what_is_left_to_do(project, measure, says):
    project.write("code/long.py", "def long():\n" + "    print('one, two, three, four')\n" * 2000)
    arms = {"none": says("pay.py:12"), "one": says("pay.py:13"), "both": says("pay.py:13 pay.py:15")}
    cases = [CASE | {"expected_functions": ["pay.py::other_0", "pay.py::other_1"]}]
    cost = costs(measure(arms | {"failing": {"search": {"run": ["false"]}}}, cases=cases))
    search = cost["none"] - UNAIDED
    assert search == pytest.approx(TRIP, abs=500)
    assert cost["one"] == pytest.approx(search + TRIP + UNAIDED / 2, abs=100)
    assert cost["both"] == pytest.approx(search + TRIP, abs=200)
    assert cost["failing"] == pytest.approx(cost["none"], abs=300)
    capped = measure({"tool": says("long.py:1")}, cases=[CASE | {"expected_functions": ["long.py::long"]}])
    assert costs(capped)["tool"] == pytest.approx(cost["none"], abs=50)


def test_the_baseline_fills_its_budget_and_names_what_does_not_fit(project, measure):
    project.write("code/long.py", "def settle_all():\n" + "    print('settle the amounts')\n" * 500)
    project.write(
        "code/many.py", "".join(f"def f{n}():\n    return '{'amounts ' * 60}'\n" for n in range(60))
    )
    case = CASE | {"task": "Unrelated", "query": "Settle the amounts"}
    case["expected_functions"] = ["pay.py::settle", "long.py::settle_all", "pay.py::other_3"]
    (found,) = measure({"bm25": BM25}, cases=[case]).observations
    (view,) = FoundFiles.of(found).views
    assert [view.shown, view.named, view.missed] == [[label] for label in case["expected_functions"]]
    assert 1900 < found.metrics["answer_tokens"] <= 2000


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ([CASE | {"expected_functions": ["pay.py"]}], "path::Parent.name"),
        ([CASE | {"expected_functions": ["py.py::settle"]}], "did you mean 'pay.py'"),
        ([CASE | {"expected_functions": ["shop/cart.py::total_due"]}], "did you mean 'Cart.total_due'"),
        ([CASE, {"id": "b", "task": "b", "expected_files": ["pay.py"]}], "case 'b': other cases have"),
    ],
)
def test_a_function_that_no_arm_could_find_stops_the_run(measure, cases, message):
    with pytest.raises(UserError, match=rf"find.yaml:\d+:\d+: .*{message}"):
        measure({"bm25": BM25}, cases=cases)


# A tool that knows what each query means, for cases of which BM25 finds every other one.
ORACLE = (
    "import sys; n = int(sys.argv[1].split()[0]) - 100; print(f'far.py:{2 * n + 1} def w{n}x(): return {n}')"
)
TOOL = {"search": {"run": [sys.executable, "-S", "-c", ORACLE, "{{ query }}"]}}


@pytest.fixture
def drawn(project):
    project.write("code/a.py", "".join(f"def pad{n}():\n    return '{'pad ' * 9}'\n" for n in range(1500)))
    project.write("code/far.py", "".join(f"def w{n}x():\n    return {n}\n" for n in range(24)))
    return [
        {
            "id": f"c{n}",
            "task": f"The whole story of change {n}",
            "query": f"{100 + n} {f'w{n}x' * (n % 2)}",
            "expected_functions": [f"far.py::w{n}x"],
            "draw": {"seed": 0, "count": 24, "number": n + 1},
        }
        for n in range(24)
    ]


def test_a_standard_plan_is_supported_and_its_page_leads_with_the_share_found(project, write_plan, drawn):
    write_plan({"bm25": BM25, "tool": TOOL}, cases=drawn, baselines=["bm25"])
    project("build")
    project("verify")
    (claim,) = project.compare("find")["claims"]
    assert (claim["grade"], claim["cases"], claim["cost"]["share_of_bill"]) == ("supported", 24, None)
    assert claim["cost"]["ratio"] == pytest.approx(1 + UNAIDED / 2 / TRIP, rel=0.1)
    assert len(claim["cost"]["by_client"]) == 4
    page = (project.root / "site/html/en/find.html").read_text(encoding="utf-8")
    assert en("retrieval.finds", arm="tool", recall="100%", baseline="bm25", other="50%", saving="") in page
    assert en("retrieval.controls.packed") in page
    assert "missed  far.py::w0x" in project("try", "find", "--arm", "bm25").stdout
    evidence = next((project.root / "site/html/evidence").rglob("*.html")).read_text("utf-8")
    assert "shown   far.py::w0x" in evidence
    assert "ab-better" not in evidence  # an answer that missed is not marked as passed


def test_what_the_author_chose_makes_a_claim_self_defined(measure, drawn):
    told = {"search": {"run": [*TOOL["search"]["run"], "{{ task }}"]}}
    run = measure({"bm25": BM25, "tool": told}, cases=drawn[1:], baselines=["bm25"], limit=5)
    claim = result_of(run).claims["tool"]
    assert claim.grade == "self_defined"
    assert {reason.values["kind"] for reason in claim.reasons} == {"searches", "limit", "query"}


def test_cases_on_which_a_control_matches_the_baseline_support_no_claim(measure, drawn):
    cases = [case | {"expected_functions": ["far.py::w1x"]} for case in drawn]
    run = measure(
        {"bm25": BM25, "tool": {"search": {"run": ["echo", "far.py:3"]}}}, cases=cases, baselines=["bm25"]
    )
    assert analysis.matching_controls(measured_run(run), "bm25") == ["most_edited"]
    claim = result_of(run).claims["tool"]
    assert (claim.grade, claim.held_back_by) == ("unproven", ["weak_cases"])


SERVER = """
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    result = {
        "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}},
                       "serverInfo": {"name": "s", "version": "1"}},
        "tools/list": {"tools": [{"name": "ask", "description": "word " * int(sys.argv[1]),
                                  "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": "One hit."}],
                       "structuredContent": {"file": "pay.py", "line": 1}},
    }.get(asked["method"])
    if "id" in asked:
        reply = {"result": result} if result else {"error": {"code": -32601, "message": "unknown"}}
        print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], **reply}), flush=True)
"""


def test_a_server_pays_for_its_definitions_and_is_judged_by_the_form_that_a_client_gets(project, measure):
    project.write("server.py", SERVER)
    arms = {
        name: {"mcp": [sys.executable, "{{ project }}/server.py", words], "search": {"call": "ask"}}
        for name, words in (("terse", "1"), ("wordy", "1001"))
    }
    run = measure(arms, cases=[CASE], session={"client": "opencode"})
    views = FoundFiles.of(run.observations[0]).views
    assert [view.clients for view in views if view.named] == [["claude-code", "codex"]]
    on_every_turn = 1000 * 1.2 * (1.25 + 0.1 * 79)
    assert costs(run)["wordy"] - costs(run)["terse"] == pytest.approx(on_every_turn / 2.4, rel=0.01)
