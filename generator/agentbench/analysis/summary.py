"""Everything that is said about one run. Each part is worked out when it is first asked for."""

from dataclasses import asdict
from functools import cached_property

from agentbench.analysis.analyst import Analyst
from agentbench.analysis.comparison import Comparison, compare, strongest
from agentbench.analysis.gate import PassRate, counted_cases, outcomes, pass_rate
from agentbench.analysis.limitations import limitations
from agentbench.analysis.statistics import geomean
from agentbench.basics.records import as_json
from agentbench.model import Json, Limitation, Metric, Run


class Summary:
    def __init__(self, run: Run, measure: Analyst) -> None:
        header = run.header
        self.run, self.measure = run, measure
        self.metric = header.metrics[0]
        self.metrics = {metric.name: metric for metric in header.metrics}
        self.baselines = header.baselines
        self.arms = [arm for arm in header.arms if arm not in header.baselines]  # the tools under test
        self.tasks = list(dict.fromkeys(case.task for case in header.cases if case.task))
        self._compared: dict[tuple[str, str, str, str | None], Comparison] = {}

    def comparison(
        self, baseline: str, arm: str, metric: str | None = None, task: str | None = None
    ) -> Comparison:
        key = (baseline, arm, metric or self.metric.name, task)
        if key not in self._compared:
            self._compared[key] = compare(self.run, baseline, arm, self.metrics[key[2]], task)
        return self._compared[key]

    def against_strongest(self, baselines: list[str], arm: str, task: str | None = None) -> Comparison:
        return strongest([self.comparison(baseline, arm, task=task) for baseline in baselines])

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Every baseline against every other arm, baselines included, the headline's metric first."""
        return [
            self.comparison(baseline, arm, metric.name)
            for metric in self.metrics.values()
            if metric.compare != "none"
            for arm in (*self.arms, *self.baselines)
            for baseline in self.baselines
            if baseline != arm
        ]

    @cached_property
    def headlines(self) -> dict[str, Comparison]:
        """For each tool under test, its comparison with the strongest baseline."""
        if not self.baselines:
            return {}
        return {arm: self.against_strongest(self.baselines, arm) for arm in self.arms}

    @cached_property
    def pass_rates(self) -> dict[str, PassRate]:
        return {arm: pass_rate(self.run, arm) for arm in self.run.header.arms}

    @cached_property
    def limitations(self) -> list[Limitation]:
        return limitations(self.run, self.measure, list(self.headlines.values()))

    @cached_property
    def common_cases(self) -> list[str]:
        """The cases that every arm passed: the only fair ground for ranking tools against each other."""
        arms = outcomes(self.run).values()
        return [case for case in counted_cases(self.run) if all(cases[case].passed for cases in arms)]

    def head_to_head(self, metric: Metric | None = None) -> dict[str, tuple[float, float | None]]:
        """Each arm's total and geometric mean over the common cases, lowest total first."""
        metric = metric or self.metric
        rows = {}
        for arm, cases in outcomes(self.run).items():
            values = [v for case in self.common_cases if (v := cases[case].value(metric)) is not None]
            if values and len(values) == len(self.common_cases):
                rows[arm] = (sum(values), geomean(values) if all(values) else None)
        return dict(sorted(rows.items(), key=lambda row: row[1][0]))

    def to_json(self) -> Json:
        """The data of `compare --json`. The caller adds each limitation's text, in its language."""
        by_task = [
            self.comparison(baseline, arm, task=task)
            for task in self.tasks
            for arm in self.arms
            for baseline in self.baselines
        ]
        headlines = list(self.headlines.values())
        return {
            "plan": self.run.header.plan,
            "run": self.run.id,
            "complete": self.run.complete,
            "comparisons": [comparison.to_json() for comparison in self.comparisons],
            "headlines": [{"arm": c.arm, "baseline": c.baseline, "metric": c.metric.name} for c in headlines],
            "by_task": [comparison.to_json() for comparison in by_task],
            "pass_rates": {arm: asdict(rate) for arm, rate in self.pass_rates.items()},
            "arms": as_json(self.run.arm_facts),
            **self.measure.figures(self.run, headlines),
            "limitations": [asdict(limitation) for limitation in self.limitations],
        }
