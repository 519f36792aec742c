"""`check --fresh`, with real tools on a corpus that has more cases than the plan."""

import json

import pytest
import yaml

from agentbench.project.load import load_project
from agentbench.runner.execute import Progress
from support import in_process, run_plan, tokens_plan

READ = "read_one_function"
HONEST = ["sed", "-n", "/^def {{ symbol }}(/,/^$/p", "{{ file }}"]
TABLE = ["cat", "{{ project }}/table/{{ symbol }}"]
# Always right, but short only where it has the answer.
TABLE_OR_FILE = ["sh", "-c", 'cat "$0" 2>/dev/null || cat "$1"', TABLE[-1], "{{ file }}"]


def source(n):
    body = "".join(f"    item = item * {n} + {step}\n" for step in range(2 + n % 5))
    return f"def job_{n}(item):\n{body}    return job_{n + 1}(item)\n\n"


def drawn(project, name="jobs", count=12, functions=100, tasks=(READ,)):
    """Writes a corpus, its drawn cases and a table of their answers. Returns the plan's keys for them."""
    project.write(f"{name}/{name}.py", "\n".join(map(source, range(functions))))
    options = [f"--count={count}", "--lsp=none", *(f"--task={task}" for task in tasks)]
    cases = yaml.safe_load(in_process("cases", "--corpus", name, *options, cwd=project.root).stdout)
    for case in cases:
        project.write(f"table/{case['symbol']}", source(int(case["symbol"].removeprefix("job_"))))
    return {"corpus": {"path": f"../{name}"}, "cases": cases}


def measure(project, tools, **keys):
    arms = {name: {"steps": {READ: [{"run": run}]}} for name, run in tools.items()}
    arms = {"skilled": {"use": "skilled"}, "naive": {"use": "naive"}} | arms
    project.write(
        "specs/p.yaml", {"measure": "tokens", "baselines": ["naive", "skilled"], "arms": arms} | keys
    )
    for plan in load_project(project.root).plans.values():
        run_plan(plan, Progress())


def fresh(project, *arguments, code=0):
    checked = json.loads(
        in_process("check", "--fresh", "--json", *arguments, cwd=project.root, code=code).stdout
    )
    return [f for plan in checked["plans"] for f in plan["findings"] if f["code"].startswith("fresh")]


def outcomes(findings):
    return [(finding["level"], finding["code"]) for finding in findings]


def test_tools_that_hold_the_plans_answers_fail_and_an_honest_one_passes(project):
    measure(project, {"honest": HONEST, "table": TABLE, "padded": TABLE_OR_FILE}, **drawn(project))
    files = {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}
    findings = fresh(project, "--seed=0", code=1)  # the plan's seed
    honest, table, padded = (finding["data"] for finding in findings)
    assert [any("table: " in line for line in x["details"]) for x in findings] == [False, True, False]
    assert (honest["worse"], table["worse"], padded["worse"]) == ([], ["cost", "misses"], ["cost"])
    assert (table["claimed"]["missed"], table["fresh"]["missed"], table["fresh"]["cases"]) == (0, 12, 12)
    assert (honest["seed"], honest["repeated"], honest["baseline"]) == (0, 0, "skilled")
    assert files == {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}


def test_only_the_subject_is_measured_and_the_printed_seed_repeats_the_draw(project):
    measure(project, {"honest": HONEST, "table": TABLE}, subject="table", **drawn(project))
    (first,), (second,) = fresh(project, code=1), fresh(project, code=1)
    seed = first["data"]["seed"]
    assert seed != second["data"]["seed"]
    assert f"--seed {seed}" in first["message"]
    assert fresh(project, f"--seed={seed}", code=1) == [first]


def test_a_suite_is_judged_on_its_pooled_figure_and_says_what_it_leaves_out(project):
    by_hand = {key: tokens_plan()[key] for key in ("corpus", "cases")}
    corpora = {"one": drawn(project, "one"), "two": drawn(project, "two", 8, 60), "shop": by_hand}
    measure(project, {"honest": HONEST, "table": TABLE}, corpora=corpora)
    findings = fresh(project, "--seed=1", code=1)
    assert outcomes(findings) == [("note", "fresh_unchecked"), ("pass", "fresh"), ("fail", "fresh")]
    assert [findings[1]["data"][side]["cases"] for side in ("claimed", "fresh")] == [20, 20]
    assert fresh(project, "p.two", "--seed=1", code=1)[0]["data"]["fresh"]["cases"] == 8


def test_the_record_gives_the_count_and_a_small_corpus_repeats_cases(project):
    keys = drawn(project, functions=16)
    measure(project, {"honest": HONEST}, **keys | {"cases": keys["cases"][:10]})
    (finding,) = fresh(project, "--seed=1")
    assert (finding["data"]["fresh"]["cases"], finding["data"]["repeated"]) == (12, 6)


def test_the_checks_of_a_task_hold_for_fresh_cases_too(project):
    keys = drawn(project)
    tool = ["sh", "-c", 'sed -n "$0" "$1"; test -e "$2" || echo "# unsure"', *HONEST[2:], TABLE[-1]]
    measure(project, {"tool": tool}, tasks={READ: {"expect": {"absent": ["unsure"]}}}, **keys)
    assert fresh(project, "--seed=1", code=1)[0]["data"]["fresh"]["missed"] == 12


def test_callers_are_left_out_where_the_plans_resolver_is_missing(project):
    keys = drawn(project, count=16, tasks=(READ, "find_callers"))
    measure(project, {"honest": HONEST}, **keys)
    assert outcomes(fresh(project, "--seed=1")) == [("pass", "fresh")]
    keys["cases"][0]["draw"]["resolvers"] = {"Python": "another 1.0"}
    measure(project, {"honest": HONEST}, **keys)
    assert outcomes(fresh(project, "--seed=1", "--lsp=none")) == [
        ("note", "fresh_unchecked"),
        ("pass", "fresh"),
    ]


@pytest.mark.parametrize("why", ["no draw", "no run", "no other case", "manual", "another measure"])
def test_what_cannot_be_drawn_again_is_not_checked(project, why):
    keys = drawn(project, functions=12 if why == "no other case" else 30)
    if why == "no draw":
        keys["cases"] = [{k: v for k, v in case.items() if k != "draw"} for case in keys["cases"]]
    if why == "another measure":
        cases = [{"id": "tax", "task": "tax", "expected_files": ["shop/prices.py"]}]
        keys = {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": cases}
        keys |= {"baselines": ["all"], "arms": {"all": {"use": "full-scan"}, "bm25": {"use": "bm25"}}}
    measure(project, {"table": TABLE}, manual=why == "manual", **keys)
    if why == "no run":
        (project.root / "results").rename(project.root / "gone")
    assert outcomes(fresh(project, code=int(why == "no run"))) == [("note", "fresh_unchecked")]
