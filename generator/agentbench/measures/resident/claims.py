"""A resident claim: the ranges of the rows' median round trips, on the workload that a cache helps least."""

from collections.abc import Sequence
from statistics import median

from agentbench.analysis.gate import outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.rows import CostRow, CostTable
from agentbench.model import CaseInfo, Run


def claimed_workload(run: Run) -> CaseInfo:
    return max(run.header.cases, key=lambda case: case.id == "distinct")


def claimed_rows(runs: Sequence[Run], arm: str) -> list[float]:
    """Returns the median round trip of each row that passed, in all runs on the same kind of machine."""
    last, workload = runs[-1].header, claimed_workload(runs[-1]).id
    alike = (run for run in runs if run.header.provenance.platform == last.provenance.platform)
    return [value for run in alike for value in outcomes(run)[arm][workload].values(last.metrics[0])]


def costs(measured: MeasuredRun) -> CostTable:
    run, metric, rows = measured.run, measured.metric, {}
    for arm in run.header.arms:
        samples = claimed_rows(measured.counted_together, arm)
        statuses = (row.status for row in run.observations if row.arm == arm)
        failure = next((status for status in statuses if status not in ("ok", "not_started")), None)
        passed = bool(samples) and (not failure or arm in measured.baselines)
        row = CostRow(
            claimed_workload(run), {metric.name: median(samples or [0])}, failure, passed, samples=samples
        )
        rows[arm] = [row] if samples or failure else []
    return CostTable(rows, metric, metric)
