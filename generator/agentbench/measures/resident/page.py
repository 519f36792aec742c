"""What the page of a resident plan shows: ranges over rows, and each row's distribution."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from agentbench.analysis.gate import outcomes
from agentbench.analysis.statistics import Interval, percentile, samples_needed
from agentbench.analysis.summary import Summary
from agentbench.measures.resident.plan import RowDetails
from agentbench.model import Json, Observation
from agentbench.report.messages import Figure, Messages
from agentbench.report.page import PlanPage
from agentbench.report.verdict import Headline, Name


@dataclass(frozen=True)
class RowGroup:
    """The rows of one arm on one workload."""

    arm: str
    workload: str
    started: Sequence[Observation]
    passed: Sequence[Observation]

    def span(self, metric: str) -> Interval | None:
        return _span([row.metrics.get(metric) for row in self.passed])

    @cached_property
    def tally(self) -> dict[str, Counter[str]]:
        found: dict[str, Counter[str]] = {}
        for row in self.started:
            for expression, counts in (RowDetails.of(row).tally or {}).items():
                found.setdefault(expression, Counter()).update(counts)
        return {expression: counts for expression, counts in found.items() if counts}


class Box(NamedTuple):
    """One row's timed round trips, in microseconds."""

    fastest: float
    lower: float
    median: float
    upper: float
    tail: float


def _span(values: list[float | None]) -> Interval | None:
    known = [value for value in values if value is not None]
    return (min(known), max(known)) if known else None


def _shown(m: Messages, ends: Interval | None, unit: str) -> Figure:
    """Formats a range briefly, for dense tables: the unit once, and ends that read the same once."""
    if not ends:
        return m.number(None)
    if unit == "us" and ends[0] >= 1000:
        return Figure(_shown(m, (ends[0] / 1000, ends[1] / 1000), "ms"), ends[0])
    low, high = (m.value(end, unit) for end in ends)
    number, _, symbol = low.rpartition(" ")
    start = number if high.endswith(f" {symbol}") else low
    return low if low == high else Figure(m("resident.span", low=start, high=high), ends[0])


def _groups(summary: Summary) -> list[RowGroup]:
    return [
        RowGroup(arm, workload, outcome.repeats, outcome.passing)
        for arm, workloads in outcomes(summary.run).items()
        for workload, outcome in workloads.items()
    ]


def _box(nanoseconds: list[int]) -> Box:
    ranked = sorted(nanoseconds)
    lower, median, upper = (ranked[-(-quarters * len(ranked) // 4) - 1] for quarters in (1, 2, 3))
    tail = percentile(ranked, 99) or percentile(ranked, 95) or upper
    return Box(*(value / 1000 for value in (ranked[0], lower, median, upper, tail)))


def _boxes(page: PlanPage, row: Observation) -> dict[str, Box]:
    """A row's boxes for the helper and any echo. Empty where its samples were lost."""
    data = page.read(row.evidence[-1].sha256)
    samples = json.loads(data) if data else {}
    return {series: _box(samples[series]["timed"]) for series in ("echo", "helper") if series in samples}


def _compared(summary: Summary) -> dict[tuple[str, str, str], dict[str, str]]:
    """Each metric's verdict, by arm, baseline and workload."""
    found: dict[tuple[str, str, str], dict[str, str]] = {}
    for comparison in summary.comparisons:
        for ranges in comparison.ranges if comparison.arm in summary.arms else ():
            key = (comparison.arm, comparison.baseline, ranges.case)
            found.setdefault(key, {})[comparison.metric.name] = ranges.verdict
    return found


def context(page: PlanPage) -> Json:
    run, groups = page.summary.run, _groups(page.summary)
    bands = [(rows, [boxes for row in rows.passed if (boxes := _boxes(page, row))]) for rows in groups]
    current = {id(row) for row in run.observations}
    controller = [use for rows in groups for row in rows.passed if (use := RowDetails.of(row).controller)]
    return {
        "groups": groups,
        "shown": partial(_shown, page.m),
        "controller_memory": _span([use.peak_rss_bytes for use in controller]),
        "controller_cpu": _span([use.cpu_us for use in controller]),
        "bands": [band for band in bands if band[1]],
        "extent": [end for _, lines in bands for boxes in lines for box in boxes.values() for end in box],
        "rows": [row for part in run.parts for row in part.observations if id(row) in current],
        "validated": sum(row.metrics.get("requests_validated", 0) for row in run.observations),
        "samples_needed": samples_needed,
        "ranged": [metric.name for metric in run.header.metrics if metric.compare == "range"],
        "compared": _compared(page.summary),
    }


def verdicts(summary: Summary, m: Messages, name: Name) -> list[Headline]:
    """A headline for each arm, on the workload that a cache helps least."""
    groups = _groups(summary)
    workload = "distinct" if any(rows.workload == "distinct" for rows in groups) else "same"
    arms = summary.arms or summary.baselines
    chosen = [rows for rows in groups if rows.workload == workload and rows.arm in arms]
    return [_verdict(summary, rows, m, name) for rows in chosen]


def _verdict(summary: Summary, rows: RowGroup, m: Messages, name: Name) -> Headline:
    header = summary.run.header
    own = [row for row in summary.run.observations if row.arm == rows.arm]
    passed, total = sum(row.status == "ok" for row in own), header.repeats * len(header.cases)
    if len(rows.passed) < header.repeats:
        sentence = m("resident.no_verdict", arm=name(rows.arm), passed=passed, total=total)
        return Headline(sentence, arm=rows.arm)
    span = _shown(m, rows.span("rtt_p50_us"), "us")
    workload = m.label("resident.workloads", rows.workload)
    sentence = m("resident.verdict", arm=name(rows.arm), span=span, workload=workload)
    support = m(
        "resident.support",
        echo=_shown(m, rows.span("echo_p50_us"), "us"),
        memory=_shown(m, rows.span("peak_rss_bytes"), "bytes"),
        rows=m.share(passed, total),
    )
    # Against the baseline that flatters it least.
    against = [
        (ranges, baseline)
        for baseline in summary.baselines
        for ranges in summary.comparison(baseline, rows.arm).ranges
        if ranges.case == rows.workload and baseline != rows.arm and ranges.verdict != "too_few"
    ]
    if not against:
        return Headline(sentence, span, support=support, arm=rows.arm)
    ranges, baseline = min(against, key=lambda found: found[0].baseline)
    support = m(f"resident.against.{ranges.verdict}", baseline=name(baseline)) + " " + support
    return Headline(sentence, span, support=support, tone=ranges.verdict, arm=rows.arm, baseline=baseline)
