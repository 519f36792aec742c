import itertools
from pathlib import Path

import pytest

from support import CaseInfo, Gate, Header, Metric, Observation, Part, Provenance, Run, from_json

_minutes = itertools.count()


@pytest.fixture
def made():
    """Makes a run from each arm's values: one a case, a list for repeats, None for a wrong answer."""

    def make(metric=None, keys=None, provenance=None, conditions=None, **arms):
        metric = metric or Metric("tokens", "tokens")
        keys = keys or {f"c{n}": f"k{n}" for n in range(len(next(iter(arms.values()))))}
        observations = [
            Observation(
                case,
                arm,
                repeat,
                "wrong" if value is None else "ok",
                metrics=dict.fromkeys((metric.name, "tokens"), value or 0),
                conditions=conditions or {},
            )
            for arm, values in arms.items()
            for case, found in zip(keys, values, strict=True)
            for repeat, value in enumerate(found if isinstance(found, list) else [found], 1)
        ]
        hour, minute = divmod(next(_minutes), 60)
        header = Header(
            plan="p",
            run=f"run-{hour}-{minute}",
            measure="tokens",
            measure_version=1,
            spec={"arms": {arm: {} for arm in arms}},
            spec_digest="",
            fingerprint="",
            cases=[CaseInfo(case, key) for case, key in keys.items()],
            arms=dict.fromkeys(arms, ""),
            baselines=[arm for arm in arms if arm.startswith("base")],
            repeats=max(found.repeat for found in observations),
            metrics=[metric],
            gate=Gate(),
            provenance=from_json(Provenance, provenance or {}),
            started=f"2026-03-01T{hour:02}:{minute:02}:00.000000Z",
        )
        return Run([Part(Path(header.run), header, observations, {})])

    return make
