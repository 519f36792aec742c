"""Only a plan whose author chose nothing that the standard fixes can be green."""

import pytest

from wording import shown

SKILLED = {"use": "skilled"}


@pytest.fixture
def claim(standard):
    def measure(cases=lambda cases: cases, steps=None, arms=None, **keys):
        baselines, tool = arms or {"skilled": SKILLED}, {"steps": steps} if steps else standard.tool()
        return standard.claim(
            cases=cases(standard.cases), baselines=list(baselines), arms=baselines | {"tool": tool}, **keys
        )

    return measure


def kinds(claim):
    return [reason["values"].get("kind", reason["code"]) for reason in claim["held_back_by"]]


def test_a_real_saving_on_a_standard_plan_is_supported_and_invites_a_fresh_check(claim, project):
    honest = claim(arms={"naive": {"use": "naive"}, "grep": SKILLED | {"title": "My grep"}})
    assert (honest["grade"], honest["reasons"], honest["won_tasks"]) == (
        "supported",
        [],
        ["read_one_function"],
    )
    assert shown(honest["text"], "verdict.drawn", count=120)
    project("build", "--no-run")
    assert "agentbench check --fresh p" in (project.root / "site/pages/en/p.md").read_text()


def one_more_check(cases):
    return [cases[0] | {"expect": cases[0]["expect"] | {"absent": ["nothing"]}}, *cases[1:]]


WIDE = SKILLED | {"steps": {"find_callers": [{"grep": "{{ symbol }}(", "context": 50}]}}


@pytest.mark.parametrize(
    ("choice", "keys"),
    [
        ("cases", {"cases": lambda cases: cases[:-1]}),
        ("cases", {"cases": lambda cases: [*cases, {**cases[4], "id": "again"}]}),
        ("checks", {"cases": one_more_check}),
        ("skilled", {"arms": {"naive": {"use": "naive"}}}),
        ("skilled", {"arms": {"skilled": WIDE}}),
        ("skilled", {"arms": {"skilled": SKILLED | {"line_base": 0}}}),
        ("given", {"tasks": {"read_one_function": {"given": ["id", "symbol", "file", "line"]}}}),
        ("min_recall", {"min_recall": 0.5}),
        ("session", {"session": {"lookups": 100}}),
    ],
)
def test_whatever_the_author_chose_is_named_and_is_never_green(claim, choice, keys):
    chosen = claim(**keys)
    assert chosen["grade"] != "supported"
    assert choice in kinds(chosen)


def test_a_baseline_that_passes_only_where_the_tool_wins_cannot_raise_the_figure(claim, standard):
    """It is a little cheaper than skilled grep on the long functions, and fails all else."""
    reads = [{"read": "{{ file }}", "from": "{{ line }}", "to": "{{ line + 39 }}"}, standard.read]
    long_only = {
        "steps": {"read_one_function": [step | {"when": "{{ symbol[-1] in '13579' }}"} for step in reads]}
    }
    alone, beside = claim(), claim(arms={"picky": long_only, "skilled": SKILLED})
    assert (beside["baseline"], beside["cost"]["ratio"]) == ("skilled", pytest.approx(alone["cost"]["ratio"]))


def test_grep_as_a_command_does_not_beat_grep(claim):
    callers, uses = ["grep", "-rnF", "{{ symbol }}("], ["grep", "-rnw", "{{ symbol }}"]
    grep = claim(steps={"find_callers": [{"run": callers}], "pre_edit_blast_radius": [{"run": uses}]})
    assert grep["cost"]["interval"][0] > 1  # some clients' own search adds lines
    assert (grep["grade"], kinds(grep)) == ("unproven", ["slight"])
