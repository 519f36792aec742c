"""A run's results, as text for a terminal."""

import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import outcomes
from agentbench.analysis.summary import Summary
from agentbench.cli import trial_tables
from agentbench.cli.terminal import harmless
from agentbench.model import Run
from agentbench.report.messages import Messages

_VERDICTS = {"no_clear_difference": "no clear difference", "too_few": "too few cases", "none": "no figure"}
_MOST_REASONS = 8


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], numbers: Sequence[int] = ()) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(
            Text(harmless(heading)), justify="right" if index in numbers else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(harmless(cell)) for cell in row))
    Console(width=shutil.get_terminal_size().columns if sys.stdout.isatty() else 200).print(table)
    click.echo()


def _number(value: float) -> str:
    return (
        f"{value:,.0f}"
        if abs(value) >= 1000 or value == int(value)
        else f"{value:,.1f}"
        if abs(value) >= 1
        else f"{value:.2g}"
    )


def _times(ratio: float) -> str:
    return f"{ratio:,.1f}x" if ratio >= 1.1 else f"{ratio:.2f}x" if ratio >= 0.1 else f"{ratio:.2g}x"


def _figures(comparison: Comparison) -> list[str]:
    """The figure, its interval and the reduction."""
    if ratio := comparison.ratio:
        interval = " to ".join(map(_times, ratio.interval)) if ratio.interval else "-"
        reduction = "-" if comparison.reduction is None else f"{comparison.reduction:.1%}"
        return [_times(ratio.geomean) if ratio.geomean else "-", interval, reduction]
    if difference := comparison.difference:
        ends = " to ".join(f"{end:+.3g}" for end in difference.interval) if difference.interval else "-"
        return [f"{difference.mean:+.3g}", ends, "-"]
    return ["-", "-", "-"]


def _comparisons(summary: Summary, every_metric: bool) -> None:
    rows = []
    for found in summary.comparisons:
        if (found.arm in summary.arms or not summary.arms) and (
            every_metric or found.metric == summary.metric or not found.metric.gated
        ):
            label = "".join(f" ({source})" for source in found.sources if source != "counted")
            strongest = " *" if summary.headlines.get(found.arm) is found else ""
            pairs = f"{len(found.eligible)} of {len(found.pairs)}"
            verdict = _VERDICTS.get(found.verdict, found.verdict)
            rows.append(
                [
                    found.arm,
                    found.baseline + strongest,
                    found.metric.name + label,
                    pairs,
                    *_figures(found),
                    str(found.losses),
                    verdict,
                ]
            )
    if rows:
        headings = [
            "arm",
            "baseline",
            "metric",
            "pairs",
            "figure",
            "95% interval",
            "reduction",
            "losses",
            "verdict",
        ]
        print_table(headings, rows, numbers=range(3, 8))
        click.echo(
            "* strongest baseline. A ratio is the geometric mean of baseline / arm; +/- is arm - baseline.\n"
        )


def _ranges(summary: Summary) -> None:
    metrics = [metric for metric in summary.metrics.values() if metric.compare == "range"]
    rows = []
    for arm, cases in outcomes(summary.run).items():
        for case, outcome in cases.items():
            values = [outcome.values(metric) for metric in metrics]
            rows.append([arm, case, *(f"{_number(min(v))}-{_number(max(v))}" if v else "-" for v in values)])
    print_table(["arm", "case", *(metric.name for metric in metrics)], rows, range(2, 2 + len(metrics)))


def _arms(summary: Summary) -> None:
    rows = []
    for arm, rate in summary.pass_rates.items():
        failures = Counter(
            outcome.failure for outcome in outcomes(summary.run)[arm].values() if outcome.failure
        )
        rows.append(
            [
                arm,
                f"{rate.passed} of {rate.cases}",
                ", ".join(f"{n} {why}" for why, n in failures.most_common()),
            ]
        )
    print_table(["arm", "passed", "not passed"], rows, numbers=[1])


def _reasons(run: Run) -> None:
    """Faults first, and a reason that many cases share only once."""
    cases: dict[tuple[bool, str, str, str], list[str]] = {}
    for found in run.observations:
        if found.status not in ("ok", "unsupported"):
            cases.setdefault((found.status == "wrong", found.arm, found.status, found.reason), []).append(
                found.case
            )
    for (_, arm, status, reason), ids in sorted(cases.items(), key=lambda item: item[0][0])[:_MOST_REASONS]:
        more = f" and {len(ids) - 1} more" if len(ids) > 1 else ""
        click.echo(harmless(f"{status}: {arm}, {ids[0]}{more}: {reason}"))
    if cases:
        more = (
            f"{len(cases) - _MOST_REASONS} more are in `agentbench export`. "
            if len(cases) > _MOST_REASONS
            else ""
        )
        click.echo(harmless(f"{more}See one with `agentbench try {run.header.plan} --case ID --arm NAME`.\n"))


def print_run(run: Run, every_metric: bool = False) -> None:
    summary, messages = Summary(run), Messages(root=Path.cwd())
    click.echo(harmless(f"{run.header.plan}: run {run.id}{'' if run.complete else ' (incomplete)'}\n"))
    _ranges(summary) if summary.metric.compare == "range" else _comparisons(summary, every_metric)
    _arms(summary)
    if run.header.gate.success:
        print_table(trial_tables.HEADINGS, trial_tables.attempt_rows(summary), numbers=range(1, 7))
        if missed := trial_tables.missed_lines(summary):
            click.echo(harmless("\n".join(missed) + "\n"))
    _reasons(run)
    for limitation in summary.limitations:
        click.echo(harmless(f"- {messages.limitation(limitation)}"))
    if summary.limitations:
        click.echo()
