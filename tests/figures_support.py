"""Runs with known figures, made without measuring."""

from pathlib import Path

from agentbench.model import Gate, Header, Metric, Observation, Part, Provenance, Run

TOKENS = Metric("tokens", "tokens")


def made_run(arms, baselines, cases, metric=TOKENS, conditions=None, **header):
    """Makes a run of one part. `header` overrides fields of its header.

    An arm lists for each case a figure, None for a wrong answer, a status, an observation's keys, or repeats
    of those.
    """
    observations = [
        Observation(case.id, arm, repeat, conditions=conditions or {}, **_keys(value, metric))
        for arm, values in arms.items()
        for case, found in zip(cases, values, strict=False)
        for repeat, value in enumerate(found if isinstance(found, list | tuple) else [found], 1)
    ]
    fields = {
        "plan": "p",
        "run": "r",
        "measure": "plain",
        "measure_version": 1,
        "spec": {},
        "spec_digest": "",
        "fingerprint": "",
        "cases": cases,
        "arms": dict.fromkeys(arms, ""),
        "baselines": list(baselines),
        "repeats": max(found.repeat for found in observations),
        "metrics": [metric],
        "gate": Gate(),
        "provenance": Provenance(),
    } | header
    return Run([Part(Path(fields["run"]), Header(**fields), observations, {})])


def _keys(value, metric):
    if isinstance(value, dict):
        return {"status": "ok"} | value
    if isinstance(value, str):
        return {"status": value}
    metrics = dict.fromkeys((metric.name, "tokens"), value or 0)
    return {"status": "wrong" if value is None else "ok", "metrics": metrics}
