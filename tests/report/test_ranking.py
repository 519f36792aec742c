"""The ranking's pages, of suites and of their members."""

import json
import re
import shutil
from html import unescape
from xml.etree import ElementTree

import pytest

from history_support import pages as pages_of
from report import ranked_site
from suites.conftest import Suite
from support import measured, tokens_plan


def text(page):
    """What a reader sees, without footnote marks."""
    page = re.sub(r"<sup.*?</sup>|<[^>]*>|\*\*", "", page)
    return unescape(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", page))


def rows(page, after):
    """The cells of the first table after some words."""
    table = re.search(r"(^\|.*\n)+", text(page[page.index(after) :]), re.MULTILINE)[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


@pytest.fixture(scope="module")
def ranked(tmp_path_factory):
    return ranked_site.measured(tmp_path_factory.mktemp("ranked") / "project", ["en"])


@pytest.fixture(scope="module")
def pages(ranked):
    return pages_of(ranked)


def test_a_suite_opens_with_the_answer_and_the_ranking_that_compare_gives(ranked, pages):
    found, page = ranked.compare("s"), pages["en/s.md"]
    best = f"{found['ranking'][0]['ratio']:.1f}×"
    assert f"lean is the best choice, with {best} fewer tokens than skilled grep." in text(page)
    table = rows(page, "ab-ranking")
    assert [row[0].split()[:2] for row in table] == [
        ["1", "lean"],
        ["2", "sloppy"],
        ["3", "wordy"],
        ["4", "skilled"],
        ["5", "broken"],
        ["–", "cheat"],
    ]
    assert [row["arm"] for row in found["ranking"]] == ["lean", "sloppy", "wordy", "skilled", "broken"]
    assert table[0][1].startswith(best)
    assert [row[1] for row in table[4:]] == ["no case passed", "no figure"]
    assert table[1][2].split() == ["worse", "fails", "too", "many", "cases"]
    assert [row[3] for row in table] == ["24/24", "16/24", "12/12", "24/24", "0/24", "0/12"]
    assert "1 of 2 corpora" in table[2][0]
    assert f"lean comes to {best} on 24 cases." in page
    raw = json.loads(pages["raw/s/summary.json"])
    assert raw["ranking"][0]["ratio"] == pytest.approx(found["ranking"][0]["ratio"])


def test_only_the_supported_tool_is_green(pages):
    green = [line for line in pages["en/s.md"].splitlines() if "ab-supported" in line]
    assert len(green) == 2
    assert all("lean" in line for line in green)
    assert "#1a7f37" in pages["en/s/badge.svg"]
    assert "ab-supported" not in pages["en/s.one.md"]  # 12 cases are too few


def test_a_session_cost_is_never_shown_without_its_assumption(pages):
    shown = [page for name, page in pages.items() if name.endswith(".md") and re.search(r"\d% less", page)]
    modelled = [page for page in shown if "ession" in page]
    assert len(modelled) > 8
    assert all("modelled" in page and "agent otherwise behaves the same" in page for page in modelled)


def test_the_session_chart_draws_both_sides_for_each_client(pages):
    styles = [
        set(path.get("class", "").split()) for path in ElementTree.fromstring(pages["en/s~lean/session.svg"])
    ]
    assert [styles.count(line) for line in ({"line", "s0"}, {"line", "s1", "dashed"})] == [4, 4]


def test_the_grids_say_where_a_tool_has_no_figure(pages):
    by_corpus = {row[0]: row[1:] for row in rows(pages["en/s.md"], "Which tool on which code")}
    assert by_corpus["wordy"][1] == "does not run"
    assert by_corpus["broken"] == ["no case passed"] * 2
    assert by_corpus["cheat"] == ["no figure"] * 2
    assert all(cell.endswith("4 failed") for cell in by_corpus["sloppy"])
    assert rows(pages["en/s~wordy.md"], "By corpus")[1][:2] == ["two", "does not run"]
    chart = ElementTree.fromstring(pages["en/s/trade-off.svg"])
    names = {found.text for found in chart.iter("{http://www.w3.org/2000/svg}text")}
    assert {"lean", "sloppy", "wordy", "skilled grep"} <= names
    assert not {"broken", "cheat"} & names


def test_the_overview_leads_with_a_ranking_and_the_menu_holds_the_members(pages):
    overview = text(pages["en/index.md"])
    assert (
        overview.index("lean is the best choice") < overview.index("Other results") < overview.index("trials")
    )
    assert "s.one" not in pages["en/index.md"]
    assert "(en/s~lean.md)" in pages["index.md"]
    menu = re.findall(r"en/([\w.]+)\.md", pages["generated.yml"])
    assert menu == [
        "index",
        *(suite + member for suite in ("trials", "s", "files") for member in ("", ".one", ".two")),
    ]


def test_a_member_names_its_corpus_and_does_not_repeat_the_suites_summary(pages):
    assert "# Five tools, on two" in pages["en/s.two.md"]
    assert "lean comes to" not in pages["en/s.two.md"]


def test_each_tool_has_its_own_failures_and_calls(pages):
    assert len(rows(pages["en/s.one~sloppy.md"], "Cases that did not pass")) == 4
    assert "Cases that did not pass" not in pages["en/s.one~lean.md"]
    assert all(row[-1].startswith("sed ") for row in rows(pages["en/s.one~broken.md"], "Every case"))
    crashed = pages["evidence/s.one/1.md"].partition('id="case-1-6"')[2].partition("</section>")[0]
    assert "broken/one0" in crashed
    assert "This request failed" in crashed
    assert "the answer is the corpus's own text" in pages["evidence/s.one/1.md"]


def test_a_pooled_retrieval_claim_says_recall_first(ranked, pages):
    sentence = "find-1 has a recall of 91.7%, against 100% for scan."  # the mean of 6/6 and 5/6
    assert ranked.compare("files")["claims"][0]["text"].startswith(sentence)
    card = text(pages["en/files~find-1.md"])
    assert card.index("Recall 91.7%") < card.index("×") < card.index(sentence)
    assert rows(pages["en/files.md"], "ab-ranking")[0][1] == "91.7%"
    assert "Recall 91.7%" in pages["en/files/badge.svg"]


def test_a_pooled_agent_claim_speaks_of_solved_tasks(pages):
    page = text(pages["en/trials.md"])
    for words in ("Solved 20/20", "supported", "fewer tokens per solved task than plain", "plain 20/20"):
        assert words in page
    assert "en/trials~tool.md" not in pages


@pytest.mark.parametrize(
    ("padding", "wrong", "wanted"),
    [
        ({"a": 0, "b": 0}, "", r"No single winner: a leads with .*, but is not clearly ahead of b\."),
        ({"a": 2000, "b": 3000}, "", r"Stay with skilled grep: no usable tool clearly beats it\.\s*\n"),
        ({"a": 0, "b": 3000}, "a", r"Stay with skilled grep: .* A better total, but too many failures: a\."),
        ({"a": 0, "b": 100}, "a", r"b is the best choice, .* A better total, but too many failures: a\."),
    ],
)
def test_the_best_choice_is_no_tie_and_no_tool_that_fails(project, padding, wrong, wanted):
    suite = Suite(project)
    arms = {name: suite.tool(name, every=words) for name, words in padding.items()}
    for name in wrong:
        for case in ("one0", "one1", "two0"):
            project.write(f"{name}/{case}", "no")
    suite.measure(arms)
    assert re.search(wanted, text(pages_of(project)["en/s.md"]).partition("|")[0])


def test_a_tool_that_is_dearer_in_a_session_is_no_best_choice(project):
    suite = Suite(project)
    chatty = suite.tool("chatty")
    steps = [
        {"run": ["cat", "{{ project }}/chatty/{{ id }}"]},
        *({"run": ["echo", str(n)]} for n in range(4)),
    ]
    found = suite.measure(
        {"chatty": chatty | {"steps": {"read_one_function": steps}}, "b": suite.tool("b", every=100)}
    )
    assert found["ranking"][0]["arm"] == "chatty"
    wanted = r"b is the best choice, .* Fewer tokens, but dearer in a modelled session: chatty\."
    assert re.search(wanted, text(pages_of(project)["en/s.md"]).partition("|")[0])
    assert re.search(wanted, project("compare", "s").stdout)


def test_the_best_choice_names_a_tool_whose_session_costs_less_and_so_does_the_readme(project):
    suite = Suite(project)
    steps = [{"run": ["sh", "-c", 'cat "$0"', "{{ project }}/terse/{{ id }}", "long request " * 20]}]
    terse = suite.tool("terse") | {"steps": {"read_one_function": steps}}
    suite.measure({"terse": terse, "b": suite.tool("b", every=60)})
    wanted = r"terse is the best choice, .* Cheaper in a modelled session, with every client: b\."
    assert re.search(wanted, project("compare", "s").stdout)
    readme = project.write("README.md", "<!-- agentbench:s -->\n<!-- /agentbench -->\n")
    project.write("specs/site.yaml", {"claims": ["../README.md"]})
    project("build", "--no-run")
    assert re.search(wanted, readme.read_text())
    assert re.search(r"Rank 2: b, .* Session cost: .*% less\.", readme.read_text())


def test_a_member_without_a_run_is_shown_as_that(project):
    suite = Suite(project)
    arms = {name: suite.tool(name) for name in "ab"}
    suite.write(arms)
    assert "agentbench build s" in pages_of(project)["en/s.md"]
    suite.measure(arms, only="s.one")
    pages = pages_of(project)
    assert "There is no result for two." in pages["en/s.md"]
    assert [row[2] for row in rows(pages["en/s.md"], "Which tool on which code")] == ["no result"] * 2
    assert "Incomplete" in pages["en/s/badge.svg"]


@pytest.mark.parametrize(
    ("tools", "baselines", "wanted"),
    [("ab", [], "No tool can be ranked."), ("", ["naive", "skilled"], "agentbench compare s")],
)
def test_a_suite_without_a_baseline_or_a_tool_has_a_page(project, tools, baselines, wanted):
    suite = Suite(project)
    suite.measure({name: suite.tool(name) for name in tools}, baselines=baselines)
    page = pages_of(project)["en/s.md"]
    assert wanted in page
    assert "×" not in page


def test_an_earlier_round_of_a_suite_keeps_its_own_limitations(project):
    suite = Suite(project)
    suite.corpora.pop("two")
    suite.measure({"mine": suite.tool("mine")})
    suite.add_corpus("two")
    suite.measure({"mine": suite.tool("mine")})
    project("build", "--no-run")
    now, _, updates = (project.root / "site/pages/en/s.md").read_text().partition("## Updates")
    marks = re.findall(r'href="#(round-1-limit-\d+)"', updates)
    notes = [re.search(rf'<li id="{mark}">(.*)</li>', updates)[1] for mark in set(marks)]
    (few,) = (note for note in notes if "12 distinct cases" in note)
    assert few not in now


def test_a_suites_history_keeps_each_note_with_its_round_and_verifies(project):
    suite = Suite(project)
    measured(project, tokens_plan(), "s")  # the runs of the plan that it once was do not count against it
    first = suite.measure({"mine": suite.tool("mine", every=100)})
    arms = {"mine": suite.tool("mine")}
    totals = [f"{found['claims'][0]['total']['ratio']:.1f}×" for found in (first, suite.measure(arms))]
    day = project.stored("s.two").runs[0].header.started[:10]
    notes = [
        {"date": day, "run": first["members"]["two"]["run"], "text": "Then {{ total }}."},
        {
            "date": day,
            "run": project.stored("s.one").runs[1].id,
            "text": "{{ previous.total }} to {{ total }}.",
        },
    ]
    suite.corpora["two"]["updates"] = [{"date": day, "text": "Only here."}]
    suite.write(arms, updates=notes)
    project("build", "--no-run")
    pages = {path.name: path.read_text() for path in (project.root / "site/pages/en").glob("*.md")}
    now, then = text(pages["s.md"]).partition("## Updates")[2].split("\n### ")[1:3]
    assert f"mine against skilled grep went from {totals[0]} to {totals[1]}." in now
    assert f"\n{totals[0]} to {totals[1]}." in now
    assert f"Then {totals[0]}." in then
    assert "Only here." not in pages["s.md"]
    assert "Then " not in pages["s.two.md"]
    # A note with a date alone stays with the first run of that day.
    assert "Only here." in pages["s.two.md"].partition("(superseded)")[2]
    earlier = re.search(r"\[two\]\(\.\./(evidence/s\.two/[^/]+/1\.md)", pages["s.md"])[1]
    assert " pad pad" in (project.root / "site/pages" / earlier).read_text()
    project("verify")
    built = project.root / "site/html/en/s.html"
    built.write_text(built.read_text().replace(totals[1], "9.9×"))
    assert "9.9" in project("verify", code=1).stdout


def test_a_round_in_which_a_tool_only_crashed_does_not_break_its_line(project):
    suite = Suite(project)
    for padding in (100, None, 0):
        shutil.rmtree(project.root / "mine", ignore_errors=True)
        suite.measure({"mine": suite.tool("mine", every=padding)})
    project("build", "--no-run")
    chart = ElementTree.parse(project.root / "site/pages/en/s/history.svg")
    assert [len(line.get("points").split()) for line in chart.findall(".//{*}polyline")] == [2]
