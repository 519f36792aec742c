import unicodedata
from dataclasses import replace
from statistics import fmean

import bm25s
import pytest
import yaml

from agentbench.basics.files import cache_folder
from agentbench.corpus.corpus import open_corpus
from agentbench.measures.retrieval import analysis as retrieval
from agentbench.spec.plan import CorpusSpec
from support import HTTPX, REPOSITORY

BM25, NAMES = {"arm": {"use": "bm25"}}, {"arm": {"use": "filename-search"}}


@pytest.fixture
def search(measure):
    def found(arms, *tasks):
        cases = [
            {"id": f"c{n}", "task": task, "expected_files": ["shop/cart.py"]} for n, task in enumerate(tasks)
        ]
        return [o.details["files"] for o in measure(arms, cases=cases).observations]

    return found


def test_a_full_scan_is_not_cut_and_stores_no_ranking(measure):
    found = measure({"all": {"use": "full-scan"}}, limit=1).observations[1]
    assert (found.metrics["candidates"], found.metrics["recall"], found.metrics["precision"]) == (3, 1, 2 / 3)
    assert found.metrics["candidate_reduction"] == found.metrics["estimated_token_reduction"] == 0
    assert not found.metrics.keys() & {"reciprocal_rank", "ndcg_at_10"}
    assert not found.details


def test_filename_search_sees_paths_and_never_contents(project, search):
    project.write("code/shop/thanh_toan.py", "")
    project.write("code/cart/other.py", "")
    assert search(NAMES, "total due", "the carts", "sửa lỗi thanh toán", "a py file") == [
        [],
        ["shop/cart.py", "cart/other.py"],
        ["shop/thanh_toan.py"],
        [],
    ]


def test_bm25_finds_words_in_identifiers_paths_and_three_languages(project, search):
    project.write("code/a.py", "# 计算会员的折扣。\n")
    project.write("code/b.py", "# 회원의 할인을 계산한다\n")
    project.write("code/c.py", unicodedata.normalize("NFD", "# Tính giảm giá cho hội viên\n"))
    project.write("code/refund.txt", b"caf\xe9")
    tasks = ("total due", "会员折扣有误", "할인이 틀립니다", "GIẢM GIÁ bị sai", "refund", "the of", "?!")
    assert search(BM25, *tasks) == [["shop/cart.py"], ["a.py"], ["b.py"], ["c.py"], ["refund.txt"], [], []]


@pytest.mark.parametrize("arms", [BM25, NAMES])
def test_a_corpus_without_a_word_gives_no_candidates(project, measure, arms):
    project.write("bare/x", "")
    cases = [{"id": "x", "task": "anything", "expected_files": ["x"]}]
    assert measure(arms, corpus={"path": "../bare"}, cases=cases).observations[0].metrics["recall"] == 0


def test_the_index_cache_is_reused_mended_bounded_and_never_stale(project, measure, monkeypatch, tmp_path):
    monkeypatch.setenv("AGENTBENCH_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr("agentbench.measures.retrieval.index.KEPT", 1)
    project.write("code/large.txt", "filler\n" * 200_000)  # a corpus under 1 MB is not cached
    first, second = measure(BM25), measure(BM25)
    assert second.arm_facts["arm"] == replace(first.arm_facts["arm"], index_cached=True)
    (scores,) = cache_folder("bm25").iterdir()
    scores.write_bytes(scores.read_bytes()[:-40] + bytes(40))
    mended = measure(BM25)
    assert not mended.arm_facts["arm"].index_cached
    assert measure(BM25).arm_facts["arm"].index_cached
    for run in (second, mended):
        assert [o.details for o in run.observations] == [o.details for o in first.observations]
    project.write("code/change.py", "change")
    assert "change.py" in measure(BM25).observations[0].details["files"]
    assert len(list(cache_folder("bm25").iterdir())) == 1


@pytest.mark.parametrize("corpus", [HTTPX, HTTPX | {"include": ["httpx/**/*.py"]}])
def test_bm25_is_as_strong_as_plain_bm25s(measure, project, monkeypatch, corpus):
    monkeypatch.setenv("AGENTBENCH_OFFLINE", "0")
    files = open_corpus(CorpusSpec(**corpus), project.root)
    names, plain, recalls = list(files.files), bm25s.BM25(), []
    plain.index(bm25s.tokenize([f"{name} {files.text(name)}" for name in names], show_progress=False))
    cases = yaml.safe_load((REPOSITORY / "specs/cases/httpx-retrieval.yaml").read_bytes())
    cases = [case for case in cases if files.files.keys() >= set(case["expected_files"])]
    for case in cases:
        (found,) = plain.retrieve(bm25s.tokenize(case["task"], show_progress=False), names, k=10).documents
        recalls.append(fmean(name in found for name in case["expected_files"]))
    assert len(recalls) >= 10
    assert (
        retrieval.mean(measure(BM25, corpus=corpus, cases=cases, limit=10), "arm", "recall")
        >= fmean(recalls) - 0.03
    )
