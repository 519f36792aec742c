"""Ranking a TREC run and scoring it, against ir_measures."""

import ir_measures
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ir_measures import RR, SetP, SetR, nDCG

from agentbench.measures.retrieval.scores import rank_metrics
from agentbench.measures.retrieval.trec import read_run
from agentbench.project.load import load_one

THEIRS = {"recall": SetR, "precision": SetP, "reciprocal_rank": RR, "ndcg_at_10": nDCG @ 10}
NAMES = st.sampled_from([f"{stem}{n}.py" for stem in ("a", "B", "é", "表") for n in range(6)])
SCORES = st.sampled_from([-1.5, 0, 1, 1 + 1e-9, 1.0001, 2, 1e9, 1e9 + 1])  # few, so that ties are common


def test_metrics_and_ties_equal_those_of_ir_measures(project):
    project.write("specs/run.trec", "")
    case = {"id": "tax", "task": "Change the gross price", "expected_files": ["shop/prices.py"]}
    spec = {"measure": "retrieval", "corpus": {"path": "../code"}, "cases": [case], "labels": "people"}
    project.write("specs/find.yaml", spec | {"arms": {"old": {"trec": "run.trec"}}})
    plan = load_one(project.root, "find")

    @settings(max_examples=300, suppress_health_check=[HealthCheck.too_slow])
    @given(st.dictionaries(NAMES, SCORES), st.sets(NAMES, min_size=1, max_size=14))
    def check(scores, expected):
        project.write("specs/run.trec", "".join(f"tax Q0 {name} 1 {s!r} x\n" for name, s in scores.items()))
        ours = rank_metrics(read_run(plan, plan.arms["old"]).get("tax", []), expected)
        run = {"tax": {name: float(score) for name, score in scores.items()}} if scores else {}
        theirs = ir_measures.calc_aggregate(THEIRS.values(), {"tax": dict.fromkeys(expected, 1)}, run)
        assert ours == pytest.approx({name: theirs[measure] for name, measure in THEIRS.items()})

    check()
