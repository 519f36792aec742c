"""Which run an author's note is about."""

import pytest

from agentbench.model import CaseInfo, Provenance
from agentbench.report.notes import run_of
from figures_support import made_run


@pytest.mark.parametrize(
    ("note", "index"),
    [
        ({"date": "2026-03-04"}, 1),
        ({"date": "2026-02-01"}, 0),
        ({"date": "2026-03-04", "commit": "fff"}, 2),
        ({"date": "2026-03-04", "commit": "c0"}, 0),
        ({"date": "2026-03-09", "commit": "fff"}, None),
        ({"date": "2026-03-09", "run": "r1"}, 1),
    ],
)
def test_a_note_finds_its_run(note, index):
    runs = [
        made_run({"tool": [1]}, [], [CaseInfo("c", "k")], provenance=Provenance(commit=f"c{n}abc"))
        for n in range(3)
    ]
    for n, run in enumerate(runs):
        run.header.started, run.header.run = f"2026-03-0{1 + 2 * n}T10:00:00Z", f"r{n}"
    assert run_of(note, runs) == index
