"""One claim, shown alike by the site, the README, the badge, the terminal, `check` and the history."""

import html
import json

import pytest
import yaml

from history_support import pages
from wording import en, pattern, shown

GREEN = ("ab-supported", "1a7f37")
PADDING = "# padding " * 400


def published(bench, tool=None, **changes):
    bench.project.write("README.md", "<!-- agentbench:p -->\n<!-- /agentbench -->\n")
    bench.project.write("specs/site.yaml", {"claims": ["../README.md"]})
    bench.project.write("specs/p.yaml", bench.plan(tool, **changes))
    terminal = bench.project("build", code=None).stdout
    readme = html.unescape((bench.project.root / "README.md").read_text())
    return terminal, readme, {name: html.unescape(text) for name, text in pages(bench.project).items()}


@pytest.mark.parametrize(("count", "grade"), [(120, "supported"), (119, "self_defined"), (12, "unproven")])
def test_every_place_shows_the_same_claim_and_only_a_supported_one_is_green(standard, count, grade):
    bench, summary = standard, "Cited: {{ cost }}, {{ total }}, {{ grade }}, {{ median }}, {{ mean }}."
    terminal, readme, site = published(bench, cases=bench.cases[:count], summary=summary)
    result = bench.project.compare("p")
    (claim,), ratio = result["claims"], result["comparisons"][1]["ratio"]
    cost, word = en.value(claim["cost"]["ratio"], "cost"), en(f"grade.{grade}")
    tokens = en.ratio(claim["total"]["ratio"])
    assert claim["grade"] == grade
    for text in (terminal, readme, site["en/p.md"], site["en/index.md"]):
        assert cost.lstrip("−") in text
        assert shown(text, "lookups.fewer", ratio=tokens) or shown(text, "counts.fewer", ratio=tokens)
        assert (grade if text is terminal else word) in text
        assert bool(shown(text, "remedy.few_cases")) == (grade == "unproven")
    assert all(part in site["en/p/badge.svg"] for part in (cost, tokens, word))
    cited = [f"{claim['cost']['ratio']:.2f}×", tokens, word, *map(en.ratio, (ratio["median"], ratio["mean"]))]
    assert f"Cited: {', '.join(cited)}." in site["en/p.md"]
    greens = {
        name
        for name, text in site.items()
        if not name.startswith("assets/") and any(map(text.__contains__, GREEN))
    }
    assert greens == (
        {"en/p.md", "en/index.md", "index.md", "en/p/badge.svg"} if grade == "supported" else set()
    )
    assert terminal.strip().splitlines()[-1].startswith(f"tool: {grade}.")
    assert f"tool is {grade}" in bench.project("check").stdout
    bench.project("check", "--require", "supported", code=int(grade != "supported"))
    bench.project("check", "--require", "self_defined", code=int(grade == "unproven"))


def test_a_remedy_in_a_readme_quotes_its_key_without_markdown(bench):
    readme = published(bench, cases=bench.cases[:12])[1]
    assert shown(readme, "remedy.few_cases")
    assert "“agentbench cases" in readme


def test_a_supported_badge_is_no_longer_green_once_the_spec_changes(standard):
    bench = standard
    assert any(colour in published(bench)[2]["en/p/badge.svg"] for colour in GREEN)
    spec = bench.project.root / "specs/p.yaml"
    bench.project.write("specs/p.yaml", yaml.safe_load(spec.read_bytes()) | {"repeats": 2})
    assert not any(colour in pages(bench.project)["en/p/badge.svg"] for colour in GREEN)


def test_a_void_claim_has_no_figure_anywhere(bench):
    terminal, readme, site = published(
        bench, bench.tool() | {"env": {"HINT": "{{ expect | default('') }}"}}, summary="[{{ total }}]"
    )
    for text in (terminal.strip().splitlines()[-2], readme, site["en/index.md"], site["en/p/badge.svg"]):
        assert en("limitation.uses_expected", arm="tool")[:50] in text  # a badge cuts it short
        assert "×" not in text
    assert "[–]" in site["en/p.md"]
    assert "en/p/ratios.svg" not in site


def test_with_a_subject_the_badge_the_readme_and_check_speak_of_it_alone(bench):
    arms = bench.plan()["arms"]
    arms = {"rival": {"steps": {"read_one_function": [{"run": ["false"]}]}}} | arms
    _, readme, site = published(bench, arms=arms, subject="tool")
    assert "rival" not in readme + site["en/p/badge.svg"]
    assert en("grade.self_defined") in site["en/p/badge.svg"]
    assert shown(site["en/p~rival.md"], "verdict.none_passed", arm="rival")
    bench.project("check", "--require", "self_defined")
    bench.project.write("specs/site.yaml", {})
    bench.project.write("specs/p.yaml", bench.plan(arms=arms))
    assert "FAIL: rival: 40 of 40" in bench.project("check", code=1).stdout


@pytest.mark.parametrize(
    ("subject", "message"), [("tol", "did you mean 'tool'"), ("skilled", "is a baseline")]
)
def test_the_subject_must_be_a_tool(bench, subject, message):
    bench.project.write("specs/p.yaml", bench.plan(subject=subject))
    assert message in bench.project("validate", code=2).stderr


def test_a_release_that_crashes_where_it_lost_is_a_regression_although_its_total_rose(bench):
    first = bench.measure(bench.tool(lambda n: bench.source(n) + PADDING * (n < 8)))
    bench.measure(bench.tool(lambda n: None if n < 8 else bench.source(n)))
    change = bench.project.compare("p", "--against", first.id)
    (shift,) = change["headlines"]
    assert shift["total"][1] == pytest.approx(bench.project.compare("p")["claims"][0]["total"]["ratio"])
    assert shift["total"][1] > shift["total"][0]
    assert (shift["verdict"], shift["regression"], shift["failed"]) == ("worse", True, [0, 8])
    assert pattern("history.regression", before=0, after=8).match(change["text"][0])
    assert pages(bench.project)["en/p/history.svg"].count('<circle class="alarm"') == 1


def test_a_run_in_which_everything_crashed_is_shown_as_that_and_breaks_nothing(bench):
    bench.measure()
    crashed = bench.measure(bench.tool(lambda n: None if n else "no"))
    claim = bench.project.compare("p")["claims"][0]
    assert (claim["baseline"], claim["grade"]) == ("skilled", "worse")
    assert pattern("verdict.none_passed", arm="tool").match(claim["text"])
    bench.measure()
    assert not bench.project.compare("p", "--against", crashed.id)["breaks"]
    site = pages(bench.project)
    chart = site["en/p/history.svg"]
    assert (chart.count("<polyline"), chart.count('<path class="alarm"'), chart.count("axis dashed")) == (
        1,
        1,
        0,
    )
    assert en("history.all_failed") in site["en/p.md"]


def test_shards_that_did_not_join_are_not_compared_as_releases(bench):
    whole = bench.measure()
    for shard in (1, 2):
        bench.project("run", "--shard", f"{shard}/2", "--run-id", f"job-{shard}")
    change = bench.project.compare("p", "--against", "job-1")
    assert (change["comparable"], change["headlines"], change["moves"]) == (False, [], [])
    assert change["text"] == [en("history.fragment")]
    bench.measure(bench.tool(lambda n: bench.source(n) + "# more\n" * 9))
    site = pages(bench.project)
    assert shown(site["en/p/history.svg"], "history.chart", count=2)
    (update,) = bench.project.compare("p", "--against", whole.id)["headlines"]
    before, after = map(en.ratio, update["total"])
    assert shown(site["en/p.md"], "history.shift", before=before, after=after)


def budget(bench, code):
    (plan,) = json.loads(bench.project("check", "--json", code=code).stdout)["plans"]
    return next(finding for finding in plan["findings"] if finding["code"] == "budget")


def test_a_budget_can_hold_the_total(bench):
    total = bench.claim()["total"]["ratio"]
    for least, code in ((total - 0.01, 0), (total + 0.01, 1)):
        bench.project.write(
            "specs/p.yaml", bench.plan(budgets=[{"arm": "tool", "metric": "total", "at_least": least}])
        )
        assert budget(bench, code)["data"]["summary"]["after"] == pytest.approx(total)
    tool = bench.tool(lambda n: bench.source(n) + PADDING * (n == 0))
    bench.measure(tool, budgets=[{"arm": "tool", "metric": "total", "max_decrease": "5%"}])
    assert budget(bench, 1)["data"]["summary"]["before"] == pytest.approx(total)


def test_a_case_that_passed_and_is_now_unsupported_fails_a_budget(bench):
    cases = [bench.cases[0] | {"task": "locate_and_inspect"}, *bench.cases[1:4]]
    tool, budgets = bench.tool(), [{"arm": "tool", "metric": "tokens", "max_increase": "5%"}]
    both = tool | {"steps": tool["steps"] | {"locate_and_inspect": tool["steps"]["read_one_function"]}}
    bench.measure(both, cases=cases, budgets=budgets)
    bench.measure(tool, cases=cases, budgets=budgets)
    assert list(budget(bench, 1)["data"]["lost"]) == ["c0"]
