"""Sentences, lists, numbers and dates in each language."""

import re

import pytest

from agentbench.basics import catalogues
from agentbench.report import markup
from agentbench.report.messages import spoken
from support import REPOSITORY, Limitation, Messages

EN, VI, ZH, KO = map(Messages, ("en", "vi", "zh", "ko"))


@pytest.mark.parametrize(
    ("arm", "baseline", "wanted"),
    [
        ("导航", "熟练的 grep", "导航的总开销高于熟练的 grep。"),
        ("nav", "grep 高手", "nav 的总开销高于 grep 高手。"),
        ("导 航", "基线（新）", "导 航的总开销高于基线（新）。"),
    ],
)
def test_chinese_has_spaces_only_beside_latin(arm, baseline, wanted):
    assert ZH("limitation.costs_more", arm=arm, baseline=baseline) == wanted


def test_chinese_lists_are_spaced_alike():
    assert [ZH.list(["a", "b", "{0}c"]), ZH.list(["查找", "定位"])] == ["a、b 和{0}c", "查找和定位"]
    assert ZH.list(["a", "b"]) == "a 和 b"


@pytest.mark.parametrize(
    ("m", "wanted"),
    [
        (EN, "2.0× fewer"),
        (VI, "2,0 lần (1,5 lần"),
        (ZH, "的 2.0 倍（1.5 倍至 3.0 倍）。"),
        (KO, "2.0배 적었"),
    ],
)
def test_a_sentence_spells_out_times_but_a_figure_and_a_name_do_not(m, wanted):
    span = m("verdict.span", span=m.span((1.5, 3), "ratio"))
    text = m("verdict.fewer", scope="s", arm="cache 9×", baseline="b", what="w", ratio=m.ratio(2), span=span)
    assert wanted in text
    assert "cache 9×" in text
    assert span.count("×") == 2
    assert m is EN or "×" not in spoken(span)


@pytest.mark.parametrize("language", ["vi", "zh", "ko"])
def test_no_translated_sentence_has_a_sign_for_times(language):
    assert [
        key for key, text in catalogues.shipped(language).items() if re.search("×.*[.。]$", str(text))
    ] == []


def test_korean_joins_two_names_with_a_particle():
    texts = [
        KO.limitation(Limitation("conditions_differ", {"arm": arm, "baseline": "b", "condition": "model"}))
        for arm in ("도구", "기준선", "nav")
    ]
    assert [text.partition(" b")[0] for text in texts] == ["도구와", "기준선과", "nav와(과)"]
    assert [key for key, text in catalogues.shipped("ko").items() if "{arm}, {baseline}" in text] == []


def test_never_has_the_largest_value():
    assert markup.Cell(KO("agent.never")).__html__().startswith('<data value="Infinity">')


def test_no_space_stands_between_two_chinese_sentences_of_the_published_site():
    pages = list((REPOSITORY / "site/pages/zh").glob("*.md"))
    assert pages
    assert [
        page.name for page in pages if re.search("。 [\u4e00-\u9fff]", page.read_text(encoding="utf-8"))
    ] == []
