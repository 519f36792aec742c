from agentbench.measures.registry import MEASURES, measure_named


def test_a_measure_has_few_members_and_none_adds_its_own():
    (members,) = {frozenset(n for n in dir(measure_named(name)) if n[0] != "_") for name in MEASURES}
    assert len(members) <= 21
