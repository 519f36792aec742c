"""Prints a run's results, or what changed between two runs, as text for a terminal or as JSON."""

import json
import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple
from itertools import groupby
from pathlib import Path
from typing import cast

import click
from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from agentbench.analysis.changes import RunChange
from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import outcomes
from agentbench.analysis.pooled import Pooled, PooledStanding
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.summary import Summary
from agentbench.cli.terminal import harmless
from agentbench.measures.registry import presenter, summarise
from agentbench.model import Run
from agentbench.report import choice
from agentbench.report.explanation import explain, sentences
from agentbench.report.headlines import claim_headlines
from agentbench.report.messages import Figure, Messages
from agentbench.report.sessions import break_even, less_or_more
from agentbench.report.verdict import joined, labelled

_VERDICTS = {"no_clear_difference": "no clear difference", "too_few": "too few cases", "none": "no figure"}
_RATIO_COLUMNS = ("ratio", "95% interval", "saved")
_TOTAL_COLUMNS = ("total", "95% interval", "typical")
_COLOURS = {"supported": "green", "worse": "red"}
_DIFFERENCE_COLUMNS = ("difference", "95% interval")
_MOST_REASONS = 8


def _width() -> int:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 200


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], numbers: Sequence[int] = ()) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index, heading in enumerate(headings):
        justify: JustifyMethod = "right" if index in numbers else "left"
        table.add_column(Text(harmless(heading)), justify=justify, overflow="fold", no_wrap=index in numbers)
    for row in rows:
        table.add_row(*(Text(harmless(cell)) for cell in row))
    Console(width=_width()).print(table)
    click.echo()


def _range(values: Sequence[float], unit: str) -> str:
    """Gives a range in the units of the pages."""
    if not values:
        return "-"
    if unit == "us" and min(values) >= 1000:
        values, unit = [value / 1000 for value in values], "ms"
    m = Messages()
    low, high = (m.value(end, unit) for end in (min(values), max(values)))
    return f"{low.removesuffix(' ' + high.rpartition(' ')[2])}-{high}"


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
    figures, verdict = _figures(found), found.verdict
    if standing := summary.standing_beside(found):
        total, verdict = standing.total, standing.verdict
        interval = " to ".join(map(_times, total.interval)) if total.interval else "-"
        figures = [_times(standing.figure), interval, figures[0]] if standing.figure else ["-"] * 3
    pairs = f"{len(found.eligible)}/{len(found.pairs)}"
    return [found.baseline + strongest, pairs, *figures, str(found.losses), _VERDICTS.get(verdict, verdict)]


def _comparisons(summary: Summary, every_metric: bool) -> None:
    """Prints a table for each arm and metric; by default only the headline's metric and the gate's."""
    shown = [found for found in summary.comparisons if found.arm in (summary.arms or summary.baselines)]
    for (metric, arm), group in groupby(shown, key=lambda found: (found.metric, found.arm)):
        if every_metric or metric == summary.metric or metric.name in ("recall", "success"):
            comparisons = list(group)
            sources = sorted({source for found in comparisons for source in found.sources} - {"counted"})
            click.secho(harmless(f"{arm}, {metric.name}{''.join(f' ({s})' for s in sources)}"), bold=True)
            figures = _RATIO_COLUMNS if metric.compare == "ratio" else _DIFFERENCE_COLUMNS
            figures = _TOTAL_COLUMNS if summary.standing_beside(comparisons[0]) else figures
            headings = ["against", "pairs", *figures, "lost", "verdict"]
            rows = [_row(summary, found) for found in comparisons]
            print_table(headings, rows, range(1, len(headings) - 1))
    if any(found.ratio for found in summary.headlines.values()):
        click.echo("Ratios are baseline / arm: above 1, the arm needs less. *: the strongest baseline.\n")


def _ranges(summary: Summary) -> None:
    """Prints a table with a row for each metric and arm, and a column for each case."""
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
        failures = Counter(case.failure for case in outcomes(summary.run)[arm].values() if case.failure)
        reasons = ", ".join(f"{count} {why}" for why, count in failures.most_common())
        rows.append([arm, f"{rate.passed} of {rate.cases}", reasons])
    print_table(["arm", "passed", "not passed"], rows, numbers=[1])


def _reasons(run: Run) -> None:
    """Prints why observations failed: faults first, and a reason that many cases share only once."""
    cases: dict[tuple[bool, str, str, str], list[str]] = {}
    for found in run.observations:
        if found.status not in ("ok", "unsupported"):
            key = (found.status == "wrong", found.arm, found.status, found.reason)
            cases.setdefault(key, []).append(found.case)
    for (_, arm, status, reason), ids in sorted(cases.items(), key=lambda item: item[0][0])[:_MOST_REASONS]:
        more = f" and {len(ids) - 1} more" if len(ids) > 1 else ""
        click.echo(harmless(f"{status}: {arm}, {ids[0]}{more}: {reason}"))
    if cases:
        unshown = len(cases) - _MOST_REASONS
        more = f"{unshown} more are in `agentbench export`. " if unshown > 0 else ""
        click.echo(harmless(f"{more}See one with `agentbench try {run.header.plan} --case ID --arm NAME`.\n"))


def print_run(summary: Summary, every_metric: bool = False) -> None:
    run, messages = summary.run, Messages(root=Path.cwd())
    click.echo(harmless(f"{run.header.plan}: run {run.id}{'' if run.complete else ' (incomplete)'}\n"))
    _ranges(summary) if summary.metric.compare == "range" else _comparisons(summary, every_metric)
    _arms(summary)
    _ranking(summary, messages)
    _choice(summary, messages)
    if every_metric:
        _sessions(summary, messages)
    for table in presenter(run.header.measure).tables(summary):
        print_table(table.headings, table.rows, numbers=range(1, len(table.headings)))
        if table.lines:
            click.echo(harmless("\n".join(table.lines) + "\n"))
    _reasons(run)
    reasons = [reason for claim in summary.claims.values() for reason in claim.reasons]
    if others := [item for item in summary.limitations if item not in reasons]:
        click.echo("".join(_wrapped(f"- {messages.limitation(item)}") + "\n" for item in others))
    _claims(summary, messages)


def print_suite(suite: Pooled) -> None:
    """Prints a suite's ranking, its tools by corpus, and its claims."""
    missing = f"; no run of {', '.join(suite.missing)}" * bool(suite.missing)
    click.echo(harmless(f"{suite.name}: suite of {', '.join(suite.members)}{missing}\n"))
    messages = Messages(root=Path.cwd())
    _ranking(suite, messages, fewest=1)
    shown = (found for arm, found in suite.standings.items() if found and suite.claims[arm].figure)
    rows = [[found.arm, *(_on_corpus(suite, found, c, messages) for c in suite.members)] for found in shown]
    if rows:
        print_table(["by corpus", *suite.members], rows, range(1, 1 + len(suite.members)))
    _choice(suite, messages)
    _sessions(suite, messages)
    _claims(suite, messages)


def _total(source: ClaimSource, arm: str, ratio: float, m: Messages) -> str:
    return labelled(Figure(_times(ratio), ratio), source.sources.get(arm, ()), m)


def _on_corpus(suite: Pooled, found: PooledStanding, corpus: str, m: Messages) -> str:
    if corpus not in found.measured:
        return "not run"
    return _total(suite.members[corpus], found.arm, ratio, m) if (ratio := found.ratios.get(corpus)) else "-"


def _ranking(source: ClaimSource, m: Messages, fewest: int = 3) -> None:
    """Prints a ranking of at least so many rows. One tool and its baseline need none."""
    rows = []
    for row in source.ranking().rows:
        ratio, ends = (row.total.ratio, row.total.interval) if row.usable else (None, None)
        total = ratio and _total(source, row.arm, ratio, m)
        interval = " to ".join(map(_times, ends)) if ends and not row.is_baseline else "-"
        rank = "-".join(map(str, dict.fromkeys(row.rank)))
        rows.append([rank, row.arm + " (baseline)" * row.is_baseline, total or "passed no case", interval])
    if len(rows) >= fewest:
        print_table(["rank", "arm", "total", "95% interval"], rows, numbers=(2, 3))


def _choice(source: ClaimSource, m: Messages) -> None:
    """Prints the best choice among several tools, in the words of the pages."""
    if len(source.ranking().rows) > 2:
        click.echo(_wrapped(joined(*choice.sentences(source, choice.choose(source), m))) + "\n")


def _sessions(found: ClaimSource, m: Messages) -> None:
    """Prints each tool's modelled cost with each client. The claim's sentence has the range alone."""
    costs = [cost for arm in found.arms if found.claims[arm].figure for cost in found.sessions(arm)]
    if not costs:
        return
    rows = [
        [
            cost.arm,
            cost.client,
            *(f"{part:,.0f}" for part in (*astuple(cost.parts), *cost.costs(cost.session.lookups)[::-1])),
            less_or_more(cost.change, m),
            break_even(cost, m),
        ]
        for cost in costs
    ]
    parts = ["definitions", "round trips", "answers", "requests", "total", "baseline"]
    print_table(["modelled session", "client", *parts, "cost", "cheaper"], rows, range(2, 9))
    note = "Costs are in uncached input tokens, and assume that the agent otherwise behaves the same."
    click.echo(_wrapped(joined(note, m("session.approximate") * costs[0].approximate)) + "\n")


def _claims(source: ClaimSource, m: Messages) -> None:
    for found in claim_headlines(source, m):
        click.echo(_wrapped(found.text))
        grade = click.style(found.claim.grade, fg=_COLOURS.get(found.claim.grade), bold=True)
        click.echo(harmless(f"{found.arm}: ") + joined(f"{grade}.", *map(harmless, found.objections)) + "\n")


def _wrapped(text: str) -> str:
    text = harmless(text)
    return textwrap.fill(text, _width(), subsequent_indent="  ") if sys.stdout.isatty() else text


def print_json(source: Summary | Pooled, plan: str) -> None:
    m, data = Messages(root=Path.cwd()), source.to_json()
    data["plan"], lists = plan, cast(dict[str, list[dict[str, object]]], data)
    if isinstance(source, Summary):
        for entry, limitation in zip(lists["limitations"], source.limitations, strict=True):
            entry["text"] = m.limitation(limitation)
    for entry, found in zip(lists["claims"], claim_headlines(source, m), strict=True):
        entry["text"] = found.text
        reasons = zip(found.claim.reasons, found.reasons, strict=True)
        entry["held_back_by"] = [
            asdict(x) | {"text": text, "remedy": remedy} for x, (text, remedy) in reasons
        ]
    click.echo(json.dumps(data, ensure_ascii=False, indent=2))


def _named(run: Run) -> str:
    known = filter(None, (run.header.started[:10], run.header.provenance.tag))
    return f"{run.id} ({', '.join(known)})"


def print_updates(plan: str, pairs: Mapping[str, tuple[Run, Run]], as_json: bool) -> None:
    """Prints what changed between two runs, as a page would tell it; of a suite, for each corpus."""
    changes = {corpus: RunChange(*map(summarise, pair)) for corpus, pair in pairs.items()}
    m = Messages(root=Path.cwd())
    if as_json:
        told = {c: change.to_json() | {"text": sentences(change, m)} for c, change in changes.items()}
        click.echo(json.dumps(told.get("", {"plan": plan, "members": told}), ensure_ascii=False, indent=2))
        return
    for change in changes.values():
        runs = f"run {_named(change.later)} against {_named(change.earlier)}"
        click.echo(harmless(f"{change.later.header.plan}: {runs}\n"))
        for group in explain(change, m):
            click.echo(harmless("- " + "\n  ".join(group)))
