import itertools

import pytest

from agentbench.basics.records import from_json
from agentbench.model import CaseInfo, Provenance
from figures_support import TOKENS, made_run

_minutes = itertools.count()


@pytest.fixture
def made():
    """Makes a run from each arm's values: one a case, a list for repeats, None for a wrong answer."""

    def make(metric=None, keys=None, provenance=None, conditions=None, **arms):
        keys = keys or {f"c{n}": f"k{n}" for n in range(len(next(iter(arms.values()))))}
        hour, minute = divmod(next(_minutes), 60)
        return made_run(
            arms,
            [arm for arm in arms if arm.startswith("base")],
            [CaseInfo(case, key) for case, key in keys.items()],
            metric or TOKENS,
            conditions,
            run=f"run-{hour}-{minute}",
            spec={"arms": {arm: {} for arm in arms}},
            provenance=from_json(Provenance, provenance or {}),
            started=f"2026-03-01T{hour:02}:{minute:02}:00.000000Z",
        )

    return make
