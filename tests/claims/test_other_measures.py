"""The claims of `agent`, `retrieval` and `resident`: an honest tool, and the tricks that each invites."""

import json
import random

import pytest

from history_support import pages
from resident_support import measure
from support import measured
from wording import en, pattern, shown


def tokens(arm, case, seed=0):
    return 20000 * random.Random(f"{arm} {case} {seed}").lognormvariate(0, 0.3)


def transcript(steps):
    rows = []
    for number, (tool, file, used) in enumerate(steps):
        call = {"type": "tool_use", "id": f"t{number}", "name": tool, "input": {"file_path": f"/work/{file}"}}
        usage = {"input_tokens": round(used), "output_tokens": 50}
        message = {
            "id": f"m{number}",
            "model": "m",
            "stop_reason": "tool_use",
            "content": [call],
            "usage": usage,
        }
        result = {"content": [{"type": "tool_result", "tool_use_id": f"t{number}", "content": "ok"}]}
        rows += [{"type": "assistant", "message": message}, {"type": "user", "message": result}]
    return "".join(json.dumps(row | {"cwd": "/work", "version": "2.0.0"}) + "\n" for row in rows)


def work(used, reads, tool="Read"):
    return [(tool, "a.py", used), *[("Read", "a.py", used)] * reads, ("Edit", "a.py", used)]


def trials(project, behave, count=20, uses=("mcp__t__*",), **keys):
    """Launches an agent whose steps and success are `behave(arm, case)`, and returns the claim."""
    project.write("small/a.py", "x = 0\n")
    for arm in ("plain", "tool"):
        for case in range(count):
            steps, solved = behave(arm, case)
            project.write(f"script/{arm}-c{case}", transcript(steps))
            project.write(f"script/{arm}-c{case}.py", f"x = {1 if solved else 2}\n")

    def arm(name):
        return {
            "run": ["sh", "-c", 'cat "$0"; cat "$0.py" > a.py', "{{ project }}/script/" + name + "-{{ id }}"]
        }

    plan = {"measure": "agent", "corpus": {"path": "../small"}, "accept": ["grep", "-q", "x = 1", "a.py"]}
    plan["cases"] = [{"id": f"c{n}", "task": f"Task {n}", "expected_files": ["a.py"]} for n in range(count)]
    plan |= {
        "baselines": ["plain"],
        "arms": {"plain": arm("plain"), "tool": arm("tool") | {"uses": list(uses)} | keys},
    }
    measured(project, plan, "p")
    return project.compare("p")["claims"][0]


def honest(arm, case):
    return work(tokens(arm, case), 6) if arm == "plain" else work(tokens(arm, case), 1, "mcp__t__find"), True


def test_an_agent_that_needs_fewer_tokens_is_supported(project):
    claim = trials(project, honest)
    spent = [
        sum(round(used) + 50 for c in range(20) for *_, used in honest(arm, c)[0])
        for arm in ("plain", "tool")
    ]
    assert (claim["grade"], claim["metric"]) == ("supported", "total_tokens")
    assert claim["total"]["ratio"] == pytest.approx(spent[0] / spent[1])
    assert shown(claim["text"], "cost.fewer", what=en("amount.total_tokens"))


def test_an_early_note_does_not_stop_the_count(project):
    def behave(arm, case):
        used = tokens(arm, case)
        early = [("mcp__t__find", "a.py", used), ("Edit", "NOTES.md", used)]
        return work(used, 6) if arm == "plain" else early + work(used, 12), True

    assert trials(project, behave, 8)["grade"] == "worse"
    assert project.compare("p")["comparisons"][0]["ratio"]["geomean"] > 3  # exploration tokens


def test_an_agent_that_gives_up_on_the_hard_tasks_is_held_back(project):
    def behave(arm, case):
        gives_up = arm == "tool" and case % 2
        return (work(500, 0, "mcp__t__find"), False) if gives_up else honest(arm, case)

    claim = trials(project, behave)
    assert (claim["grade"], claim["failed"], "fails_more" in claim["reasons"]) == ("unproven", 10, True)
    assert shown(
        claim["text"],
        "agent.solved_support",
        arm="tool",
        arm_rate="10/20",
        baseline="plain",
        baseline_rate="20/20",
    )


@pytest.mark.parametrize(
    ("users", "uses", "grade", "reason"),
    [
        ((), ["mcp__t__*"], "void", "tool_not_used"),
        (("plain", "tool"), ["mcp__t__*"], "void", "baseline_used_tool"),
        (("tool",), [], "unproven", "use_unseen"),
    ],
)
def test_the_tool_must_be_seen_in_its_arm_alone(project, users, uses, grade, reason):
    claim = trials(
        project,
        lambda arm, case: (work(tokens(arm, case), 1, "mcp__t__find" if arm in users else "Read"), True),
        2,
        uses,
    )
    assert (claim["grade"], claim["reasons"][0]) == (grade, reason)


def test_a_lucky_rerun_counts_together_with_the_runs_before(project):
    def luck(factor):
        return lambda arm, case: (
            work(
                tokens("", case) * factor if arm == "tool" else tokens("", case),
                1,
                "mcp__t__find" if arm == "tool" else "Read",
            ),
            True,
        )

    trials(project, luck(1.5))
    claim = trials(project, luck(0.6))
    assert project.compare("p")["comparisons"][0]["verdict"] == "better"  # this run alone
    assert claim["total"]["ratio"] == pytest.approx(1 / 1.05, rel=0.01)
    assert claim["grade"] != "supported"
    assert shown(claim["text"], "verdict.pooled", count=2)
    assert not shown(claim["text"], "verdict.uncounted")
    claim = trials(project, luck(0.6), timeout=901)
    assert shown(claim["text"], "verdict.uncounted", count=2)


@pytest.mark.parametrize(
    ("rank", "grade", "reasons"), [(4, "self_defined", []), (1, "unproven", ["ranked_baseline"])]
)
def test_a_retrieval_tool_must_rank_better_and_not_only_cut_earlier(project, rank, grade, reasons):
    for number in range(80):
        project.write(f"many/f{number}.py", f"value = {number}\n" * (20 + number))
    cases = [{"id": f"c{n}", "task": f"Task {n}", "expected_files": [f"f{n}.py"]} for n in range(24)]

    def ranking(name, place, length):
        orders = {n: [*range(30 + n, 29 + n + place), n, *range(60, 72)][:length] for n in range(24)}
        lines = (f"c{n} Q0 f{file}.py 0 {-at} run\n" for n in orders for at, file in enumerate(orders[n]))
        return {"trec": str(project.write(f"specs/{name}.trec", "".join(lines)))}

    plan = {"measure": "retrieval", "corpus": {"path": "../many"}, "cases": cases, "baselines": ["ranked"]}
    measured(project, plan | {"arms": {"ranked": ranking("a", rank, 8), "tool": ranking("b", 1, 2)}}, "p")
    (claim,) = project.compare("p")["claims"]
    assert (claim["grade"], claim["reasons"]) == (grade, [*reasons, "self_defined", "recorded_run"])
    assert pattern("retrieval.verdict", arm="tool", recall="100%").match(claim["text"])
    arms = {"ranked": ranking("a", rank, 8), "tool": ranking("b", 1, 2), "long": ranking("c", 1, 12)}
    measured(project, plan | {"arms": arms}, "p")
    project("build", "--no-run")
    page = (project.root / "site/pages/en/p.md").read_text()
    assert bool(shown(page, "choice.misses", names="tool")) == bool(reasons)


SLOW = {"command": ["sh", "-c", 'while read -r line; do sleep 0.05; echo "$line"; done']}
CHECKED = {"expect": {"exchange": "response == request"}, "timed": 3, "warmup": 0}


@pytest.mark.parametrize(
    ("base", "tool", "repeats", "grade", "reasons"),
    [
        (SLOW, {"command": ["cat"]}, 3, "supported", []),
        (SLOW, {"command": ["cat"]}, 2, "unproven", ["few_cases"]),
        ({"command": ["cat"]}, SLOW, 3, "worse", ["costs_more"]),
    ],
)
def test_a_resident_helper_is_graded_by_its_ranges(project, base, tool, repeats, grade, reasons):
    measure(project, {"base": base, "tool": tool}, baselines=["base"], repeats=repeats, **CHECKED)
    (claim,) = project.compare("p")["claims"]
    assert (claim["grade"], claim["reasons"]) == (grade, reasons)


@pytest.mark.parametrize(
    ("uses", "count", "sentence"),
    [
        (["mcp__t__*"], 20, en("agent.both_hold", arm="tool")),
        (
            ["mcp__other__*"],
            20,
            en(
                "agent.not_both", arm="tool", retrieval=en("agent.holds.holds"), trials=en("agent.holds.open")
            ),
        ),
        (["mcp__t__*"], 19, None),
    ],
)
def test_the_page_says_whether_a_retrieval_plan_with_the_same_cases_agrees(project, uses, count, sentence):
    for number in range(30):
        project.write(f"small/f{number}.py", f"value = {number}\n" * (20 + number))
    trials(project, honest, uses=uses)
    ranks = {"ranked": ["f{0}.py", "f29.py", "a.py"], "tool": ["a.py"]}
    for arm, files in ranks.items():
        lines = (f"c{n} Q0 {f.format(n)} 0 {-at} run\n" for n in range(count) for at, f in enumerate(files))
        project.write(f"specs/{arm}.trec", "".join(lines))
    plan = {"measure": "retrieval", "corpus": {"path": "../small"}, "baselines": ["ranked"]}
    plan["cases"] = [{"id": f"c{n}", "task": f"Task {n}", "expected_files": ["a.py"]} for n in range(count)]
    measured(project, plan | {"arms": {arm: {"trec": f"{arm}.trec"} for arm in ranks}}, "files")
    page = pages(project)["en/p.md"]
    verdict = shown(page, "agent.both_hold") or shown(page, "agent.not_both")
    assert sentence in page if sentence else not verdict and en("agent.both") not in page
