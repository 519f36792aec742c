"""The tables of a retrieval plan's page."""

from collections.abc import Sequence
from statistics import fmean, median

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import outcomes
from agentbench.measures.retrieval import analysis
from agentbench.measures.retrieval.cost import UNAIDED, UNAIDED_RANGE, priced, spent
from agentbench.measures.retrieval.plan import by_function
from agentbench.report.markup import Cell, Table, code
from agentbench.report.messages import Figure
from agentbench.report.plan_page import PlanPage


class Tables:
    def __init__(self, page: PlanPage) -> None:
        self._page, self._run, self._m = page, page.run, page.m

    def _arm(self, arm: str) -> Cell:
        return Cell(self._page.arm(arm), self._page.notes(arm))

    def _mean(self, arm: str, metric: str) -> Figure | None:
        if (value := analysis.mean(self._run, arm, metric)) is None:
            return None
        if metric in ("reciprocal_rank", "ndcg_at_10"):
            return self._m.number(value, 3)
        return self._m.value(value, self._run.header.metric(metric).unit)

    def means(self, metrics: Sequence[str], counts: bool = False) -> Table:
        """Returns each arm's means; with `counts`, after the cases that it passed and answered."""
        m, page = self._m, self._page
        headings = m("column.arm"), m("column.passed"), m("retrieval.answered")
        table = Table(m, *headings, *map(page.heading, metrics))
        for arm in page.arms:
            rate, answered = page.measured.pass_rates[arm], len(analysis.values(self._run, arm, "recall"))
            passed = None if by_function(self._run) else m.share(rate.passed, rate.cases)
            means = (self._mean(arm, metric) for metric in metrics)
            table.row(self._arm(arm), passed, m.share(answered, rate.cases) if counts else None, *means)
        return table

    def compared(self, *metrics: str) -> list[Comparison]:
        measured = self._page.measured
        arms = self._page.tools if measured.tools else measured.baselines
        return [each for each in measured.comparisons if each.metric.name in metrics and each.arm in arms]

    def recall(self, curves: dict[str, analysis.Curve], costs: Sequence[int]) -> Table:
        m = self._m
        table = Table(m, m("column.arm"), *(f"≤ {m.number(cost)}" for cost in costs))
        for arm in (arm for arm in self._page.arms if arm in curves):
            table.row(self._page.arm(arm), *(m.percent(curves[arm].at(cost)) for cost in costs))
        return table

    def functions(self) -> Table:
        """Returns what each arm found, what that costs, and the range of its cost against no tool at all."""
        m, measured = self._m, self._page.measured
        metrics = ("function_recall", "functions_shown", "answer_tokens")
        headings = *map(self._page.heading, metrics), m("cost_heading.cost_tokens"), m("retrieval.unaided")
        table, explorations = Table(m, m("column.arm"), *headings), (UNAIDED, *UNAIDED_RANGE)
        prices = {each: spent(self._run, measured.session, unaided=each) for each in explorations}
        for arm in self._page.arms:
            attempts = [attempt for case in outcomes(self._run)[arm].values() for attempt in case.repeats]
            cells: list[Figure | None] = [None, None]
            if any(attempt.evidence for attempt in attempts):
                costs = {each: fmean(map(prices[each], attempts)) for each in explorations}
                ratios = [priced(unaided, measured.session) / cost for unaided, cost in costs.items()]
                cells = [m.value(round(costs[UNAIDED]), "tokens"), m.span((min(ratios), max(ratios)), "cost")]
            table.row(self._arm(arm), *(self._mean(arm, metric) for metric in metrics), *cells)
        return table

    def controls(self) -> Table:
        m, page = self._m, self._page
        baseline = page.measured.table.standard or page.measured.best_baseline()
        ratios = analysis.control_ratios(page.measured, baseline) if baseline else {}
        against = m("retrieval.control_cost", baseline=page.arm(baseline or ""))
        table = Table(m, m("retrieval.control"), m("metric.function_recall"), against)
        for name, control in analysis.controls(self._run).items():
            cost = m.cost(ratios[name]) if ratios else None
            table.row(m(f"retrieval.controls.{name}"), m.percent(control["function_recall"]), cost)
        return table

    def indexing(self) -> Table:
        m, run = self._m, self._run
        names = ("first_index", "update", "median_query")
        table = Table(m, m("column.arm"), *(m(f"retrieval.{name}") for name in names))
        for arm in (arm for arm in self._page.arms if run.arm_facts[arm].setup_ms is not None):
            facts, times = run.arm_facts[arm], analysis.values(run, arm, "query_ms")
            first = Cell(
                m.value(facts.setup_ms, "ms"), f"({m('retrieval.cached')})" * bool(facts.index_cached)
            )
            update = m("status.error") if facts.incremental_error else m.value(facts.incremental_ms, "ms")
            update = m("retrieval.rebuilds") if "use" in run.header.spec["arms"][arm] else update
            table.row(self._page.arm(arm), first, update, m.value(median(times) if times else None, "ms"))
        return table

    def missed_files(self) -> Table:
        m, page = self._m, self._page
        table = Table(m, m("column.case"), m("column.arm"), m("retrieval.missed"))
        # The tools under test come first, so that a cap on rows hides a baseline's misses before theirs.
        for arm in sorted(page.detailed, key=lambda arm: arm in page.measured.baselines):
            for case in self._run.header.cases:
                if files := analysis.missed_files(self._run, case.id, arm):
                    table.row(page.case_link(case.id), page.arm(arm), code(", ".join(files)))
        return table
