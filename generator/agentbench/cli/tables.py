"""A run's results, as text for a terminal."""

import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import outcomes
from agentbench.analysis.summary import Summary
from agentbench.cli.terminal import harmless
from agentbench.measures.registry import presenter, summarise
from agentbench.model import Run
from agentbench.report.messages import Messages

_VERDICTS = {"no_clear_difference": "no clear difference", "too_few": "too few cases", "none": "no figure"}
_MOST_REASONS = 8


def _width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 200


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], numbers: Sequence[int] = ()) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index, heading in enumerate(headings):
        table.add_column(
            Text(harmless(heading)),
            justify="right" if index in numbers else "left",
            overflow="fold",
            no_wrap=index in numbers,
        )
    for row in rows:
        table.add_row(*(Text(harmless(cell)) for cell in row))
    Console(width=_width()).print(table)
    click.echo()


def _number(value: float) -> str:
    return (
        f"{value:,.0f}"
        if abs(value) >= 1000 or value == int(value)
        else f"{value:,.1f}"
        if abs(value) >= 1
        else f"{value:.2g}"
    )


def _range(values: Sequence[float], unit: str) -> str:
    scale, suffix = (1e6, " MB") if unit == "bytes" else (1, "")
    return f"{_number(min(values) / scale)}-{_number(max(values) / scale)}{suffix}" if values else "-"


def _times(ratio: float) -> str:
    return f"{ratio:,.1f}x" if ratio >= 1.1 else f"{ratio:.2f}x" if ratio >= 0.1 else f"{ratio:#.2g}x"


def _figures(comparison: Comparison) -> list[str]:
    """The figure, its interval and the reduction."""
    if ratio := comparison.ratio:
        interval = " to ".join(map(_times, ratio.interval)) if ratio.interval else "-"
        saved = comparison.reduction
        reduction = "-" if saved is None else f"{saved:.1%}" if saved > -1 else f"{_times(1 - saved)} cost"
        return [_times(ratio.geomean) if ratio.geomean else "-", interval, reduction]
    if difference := comparison.difference:
        ends = " to ".join(f"{end:+.3g}" for end in difference.interval) if difference.interval else "-"
        return [f"{difference.mean:+.3g}", ends]
    return ["-"] * (3 if comparison.metric.compare == "ratio" else 2)


def _row(summary: Summary, found: Comparison) -> list[str]:
    strongest = " *" if summary.headlines.get(found.arm) is found and found.eligible else ""
    pairs, verdict = f"{len(found.eligible)}/{len(found.pairs)}", _VERDICTS.get(found.verdict, found.verdict)
    return [found.baseline + strongest, pairs, *_figures(found), str(found.losses), verdict]


def _comparisons(summary: Summary, every_metric: bool) -> None:
    """A table for each arm and metric; after a run, only for the headline's and those that the gate reads."""
    shown = [found for found in summary.comparisons if found.arm in (summary.arms or summary.baselines)]
    for (metric, arm), group in groupby(shown, key=lambda found: (found.metric, found.arm)):
        if every_metric or metric == summary.metric or metric.name in ("recall", "success"):
            comparisons = list(group)
            sources = sorted({source for found in comparisons for source in found.sources} - {"counted"})
            click.secho(harmless(f"{arm}, {metric.name}{''.join(f' ({s})' for s in sources)}"), bold=True)
            figures = (
                ["ratio", "95% interval", "saved"]
                if metric.compare == "ratio"
                else ["difference", "95% interval"]
            )
            headings = ["against", "pairs", *figures, "lost", "verdict"]
            print_table(
                headings, [_row(summary, found) for found in comparisons], range(1, len(headings) - 1)
            )
    if any(found.ratio for found in summary.headlines.values()):
        click.echo("Ratio: baseline / arm; above 1, the arm needs less. *: the strongest baseline.\n")


def _ranges(summary: Summary) -> None:
    """A row for each metric, and a column for each case."""
    cases = [case.id for case in summary.run.header.cases]
    rows = []
    for metric in (metric for metric in summary.metrics.values() if metric.compare == "range"):
        for index, (arm, outcome) in enumerate(outcomes(summary.run).items()):
            ranges = [_range(outcome[case].values(metric), metric.unit) for case in cases]
            rows.append(["" if index else metric.name, arm, *ranges])
    print_table(["metric", "arm", *cases], rows, range(2, 2 + len(cases)))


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
    summary, messages = summarise(run), Messages(root=Path.cwd())
    click.echo(harmless(f"{run.header.plan}: run {run.id}{'' if run.complete else ' (incomplete)'}\n"))
    _ranges(summary) if summary.metric.compare == "range" else _comparisons(summary, every_metric)
    _arms(summary)
    for table in presenter(run.header.measure).tables(summary):
        print_table(table.headings, table.rows, numbers=range(1, len(table.headings)))
        if table.lines:
            click.echo(harmless("\n".join(table.lines) + "\n"))
    _reasons(run)
    for limitation in summary.limitations:
        text = harmless(f"- {messages.limitation(limitation)}")
        click.echo(textwrap.fill(text, _width(), subsequent_indent="  ") if sys.stdout.isatty() else text)
    if summary.limitations:
        click.echo()
