"""Budgets that a plan may not have."""

import pytest

from agentbench.project.load import load_project
from agentbench.spec.problems import SpecError


def test_validate_rejects_an_unknown_metric_with_a_suggestion(repository):
    repository.save(budgets=[{"arm": "tool", "metric": "token", "at_most": 1}])
    lines = (repository.root / "specs/read.yaml").read_text(encoding="utf-8").splitlines()
    place = f"specs/read.yaml:{lines.index('  metric: token') + 1}:11"
    assert f"{place}: unknown metric 'token'; did you mean 'tokens'?" in repository("validate", code=2).stderr


@pytest.mark.parametrize(
    ("plan", "budget", "message"),
    [
        ("resident", {"arm": "helper", "metric": "ratio"}, "a resident plan has no ratio"),
        ("resident", {"arm": "helper", "metric": "rtt_p95"}, "did you mean 'rtt_p95_us'"),
        ("retrieval", {"arm": "bm25", "metric": "recall", "task": "x"}, "has no named tasks"),
        ("retrieval", {"arm": "bm25", "metric": "recall", "baseline": "earlier"}, "only with the metric"),
        ("agent", {"arm": "plain", "metric": "ratio"}, "needs another arm as its baseline"),
        ("agent", {"arm": "helped", "metric": "pass_rate", "at_most": 95}, "did you mean 0.95"),
    ],
)
def test_a_budget_that_could_never_be_judged_is_rejected(repository, other_plans, plan, budget, message):
    repository.write(f"specs/{plan}.yaml", other_plans[plan] | {"budgets": [{"at_least": 1} | budget]})
    with pytest.raises(SpecError, match=message):
        load_project(repository.root)
