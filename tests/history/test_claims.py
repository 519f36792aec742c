"""Figures that stand elsewhere: in a README, in authors' prose, and on a badge."""

import codecs
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from agentbench.project.readme import stale_claims, write_claims
from agentbench.report.citations import cite
from agentbench.report.messages import Messages
from agentbench.spec.problems import SpecError
from history_support import loaded, pages, release, tool_plan
from support import history_of
from wording import en, pattern, shown

BLOCK = "<!-- agentbench:p -->\n<!-- /agentbench -->\n"


@pytest.fixture
def claiming(project):
    project.write("specs/site.yaml", {"languages": ["en", "ko"], "claims": ["../README.md"]})
    project.write("README.md", BLOCK)
    release(project, tool_plan(), growth=100)
    return project


def filled(project, text, name="README.md"):
    path = project.write(name, text)
    write_claims(*loaded(project))
    return path.read_bytes().decode()


def test_build_fills_a_claim_without_making_the_project_dirty_and_a_new_run_dates_it(claiming):
    claiming.commit()
    claiming("build", "--no-run")
    text = (claiming.root / "README.md").read_text(encoding="utf-8")
    ratio = claiming.compare("p")["claims"][0]["total"]["ratio"]
    scope = pattern("verdict.in_corpus", cases=pattern("verdict.cases", count=2), corpus="code")
    assert shown(text, "verdict.scope", scope=scope)
    assert shown(text, "lookups.fewer", ratio=en.ratio(ratio))
    assert shown(text, "kind.self_defined.skilled")
    assert stale_claims(*loaded(claiming)) == write_claims(*loaded(claiming)) == []
    assert release(claiming, tool_plan(), growth=100).header.provenance.dirty is False
    release(claiming, tool_plan(), growth=200)
    (stale,) = stale_claims(*loaded(claiming))
    assert stale.startswith("README.md:1: the claim for 'p' is out of date")


def test_line_ends_the_byte_order_mark_the_mode_and_a_link_are_kept(claiming):
    before, after = "# Tiêu đề\r\n\r\n<!-- agentbench:p -->", "<!-- /agentbench -->\r\nmixed\nend"
    real = claiming.write("docs/index.md", codecs.BOM_UTF8 + (before + after).encode())
    real.chmod(0o640)
    (claiming.root / "README.md").unlink()
    (claiming.root / "README.md").symlink_to(real)
    assert write_claims(*loaded(claiming)) == ["README.md"]
    text = real.read_bytes().decode()
    assert re.match(re.escape(f"\ufeff{before}\r\n") + pattern("lookups.unclear").pattern, text)
    assert text.endswith("\r\n" + after)
    assert text.count("\n") == text.count("\r\n") + 1
    assert real.stat().st_mode & 0o777 == 0o640


def test_a_marker_in_code_is_left_alone(claiming):
    examples = f"```\n{BLOCK}```\n\n`<!-- agentbench:other -->`\n\n    <!-- agentbench:p -->\n\n"
    text = filled(claiming, examples + BLOCK)
    assert text.startswith(examples)
    assert len(pattern("lookups.unclear", arm="lens").findall(text)) == 1


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ("| a |\n| - |\n| <!-- agentbench:p --><!-- /agentbench --> |\n", "td"),
        ("> <!-- agentbench:p -->\n> <!-- /agentbench -->\n", "blockquote"),
        ("- item\n\n  <!-- agentbench:p -->\n  <!-- /agentbench -->\n", "li"),
    ],
)
def test_a_claim_stays_inside_its_table_quote_or_list_and_names_stay_text(claiming, text, tag):
    plan = tool_plan()
    plan["arms"]["lens"]["title"] = "a|b <!-- /agentbench --> *c*"
    claiming.write("specs/p.yaml", plan)
    once = filled(claiming, text)
    inside = MarkdownIt().enable("table").render(once).partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]
    assert pattern("lookups.unclear", arm="a|b &lt;!-- /agentbench --&gt; *c*").search(inside)
    assert shown(inside, "claim.measured")
    assert filled(claiming, once) == once


def test_a_file_named_for_a_language_gets_that_language(claiming):
    claiming.write("specs/site.yaml", {"languages": ["en", "ko"], "claims": ["../README.ko.md"]})
    assert Messages("ko")("claim.caveat", text="") in filled(claiming, BLOCK, "README.ko.md")


def test_a_claim_in_a_regional_language_has_the_words_of_its_page(claiming):
    claiming.write("specs/site.yaml", {"languages": ["zh-TW", "zh"], "claims": ["../A.zh-TW.md"]})
    claiming.write("A.zh-TW.md", BLOCK)
    claiming.write("templates/languages/zh.yaml", {"grade": {"unproven": "尚無定論"}})
    claiming("build", "--no-run")
    for name in ("A.zh-TW.md", "site/pages/zh-TW/p.md"):
        assert "尚無定論" in (claiming.root / name).read_text(encoding="utf-8")


def test_a_claim_says_when_the_spec_has_moved_on_or_nothing_is_measured(claiming):
    claiming.write("specs/p.yaml", tool_plan(repeats=2))
    claiming.write("specs/q.yaml", tool_plan())
    text = filled(claiming, BLOCK + BLOCK.replace(":p", ":q"))
    assert shown(text, "notice.earlier_spec")
    assert f"\n{en('claim.sentence', text=en('mark.not_run'))}\n" in text


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "\n" + BLOCK.replace(":p", ":pp"),
            "README.md:2:1: there is no plan 'pp' for this claim; did you mean 'p'?",
        ),
        ("<!-- agentbench:p -->\nmy own words\n", "README.md:1:1: this claim is not closed"),
        (b"\xff\xfe", "README.md:1:1: this is not UTF-8 text"),
        (None, "README.md:1:1: it is in `claims`, whose paths start from specs/, but cannot be read"),
    ],
)
def test_a_bad_claim_is_a_spec_error_with_its_place(claiming, text, error):
    path = claiming.write("README.md", text or "")
    if text is None:
        path.unlink()
    with pytest.raises(SpecError) as raised:
        loaded(claiming)
    assert str(raised.value).startswith(error)


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("ratio", "4.0×"),
        ("against.base-far.ratio", "40.0×"),
        ("arms.v1.2.ratio", "4.0×"),
        ("arms.base-far.tokens", "800"),
        ("tokens", "25"),
        ("reduction", "68.8%"),
        ("baseline", "base"),
        ("pairs", "2"),
        ("cases", "3"),
        ("pass_rate", "66.7%"),
        ("interval", "–"),
        ("previous.ratio", "–"),
        ("arms.gone.ratio", "–"),
        ("plans.p.date", "March 1, 2026"),
    ],
)
def test_a_placeholder_gives_its_figure_or_a_dash(made, name, figure):
    run = made(**{"base": [80] * 3, "base-far": [800] * 3, "v1.2": [10, 40, None]})
    text = "{{ NAME }} `{{ NAME }}`\n~~~\n{{ NAME }}\n~~~".replace("NAME", name)
    assert cite(text, Messages(), {"p": history_of(run)}, "p") == text.replace(
        "{{ " + name + " }}", figure, 1
    )


def test_an_estimated_figure_is_labelled_where_it_is_cited(made):
    run = made(base=[80], tool=[10])
    for found in run.observations:
        found.sources["tokens"] = "estimated"
    assert cite("{{ratio}}", Messages(), {"p": history_of(run)}, "p") == f"8.0× ({en('source.estimated')})"


def test_the_plan_and_the_site_cite_the_current_run(project):
    project.write("specs/site.yaml", {"summary": "Site: {{ plans.p.arms.naive.tokens }}."})
    plan = tool_plan(summary="Plan: {{ tasks.read_one_function.arms.naive.tokens }}.")
    release(project, plan)
    tokens = release(project, plan, growth=10).observations[0].metrics["tokens"]
    files = pages(project)
    assert f"Site: {tokens}." in files["en/index.md"]
    assert f"Plan: {tokens}." in files["en/p.md"]


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"summary": "{{ ration }}"}, "there is no figure 'ration'; did you mean 'ratio'"),
        ({"limitations": [{"vi": "{{ arms.lenz.ratio }}"}]}, "no arm 'lenz'; did you mean 'lens'"),
        ({"summary": "{{ tasks.nap.ratio }}"}, "no task 'nap'"),
        ({"summary": "{{ lens.ratio }}"}, "is no figure; write"),
        ({"updates": [{"date": "2026-01-01", "text": "x", "run": "nope"}]}, "no stored run 'nope'"),
    ],
)
def test_a_wrong_reference_is_a_spec_error(claiming, changes, error):
    claiming.write("specs/p.yaml", tool_plan(**changes))
    with pytest.raises(SpecError, match=rf"specs/p.yaml:\d+:\d+: .*{error}"):
        loaded(claiming)


def test_an_old_note_may_cite_an_arm_that_is_gone(claiming):
    note = {"date": "2026-01-01", "text": "It made {{ arms.lens.calls }} call."}
    plan = tool_plan(updates=[note])
    plan["arms"]["new"] = plan["arms"].pop("lens")
    release(claiming, plan)
    assert "It made 1 call." in pages(claiming)["en/p.md"]


def badge(project):
    svg = pages(project)["en/p/badge.svg"]
    return ElementTree.fromstring(svg).get("aria-label"), "#1a7f37" in svg


def test_a_badge_says_when_its_run_is_missing_unproven_or_old(project):
    plan = tool_plan()
    project.write("specs/p.yaml", plan)
    assert badge(project) == (f"p: {en('mark.not_run')}", False)
    release(project, plan, growth=100)
    text, green = badge(project)
    assert shown(text, "badge.versus", figure=re.compile(r"−\d+%"), baseline="naive cat and grep")
    assert (text.endswith(f" · {en('grade.unproven')}"), green) == (True, False)
    project.write("specs/p.yaml", plan | {"repeats": 2})
    assert badge(project) == (f"{text} · {en('mark.earlier_spec')}", False)
