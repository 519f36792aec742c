"""What may be published of a run under `evidence: digest`."""

from agentbench.basics.withheld import withheld
from agentbench.measures.registry import presenter
from agentbench.project.load import load_project
from agentbench.report.privacy import as_published
from support import REPOSITORY

STORED = REPOSITORY / "tests/data/reasons-1"


def test_an_older_runs_reasons_are_cut_at_the_first_colon_but_for_a_failed_check():
    (run,) = load_project(STORED).stored("faults").runs
    found = {found.arm: found for found in run.observations}
    found["wrong"].reason = "the answer lacks 'a: b'"
    for observation in found.values():
        observation.why = None
    (published,) = as_published([run], {"evidence": "digest"}, presenter)
    assert [observation.reason for observation in published.observations[1:4]] == [
        "the answer lacks " + withheld("'a: b'"),
        "the command reported a failure: the rest is not published",
        "set-up failed: the rest is not published",
    ]
