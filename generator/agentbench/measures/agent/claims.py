"""An agent claim: all tokens of all attempts, for each task that was solved."""

from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean
from typing import cast

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.rows import CostRow, CostTable
from agentbench.measures.agent.analysis import attempts, trial_limitations
from agentbench.measures.agent.gaps import tokens_in_doubt
from agentbench.measures.agent.plan import AgentKeys, TrialDetails
from agentbench.model import CaseSpec, Limitation, Metric, Observation, Run


class _AllTokens(Metric):
    parts = ("input_tokens", "output_tokens")


# Exploration tokens stop at the first edit, so an agent that writes a note early would look cheap by them.
METRIC = _AllTokens("total_tokens", "tokens", noisy=True)


def subject_of(case: CaseSpec) -> Hashable:
    return " ".join(case["task"].split()), case.get("rev")


def _trials(runs: Sequence[Run], arm: str, case: str) -> list[Observation]:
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


def costs(measured: MeasuredRun) -> CostTable:
    """Returns the cost rows. A failed attempt is charged by solving nothing."""
    header = measured.run.header

    def rows(arm: str) -> Iterator[CostRow]:
        for case in header.cases:
            if (trials := _trials(measured.counted_together, arm, case.id)) and all(map(_is_known, trials)):
                solved = fmean(trial.metrics.get("success", 0) for trial in trials)
                failure = (
                    None if solved > 0.5 else next((t.status for t in trials if t.status != "ok"), "failed")
                )
                yield CostRow(
                    case,
                    {METRIC.name: fmean(map(_spent, trials))},
                    failure,
                    solved,
                    measured.subjects[case.id],
                )

    tried = {arm: attempts(measured.run, arm) for arm in header.arms}
    solved = {arm: each.solved / each.judged if each.judged else None for arm, each in tried.items()}
    return CostTable(
        {arm: [*rows(arm)] for arm in header.arms}, METRIC, METRIC, True, beside={"solved": solved}
    )


def limitations(measured: MeasuredRun) -> Iterator[Limitation]:
    header = measured.run.header
    yield from trial_limitations(measured)
    for arm, pairs in measured.claimed.items():
        if not cast(AgentKeys, header.spec["arms"][arm]).get("uses"):
            yield Limitation("use_unseen", {"arm": arm})
        slots = ((side, case.id) for case in header.cases for side in (pairs.baseline, arm))
        trials = [trial for slot in slots for trial in _trials(measured.counted_together, *slot)]
        if unknown := sum(not _is_known(trial) for trial in trials):
            yield pairs.limitation("unknown_values", count=unknown, total=len(trials))
        if doubtful := sum(tokens_in_doubt(trial) for trial in trials if _is_known(trial)):
            yield pairs.limitation("doubtful_tokens", count=doubtful, total=len(trials))
        if any(trial.sources.get(name) == "typed" for trial in trials for name in METRIC.parts):
            yield Limitation("typed_values")
