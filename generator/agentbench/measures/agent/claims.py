"""An agent claim: all tokens of all attempts, for each task that was solved."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from statistics import fmean
from typing import cast

from agentbench.analysis.gate import outcomes
from agentbench.analysis.standing import Charge, Standing
from agentbench.analysis.summary import Summary
from agentbench.analysis.totals import Costs
from agentbench.measures.agent.gaps import tokens_in_doubt
from agentbench.measures.agent.plan import AgentKeys, TrialDetails
from agentbench.model import CaseSpec, Limitation, Metric, Observation, Run


class _AllTokens(Metric):
    parts = ("input_tokens", "output_tokens")


# Exploration tokens stop at the first edit, so an agent that writes a note early would look cheap by them.
METRIC = _AllTokens("total_tokens", "tokens", noisy=True)


class TrialStanding(Standing):
    """A failed attempt is charged by solving nothing, so every case counts, whoever failed it."""

    @cached_property
    def charges(self) -> list[Charge]:
        return list(self.every)

    def row(self, charge: Charge) -> Costs:
        return charge.baseline, charge.arm, *charge.passed


def subject_of(case: CaseSpec) -> Hashable:
    return " ".join(case["task"].split()), case.get("rev")


def _attempts(runs: Sequence[Run], arm: str, case: str) -> list[Observation]:
    """Returns the trials of all runs, each once, less a baseline's errors, which would flatter the tool."""
    every = (trial for run in runs for trial in outcomes(run)[arm][case].repeats)
    trials = {TrialDetails.of(trial).recorded or id(trial): trial for trial in every}.values()
    return [trial for trial in trials if trial.status != "error" or arm not in runs[-1].header.baselines]


def _is_known(trial: Observation) -> bool:
    return trial.status == "error" or trial.metrics.keys() >= {*METRIC.parts, "success"}


def _spent(trial: Observation) -> float:
    """Returns a trial's tokens. An error is charged what it is known to have spent at least."""
    counts = {**(TrialDetails.of(trial).at_least or {}), **trial.metrics}
    return sum(counts.get(name, 0) for name in METRIC.parts)


def standing(runs: Sequence[Run], baseline: str, arm: str) -> Standing:
    header, found = runs[-1].header, []
    written = {case["id"]: case for case in header.spec["cases"]}
    for case in header.cases:
        sides = [_attempts(runs, name, case.id) for name in (baseline, arm)]
        if all(sides) and all(_is_known(trial) for side in sides for trial in side):
            theirs, ours = (fmean(map(_spent, side)) for side in sides)
            they, we = (fmean(trial.metrics.get("success", 0) for trial in side) for side in sides)
            faults = (trial.status for trial in sides[1] if trial.status != "ok")
            failure = None if we > 0.5 else next(faults, "failed")
            typical = theirs / ours if min(they, we) > 0.5 and theirs and ours else None
            found.append(
                Charge(case, subject_of(written[case.id]), theirs, ours, (they, we), failure, typical)
            )
    return TrialStanding(baseline, arm, METRIC, found)


def objections(summary: Summary, found: Standing) -> Iterator[Limitation]:
    header, sides = summary.run.header, (found.baseline, found.arm)
    if not cast(AgentKeys, header.spec["arms"][found.arm]).get("uses"):
        yield Limitation("use_unseen", {"arm": found.arm})
    trials = [t for case in header.cases for side in sides for t in _attempts(summary.pooled, side, case.id)]
    if unknown := sum(not _is_known(trial) for trial in trials):
        yield found.limitation("unknown_values", count=unknown, total=len(trials))
    if doubtful := sum(tokens_in_doubt(trial) for trial in trials if _is_known(trial)):
        yield found.limitation("doubtful_tokens", count=doubtful, total=len(trials))
    if any(trial.sources.get(name) == "typed" for trial in trials for name in METRIC.parts):
        yield Limitation("typed_values")
