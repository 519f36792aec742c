import re

import ir_measures
import pytest

from agentbench.errors import UserError
from agentbench.measures.retrieval import analysis as retrieval
from agentbench.measures.retrieval.trec import export_lines
from support import tokens_plan

OLD = {"old": {"trec": "run.trec"}}
RUN = "tax Q0 shop/cart.py 1 2.5 x\ntax Q0 shop/prices.py 2 1e1 x\n"


@pytest.mark.parametrize(
    "content",
    [
        RUN,
        RUN.replace(" ", "\t"),
        re.sub(r"\S+", r'"\g<0>"', RUN).replace(" ", "\t"),
        RUN.replace("\n", " \r\n\r\n").encode("utf-16"),
        "\ufeff# a note\n" + RUN,
    ],
)
def test_scores_decide_the_order_and_a_missing_query_scores_zero(project, measure, content):
    project.write("specs/run.trec", content)
    tax, cart = measure(OLD).observations
    assert tax.details["files"] == ["shop/prices.py", "shop/cart.py"]
    assert (cart.status, cart.flags) == ("ok", ["missing_query"])
    assert [cart.metrics[name] for name in ("recall", "precision", "reciprocal_rank", "ndcg_at_10")] == [
        0
    ] * 4


def test_queries_of_no_case_are_a_limitation(project, measure):
    project.write("specs/run.trec", RUN + "Cart Q0 shop/cart.py 1 1 x\n")
    found = {item.code: item.values for item in measure(OLD).header.limitations}
    assert found["unknown_queries"] == {"arm": "old", "count": 1, "query": "Cart"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b"tax 0 shop/cart.py 1", "qrels file"),
        (b"tax Q0 my file.py 1 1 x", "%20"),
        (b"tax Q0 a.py 1 nan x", "'nan' is not a number"),
        (b"tax Q0 a.py 1 1,5 x", "'1,5' is not a number"),
        (b"tax Q0 a.py 1 1 y", "a `tag`"),
        (b"tax Q0 caf\xe9.py 1 1 x", "not UTF-8"),
    ],
)
def test_a_bad_line_is_named(project, measure, line, message):
    project.write("specs/run.trec", RUN.encode() + line)
    with pytest.raises(UserError, match=f"specs/run.trec:3:1: .*{message}"):
        measure(OLD)


def test_an_export_scores_the_same_elsewhere_and_reads_back(project, measure):
    project.write("code/my cart%20.py", "gross")
    cases = [
        {"id": "with space", "task": "gross cart", "expected_files": ["my cart%20.py", "shop/prices.py"]},
        {"id": "#2", "task": "gross price", "expected_files": ["shop/cart.py"]},
    ]
    arms = {name: {"use": name} for name in ("full-scan", "filename-search", "bm25")}
    run = measure(arms, cases=cases)
    qrels, alone, both = (
        project("export", "find", "--format", "trec", *more).stdout
        for more in (["--qrels"], ["--arm", "bm25"], [])
    )
    ndcg = ir_measures.nDCG @ 10
    theirs = ir_measures.calc_aggregate(
        [ndcg], ir_measures.read_trec_qrels(qrels), ir_measures.read_trec_run(alone)
    )
    assert 0 < theirs[ndcg] == pytest.approx(retrieval.mean(run, "bm25", "ndcg_at_10"))
    project.write("specs/run.trec", both)
    again = measure({"old": {"trec": "run.trec", "tag": "bm25"}}, cases=cases)
    assert [o.details for o in again.observations] == [o.details for o in run.observations if o.arm == "bm25"]
    for arm, message in (("full-scan", "ranks nothing"), ("bm52", "did you mean 'bm25'")):
        with pytest.raises(UserError, match=message):
            export_lines(run, arm, False)


def test_another_measure_has_no_trec_export(project):
    project.write("specs/count.yaml", tokens_plan())
    project("run")
    assert "for retrieval plans" in project("export", "count", "--format", "trec", code=2).stderr
